"""What a formula computes with, and how large it may grow.

A value is None, a yes-or-no, an exact number, a text, a list, `Dice`, a `Record`, a `Ref` or an `Unknown`. An
amount is its number: the compiler keeps track of the measure.
"""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from gearbook.core.base.dice import Dice
from gearbook.core.base.numbers import format_number
from gearbook.core.base.problems import Lacks, Misfire, Trail
from gearbook.core.base.words import shown
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape

ABSENT: Any = object()
"""What a field or an input is where it is left out, and has no default."""
MAX_SIZE = 10_000
"""The characters of a text, or the items of a list and of the lists in it."""
NUMBERS = frozenset({int, bool, Fraction})


@dataclass(slots=True, eq=False)
class Record:
    """Fields by name: a row, an item such as `{type: fire, die: d4}`, or a question's answers.

    One that was typed has its `owner` and its `trail` there. `broken` are its fields that have a mistake.
    Of one that a traced run has worked out, `house` are those that rest on a house value.
    """

    values: dict[str, Any]
    size: int
    owner: Entry | None = None
    trail: Trail = ()
    shape: Shape | None = None
    broken: frozenset[str] = frozenset()
    house: frozenset[str] = frozenset()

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
    usual_die: int | None = None

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            if "/" not in other:
                return other in self.entry.slugs
            home, _, name = other.rpartition("/")
            return name in self.entry.slugs and f"/{home}/" in f"/{self.entry.id}"
        return isinstance(other, Ref) and self.entry is other.entry


def left_out(shape: Shape, key: str) -> Any:
    """What a field of this shape is where it is not typed."""
    if not (field := shape.fields.get(key)):
        return ABSENT
    if (default := field.get("default", ABSENT)) is not ABSENT or key in shape.required:
        return default
    return [] if field.types == {"array"} else False if field.types == {"boolean"} else ABSENT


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
    return Misfire("failing-formula", message.format(*map(described, values)), help)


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
