"""What a column holds (numbers, amounts, dice, choices or text), and so how it lines up and sorts."""

import math
import re
from collections.abc import Collection
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from gearbook.core.base.amounts import Amount
from gearbook.core.base.dice import TERM, Dice, is_dice, parse_dice
from gearbook.core.base.numbers import NUMBER_PATTERN, parse_number, plain_digits
from gearbook.core.base.problems import Malformed, Misfire
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.facts import Fact

Style = Literal["number", "word", "words"]
"""A `number` lines up on the right, and `words` may wrap."""
LONGEST_UNWRAPPED = 24
LEADING = re.compile(
    rf"\+?(?P<dice>-?(?=\d*[dD]){TERM}(?: ?[+-] ?{TERM})*)(?![\d/])"
    rf"|[-+]?(?P<number>{NUMBER_PATTERN})"
)


class LeadingNumber(NamedTuple):
    value: float
    is_whole_text: bool


def _as_float(quantity: Amount | Dice) -> float:
    return float(quantity.value if isinstance(quantity, Amount) else quantity.stats["mean"])


def _leading_number(raw: Any) -> LeadingNumber | None:
    """The dice or the number that a text starts with: `2d6`, `15 + Dex`."""
    text = plain_digits(raw[:60]) if isinstance(raw, str) else ""
    with suppress(Malformed, Misfire):
        if found := LEADING.match(text):
            is_whole_text = found.end() == len(text)
            if found["dice"]:
                return LeadingNumber(_as_float(parse_dice(found["dice"])), is_whole_text)
            above, _, below = found["number"].rpartition(" ")[2].partition("/")
            is_pair = below and (int(above) > int(below) or math.gcd(int(above), int(below)) > 1)  # `20/60`
            number = int(above) if is_pair else float(parse_number(found["number"]))
            return LeadingNumber(-number if text[0] == "-" else number, is_whole_text and not is_pair)
    return None


def _number_in_text(fact: Fact) -> float | None:
    """Of free text that is nothing but a number or dice, such as `+2`, `1/4` or `2d6`."""
    found = None if fact.shape.choices else _leading_number(fact.raw)
    return found.value if found and found.is_whole_text else None


def _is_numeric(fact: Fact) -> bool:
    shape = fact.shape
    if type(fact.raw) in (int, float) or shape.get("x-measure") or shape.get("format") == "dice":
        return True
    return any(is_dice(str(choice)) for choice in shape.choices) or _number_in_text(fact) is not None


def style_of(cells: Collection[Fact]) -> Style:
    if any(len(fact.value.text) > LONGEST_UNWRAPPED for fact in cells):
        return "words"
    return "number" if any(map(_is_numeric, cells)) else "word"


def unit_of(shape: Shape, game: Game) -> str:
    """What a column's sort keys count, for a reader who filters by them."""
    if shape.get("format") == "dice":
        return "mean"
    if shape.get("x-percent"):
        return "0 to 1"
    return next(iter(game.notation.units.get(shape.get("x-measure"), ())), shape.get("x-unit", ""))


def _as_number(fact: Fact) -> float | None:
    """A value as one number: money in the first coin, dice by their mean, several by their sum."""
    leaves = [(shape, raw) for _, shape, raw in fact.shape.walk(fact.raw) if not isinstance(raw, list | dict)]
    quantities = [leaf.quantity for leaf in fact.value.leaves if leaf.quantity]
    for shape, raw in leaves:  # a choice among dice need not say that it is dice
        if isinstance(raw, str) and shape.choices and shape.get("format") != "dice" and is_dice(raw):
            quantities.append(parse_dice(raw))
    if quantities:
        return sum(map(_as_float, quantities))
    return next((raw for _, raw in leaves if type(raw) in (int, float)), None)


def sorts_by_leading_number(cells: Collection[Fact]) -> bool:
    """Whether most of a column's texts start with dice or a number."""
    return sum(1 for fact in cells if _leading_number(fact.raw)) > len(cells) / 2


def sort_key(fact: Fact, by_leading_number: bool) -> float | str | None:
    """None for a cell that is as good as empty."""
    shape = fact.shape.given(fact.raw)
    if fact.raw in (None, []):
        return None
    if (number := _as_number(fact)) is not None:
        return number
    if (number := _number_in_text(fact)) is not None:
        return number
    if by_leading_number and (leading := _leading_number(fact.raw)):
        return leading.value
    if fact.raw in shape.choices and not _is_numeric(fact):
        return shape.choices.index(fact.raw)
    return fact.value.text
