"""Figures as each country's spreadsheets write them, and their respelling in the catalog's one notation."""

import re
from collections.abc import Iterable
from contextlib import suppress

from gearbook.core.base.numbers import (
    FRACTION_PATTERN,
    NUMBER_PATTERN,
    format_number,
    parse_number,
    plain_digits,
)
from gearbook.core.base.problems import Malformed, Mistake
from gearbook.core.base.words import shown
from gearbook.tools.import_.sheets import Cell

DIGITS = r"[0-9]{1,3}(?:[ '’][0-9]{3})+(?![0-9/])(?:[.,][0-9]+)?|[0-9]+(?:[.,][0-9]+)*|(?<!\w)[.,][0-9]+"
FIGURE = rf"[-+]?(?:{FRACTION_PATTERN}|(?:{DIGITS})(?:[eE][-+]?[0-9]{{1,3}})?)"
UNIT = r"[^\d\s.,;:+()/-]+"
TWO_WAYS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
"""`1.500` and `1,500` are fifteen hundred in one country, and one and a half in another."""
PART = re.compile(rf"([^\w\s.,;:+()/#-]) ?({FIGURE})$|({FIGURE})(?:$| ?({UNIT})\.?(?:,? (?=[0-9])|$))")
INITIALS = re.compile(r"(?<![^\d ])([A-Za-z])\. ?([A-Za-z])(?:\.|\b)")


def without_full_stops(text: str) -> str:
    """`10 g.p.` is `10 gp`."""
    return INITIALS.sub(r"\1\2", text)


def with_units(text: str) -> list[tuple[str, str]]:
    """The figures of `2`, `$1.09` or `1 gp 5 sp`, each with its unit. Any other text has none."""
    rest, found = without_full_stops(plain_digits(text[:200])), list[tuple[str, str]]()
    while rest and (match := PART.match(rest)):
        found.append((match[2] or match[3], match[1] or match[4] or ""))
        rest = rest[match.end() :]
    return [] if rest or len(text) > 200 else found


def _mark(digits: str) -> str:
    """The decimal mark that these digits show their sheet to use, if they do."""
    marks = re.findall("[.,]", digits)
    if not marks or TWO_WAYS.fullmatch(digits):
        return ""
    last: str = marks[-1]
    if marks.count(last) == 1:
        return last
    return "," if last == "." else "."  # a mark that repeats groups the thousands


def digits_in(cell: Cell) -> list[str]:
    figures = () if cell.type else with_units(cell.text)
    return [digits for figure, _ in figures for digits in re.findall(DIGITS, figure)]


def marks_shown(cells: Iterable[Cell]) -> set[str]:
    """The decimal marks in cells that can be read only one way."""
    return {_mark(digits) for cell in cells for digits in digits_in(cell) if _with_point(digits, ".")} - {""}


def _with_point(digits: str, decimal: str) -> str | None:
    """Digits with a decimal point and no grouping, or None if their marks make no sense."""
    if TWO_WAYS.fullmatch(digits) and not decimal:
        raise Mistake(
            "unclear-number",
            f"{shown(digits)} may be {re.sub('[.,]', '', digits)}, or a number between {digits[:-4]} "
            f"and {int(digits[:-4]) + 1}",
            "say how this sheet writes decimals, with `--decimal point` or `--decimal comma`",
        )
    whole, mark, fraction = digits.partition(_mark(digits) or decimal or ".")
    if not re.fullmatch("[0-9]*|[0-9]{1,3}(?:[ '’.,][0-9]{2,3})*[ '’.,][0-9]{3}", whole):
        return None
    whole = re.sub("[^0-9]", "", whole) or "0"
    return f"{whole}.{fraction}" if mark else whole


def value_of(figure: str, decimal: str) -> int | float | None:
    """The value of one figure, or None if it has none."""
    sign = -1 if figure.startswith("-") else 1
    rest = figure.lstrip("+-")
    digits, e, power = rest.lower().partition("e")
    plain = _with_point(digits, decimal) if "/" not in digits else None
    with suppress(Malformed):
        plain = plain or format_number(parse_number(digits))
    if plain is None:
        return None
    if "/" in plain:
        near = f"{sign * float(parse_number(plain)):.6g}"
        help = f"if it is a fraction, write a decimal, such as {near}; two numbers need a column each"
        raise Mistake("unclear-number", f"{shown(figure)} cannot be kept exactly as a number", help)
    value = int(plain) if plain.isdigit() and not e else float(plain + e + power)
    if abs(value) > 2**53 or (len(plain.replace(".", "").strip("0")) > 17):
        raise Mistake("unclear-number", f"{shown(figure)} has too many digits to be kept exactly", "round it")
    if value == int(value) and rest != repr(value):  # `2.0` stays as typed, but `2.00` and `2e3` are whole
        value = int(value)
    return sign * value


def respell(text: str, decimal: str) -> str:
    """An amount with its figures as the catalog writes them: `2,5 kg` is `2.5 kg`."""

    def respelt(found: re.Match[str]) -> str:
        if decimal == "." and re.fullmatch(NUMBER_PATTERN, found[0]):
            return found[0]
        return _with_point(found[0], decimal) or found[0]

    return re.sub(DIGITS, respelt, text)
