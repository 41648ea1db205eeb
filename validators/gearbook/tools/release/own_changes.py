"""Of all that differs between two catalogs, what one game or pack has done itself, and a player would see."""

from dataclasses import dataclass, replace

from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.tools.diff.differences import Differences, compare
from gearbook.tools.diff.entry_changes import Change
from gearbook.tools.diff.value_changes import ValueChange

FOR_AUTHORS = {"amends", "based_on", "formerly", "also_called", "incomplete", "source", "image_credit"}
"""The fields that change nothing at the table, or only by way of others."""
OF_THE_GAME = {"name", "units", "usual_die"}
"""What a player would see of a `game.yaml`."""


def view_of(catalog: Catalog, game: Game) -> Catalog:
    """A game without its packs, or a pack with what it extends."""
    return catalog.with_pack(game.id) if game.extends else catalog.source_only


@dataclass(frozen=True)
class _Owner:
    game: Game

    def holds(self, id: str) -> bool:
        return id.partition("/")[0] == self.game.id

    def _sets(self, change: Change, each: ValueChange) -> bool:
        if each.origin:
            return each.origin == self.game.id
        return any(map(self.holds, change.givers.get(str(each.path[0])) or [change.id]))

    def part_in(self, change: Change) -> Change:
        """A change with only the fields that it has a hand in, and no event of another's."""
        fields = [
            each
            for each in change.fields
            if not each.source_only and each.path[0] not in FOR_AUTHORS and self._sets(change, each)
        ]
        if change.id == self.game.id:
            fields = [each for each in fields if each.path[0] in OF_THE_GAME]
        derived = [each for each in change.derived if not each.source_only]
        if self.holds(change.id) or change.withdrawn_by == self.game.id:
            return replace(change, fields=fields, derived=derived)
        if change.status in ("added", "removed"):
            fields = []
        return replace(change, status="changed", former_id=None, fields=fields, derived=derived)


def _is_event(change: Change) -> bool:
    """Whether an entry came, went or changed its kind. Its file's name is nothing to a player."""
    if change.former_id and change.status == "renamed":
        return change.former_id.split("/")[1] != change.id.split("/")[1]
    return change.status != "changed"


def own_differences(before: Catalog, after: Catalog, game: Game) -> Differences:
    """A change with no fields and no event is one whose derived stats follow the game's own edits."""
    differences, owner = compare(view_of(before, game), view_of(after, game)), _Owner(game)
    parts = [owner.part_in(change) for change in differences.changes if not change.under]
    edited = {change.id for change in parts if change.fields or _is_event(change)}
    causes = edited | {game.id}
    has_new_schema = any(each.file.startswith(f"schemas/{game.id}/") for each in differences.schemas)

    def follows(change: Change) -> bool:
        """What follows no entry follows a schema, such as a default in it."""
        return not causes.isdisjoint(change.because) if change.because else has_new_schema

    changes = [change for change in parts if change.id in edited or (change.derived and follows(change))]
    family = {each.id for each in game.lineage}
    return replace(differences, changes=[each for each in changes if each.id.partition("/")[0] in family])
