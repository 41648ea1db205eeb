"""Where an entry's file is not as a proposal's author saw it."""

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import shown
from gearbook.core.reading.documents import Document
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.apply.target_file import TargetFile
from gearbook.tools.files.field_edits import as_typed


def _of_absent_file(proposal: Proposal, target: TargetFile) -> list[Problem]:
    sets, clears, was = (proposal.fields(part, target.schema) for part in ("sets", "clears", "was"))
    node = next((node for key, node in (sets | clears | was).items() if key in was), None)
    if not node:
        return []
    message = f"{target.file} is not there, though `was` says what it held"
    help = "the entry may have been renamed or removed; for a new entry, leave out `was`"
    return [proposal.error("outdated-proposal", node.key or node, message, help)]


def find_conflicts(proposal: Proposal, target: TargetFile, document: Document | None) -> list[Problem]:
    """A value with a mistake is compared as it is typed."""
    if not document:
        return _of_absent_file(proposal, target)
    typed, held = as_typed(document.root), document.fields
    sets, clears, was = (proposal.fields(part, target.schema) for part in ("sets", "clears", "was"))
    seen = proposal.values("was", target.schema, held)[0]
    if held.get("incomplete") is True and proposal.values("sets", target.schema, held)[0].get("incomplete"):
        del sets["incomplete"]  # It is said again only to allow a gap, so it needs no `was`.
    if proposal.picture:
        sets["image"] = proposal.node("picture")

    def conflict_in(key: str) -> str | None:
        if key not in typed:
            return f"{target.file} no longer has {shown(key)}" if key in was else None
        now = f"{target.file} now has {shown(key)} as {shown(held.get(key, typed[key]))}"
        if key not in was:
            return f"{now}, which `was` does not say"
        was_typed = as_typed(was[key])
        if was_typed == typed[key] or (
            key in seen and key in held and target.are_equal(key, seen[key], held[key])
        ):
            return None
        return f"{now}, not {shown(seen.get(key, was_typed))}"

    help = "look at the entry as it is now, and propose the change again if it still holds"
    return [
        proposal.error("outdated-proposal", node.key or node, message, help)
        for key, node in (sets | clears | was).items()
        if (message := conflict_in(key))
    ]
