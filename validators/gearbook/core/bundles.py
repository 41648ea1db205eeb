"""Bundles, which hold counts of other entries, and the totals that follow from them."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import Any

from gearbook.core import notation
from gearbook.core.book import Book
from gearbook.core.entries import Entries, Entry, Game, kinds_of
from gearbook.core.problems import Lacks
from gearbook.core.rulesets import Stat
from gearbook.core.shapes import Shape

COUNT = re.compile("[1-9][0-9]{0,8}")


def totalled(shape: Shape) -> dict[str, Shape]:
    """The fields of a kind that bundles and loadouts add up."""
    return {
        key: field
        for key, field in shape.fields.items()
        if field.get("x-total", key in ("price", "cost", "weight"))
        and ("integer" in field.types or field.get("x-measure"))
    }


def contents(entries: Entries, entry: Entry) -> Iterator[tuple[Entry, int]]:
    for reference in entries.references(entry):
        if reference.shape.get("x-counts") and reference.target and COUNT.fullmatch(reference.value or "1"):
            yield reference.target, int(reference.value or "1")


def total(
    book: Book, entry: Entry, key: str, seen: dict[str, Any] | None = None
) -> tuple[Fraction, list[str]]:
    """The sum of a field over what a bundle holds, and the names of the things that lack it.

    A bundle inside it counts with its own value where it has one, and otherwise with its total.
    """
    seen = {} if seen is None else seen
    if entry.id not in seen:
        seen[entry.id] = Fraction(0), [entry.name]  # what a circle, which `check` reports, would come to
        known, unknown = Fraction(0), list[str]()
        for held, count in contents(book.entries, entry):
            if key in held:
                known += count * book.amount(held, key)
            elif any(contents(book.entries, held)) and len(seen) < 200:
                inner, lacking = total(book, held, key, seen)
                known, unknown = known + count * inner, unknown + lacking
            else:
                unknown.append(held.name)
        seen[entry.id] = known, list(dict.fromkeys(unknown))
    return seen[entry.id]  # type: ignore[no-any-return]


def _stat(key: str, field: Shape, exact: bool, entry: Entry, book: Book) -> Any:
    if not any(contents(book.entries, entry)):
        return None
    known, unknown = total(book, entry, key)
    if exact == bool(unknown) or (unknown and not known):
        raise Lacks(f"the total {key} of {entry.id} is unknown")
    measure = field.get("x-measure")
    return notation.write_amount(known, entry.game.units[measure]) if measure else known


def stats(game: Game, kind: str) -> list[Stat]:
    """`total_weight` and the like; `total_weight_at_least` where something in the bundle has none."""
    fields = game.schemas[kind].shape.fields.values() if kind in game.schemas else ()
    places = (shape for field in fields for shape in (field, field.item()) if shape.get("x-counts"))
    held = [game.schemas[name].shape for shape in places for name in kinds_of(shape) if name in game.schemas]
    found = []
    for key, field in {key: field for shape in held for key, field in totalled(shape).items()}.items():
        title = f"Total {field.get('title', key).lower()}"
        schema = {word: field.get(word) for word in ("type", "x-measure", "x-unit") if field.get(word)}
        for exact, name, notes in (
            (True, f"total_{key}", {"title": title, "description": "Of all that it holds."}),
            (
                False,
                f"total_{key}_at_least",
                {"title": f"{title}, at least", "description": "Some of what it holds has none given."},
            ),
        ):
            found.append(Stat(name, (kind,), Shape([schema | notes]), partial(_stat, key, field, exact)))
    return found
