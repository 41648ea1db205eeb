"""Required values that a proposal takes away, which `check` does not miss in an incomplete entry."""

from collections.abc import Iterator

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.reading.documents import Node
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.apply.target_file import TargetFile, stated_by


def _taken(proposal: Proposal, target: TargetFile) -> dict[str, Node]:
    sets = proposal.fields("sets", target.schema)
    removes = sets["removes"].content if "removes" in sets else []
    items = removes if isinstance(removes, list) else [sets["removes"]]
    removed = {item.content: item for item in items if isinstance(item.content, str)}
    return removed | sets | proposal.fields("clears", target.schema)


def find_lost_values(
    before: Catalog, after: Catalog, proposal: Proposal, target: TargetFile
) -> Iterator[Problem]:
    """For a proposal that does not itself say `incomplete: true`."""
    new = target.entry_in(stated_by(after, target.game))
    if not new or not new.fields.get("incomplete"):
        return
    old = stated_by(before, target.game).get(new.id)
    for key, node in _taken(proposal, target).items():
        if old and key in old.fields and key in new.wanted:
            message = f"{shown(key)} is required, and {new.id} would lose its value, {shown(old.fields[key])}"
            help = (
                "give it another value; or, if the right one is not known, add `incomplete: true` to `sets`"
            )
            yield proposal.error("missing-field", node, message, help)
