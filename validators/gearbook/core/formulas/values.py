"""What a formula computes with, and how large it may grow.

A value is None, a yes-or-no, an exact number, a text, a list, `Dice`, a `Record` or a `Ref`.
"""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from gearbook.core.base.numbers import format_number
from gearbook.core.base.problems import Lacks, Trail
from gearbook.core.base.words import shown
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape

ABSENT: Any = object()
"""What a field or an input is where it is left out, and has no default."""
MAX_DIGITS = 100
MAX_SIZE = 10_000
"""The characters of a text, or the items of a list and of the lists in it."""
TOO_LARGE = 10**MAX_DIGITS
NUMBERS = frozenset({int, bool, Fraction})
Number = int | Fraction
TERM = r"(?:([0-9]{0,9})[dD]([1-9][0-9]{0,8}|%|F)|([0-9]{1,99}))"
DICE = re.compile(rf"-?{TERM}(?: ?[+-] ?{TERM})*")
SIGNED_TERM = re.compile(rf"([+-]?) ?{TERM}")


class Misfire(Exception):
    """A formula that cannot be worked out, though it knows all that it needs. `formula` is set on the way."""

    def __init__(self, message: str, help: str, rule: str = "failing-formula") -> None:
        super().__init__(message)
        self.help, self.rule = help, rule
        self.formula: Any = None


class Refusal(Lacks):
    """A `refuse` step. To a formula that asked, it is one more unknown."""


class Unasked(Lacks):
    """An optional input that was left out, and turns out to be needed."""


def over_limit(what: str) -> Misfire:
    return Misfire(f"this goes past the limit of {what}", "make it do less", "over-limit")


def plain(raw: Any) -> Any:
    """A number of JSON's as the exact one that was typed."""
    return (int(raw) if raw == int(raw) else Fraction(str(raw))) if isinstance(raw, float) else raw


def exact(number: Number) -> Number:
    """A number within the limit, and an `int` where it is whole, which is far quicker."""
    if not -TOO_LARGE < number.numerator < TOO_LARGE or number.denominator >= TOO_LARGE:
        raise over_limit(f"{MAX_DIGITS} digits in a number")
    return number.numerator if number.denominator == 1 else number


@dataclass(frozen=True)
class Dice:
    """`rolled` has the count and the sides of each sort of die. `bare` dice are written `d6`, not `1d6`."""

    rolled: tuple[tuple[int, str], ...]
    fixed: int
    bare: bool = field(default=False, compare=False)

    @staticmethod
    def read(text: str) -> "Dice":
        if not DICE.fullmatch(text):
            raise Misfire(f"{shown(text)} is not dice", "write dice like `d6` or `2d6+1`, or a whole number")
        terms = SIGNED_TERM.findall(text)
        rolled = [(int(sign + (count or "1")), sides) for sign, count, sides, _ in terms if sides]
        fixed = sum(int(sign + number) for sign, _, _, number in terms if number)
        return Dice((), 0, any(sides and not count for _, count, sides, _ in terms)).plus(
            Dice(tuple(rolled), fixed)
        )

    def plus(self, other: "Dice", sign: int = 1) -> "Dice":
        counts: dict[tuple[bool, str], int] = {}
        for count, sides in (*self.rolled, *((sign * count, sides) for count, sides in other.rolled)):
            counts[count < 0, sides] = int(exact(counts.get((count < 0, sides), 0) + count))
        rolled = tuple((count, sides) for (_, sides), count in counts.items() if count)
        if len(rolled) > 20:
            raise over_limit("20 sorts of dice in one roll")
        return Dice(rolled, int(exact(self.fixed + sign * other.fixed)), self.bare or other.bare)

    @cached_property
    def stats(self) -> dict[str, Number]:
        least = most = self.fixed
        for count, sides in self.rolled:
            faces = (-1, 1) if sides == "F" else (1, 100 if sides == "%" else int(sides))
            least, most = least + count * faces[count < 0], most + count * faces[count > 0]
        return {"min": exact(least), "max": exact(most), "mean": exact(Fraction(least + most, 2))}

    def __str__(self) -> str:
        terms = [
            f"{'-' if count < 0 else '+'}{'' if self.bare and abs(count) == 1 else abs(count)}d{sides}"
            for count, sides in self.rolled
        ]
        return ("".join(terms) + f"{self.fixed:+}" * bool(self.fixed or not terms)).removeprefix("+")


@dataclass(slots=True, eq=False)
class Record:
    """Fields by name: a row, an item such as `{type: fire, die: d4}`, or a question's answers.

    One that was typed has its `owner` and its `trail` there. `broken` are its fields that have a mistake.
    """

    values: dict[str, Any]
    size: int
    owner: Entry | None = None
    trail: Trail = ()
    shape: Shape | None = None
    broken: frozenset[str] = frozenset()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self.values == other.values


@dataclass(slots=True, eq=False)
class Ref:
    """An entry. Where `owner` names it at `trail`, `bracket` is the value that it is listed with."""

    entry: Entry
    bracket: str | None = None
    owner: Entry | None = None
    trail: Trail = ()
    counted: bool = False

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            if "/" not in other:
                return other in self.entry.slugs
            home, _, name = other.rpartition("/")
            return name in self.entry.slugs and f"/{home}/" in f"/{self.entry.id}"
        return isinstance(other, Ref) and self.entry is other.entry


def size(value: Any) -> int:
    """What it costs to go through a value once."""
    sort = type(value)
    if sort is not list:
        return 1 + len(value) // 100 if sort is str else value.size if sort is Record else 1
    total = 1 + len(value)
    for item in value:
        if (sort := type(item)) is Record:
            total += item.size - 1
        elif (sort is str and len(item) > 99) or (sort is list and total <= 2 * MAX_SIZE):
            total += size(item) - 1
    return total


def to_text(value: Any) -> str:
    """A value as a sentence has it."""
    if isinstance(value, str):
        return value
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, int | Fraction):
        return format_number(value)
    if isinstance(value, list | Record):
        return ", ".join(map(to_text, value if isinstance(value, list) else value.values.values()))
    return value.entry.name if isinstance(value, Ref) else str(value)


def described(value: Any) -> str:
    """A value in a message about a formula."""
    if isinstance(value, list | Record):
        return "a list" if isinstance(value, list) else "a set of fields"
    nouns = {str: "the text", Dice: "the dice", Ref: "the entry", bool: "the yes-or-no"}
    return f"{nouns.get(type(value), 'the number')} {shown(to_text(value), 30)}"


def mismatch(message: str, help: str, *values: Any) -> Exception:
    """For values of the wrong sort. What does not apply is no mistake: it spreads as an unknown does."""
    if any(value is None for value in values):
        return Lacks("a value that it needs does not apply")
    if "dice(" in help and any(isinstance(value, Record | Ref) for value in values):
        help = "name one of its fields after a dot, as in `row(…).factor` or `item.weight`"
    return Misfire(message.format(*map(described, values)), help)


def as_json(value: Any) -> Any:
    """A value for programs: fractions as JSON's numbers, dice as text, and an entry as its NAME."""
    if isinstance(value, Record | dict):
        fields = value.values if isinstance(value, Record) else value
        return {key: as_json(inner) for key, inner in fields.items()}
    if isinstance(value, list | tuple):
        return [as_json(inner) for inner in value]
    if isinstance(value, Fraction | float):
        return int(value) if value == int(value) else float(value)
    return value.entry.slug if isinstance(value, Ref) else str(value) if isinstance(value, Dice) else value
