"""Amounts of a measure, such as `1 gp 5 sp` or `2 lb`. The grammar is the same in files and in formulas."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

from gearbook.core.base.numbers import NUMBER_PATTERN, Number, exact, format_mixed, parse_number, plain_digits
from gearbook.core.base.problems import Malformed
from gearbook.core.base.words import listing, shown

Units = Mapping[str, Fraction]
"""The units of one measure, each with its worth in the first."""
UNIT_NAMES = (
    "lb pound", "oz ounce", "kg kilo kilogram", "g gram", "ft foot feet ' ’ ′", 'in inch inches " ”',
    "yd yard", "mi mile", "m metre meter", "km kilometre kilometer", "s sec second", "min minute",
    "h hr hour",
)  # fmt: skip


@dataclass(frozen=True)
class Amount:
    """So much of a measure. `value` counts the first of its units."""

    value: Number
    measure: str
    units: Units = field(compare=False, repr=False)

    @property
    def unit(self) -> str:
        return next(iter(self.units))

    def __str__(self) -> str:
        return format_amount(self.value, self.units)


def is_unit(word: str, unit: str) -> bool:
    """Whether a word is one way to write a unit: `lbs.` and `Pounds` are `lb`."""
    word, unit = (each.casefold().strip().rstrip(".") for each in (word, unit))
    same = next((names.split() for names in UNIT_NAMES if unit in names.split()), [unit])
    singular = re.compile(r"(?<=\w\w)s$")
    return any(singular.sub("", word) == singular.sub("", each) for each in same)


def parts_of(text: str, units: Units) -> Iterator[tuple[str, str]]:
    """The number and the unit of each part of `1 gp 5 sp`, as they are written."""
    rest = plain_digits(text[:200])
    if rest == "0":
        return
    if re.search(r"[0-9],(?![0-9]{3}(?![0-9]))[0-9]", rest):
        raise Malformed("write decimals with a point, not a comma")
    part = re.compile(
        rf"([^\d\s.,+-]+) ?({NUMBER_PATTERN})(?:,? |$)|({NUMBER_PATTERN}) ?([^\d,]+?)\.?(?:,? (?=[\d.])|$)"
    )
    while (found := part.match(rest)) and len(text) <= 200:
        yield found[2] or found[3], found[1] or found[4]
        if not (rest := rest[found.end() :]):
            return
    raise Malformed(f"write a number and its unit, like {shown(format_amount(2, units))}")


def worth_of(unit: str, units: Units, in_any_spelling: bool) -> Fraction:
    spellings = {each.casefold().rstrip("."): worth for each, worth in units.items()}
    word = unit.casefold()
    if worth := units.get(unit) or spellings.get(word) or spellings.get(word.removesuffix("s")):
        return worth
    same = next((each for each in units if is_unit(unit, each)), None)
    if same and in_any_spelling:
        return units[same]
    help = f"convert it to {listing(units)}, or declare it there with its worth"
    help = f"write {shown(same)} for it" if same else help
    raise Malformed(f"{shown(unit)} is not declared in game.yaml; {help}")


def parse_amount(text: str, units: Units, in_any_spelling: bool = False) -> Fraction:
    """`$1.09`, `25 gp`, `1 gp 5 sp` or `2 lb.`, in the first of the units. A file keeps to their spelling."""
    worths = (worth_of(unit, units, in_any_spelling) * parse_number(n) for n, unit in parts_of(text, units))
    return sum(worths, Fraction(0))


def parse_quantity(text: str, units: Units | None = None) -> Number | None:
    """A number as a player types it, with a sign and one of the units if they like: `+2`, `72 feet`."""
    digits = plain_digits(text[:200])
    sign, unsigned = -1 if digits.startswith("-") else 1, re.sub("^[-+]", "", digits)
    if len(text) > 200 or unsigned.startswith(" "):
        return None
    with suppress(Malformed):
        return exact(sign * parse_number(unsigned))
    with suppress(Malformed):
        return exact(sign * parse_amount(unsigned, units, in_any_spelling=True)) if units else None
    return None


def format_amount(value: Fraction | int, units: Units) -> str:
    """An amount as it is said: `$1.09`, `1 gp 5 sp`, `2.5 lb`, `6⅔ cp`."""
    if value < 0:
        return f"-{format_amount(-value, units)}"
    first = next(iter(units))
    if unicodedata.category(first[-1]) == "Sc" and first != "¢":
        whole, cents = divmod(value * 100, 100)
        return first + (f"{whole:,}.{int(cents):02}" if cents.denominator == 1 else format_mixed(value))
    steps = [first]
    for unit, worth in units.items():
        if worth < units[steps[-1]]:
            steps.append(unit)
    parts = []
    for unit in steps:
        count = value / units[unit] if unit == steps[-1] else Fraction(value // units[unit])
        value -= count * units[unit]
        if count:
            parts.append(f"{format_mixed(count)} {unit}")
    return " ".join(parts) or f"0 {first}"
