"""Dice, in the catalog's own grammar."""

from gearbook.core.base.dice import is_dice
from gearbook.core.base.numbers import plain_digits
from gearbook.tools.import_.column_types.context import Inferred


def parse(text: str) -> str | None:
    plain = plain_digits(text)
    return plain if is_dice(plain) else None


def has_die(text: str) -> bool:
    """A whole number is dice too, but says nothing about its column."""
    return "d" in text.lower() and parse(text) is not None


def infer(texts: list[str]) -> Inferred | None:
    if all(map(parse, texts)) and any(map(has_die, texts)):
        return {"type": "string", "format": "dice"}, "dice"
    return None
