"""Whether a cell means what an entry has, and in words how it differs."""

from dataclasses import dataclass
from typing import Any

from gearbook.core.base.references import split_reference
from gearbook.core.base.words import listing, shown, typed
from gearbook.core.model.edits import item_mark
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.import_.column_types.context import ABSENT


@dataclass(frozen=True)
class ValueComparer:
    """Values as `game` would write them. `ABSENT` stands for a field that is not there."""

    entries: Entries
    game: Game

    def are_same(self, one: Any, other: Any, shape: Shape) -> bool:
        if one is ABSENT or other is ABSENT:
            unstated = shape.get("default", [])
            one, other = (unstated if each is ABSENT else each for each in (one, other))
        notation = self.entries.notation(self.game)
        return notation.are_equal(self._plain(one, shape), self._plain(other, shape), shape)

    def _plain(self, value: Any, shape: Shape) -> Any:
        """Without what says nothing: spacing, which of its names finds an entry, the order of traits."""
        if isinstance(value, dict):
            return {key: self._plain(inner, shape.field(key)) for key, inner in value.items()}
        if isinstance(value, list):
            items = [self._plain(item, shape.item(n)) for n, item in enumerate(value)]
            is_set = shape.item().get("x-ref") or shape.item().choices or shape.get("uniqueItems")
            return sorted(items, key=typed) if is_set else items
        if not isinstance(value, str):
            return value
        if shape.get("x-ref"):
            name, bracket = split_reference(value)
            name = self.entries.find_id(self.game.id, kinds_of(shape), name) or name
            return f"{name} ({bracket.removeprefix('+')})" if bracket else name
        return " ".join(value.split())

    def parts(self, value: Any, shape: Shape) -> dict[Any, Any] | None:
        """A list's items or a mapping's values by what tells them apart; None if nothing does."""
        if not isinstance(value, list):
            return value if isinstance(value, dict) else None
        items = {item_mark(self.entries, self.game.id, item, shape): item for item in value}
        return items if None not in items and len(items) == len(value) else None

    def describe(self, key: str, old: Any, new: Any, shape: Shape) -> str:
        before, after = self.parts(old, shape), self.parts(new, shape)
        if isinstance(old, list) and before and after and (said := self._item_changes(before, after, shape)):
            return f"{shown(key)} {', '.join(said)}"
        was, now = ("nothing" if each is ABSENT else shown(each, 40) for each in (old, new))
        return f"{shown(key)} from {was} to {now}"

    def _item_changes(self, before: dict[Any, Any], after: dict[Any, Any], shape: Shape) -> list[str]:
        changes = {
            "gains": [item for mark, item in after.items() if mark not in before],
            "loses": [item for mark, item in before.items() if mark not in after],
            "changes": [
                item
                for mark, item in after.items()
                if mark in before and not self.are_same(before[mark], item, shape.item())
            ],
        }
        return [
            f"{verb} {listing((item_name(item, shape) for item in items), 'and')}"
            for verb, items in changes.items()
            if items
        ]


def item_name(item: Any, shape: Shape) -> str:
    """An item of a list; a row goes by its key."""
    if isinstance(item, dict):
        return ", ".join(typed(item.get(key)) for key in shape.get("x-key"))
    return typed(item)
