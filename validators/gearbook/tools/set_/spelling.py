"""A new value, written the way that its file wrote the old one."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import Units, format_amount, parse_amount, parts_of, worth_of
from gearbook.core.base.dice import parse_dice
from gearbook.core.base.numbers import NUMBER_PATTERN, PLACES, format_number, plain, plain_digits
from gearbook.core.base.problems import Malformed, Misfire
from gearbook.core.formulas.values import as_json, left_out
from gearbook.core.model.notation import Notation
from gearbook.core.schema.shapes import Shape


def _in_whole_units(value: Fraction, worths: list[Fraction], units: Units) -> str | None:
    """`5 gp 5 sp`, in units of these worths, if that leaves nothing over."""
    largest = max(worths)
    ladder = {unit: worth / largest for unit, worth in units.items() if worth in worths}
    ladder = dict(sorted(ladder.items(), key=lambda pair: -pair[1]))
    text = format_amount(value / largest, ladder)
    return text if all(number.isdecimal() for number, _ in parts_of(text, units)) else None


def _number_like(count: Fraction, old: str, has_cents: bool) -> str | None:
    """With the commas and the fraction bar that the old number has. None if it needs a bar, and had none."""
    whole, part = divmod(count, 1)
    if part and "/" in old:
        return f"{whole} {part}" if whole else str(part)
    if (count * 10**PLACES).denominator != 1:
        return None
    decimals = format_number(part)[2:]
    if has_cents and (part or "." in old):
        decimals = decimals.ljust(2, "0")
    digits = f"{whole:,}" if "," in old else str(whole)
    return f"{digits}.{decimals}" if decimals else digits


def _amount_like(value: Fraction, old: str, units: Units) -> str | None:
    parts = list(parts_of(old, units))
    if not parts:
        return None
    worths = [worth_of(unit, units, False) for _, unit in parts]
    largest = max(worths)
    change = [worth for worth in units.values() if (largest / worth).denominator == 1]
    if parts[1:]:
        return _in_whole_units(value, worths, units) or _in_whole_units(value, change, units)
    (number, unit), count, old = parts[0], value / largest, plain_digits(old)
    is_sign_first = old.startswith(unit)
    takes_change = count.denominator != 1 and number.replace(",", "").isdecimal() and not is_sign_first
    if takes_change and (text := _in_whole_units(value, change, units)):
        return text
    new = _number_like(count, number, has_cents=is_sign_first)
    return new and re.sub(NUMBER_PATTERN, new, old, count=1)


def _text_like(new: str, old: Any, shape: Shape, notation: Notation) -> Any:
    if units := notation.units.get(shape.get("x-measure")):
        value = parse_amount(new, units)
        if type(old) in (int, float) and plain(as_json(value)) == value:
            return as_json(value)
        if isinstance(old, str) and (text := _amount_like(value, old, units)):
            return text if parse_amount(text, units) == value else new
    elif shape.get("format") == "dice" and isinstance(old, str) and not shape.choices:
        dice, was = (parse_dice(each, notation.usual_die) for each in (new, old))
        text = str(replace(dice, bare=was.bare, sideless=was.sideless)) if was.terms else new
        return re.sub(r"(?<=\S)([+-])(?=\S)", r" \1 ", text) if re.search(" [+-] ", old) else text
    return new


def _items_like(new: list[Any], old: list[Any], shape: Shape, notation: Notation) -> list[Any]:
    """An item that stays is as it was typed. Another follows the one that had its place."""
    items = []
    for n, item in enumerate(new):
        inner = shape.item(n)
        kept = (
            each for each in old if notation.are_equal(spelt_like(item, each, inner, notation), each, inner)
        )
        items.append(spelt_like(item, next(kept, old[n] if n < len(old) else None), inner, notation))
    return items


def spelt_like(new: Any, old: Any, shape: Shape, notation: Notation) -> Any:
    """`50 sp` doubled is `100 sp`, and `d6` stays short. The value is never changed for that."""
    if isinstance(new, list):
        return _items_like(new, old if isinstance(old, list) else [], shape, notation)
    if isinstance(new, dict):
        cells, shape = old if isinstance(old, dict) else {}, shape.given(new)
        return {
            key: spelt_like(cell, cells.get(key), shape.field(key), notation)
            for key, cell in new.items()
            if key in cells or key in shape.required or cell != left_out(shape, key)
        }
    if not isinstance(new, str) or old is None:
        return new
    if notation.are_equal(new, old, shape):
        return old
    with suppress(Malformed, Misfire):
        return _text_like(new, old, shape, notation)
    return new
