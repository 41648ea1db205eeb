"""How a game writes its amounts and dice, and so what a typed value means."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import Amount, Units, parse_amount
from gearbook.core.base.dice import is_dice, parse_dice
from gearbook.core.base.numbers import exact, plain
from gearbook.core.base.problems import Malformed, Misfire
from gearbook.core.base.references import split_reference
from gearbook.core.schema.shapes import Shape

KEYS = frozenset(["units", "usual_die"])
"""What a `game.yaml` has of a notation."""


class Notation:
    """From the fields of a game and then of its packs. The last to state a unit's worth sets it."""

    def __init__(self, games: Iterable[Mapping[str, Any]]) -> None:
        self.usual_die: int | None = None
        worths: dict[str, dict[str, Fraction]] = {}
        for fields in games:
            self.usual_die = fields.get("usual_die", self.usual_die)
            for measure, units in fields.get("units", {}).items():
                worths.setdefault(measure, {}).update({unit: Fraction(str(n)) for unit, n in units.items()})
        self.units: dict[str, Units] = {
            measure: {unit: worth / next(iter(units.values())) for unit, worth in units.items()}
            for measure, units in worths.items()
        }
        self._amounts: dict[tuple[str, str], Amount] = {}

    def amount(self, text: str, measure: str) -> Amount:
        if (text, measure) not in self._amounts:
            if measure not in self.units:
                raise Malformed(f"declare `{measure}` under `units` in game.yaml")
            value = exact(parse_amount(text, self.units[measure]))
            self._amounts[text, measure] = Amount(value, measure, self.units[measure])
        return self._amounts[text, measure]

    def read(self, raw: Any, shape: Shape) -> Any:
        """A plain value as an exact number, an `Amount` or `Dice`, or else as it is; or `Malformed`."""
        measure = shape.get("x-measure")
        if isinstance(raw, str) and measure:
            return self.amount(raw, measure)
        if isinstance(raw, str) and shape.get("format") == "dice":
            return parse_dice(raw, self.usual_die)
        if type(raw) in (int, float, Fraction) and measure in self.units:
            return Amount(plain(raw), measure, self.units[measure])
        return plain(raw)

    def meaning(self, raw: Any, shape: Shape) -> Any:
        """What is equal for two ways to write one value: `15 sp` and `1 gp 5 sp`, or `d6` and `1d6`."""
        shape = shape.given(raw)
        if isinstance(raw, list):
            return [self.meaning(item, shape.item(n)) for n, item in enumerate(raw)]
        if isinstance(raw, dict):
            return {key: self.meaning(inner, shape.field(key)) for key, inner in raw.items()}
        if isinstance(raw, bool):
            return bool, raw  # to Python, true is 1
        if isinstance(raw, str) and shape.get("x-ref"):
            name, bracket = split_reference(raw)
            if shape.get("x-counts"):
                return name, bracket or "1"
            if bracket and is_dice(bracket, self.usual_die):
                return name, parse_dice(bracket, self.usual_die)
        with suppress(Malformed, Misfire):
            return self.read(raw, shape)
        return raw

    def are_equal(self, one: Any, other: Any, shape: Shape) -> bool:
        return bool(self.meaning(one, shape) == self.meaning(other, shape))
