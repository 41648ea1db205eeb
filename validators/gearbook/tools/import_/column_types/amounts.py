"""Amounts of a measure, such as `1 gp 5 sp`. Figures and abbreviations are respelt, and `check` parses it."""

import re

from gearbook.core.base.amounts import Units
from gearbook.tools.import_.cells import figures, units
from gearbook.tools.import_.cells.cell_text import with_unit
from gearbook.tools.import_.column_types.context import Context

MONEY_KEY = re.compile("price|cost|value|worth|preis|kosten|prix|precio")
ABBREVIATION = re.compile(rf"{figures.INITIALS.pattern}|(?<![^\d ])[^\W\d_]+\.(?!\d)")


def _as_declared(text: str, declared: Units) -> str:
    """`10 G.P.` and `10 gp.` are `10 gp`, if that is how the game spells it."""
    return ABBREVIATION.sub(lambda found: units.spelling(found[0], declared) or found[0], text)


def parse(text: str, measure: str, context: Context) -> str:
    is_bare_number = [unit for _, unit in figures.with_units(text)] == [""]
    if is_bare_number:
        text = with_unit(text, context.unit)
    return figures.respell(_as_declared(text, context.units.get(measure, {})), context.decimal)


def is_money(key: str, used: list[str]) -> bool:
    return bool(MONEY_KEY.search(key)) or all(units.spelling(unit, units.COINS) for unit in used)


def units_used(texts: list[str], heading_unit: str) -> list[str]:
    """The units of a column of amounts. There are none unless every text is an amount."""
    heading_unit = figures.without_full_stops(heading_unit)
    amounts = [figures.with_units(text) for text in texts if text != "0"]
    parts = [(figure, unit or heading_unit) for amount in amounts for figure, unit in amount]
    if not all(amounts) or any(not unit or figure[0] in "+-" for figure, unit in parts):
        return []
    return list(dict.fromkeys(unit for _, unit in parts))
