"""What a proposal would write, and what that does to the game, tried on a copy of the project."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gearbook.core.base.problems import Problem, Source, Unreadable, tidied
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.reading import entry_files
from gearbook.tools.apply import pasted_text, proposals
from gearbook.tools.apply.conflicts import find_conflicts
from gearbook.tools.apply.file_changes import FileChange, as_changes
from gearbook.tools.apply.lost_values import find_lost_values
from gearbook.tools.apply.pictures import delete_dropped_picture, place_picture
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.apply.result_problems import trace_to_proposal
from gearbook.tools.apply.results import result_of
from gearbook.tools.apply.stand_ins import find_stand_ins
from gearbook.tools.apply.target_file import TargetFile, find_target, read_to_edit
from gearbook.tools.diff.differences import Differences, compare
from gearbook.tools.diff.value_changes import ValueChange
from gearbook.tools.files import field_edits, yaml_text
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.files.writer import Changes, path_of

RESPELT = ("other-spelling", "unquoted-text", "former-name")
"""Warnings about how a value was typed, which end when it is written out afresh."""


@dataclass(frozen=True)
class Outcome:
    """`file` is the entry's. Without `files` to change, there are errors or it is applied already."""

    problems: list[Problem] = field(default_factory=list)
    file: str = ""
    files: list[FileChange] = field(default_factory=list)
    differences: Differences = field(default_factory=lambda: Differences([], []))
    why: str = ""
    page: str = ""
    """The id of the entry that shows the change: for an amendment, the one that it amends."""

    @property
    def is_refused(self) -> bool:
        return any(problem.severity == "error" for problem in self.problems)

    @property
    def changes(self) -> Changes:
        return as_changes(self.files)


def _bytes(root: Path, file: str) -> bytes | None:
    path = path_of(root, file)
    return path.read_bytes() if path.is_file() else None


def _page(catalog: Catalog, target: TargetFile) -> str:
    entry = target.entry_in(catalog.home_of(target.game).entries)
    return entry.id if entry else target.game


def _parse_sets(
    proposal: Proposal, target: TargetFile, held: dict[str, Any]
) -> tuple[dict[str, Any], list[Problem]]:
    """The values in `sets`, and their problems. `held` are the fields that the file has now."""
    clears = proposal.fields("clears", target.schema)
    for key in clears.keys() & proposal.fields("sets", target.schema).keys():
        message = f"{shown(key)} is both set and cleared"
        raise Unreadable(proposal.error("repeated-field", clears[key], message, "keep one of the two"))
    if proposal.picture and (image := proposal.fields("sets", target.schema).get("image")):
        message, help = "`image` is set here, and by `picture` too", "keep one of the two"
        raise Unreadable(proposal.error("repeated-field", image.key or image, message, help))
    kept = {key: value for key, value in held.items() if key not in clears}
    sets, problems = proposal.values("sets", target.schema, kept)
    problems = [problem for problem in problems if problem.rule not in RESPELT]
    return sets, [replace(each, fix=None) if each.severity == "warning" else each for each in problems]


def _has_stale_credit(catalog: Catalog, proposal: Proposal, target: TargetFile, held: dict[str, Any]) -> bool:
    """Whether the file credits the picture that is replaced, and the proposal does not speak of that."""
    spoken_of = (proposal.fields(part, target.schema) for part in ("sets", "clears", "was"))
    if "image_credit" not in held or any("image_credit" in fields for fields in spoken_of):
        return False
    entries = catalog.home_of(target.game).entries
    entry = target.entry_in(entries)
    return "image" in held or bool(entry and entries.picture(entry))


def _without_packs_named(differences: Differences, packs: set[str]) -> Differences:
    """These packs only gave way. To name one beside a new value would say that the value is its own."""

    def unnamed(value: ValueChange) -> ValueChange:
        return replace(value, origin=None) if value.origin in packs else value

    changes = [replace(each, fields=[*map(unnamed, each.fields)]) for each in differences.changes]
    return replace(differences, changes=changes)


def _try(catalog: Catalog, proposal: Proposal) -> Outcome:
    target = find_target(catalog, proposal)
    old = _bytes(catalog.root, target.file)
    document = None if old is None else read_to_edit(target.id, target.file, target.schema, old)
    typed = field_edits.as_typed(document.root) if document else {}
    held = document.fields if document else {}

    sets, problems = _parse_sets(proposal, target, held)
    outcome = Outcome(tidied(problems), target.file, why=proposal.text("why"))
    if outcome.is_refused:
        return outcome
    allows_gaps = sets.get("incomplete") is True
    clears = proposal.fields("clears", target.schema).keys() & typed.keys()
    files, note = list[FileChange](), ""
    if proposal.picture:
        picture = place_picture(catalog, proposal.picture, target, held, sets, clears)
        files, sets["image"] = picture.files, picture.name
        clears.discard("image")
        if files and _has_stale_credit(catalog, proposal, target, held):
            clears.add("image_credit")
            note = "`image_credit` is taken out, since it was for the old picture"
    given = [*sets]
    sets = {
        key: value
        for key, value in sets.items()
        if key not in held or not target.are_equal(key, held[key], value)
    }
    if document and not sets and not clears and not files:  # it is applied already
        return replace(outcome, problems=[], page=_page(catalog, target))
    if conflicts := find_conflicts(proposal, target, document):
        raise Unreadable(*conflicts)
    if not sets and clears == typed.keys():
        message = f"this would leave {target.file} empty"
        help = "a proposal cannot delete a file; do that by hand"
        raise Unreadable(proposal.error("empty-file", proposal.node("clears"), message, help))

    if document and old and not sets and not clears:
        text, new = document.source.text, old
    elif document and old:
        text = field_edits.edited(document, target.schema, sets, clears)
        new = resaved(old, document.source.text, text)
    else:
        text = yaml_text.document(sets)
        new = text.encode()
    if new != old:
        files = [FileChange(target.file, new, old is None, note), *files]

    written = entry_files.read(Source(target.file, text), target.id, target.schema)[0]
    if document and written and not proposal.picture:
        files += delete_dropped_picture(catalog, document, written)
    stand_ins = [*find_stand_ins(catalog, target, written, given)] if written else []
    result = result_of(catalog, files, stand_ins)
    after = result.catalog
    reported = {(problem.rule, problem.message) for problem in problems}
    caused = [each for each in result.problems if (each.rule, each.message) not in reported]
    problems += trace_to_proposal(caused, proposal, target, text)
    if not allows_gaps:
        problems += find_lost_values(catalog, after, proposal, target)
    outcome = replace(outcome, problems=tidied(problems))
    if outcome.is_refused:
        return outcome
    differences = _without_packs_named(compare(catalog, after), result.packs)
    return replace(outcome, files=result.files, differences=differences, page=_page(after, target))


def try_proposal(catalog: Catalog, data: bytes, name: str) -> Outcome:
    """Nothing is written. `name` is what problems call the proposal."""
    try:
        return _try(catalog, proposals.read(pasted_text.source_of(data, name)))
    except Unreadable as unreadable:
        return Outcome(tidied(unreadable.problems))
