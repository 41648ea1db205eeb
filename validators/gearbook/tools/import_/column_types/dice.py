"""Dice, in the catalog's own grammar."""

import re

from gearbook.core.base.dice import DICE_PATTERN, is_dice
from gearbook.core.base.numbers import plain_digits
from gearbook.tools.import_.column_types.context import Inferred


def parse(text: str) -> str | None:
    """Whether dice without their sides will do is for the game's check to say."""
    plain = plain_digits(text)
    return plain if re.fullmatch(DICE_PATTERN, plain) else None


def _is_plainly_dice(text: str) -> bool:
    """`3d` may as well be threepence."""
    return is_dice(plain_digits(text))


def has_die(text: str) -> bool:
    """A whole number is dice too, but says nothing about its column."""
    return "d" in text.lower() and _is_plainly_dice(text)


def infer(texts: list[str]) -> Inferred | None:
    if all(map(_is_plainly_dice, texts)) and any(map(has_die, texts)):
        return {"type": "string", "format": "dice"}, "dice"
    return None
