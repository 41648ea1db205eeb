"""A number, with or without the unit that its field counts in."""

import re
from contextlib import suppress
from decimal import Decimal

from gearbook.core.base.amounts import is_unit
from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells import figures, units
from gearbook.tools.import_.column_types import amounts
from gearbook.tools.import_.column_types.context import Context, Inferred

USUAL_FRACTION = re.compile(r"(\d+ )?(1/[248]|3/4|[357]/8|1/1[06])")


def _other_unit(text: str, value: float, unit: str, own: str) -> Mistake:
    """The number alone is never the advice, since `8 oz` is not 8 pounds and `2k` is not 2."""
    if not own:
        help = "convert it to what the column's other numbers count in; "
        help += f"if they are all in {shown(unit)}, end the heading with {shown(f'({unit})')}"
        return Mistake("wrong-type", f"this must be a number with no unit, not {shown(text)}", help)
    help = f"convert it to {shown(own)}"
    if ratio := units.ratio(unit, own):
        help += f": that is {shown(f'{float(value * ratio):.10g}')}"
    return Mistake("wrong-type", f"this must be a number of {shown(own)}, not {shown(text)}", help)


def parse(text: str, shape: Shape, context: Context) -> int | float | None:
    parts = figures.with_units(text)
    if len(parts) != 1:
        return None
    figure, unit = parts[0]
    value, own = figures.value_of(figure, context.decimal), shape.get("x-unit", "")
    if value is not None and shape.get("x-percent") and (unit or context.unit) == "%":
        return float(Decimal(repr(value)) / 100)
    if unit and not is_unit(unit, own or context.unit):
        if value is None or "string" in shape.types:
            return None
        raise _other_unit(text, value, unit, own or context.unit)
    if own and context.unit and not unit and not is_unit(context.unit, own):
        message = f"this is in {shown(context.unit)}, but the schema counts in {shown(own)}"
        raise Mistake("wrong-type", message, "convert the column, and change its heading")
    if value is not None and "number" not in shape.types and value == int(value):
        return int(value)
    return value


def _is_quantity(figure: str) -> bool:
    """`007` is a code and `20/60` is a range, but `1/4` is a number."""
    if re.match(r"0\d", figure):
        return False
    return "/" not in figure or bool(USUAL_FRACTION.fullmatch(figure))


def infer(key: str, heading_unit: str, texts: list[str], decimal: str) -> Inferred | None:
    parts = [figures.with_units(text) for text in texts]
    if any(len(part) != 1 for part in parts):
        return None
    found = [figure for [(figure, _)] in parts]
    used = [unit or heading_unit for [(_, unit)] in parts if unit or heading_unit]
    if used and (amounts.is_money(key, used) or not all(is_unit(used[0], unit) for unit in used)):
        return None
    if not all(map(_is_quantity, found)):
        return None
    is_whole = key != "weight" and not amounts.MONEY_KEY.search(key)
    for figure in found:
        with suppress(Mistake):  # it is reported when its row is read
            value = figures.value_of(figure, decimal)
            if value is None:
                return None
            is_whole = is_whole and value == int(value)
    part: Part = {"type": "integer" if is_whole else "number"}
    words = "a whole number" if is_whole else "a number"
    if any(figure.startswith("+") for figure in found):
        part["x-signed"] = True
    if used:
        part["x-unit"] = used[0]
        words += f", in {used[0]}"
    elif key == "weight":
        words += ", with no unit; a heading such as `Weight (lb)` would give it one"
    return part, words
