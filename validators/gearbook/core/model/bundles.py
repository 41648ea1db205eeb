"""Bundles, which hold counts of other entries, and the totals that follow from them."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import NamedTuple

from gearbook.core.base.amounts import Amount
from gearbook.core.base.numbers import Number, exact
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


def is_container(entry: Entry) -> bool:
    """Whether its own weight and price are for the empty thing."""
    fields = entry.schema.shape.fields.items()
    flags = (
        entry.get(key, field.get("default")) for key, field in fields if field.get("x-container") is True
    )
    return any(flag is True for flag in flags)


def own_number(entries: Entries, entry: Entry, key: str) -> Number | None:
    """A field or its default, with an amount in the first of its units."""
    shape = entry.schema.shape.field(key)
    value = entries.value(entry, (key,), entry.get(key, shape.get("default")), shape)
    if isinstance(value, Amount):
        return value.value
    return value if type(value) in (int, Fraction) else None


class Sum(NamedTuple):
    """What is `known` of a total, which is None if nothing has a part; and the things that lack theirs."""

    known: Number | None = None
    lacking: tuple[Entry, ...] = ()


Derived = Callable[[Entry], Sum]
"""What an entry's derived stat of the same name gives."""


def _added(sums: list[Sum]) -> Sum:
    known = [each.known for each in sums if each.known is not None]
    lacking = dict.fromkeys(entry for each in sums for entry in each.lacking)
    return Sum(exact(sum(known)) if known else None, tuple(lacking))


class Totals:
    """One field, added up over bundles. A thing whose kind has no such stat leaves a total exact."""

    def __init__(self, entries: Entries, key: str, derived: Derived) -> None:
        self.entries, self.key, self.derived = entries, key, derived
        self._totals: dict[Entry, Sum] = {}

    def _own(self, entry: Entry) -> Sum:
        number = own_number(self.entries, entry, self.key)
        if number is None and self.key in entry.schema.shape.fields:
            return Sum(None, (entry,))
        return Sum(number)

    def share(self, entry: Entry) -> Sum:
        """What one of an entry adds to a total: its own value, or else the total of what it holds."""
        own = self._own(entry)
        if own == Sum():
            own = self.derived(entry)
        if any(contents(self.entries, entry)) and (own.known is None or is_container(entry)):
            own = self.total(entry)
        if own.known is None or (size := lot(entry)) == 1:
            return own
        return Sum(Fraction(own.known, size), own.lacking) if size else Sum(None, (entry,))

    def _add_up(self, bundle: Entry) -> Sum:
        parts = [self._own(bundle)] if is_container(bundle) else []
        for held, count in contents(self.entries, bundle):
            known, lacking = self.share(held)
            parts.append(Sum(None if known is None else known * count, lacking))
        return _added(parts)

    def total(self, bundle: Entry) -> Sum:
        """Of what it holds, and of a container itself. This is a loop, since nesting has no limit."""
        waiting = [(bundle, False)]
        while waiting:
            entry, is_ready = waiting.pop()
            if is_ready:
                self._totals[entry] = self._add_up(entry)
            elif entry not in self._totals:
                self._totals[entry] = Sum(None, (entry,))  # what a circle, which `check` reports, comes to
                waiting.append((entry, True))
                inner = (held for held, _ in contents(self.entries, entry))
                waiting += [(held, False) for held in inner if any(contents(self.entries, held))]
        return self._totals[bundle]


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


def totals(entries: Entries, game: Game, kind: str) -> Iterator[tuple[str, str, bool, Shape]]:
    """`total_weight` and the like, each with its field, whether it is exact, and its shape.

    Where something in the bundle has no weight, it gets `total_weight_at_least` instead.
    """
    held = {
        key: (name, field)
        for name in _kinds_held(game, kind)
        for key, field in totalled(game.schemas[name].shape).items()
    }
    for key, (name, field) in held.items():
        title = f"Total {entries.shape(game, name).field(key).get('title', key).lower()}"
        schema = {word: field.get(word) for word in ("type", "x-measure", "x-unit") if field.get(word)}
        whole = {"title": title, "description": "Of all that it holds."}
        least = {"title": f"{title}, at least", "description": "Some of what it holds has none given."}
        yield f"total_{key}", key, True, Shape([schema | whole])
        yield f"total_{key}_at_least", key, False, Shape([schema | least])
