"""What a formula gives where it lacks something, and how that passes through arithmetic and comparisons."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import inf
from typing import Any, Literal

from gearbook.core.base.numbers import Number, exact
from gearbook.core.base.problems import Lacks
from gearbook.core.model.entries import Entry

Cause = Literal["absent", "mistake", "refusal", "input"]
"""A value is absent, or has a mistake that is told elsewhere; a step refuses; an input is not given."""
Bound = Number | float


@dataclass(frozen=True)
class Lack:
    """One thing that is not known. Where it is of an `entry` or a part of one, `reason` follows that."""

    reason: str
    entry: Entry | None = None
    cause: Cause = "absent"
    is_of_part: bool = False

    def describe(self, own: Entry | None = None, called: str = "it") -> str:
        """In words. The entry that is in question goes by what it is `called`, and any other by its id."""
        if not self.entry:
            return self.reason
        name = called if self.entry is own else self.entry.id
        return f"part of {name} {self.reason}" if self.is_of_part else f"{name} {self.reason}"


@dataclass(frozen=True, slots=True, eq=False)
class Unknown:
    """A value that is not known for want of its `lacks`. Something may be known of it all the same.

    `price or true` surely `holds`, and a total is at `least` its known part. That is true only of this very
    value, so whatever is worked out from it is `bare`, unless `operate` knows better.
    """

    lacks: tuple[Lack, ...]
    holds: bool | None = None
    least: Bound = -inf
    most: Bound = inf

    @property
    def bare(self) -> "Unknown":
        is_bare = self.holds is None and self.least == -inf and self.most == inf
        return self if is_bare else Unknown(self.lacks)

    @property
    def cause(self) -> Cause:
        for lack in self.lacks:
            if lack.cause == "mistake":
                return "mistake"
        return self.lacks[0].cause

    @property
    def first(self) -> Lack:
        """The lack to tell of, where there is room for one."""
        return next(lack for lack in self.lacks if lack.cause == self.cause)

    def moved(self, alike: Entry | None, entry: Entry | None) -> "Unknown":
        """The same of an entry, where it was worked out for one that is alike."""
        if alike is entry:
            return self
        lacks = (replace(lack, entry=entry) if lack.entry is alike else lack for lack in self.lacks)
        return replace(self, lacks=tuple(lacks))

    def __str__(self) -> str:
        return self.first.describe()


def lacking(reason: str, entry: Entry | None = None, cause: Cause = "absent") -> Unknown:
    return Unknown((Lack(reason, entry, cause),))


def caught(lacks: Lacks) -> Unknown:
    return lacking(str(lacks), cause="mistake" if lacks.broken else "absent")


def merged(values: Iterable[Any]) -> Unknown:
    """What lacks all that any of these values does."""
    lacks = (lack for value in values if type(value) is Unknown for lack in value.lacks)
    return Unknown(tuple(dict.fromkeys(lacks)))


def truth(value: Any) -> bool | Unknown:
    """A value, where only yes or no matters."""
    if type(value) is not Unknown:
        return bool(value)
    return value.bare if value.holds is None else value.holds


def _bounds(value: Any) -> tuple[Bound, Bound]:
    if type(value) is Unknown:
        return value.least, value.most
    return (value, value) if type(value) in (int, Fraction) else (-inf, inf)


def _compared(sign: str, one: tuple[Bound, Bound], other: tuple[Bound, Bound]) -> bool | None:
    """What a comparison gives for any two numbers within these bounds, if that is always the same."""
    if sign in (">", ">="):
        one, other = other, one
    is_below, is_above = one[1] < other[0], one[0] > other[1]
    if sign in ("==", "!="):
        return sign == "!=" if is_below or is_above else None
    is_strict = sign in ("<", ">")
    if is_below or (one[1] == other[0] and not is_strict):
        return True
    if is_above or (one[0] == other[1] and is_strict):
        return False
    return None


def _scaled(unknown: Unknown, bounds: tuple[Bound, Bound], factor: Number) -> Unknown:
    scaled = (bound * factor for bound in bounds)
    least, most = sorted(bound if isinstance(bound, float) else exact(bound) for bound in scaled)
    return replace(unknown, least=least, most=most)


def operate(sign: str, one: Any, other: Any) -> Unknown | bool:
    """An operator or a function on two values, of which at least one is unknown."""
    unknown, first, second = merged((one, other)), _bounds(one), _bounds(other)
    if sign in ("==", "!=", "<", "<=", ">", ">="):
        decided = _compared(sign, first, second)
        return unknown if decided is None else decided
    if sign == "+":
        return replace(unknown, least=first[0] + second[0], most=first[1] + second[1])
    if sign == "-":
        return replace(unknown, least=first[0] - second[1], most=first[1] - second[0])
    if sign in ("*", "/") and type(other) in (int, Fraction) and other:
        return _scaled(unknown, first, other if sign == "*" else Fraction(1, other))
    if sign == "*" and type(one) in (int, Fraction) and one:
        return _scaled(unknown, second, one)
    return unknown
