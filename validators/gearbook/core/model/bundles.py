"""Bundles, which hold counts of other entries, and the totals that follow from them."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from gearbook.core.base.amounts import parse_amount
from gearbook.core.base.problems import Malformed
from gearbook.core.base.references import BRACKETS
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of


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
        count = reference.value or "1"
        if reference.shape.get("x-counts") and reference.target and BRACKETS["count"].fullmatch(count):
            yield reference.target, int(count)


def held_by(entries: Entries, entry: Entry) -> set[Entry]:
    """All that is in a bundle, at any depth. One that is in a circle holds itself."""
    found, waiting = set[Entry](), [entry]
    while waiting:
        inner = {held for held, _ in contents(entries, waiting.pop())} - found
        found |= inner
        waiting += inner
    return found


def lot(entry: Entry) -> int | None:
    """How many its price and weight are for. None if its `x-lot` field has no number that can be used."""
    for key, field in entry.schema.shape.fields.items():
        if field.get("x-lot") is True and "integer" in field.types:
            size = None if key in entry.faulty else entry.fields.get(key, field.get("default", 1))
            return size if type(size) is int and size > 0 else None
    return 1


def _amount(entries: Entries, entry: Entry, key: str) -> Fraction:
    """A number, or an `x-measure` field in the first of its units."""
    if not isinstance(value := entry[key], str):
        return Fraction(str(value))
    units = entries.games[entry.game_of((key,))].units
    try:
        return parse_amount(value, units[entry.schema.shape.field(key).get("x-measure")])
    except (Malformed, KeyError):
        raise entry.mistake_in(key) from None


Sum = tuple[Fraction | None, list[str]]
"""What is known of a total, and the names of the things that lack their part. None if nothing has a part."""
Derived = Callable[[Entry], Sum]
"""What an entry's derived stat of the same name gives."""


def share(
    entries: Entries, entry: Entry, key: str, derived: Derived, seen: dict[str, Sum] | None = None
) -> Sum:
    """What one of an entry adds to a total: its own value, or else the total of what it holds."""
    known, unknown = (_amount(entries, entry, key), []) if key in entry else derived(entry)
    if known is None and any(contents(entries, entry)) and len(seen or ()) < 200:
        known, unknown = total(entries, entry, key, derived, seen)
    elif known is None and (key in entry.schema.shape.fields or any(contents(entries, entry))):
        unknown = [entry.name]
    if known is None or (size := lot(entry)) == 1:
        return known, unknown
    return (known / size, unknown) if size else (None, [entry.name])


def total(
    entries: Entries, entry: Entry, key: str, derived: Derived, seen: dict[str, Sum] | None = None
) -> Sum:
    """The sum over what a bundle holds. A thing whose kind has no such stat leaves it exact."""
    seen = {} if seen is None else seen
    if entry.id not in seen:
        seen[entry.id] = None, [entry.name]  # what a circle, which `check` reports, would come to
        shares = [(share(entries, held, key, derived, seen), n) for held, n in contents(entries, entry)]
        known = [each * count for (each, _), count in shares if each is not None]
        unknown = dict.fromkeys(name for (_, names), _ in shares for name in names)
        seen[entry.id] = sum(known, Fraction(0)) if known else None, [*unknown]
    return seen[entry.id]


def _kinds_held(game: Game, kind: str) -> list[str]:
    """Those that a kind of bundle can hold, at any depth."""
    found: list[str] = []
    waiting = [kind]
    while waiting:
        fields = game.schemas[waiting.pop(0)].shape.fields.values()
        places = (shape for field in fields for shape in (field, field.item()) if shape.get("x-counts"))
        for name in (name for shape in places for name in kinds_of(shape)):
            if name in game.schemas and name not in found:
                found.append(name)
                waiting.append(name)
    return found


def totals(game: Game, kind: str) -> Iterator[tuple[str, str, bool, Shape]]:
    """`total_weight` and the like, each with its field, whether it is exact, and its shape.

    Where something in the bundle has no weight, it gets `total_weight_at_least` instead.
    """
    held = [game.schemas[name].shape for name in _kinds_held(game, kind)]
    for key, field in {key: field for shape in held for key, field in totalled(shape).items()}.items():
        title = f"Total {field.get('title', key).lower()}"
        schema = {word: field.get(word) for word in ("type", "x-measure", "x-unit") if field.get(word)}
        exact = {"title": title, "description": "Of all that it holds."}
        least = {"title": f"{title}, at least", "description": "Some of what it holds has none given."}
        yield f"total_{key}", key, True, Shape([schema | exact])
        yield f"total_{key}_at_least", key, False, Shape([schema | least])
