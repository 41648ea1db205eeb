"""A reference to an entry, with the value that it may have in brackets: `thrown (20/60)`."""

import re

from gearbook.core.base.amounts import parse_quantity
from gearbook.core.base.dice import DICE_PATTERN, is_dice, plain_dice

BRACKETS = {
    "count": re.compile("[1-9][0-9]{0,8}"),
    "integer": re.compile("[-+]?[0-9]{1,9}"),
    "dice": re.compile(DICE_PATTERN),
    "text": re.compile(".+", re.S),
}
"""What a reference may have in brackets: in a bundle, or by what its entry `takes`."""
TAKES = {"integer": ("a whole number", "1"), "dice": ("dice", "1d8"), "text": ("a value", "…")}
"""Each sort of value in brackets in words, and an example."""


def fits_brackets(text: str, takes: str, usual_die: int | None) -> bool:
    return is_dice(text, usual_die) if takes == "dice" else bool(BRACKETS[takes].fullmatch(text))


def plain_bracket(text: str, takes: str) -> str:
    """What a player types for a modifier, as brackets have it: `−2.0` is `-2`."""
    if takes == "integer" and (number := parse_quantity(text)) is not None:
        return str(number)
    return plain_dice(text) if takes == "dice" else text


def split_reference(text: str) -> tuple[str, str | None]:
    """The name and the bracketed value of `thrown (20/60)`."""
    name, bracket, value = text.strip().rpartition("(")
    if bracket and name.strip() and value.endswith(")") and ")" not in value[:-1]:
        return name.strip(), value[:-1].strip()
    return text.strip(), None
