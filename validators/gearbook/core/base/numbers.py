"""Exact numbers, as rulebooks write them."""

import math
import re
import unicodedata
from fractions import Fraction
from functools import lru_cache
from typing import Any

from gearbook.core.base.problems import Malformed, over_limit

FRACTION_PATTERN = r"(?:[0-9]{1,15} )?[0-9]{1,15}/[0-9]{1,15}"
NUMBER_PATTERN = (
    FRACTION_PATTERN + r"|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}(?![0-9])(?:\.[0-9]{1,15})?"
    r"|[0-9]{0,15}\.[0-9]{1,15}|[0-9]{1,15}"
)
PLACES = 6
FRACTION_SIGNS = {Fraction(unicodedata.normalize("NFKC", sign).replace("⁄", "/")): sign for sign in "⅓⅔⅙⅚⅐⅑"}


@lru_cache(maxsize=4096)
def plain_digits(text: str) -> str:
    """Text with typeset signs and fractions as a keyboard has them: `−1½` is `-1 1/2`."""
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = "".join(c if c in "¹²³⁰⁴⁵⁶⁷⁸⁹" else unicodedata.normalize("NFKC", c) for c in text)
    return " ".join(re.sub("[‐-―−]", "-", text).replace("⁄", "/").split())


@lru_cache(maxsize=4096)
def parse_number(text: str) -> Fraction:
    """`2`, `2.5`, `1,000`, `1/4` or `1 1/2`."""
    if not re.fullmatch(NUMBER_PATTERN, text) or re.search("/0+$", text):
        raise Malformed("write a number like `2`, `2.5` or `1/4`")
    return sum(map(Fraction, text.replace(",", "").split()), Fraction(0))


def rounded(value: Fraction | int, step: Fraction | int) -> Fraction:
    """To the nearest multiple of a step. Halves go away from zero, as in a spreadsheet."""
    return Fraction(
        math.floor(abs(Fraction(value)) / step + Fraction(1, 2)) * step * (-1 if value < 0 else 1)
    )


def format_number(value: Fraction | int, places: int = PLACES) -> str:
    """As a decimal where that is exact, or else as a fraction."""
    if value.denominator == 1 or (value * 10**places).denominator != 1:
        return str(value)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    sign = "-" if value < 0 else ""
    return f"{sign}{whole}.{part:0{places}}".rstrip("0")


def format_mixed(value: Fraction | int) -> str:
    """A number that is not negative, with any fraction after its whole part: `2.5`, `6⅔`, `6 4/7`."""
    if (value * 10**PLACES).denominator == 1:
        return format_number(value)
    whole, part = divmod(value, 1)
    if sign := FRACTION_SIGNS.get(Fraction(part)):
        return f"{whole or ''}{sign}"
    return f"{whole} {part}" if whole else str(part)


def format_rounded(value: Fraction | int) -> str:
    """To four places, or to four digits where it is under 1."""
    if value.denominator == 1:
        return str(value)
    places = 4
    while value and abs(value) * 10**places < 1000:
        places += 1
    return format_number(rounded(value, Fraction(1, 10**places)), places)


def format_chance(value: Fraction | int) -> str:
    """What may or may not happen is never written as 0% or 100%."""
    text = f"{format_number(rounded(value * 100, Fraction(1, 10)))}%"
    return {"0%": "under 0.1%", "100%": "over 99.9%"}.get(text, text) if 0 < value < 1 else text


MAX_DIGITS = 100
TOO_LARGE = 10**MAX_DIGITS
Number = int | Fraction


def plain(raw: Any) -> Any:
    """A number of JSON's as the exact one that was typed."""
    return (int(raw) if raw == int(raw) else Fraction(str(raw))) if isinstance(raw, float) else raw


def exact(number: Number) -> Number:
    """A number within the limit, and an `int` where it is whole, which is far quicker."""
    if not -TOO_LARGE < number.numerator < TOO_LARGE or number.denominator >= TOO_LARGE:
        raise over_limit(f"{MAX_DIGITS} digits in a number")
    return number.numerator if number.denominator == 1 else number
