"""Columns such as `1d12 slashing` and `15 + Dex`, which hold two fields."""

import re
from dataclasses import replace

from gearbook.core.base.dice import DICE_PATTERN
from gearbook.core.base.words import shown
from gearbook.tools.import_.cells import figures, footnotes
from gearbook.tools.import_.cells.cell_text import is_none, tidy
from gearbook.tools.import_.layout.columns import Column
from gearbook.tools.import_.sheets import Cell, Row

DICE = rf"(?=\d*[dD][\d%]){DICE_PATTERN.strip('^$')}"
"""Dice that start with a die, and may have more text after them."""
LEADING = re.compile(rf"((?>{DICE}|{figures.FIGURE}))(?:,? +(?!\d)|(?=[+(])|$)(.*)", re.S)


def _halves(cell: Cell) -> tuple[str, str]:
    """A cell that starts with neither dice nor a number is all in its second half."""
    text = footnotes.unmarked(tidy(cell.text))
    found = LEADING.fullmatch(text.replace("−", "-"))
    return (found[1], found[2]) if found else ("", text)


def _start(cell: Cell) -> Cell:
    start, rest = _halves(cell)
    return Cell(start) if rest and not cell.type else cell


def _rest(cell: Cell) -> Cell:
    return Cell() if cell.type else Cell(_halves(cell)[1])


def _has_dice(column: Column, rows: list[Row]) -> bool:
    return any(re.match(DICE, tidy(cell.text)) for cell in column.cells(rows))


def second_key(column: Column, rows: list[Row]) -> str:
    return f"{column.key}_{'type' if _has_dice(column, rows) else 'note'}"


def in_two(column: Column, key: str) -> list[Column]:
    """The dice or number stay in its own field, and the rest goes to `key`."""
    title = key.replace("_", " ")
    return [replace(column, part=_start), Column(column.index, title, key, title, "", _rest)]


def offer(column: Column, rows: list[Row]) -> str:
    """How to split a column, if that would help. A unit, as in `8 oz`, is never parted from its number."""
    halves = [_halves(cell) for cell in column.cells(rows) if not is_none(tidy(cell.text))]
    both = [(start, rest) for start, rest in halves if start and rest]
    if not both or sum(bool(start) for start, _ in halves) * 2 <= len(halves):
        return ""
    if not _has_dice(column, rows) and not all(re.match(r"[-+] ?[^\W\d]|\(", rest) for _, rest in both):
        return ""
    start, rest = both[0]
    return (
        f'--split "{column.heading}" would put {shown(start)} in {shown(column.key)} '
        f"and {shown(rest)} in {shown(second_key(column, rows))}"
    )
