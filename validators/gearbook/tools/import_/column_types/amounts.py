"""Amounts of a measure, such as `1 gp 5 sp`. Only the figures are respelt: `check` parses the rest."""

import re

from gearbook.tools.import_.cells import figures, units
from gearbook.tools.import_.cells.cell_text import with_unit
from gearbook.tools.import_.column_types.context import Context

MONEY_KEY = re.compile("price|cost|value|worth|preis|kosten|prix|precio")


def parse(text: str, context: Context) -> str:
    is_bare_number = [unit for _, unit in figures.with_units(text)] == [""]
    if is_bare_number:
        text = with_unit(text, context.unit)
    return figures.respell(text, context.decimal)


def is_money(key: str, used: list[str]) -> bool:
    return bool(MONEY_KEY.search(key)) or all(units.spelling(unit, units.COINS) for unit in used)


def units_used(texts: list[str], heading_unit: str) -> list[str]:
    """The units of a column of amounts. There are none unless every text is an amount."""
    amounts = [figures.with_units(text) for text in texts if text != "0"]
    parts = [(figure, unit or heading_unit) for amount in amounts for figure, unit in amount]
    if not all(amounts) or any(not unit or figure[0] in "+-" for figure, unit in parts):
        return []
    return list(dict.fromkeys(unit for _, unit in parts))
