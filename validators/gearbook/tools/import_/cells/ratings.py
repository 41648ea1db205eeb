"""A trait with its value after it and no brackets: `Pierce 2`, `Blast 1d6`, `Thrown 20/60`."""

import re

from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.references import split_reference

_NUMBER = r"\d{1,9}(?:\.\d{1,3})?"
_UNIT = r"""(?: ?(?:ft|feet|yd|yards?|m|in|lbs?|kg)\.?|[%+'"’”])"""
_DICE = r"\d{0,3}[dD]\d{1,3}(?:[-+]\d{1,3})?"
VALUE = re.compile(rf"(?:: ?| )([-+]?(?:{_DICE}|{_NUMBER}(?:[-/]{_NUMBER}){{0,3}}{_UNIT}?))$")
DESIGNATION = re.compile(r"(?i)(?:.* )?(?:mark|mk|model|type|series|pattern|version|gen|no)\.?")
"""The number after such a word says which one it is, and not how much."""


def split(text: str) -> tuple[str, str | None]:
    found = VALUE.search(plain := plain_digits(text))
    name = plain[: found.start()].strip() if found else ""
    if found and any(map(str.isalpha, name)):
        return name, found[1]
    return text, None


def split_unknown(text: str) -> tuple[str, str | None]:
    """The name and the value, in brackets or not, of an item that no entry is there to explain."""
    name, value = split_reference(text)
    if value is None:
        name, value = split(name)
        if DESIGNATION.fullmatch(name):
            return text, None
    return name, value
