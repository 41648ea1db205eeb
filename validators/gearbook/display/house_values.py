"""Which parts of a value are a pack's, down to one item of a list or one cell of a table."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.problems import Trail
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.schema.shapes import Shape

UNSTATED = object()
"""What the book has in a place where it says nothing."""


def _counterpart(item: Any, stated: Any, shape: Shape, notation: Notation) -> Any:
    """The same item in the book's list, or the row there with the same key."""
    items = stated if isinstance(stated, list) else []
    if item in items or any(notation.are_equal(item, each, shape.item()) for each in items):
        return item
    keys = (shape.get("x-key") or [*item][:1]) if isinstance(item, dict) else ()
    rows = (row for row in items if keys and isinstance(row, dict))
    return next((row for row in rows if all(row.get(key) == item.get(key) for key in keys)), UNSTATED)


def leaves(
    raw: Any, stated: Any, shape: Shape, notation: Notation, trail: Trail = ()
) -> Iterator[tuple[Trail, bool]]:
    """The way to each plain value in a value, and whether it differs from what the book has there."""
    if isinstance(raw, list) and raw:
        for n, item in enumerate(raw):
            was = _counterpart(item, stated, shape, notation)
            yield from leaves(item, was, shape.item(n), notation, (*trail, n))
    elif isinstance(raw, dict) and raw:
        for key, inner in raw.items():
            was = stated.get(key, UNSTATED) if isinstance(stated, dict) else UNSTATED
            yield from leaves(inner, was, shape.field(key), notation, (*trail, key))
    else:
        yield trail, raw != stated and not notation.are_equal(raw, stated, shape)


def givers(
    entries: Entries, entry: Entry, twin: Entry | None, key: str, shape: Shape
) -> dict[Trail, Game | None]:
    """Whose each plain value of a field is. None is a pack that made a modifier of the book give another.

    `twin` is the same entry without packs.
    """
    raw = entry.fields[key]
    stated = twin.fields.get(key, UNSTATED) if twin else UNSTATED
    found: dict[Trail, Game | None] = {}
    for trail, differs in leaves(raw, stated, shape, entries.notation(entry.game)):
        game = entries.games[entry.game_of((key, *trail))]
        if twin and not differs:
            found[trail] = entry.game
        else:
            found[trail] = None if twin and not game.extends else game
    return found
