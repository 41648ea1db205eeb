"""Whose each part of a value is, down to one item of a list or one cell of a table.

A *mark* says that to a reader: `HOUSE`, the name of an edition, or nothing for the book's own.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gearbook.core.base.problems import Trail
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import HOUSE, Game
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


class Twin(NamedTuple):
    """An entry as it is without the `pack`, which is an edition; or, with None, without all that is house."""

    pack: Game | None
    entry: Entry | None


def mark_of(giver: Game | None) -> str:
    return giver.mark if giver else HOUSE


def joined(marks: Iterable[str]) -> str:
    """The mark of something that is made of several values: house if any is, or else their editions."""
    found = [mark for mark in dict.fromkeys(marks) if mark]
    return HOUSE if HOUSE in found else " and ".join(sorted(found))


def givers(
    entries: Entries, entry: Entry, twins: Iterable[Twin], key: str, shape: Shape
) -> dict[Trail, Game | None]:
    """Whose each plain value of a field is. None is house rules that made the authors' modifier give another.

    A value belongs to the topmost packs that make a difference to it, so `twins` go from the top down.
    """
    raw, notation = entry.fields[key], entries.notation(entry.game)
    found: dict[Trail, Game | None] = {}
    for pack, twin in twins:
        stated = twin.fields.get(key, UNSTATED) if twin else UNSTATED
        for trail, differs in leaves(raw, stated, shape, notation):
            if differs and trail not in found:
                setter = entries.games[entry.game_of((key, *trail))]
                is_theirs = not twin or (not pack and setter.is_house)
                found[trail] = setter if is_theirs else pack
    return {trail: found.get(trail, entry.game) for trail, _ in leaves(raw, UNSTATED, shape, notation)}


def of_derived(
    raw: Any, before: Iterable[tuple[str, Any]], shape: Shape, notation: Notation
) -> dict[Trail, str]:
    """The mark of each plain value of a stat. `before` has each layer's mark, and the stat beneath it."""
    found: dict[Trail, str] = {}
    above = raw
    for mark, was in before:
        if above != was and not notation.are_equal(above, was, shape):
            differing = dict(leaves(raw, was, shape, notation))
            has_only_lost_rows = not any(differing.values())
            for trail, differs in differing.items():
                found[trail] = found.get(trail) or (mark if differs or has_only_lost_rows else "")
        above = was
    return found
