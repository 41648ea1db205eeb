"""The `[stamp]` of an exported row, which tells an edit in the sheet from a later change in the catalog."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import fold
from gearbook.core.reading import text_files
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import entry_names
from gearbook.tools.import_.cells import figures
from gearbook.tools.import_.cells.cell_text import RETYPED, SUM, tidy, with_unit
from gearbook.tools.import_.column_types.yes_or_no import TRUE_OR_FALSE
from gearbook.tools.import_.exported_cells import format_cell
from gearbook.tools.import_.sheets import Cell

HEADING = "[stamp]"
# The letter in front keeps a spreadsheet from reading it as a number or a date.
PATTERN = re.compile(r"(?i)s-([0-9a-f]{4})-([0-9a-f]{6})-([0-9a-f]{10})")
NUMBER_CELL = re.compile(r"(?P<currency>[$£¥€]?)(?P<figure>-?(?!0\d)\d[\d., '’]{0,30}(?:[eE][-+]?\d{1,3})?)")
"""Text that a spreadsheet takes for a number, and may save in another spelling."""

Values = dict[str, str]
"""A row's filled cells by field, each in the one spelling that no spreadsheet changes."""


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def of_kind(game: str, kind: str) -> str:
    return _digest(f"{game}/{kind}", 4)


def of_name(fields: Mapping[str, Any]) -> str:
    return _digest(entry_names.identity(fields), 6)


@dataclass(frozen=True)
class Stamp:
    """Digests of where a row was exported from, of what it was called, and of its values."""

    kind: str
    name: str
    values: str

    def __str__(self) -> str:
        return f"s-{self.kind}-{self.name}-{self.values}"

    def fits(self, values: Values) -> bool:
        return _digest(values, 10) == self.values


def _number_spelling(text: str, decimal: str) -> str | None:
    found = NUMBER_CELL.fullmatch(text)
    if not found or not re.fullmatch(figures.FIGURE, found["figure"]):
        return None
    if found["currency"]:  # where decimals have commas, a spreadsheet takes `$1,500` for text, and leaves it
        decimal = "."
    try:
        value = figures.value_of(found["figure"], decimal)
    except Mistake:
        return None
    if value is None:
        return None
    # A spreadsheet keeps 15 digits, and saves to CSV only as many decimals as it shows.
    return f"{found['currency']}{round(value, 8) or value or 0:.15g}"


def _spelling(cell: Cell, decimal: str) -> str:
    """A cell is compared by its text, so that a stamp outlasts a change to the schema."""
    text = tidy(text_files.LINE_END.sub("\n", cell.text))
    if text.startswith("'"):
        # Some spreadsheets take away the apostrophe that protects a text.
        return text[1:] if RETYPED.fullmatch(text[1:]) or SUM.fullmatch(text[1:]) else text
    if cell.type == "number":
        text, decimal = with_unit(text, cell.unit), "."
    if number := _number_spelling(text, decimal):
        return number
    if fold(text) in TRUE_OR_FALSE:
        return json.dumps(TRUE_OR_FALSE[fold(text)])
    return text


def row_values(row: Mapping[str, Cell], decimal: str = ".") -> Values:
    return {key: text for key, cell in row.items() if (text := _spelling(cell, decimal))}


def entry_values(fields: Mapping[str, Any], shape: Shape) -> Values:
    """Those of the row that an entry would be exported as."""
    return row_values({key: Cell(format_cell(value, shape.field(key))) for key, value in fields.items()})


def stamp(game: str, kind: str, fields: Mapping[str, Any], shape: Shape) -> Stamp:
    return Stamp(of_kind(game, kind), of_name(fields), _digest(entry_values(fields, shape), 10))


def is_stamp(cell: Cell) -> bool:
    return bool(PATTERN.fullmatch(tidy(cell.text)))
