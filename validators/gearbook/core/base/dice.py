"""Dice, such as `2d6+1`. The grammar is the same in files and in formulas."""

import re
from fractions import Fraction

from gearbook.core.base.problems import Malformed

TERM = r"(?:(?:[1-9][0-9]{0,3})?[dD](?:[1-9][0-9]{0,3}|%|F)|[0-9]{1,9})"
DICE_PATTERN = rf"^-?{TERM}(?: ?[+-] ?{TERM}){{0,20}}$"


def dice_mean(text: str) -> Fraction:
    """The mean of `d6`, `2d6+1` or `1`."""
    if not re.fullmatch(DICE_PATTERN, text):
        raise Malformed("write dice like `d6` or `2d6+1`, or a whole number")
    mean = Fraction(0)
    for sign, term in re.findall(rf"([+-]?) ?({TERM})", text):
        count, die, sides = term.lower().replace("%", "100").partition("d")
        if sides != "f":  # a Fudge die averages 0
            mean += int(sign + (count or "1")) * (Fraction(int(sides) + 1, 2) if die else 1)
    return mean
