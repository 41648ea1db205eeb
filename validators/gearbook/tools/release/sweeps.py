"""A sweep is one change that is made to a field of many entries, such as every price doubled."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from statistics import median_low

from gearbook.core.base.amounts import Amount, format_amount
from gearbook.core.base.numbers import format_number, rounded
from gearbook.core.base.problems import Malformed, Misfire, value_at
from gearbook.core.model.entries import Entry
from gearbook.core.model.notation import Notation
from gearbook.display.values import format_value, title
from gearbook.tools.diff import wording
from gearbook.tools.diff.value_changes import ValueChange

MANY = 3
MANY_ROUNDED = 6
"""A range says less than each number does, so it takes more entries to be worth it."""
SPREAD = Fraction(1, 10)
MOST_EXCEPTIONS = 5
FACTORS = {Fraction(2): "doubled", Fraction(3): "tripled", Fraction(1, 2): "halved"}

Edits = dict[Entry, ValueChange]
"""The changes to one field."""


@dataclass(frozen=True)
class Sweep:
    """`kind` is None where it holds for every kind that has the field.

    `but_for` has all the others there that have the field, or is None where those are too many to name.
    """

    title: str
    words: str
    kind: str | None
    edits: Edits
    but_for: list[Entry] | None


def _number(raw: object, each: ValueChange, notation: Notation) -> Fraction | None:
    if each.shape.choices or each.shape.get("x-labels"):
        return None
    with suppress(Malformed, Misfire):
        value = notation.read(raw, each.shape.given(raw))
        if isinstance(value, Amount):
            return Fraction(value.value)
        if type(value) in (int, Fraction):
            return Fraction(value)
    return None


def _most_exceptions(edits: Edits) -> int:
    return min(MOST_EXCEPTIONS, len(edits) // MANY)


def _percent(factor: Fraction) -> str:
    return f"{format_number(abs(factor - 1) * 100)}%"


def _direction(factor: Fraction) -> str:
    return "up" if factor > 1 else "down"


@dataclass(frozen=True)
class _Finder:
    """Each way to word an edit gives the same words for like edits, and None where it does not apply."""

    notation: Notation
    holders: list[Entry]

    def _factor(self, each: ValueChange) -> Fraction | None:
        if each.shape.get("x-percent") or each.shape.get("x-unit") == "%":
            return None  # "up 10%" could mean ten points
        old, new = (_number(raw, each, self.notation) for raw in (each.before, each.after))
        return new / old if old and new and old > 0 and new > 0 else None

    def _as_factor(self, each: ValueChange) -> str | None:
        factor = self._factor(each)
        if not factor:
            return None
        if factor in FACTORS:
            return FACTORS[factor]
        if factor > 2 and factor.denominator == 1:
            return f"×{factor}"
        return f"{_direction(factor)} {_percent(factor)}" if (factor * 1000).denominator == 1 else None

    def _as_step(self, each: ValueChange) -> str | None:
        old, new = (_number(raw, each, self.notation) for raw in (each.before, each.after))
        if old is None or new is None:
            return None
        sign, step = "+" if new > old else "−", abs(new - old)
        if units := self.notation.units.get(each.shape.get("x-measure")):
            return sign + format_amount(step, units)
        return sign + format_value(step, each.shape).removeprefix("+")

    def _as_result(self, each: ValueChange) -> str | None:
        if each.after is None:
            return "removed"
        return None if each.exchange else f"now {wording.marked_off(each.after, each)}"

    def _largest_alike(self, edits: Edits) -> tuple[str, Edits]:
        """Of equally large groups, the first wording wins: `1 → 2` says more than `doubled`."""
        ways: list[Callable[[ValueChange], str | None]] = [
            wording.movement,
            self._as_factor,
            self._as_step,
            self._as_result,
        ]
        groups = defaultdict[str, Edits](dict)
        for way in ways:
            for entry, each in edits.items():
                if words := way(each):
                    groups[words][entry] = each
        return max(groups.items(), key=lambda group: len(group[1]), default=("", {}))

    def _near_the_median(self, edits: Edits) -> Edits:
        factors = {entry: factor for entry, each in edits.items() if (factor := self._factor(each))}
        middle = median_low(factors.values() or [Fraction(1)])
        return {entry: edits[entry] for entry, factor in factors.items() if abs(factor - middle) <= SPREAD}

    def _range(self, edits: Edits) -> str | None:
        """For one factor whose results were rounded."""
        factors = [factor for each in edits.values() if (factor := self._factor(each))]
        if len(factors) < max(len(edits), MANY_ROUNDED):
            return None
        least, most = (rounded(factor, Fraction(1, 100)) for factor in (min(factors), max(factors)))
        if least <= 1 <= most:
            return None
        ends = dict.fromkeys(map(_percent, sorted((least, most), key=lambda factor: abs(factor - 1))))
        return f"{_direction(least)} about {' to '.join(ends)}"

    def _others(self, words: str, edits: Edits, kind: str | None) -> list[Entry] | None:
        first = next(iter(edits.values()))
        # Nothing stays nothing by any factor, so what is free is no exception to one.
        is_factor = words == self._as_factor(first) or words == self._range(edits)
        others = [
            entry
            for entry in self.holders
            if kind in (None, entry.kind) and entry not in edits and _has(entry, first)
            if not (is_factor and _number(_value(entry, first), first, self.notation) == 0)
        ]
        return others if len(others) <= _most_exceptions(edits) else None

    def _placed(self, name: str, words: str, edits: Edits) -> Iterator[Sweep]:
        """Once for the whole game where that is true, or else for each kind that has many."""
        kinds, others = dict.fromkeys(entry.kind for entry in edits), self._others(words, edits, None)
        if others == [] or (others and len(kinds) > 1 and all(entry.kind in kinds for entry in others)):
            yield Sweep(name, words, None, edits, others)
            return
        for kind in kinds:
            own = {entry: each for entry, each in edits.items() if entry.kind == kind}
            if len(own) >= MANY:
                yield Sweep(name, words, kind, own, self._others(words, own, kind))

    def sweeps(self, name: str, edits: Edits) -> Iterator[Sweep]:
        rest = dict(edits)
        while len(rest) >= MANY:
            words, alike = self._largest_alike(rest)
            near = self._near_the_median(rest)
            if len(near) - len(alike) > _most_exceptions(alike) and (about := self._range(near)):
                words, alike = about, near
            if len(alike) < MANY:
                return
            yield from self._placed(name, words, alike)
            rest = {entry: each for entry, each in rest.items() if entry not in alike}


def _value(entry: Entry, like: ValueChange) -> object:
    with suppress(LookupError, TypeError):
        return value_at(entry.fields, like.path)
    return None


def _has(entry: Entry, like: ValueChange) -> bool:
    """Whether it has the field, or one that a player knows by the same title."""
    titles = (title(entry.schema.shape.field(key), key) for key in entry.fields)
    return _value(entry, like) is not None or wording.full_title(like) in titles


def find_sweeps(
    changed: dict[Entry, list[ValueChange]], holders: list[Entry], notation: Notation
) -> list[Sweep]:
    """`holders` are all the entries that "all" would take in."""
    by_field = defaultdict[str, Edits](dict)
    for entry, found in changed.items():
        for each in found:
            if all(isinstance(step, str) for step in each.path) and not each.sentence:
                by_field[wording.full_title(each)].setdefault(entry, each)
    finder = _Finder(notation, holders)
    return [sweep for name, edits in by_field.items() for sweep in finder.sweeps(name, edits)]
