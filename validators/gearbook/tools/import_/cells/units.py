"""The coins and units that a sheet uses, and what each is worth."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction

from gearbook.core.base.amounts import Units, is_unit
from gearbook.core.base.numbers import parse_number
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown
from gearbook.tools.import_.cells import figures

USUAL = [
    ("money", {"gp": "1", "sp": "1/10", "cp": "1/100", "ep": "1/2", "pp": "10"}),
    ("money", {"$": "1", "¢": "1/100"}),
    ("weight", {"lb": "1", "oz": "1/16"}),
    ("weight", {"kg": "1", "g": "1/1000"}),
    ("length", {"ft": "1", "in": "1/12", "yd": "3", "mi": "5280"}),
    ("length", {"m": "1", "cm": "1/100", "km": "1000"}),
]
COINS = {unit for measure, units in USUAL if measure == "money" for unit in units} | {"£", "€", "¥"}
KNOWN = COINS.union(*(units for _, units in USUAL), ["lbs", "%"])
SMALL_CHANGE = ("sp", "cp")
"""Declared along with `gp` even where no row has them, since the next sheet will."""


def spelling(unit: str, units: Iterable[str]) -> str | None:
    bare = figures.without_full_stops
    return next((known for known in units if is_unit(bare(unit), bare(known))), None)


def ratio(unit: str, other: str) -> Fraction | None:
    """How many of `other` make one `unit`. A game's coins may have any worth, so theirs is not known."""
    for measure, units in USUAL:
        one, two = spelling(unit, units), spelling(other, units)
        if measure != "money" and one and two:
            return Fraction(units[one]) / Fraction(units[two])
    return None


def _parse_rate(rate: str) -> tuple[Fraction, str, Fraction, str]:
    """The number and the unit on each side of `1 crown = 12 bits`."""
    sides = [part for side in rate.split("=") for part in figures.with_units(side)]
    with suppress(ValueError):
        (many, one), (more, other) = ((parse_number(figure), unit) for figure, unit in sides)
        if many and one and more and other:
            return many, one, more, other
    raise Refused(f'{shown(rate)} is not a rate; write it like --rate "1 crown = 12 bits"')


def parse_rates(rates: Iterable[str]) -> dict[str, Fraction]:
    """The units in some rates, each with its worth in the first."""
    worths: dict[str, Fraction] = {}
    for rate in rates:
        many, one, more, other = _parse_rate(rate)
        worths = worths or {one: Fraction(1)}
        if known := spelling(one, worths):
            worths[spelling(other, worths) or other] = worths[known] * many / more
        elif known := spelling(other, worths):
            worths[one] = worths[known] * more / many
        else:
            raise Refused(f"{shown(rate)} must name a unit that an earlier --rate has")
    return worths


def _singular(units: Mapping[str, Fraction]) -> dict[str, Fraction]:
    """The catalog reads a plural as its singular, but not the other way round."""
    return {unit.removesuffix("s") if len(unit) > 2 else unit: worth for unit, worth in units.items()}


def measure_for(
    used: list[str], wanted: str, declared: Mapping[str, Units], rates: Units
) -> tuple[str, dict[str, Fraction]] | None:
    """The measure that has all these units, and those to declare for it. None if their worth is unknown.

    `wanted` is the name for a measure that is not a usual one.
    """
    for measure, units in declared.items():
        if all(spelling(unit, units) for unit in used):
            return measure, {}
    usual = [(measure, {unit: Fraction(n) for unit, n in units.items()}) for measure, units in USUAL]
    for measure, family in [(wanted, _singular(rates)), *usual, (wanted, _singular({used[0]: Fraction(1)}))]:
        known = declared.get(measure, {})
        if not all(spelling(unit, [*family, *known]) for unit in used):
            continue
        scales = (known[same] / worth for unit, worth in family.items() if (same := spelling(unit, known)))
        scale = next(scales, None) if known else Fraction(1)
        if scale:
            kept = [*used, next(iter(family)), *SMALL_CHANGE, *rates]
            return measure, {
                unit: worth * scale
                for unit, worth in family.items()
                if spelling(unit, kept) and not spelling(unit, known)
            }
    return None
