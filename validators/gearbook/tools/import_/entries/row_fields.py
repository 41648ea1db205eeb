"""The fields that a row gives its entry."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells import figures
from gearbook.tools.import_.column_types import dates
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.column_types.parser import parse_cell
from gearbook.tools.import_.layout.columns import FILE, Column
from gearbook.tools.import_.sheets import Row, Sheet


def decimal_mark(sheet: Sheet, rows: list[Row], columns: Iterable[Column], notes: list[str]) -> str:
    """The mark that these columns use for decimals, or none if the sheet does not tell."""
    cells = dict.fromkeys(cell for column in columns for cell in column.cells(rows))
    marks, why = figures.marks_shown(cells), "as in the sheet's other numbers"
    if not marks and sheet.separator == ",":
        marks, why = {"."}, "since commas separate the cells"
    if len(marks) != 1:
        return ""
    mark = marks.pop()
    digits = (each for cell in cells for each in figures.digits_in(cell))
    if doubtful := next(filter(figures.TWO_WAYS.fullmatch, digits), None):
        used, other = ("point", "comma") if mark == "." else ("comma", "point")
        notes.append(
            f"Decimals have a {used}, {why}, so {shown(doubtful)} is {figures.value_of(doubtful, mark)}. "
            f"If not, give --decimal {other}."
        )
    return mark


def parse_row(
    row: Row, columns: list[Column], shape: Shape, context: Context
) -> tuple[dict[str, Any], list[Mistake]]:
    """A row's fields, the name first. A cell with a mistake is kept as text, so that it is not missed too."""
    fields, mistakes = {}, []
    for column in sorted(columns, key=lambda column: column.key not in ("name", "amends")):
        key, cell = column.key, column.cell(row)
        if key == FILE or not cell:
            continue
        field = shape.field(key)
        # A former name is a file's, never another row's.
        names = {} if key == "formerly" else context.names
        own = replace(
            context, key=key, unit=column.unit, holds_dates=dates.are_meant(key, field), names=names
        )
        try:
            value = parse_cell(cell, field, own)
        except Mistake as mistake:
            mistakes.append(replace(mistake, trail=(row.number, column.index)))
            value = "?"
        if value is not ABSENT:
            fields[key] = value
    return fields, mistakes
