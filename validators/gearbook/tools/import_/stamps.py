"""The `[stamp]` of an exported row, which tells an edit in the sheet from a later change in the catalog."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import fold, shown
from gearbook.core.reading import text_files
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import cells, columns, kinds, numbers
from gearbook.tools.import_.sheets import Cell, Mistake, Row, Unclear

HEADING = "[stamp]"
# The letter in front keeps a spreadsheet from reading it as a number or a date.
PATTERN = re.compile(r"(?i)s-([0-9a-f]{4})-([0-9a-f]{6})-([0-9a-f]{10})")
FIGURE = re.compile(r"([$£¥€]?)(-?(?!0\d)\d[\d., '’]{0,30}(?:[eE][-+]?\d{1,3})?)")

Values = dict[str, str]
"""A row's filled cells by field, each in the one spelling that no spreadsheet changes."""


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:length]


def of_kind(game: str, kind: str) -> str:
    return _digest(f"{game}/{kind}", 4)


def of_name(fields: Mapping[str, Any]) -> str:
    return _digest(kinds.identity(fields), 6)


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


def _spelling(cell: Cell, decimal: str) -> str:
    """A cell is compared by its text, so that a stamp outlasts a change to the schema."""
    text = cells.tidy(text_files.LINE_END.sub("\n", cell.text))
    if text.startswith("'"):
        # Some spreadsheets take away the apostrophe that protects a text.
        return text[1:] if cells.RETYPED.fullmatch(text[1:]) or cells.SUM.fullmatch(text[1:]) else text
    if cell.type == "number":
        text, decimal = cells.with_unit(text, cell.unit), "."
    if (found := FIGURE.fullmatch(text)) and re.fullmatch(numbers.FIGURE, found[2]):
        with suppress(Unclear):
            # Where decimals have commas, a spreadsheet takes `$1,500` for text, and leaves it as it is.
            if (value := numbers.number(found[2], "." if found[1] else decimal)) is not None:
                # A spreadsheet keeps 15 digits, and saves to CSV only as many decimals as it shows.
                return f"{found[1]}{round(value, 8) or value or 0:.15g}"
    if fold(text) in cells.TRUE_OR_FALSE:
        return json.dumps(cells.TRUE_OR_FALSE[fold(text)])
    return text


def row_values(row: Mapping[str, Cell], decimal: str = ".") -> Values:
    return {key: text for key, cell in row.items() if (text := _spelling(cell, decimal))}


def entry_values(fields: Mapping[str, Any], shape: Shape) -> Values:
    """Those of the row that an entry would be exported as."""
    return row_values({key: Cell(kinds.cell_text(value, shape.field(key))) for key, value in fields.items()})


def stamp(game: str, kind: str, fields: Mapping[str, Any], shape: Shape) -> Stamp:
    return Stamp(of_kind(game, kind), of_name(fields), _digest(entry_values(fields, shape), 10))


@dataclass(frozen=True)
class Stamped:
    """A sheet's `header` and `rows` without the column of stamps, and the `stamps` by their rows' numbers.

    `options` are those of `Layout.columns` that are for other columns.
    """

    header: Row
    rows: list[Row]
    options: Mapping[str, str | None]
    column: int | None
    stamps: dict[int, Stamp]
    mistakes: list[Mistake]


def is_stamp(cell: Cell) -> bool:
    return bool(PATTERN.fullmatch(cells.tidy(cell.text)))


def taken_out(header: Row, rows: list[Row], options: Mapping[str, str | None]) -> Stamped:
    headings = [columns.heading_of(cell).lower() for cell in header.cells]
    if HEADING not in headings:
        return Stamped(header, rows, options, None, {}, [])
    column, width = headings.index(HEADING), max(len(row.cells) for row in (header, *rows))
    others = {label: key for label, key in options.items() if columns.chosen(header, label, width) != column}
    is_skipped = len(others) < len(options)
    stamps, mistakes, kept = {}, [], []
    for row in rows:
        text, rest = cells.tidy(row.at(column).text), row.with_cell(column, Cell())
        stray = next((index for index, cell in enumerate(rest.cells) if is_stamp(cell)), None)
        if stray is not None:
            help = "a cell before it was added or deleted; put each cell back under its heading"
            mistakes.append(Mistake(row.number, stray, "this row's stamp is in the wrong column", help))
            continue
        if not rest.filled:
            continue
        kept.append(rest)
        if is_skipped or not text:
            continue
        if found := PATTERN.fullmatch(text.lower()):
            stamps[row.number] = Stamp(*found.groups())
        else:
            help = "undo the edit; or clear the cell, and the row is imported as it stands"
            mistakes.append(Mistake(row.number, column, f"{shown(text)} is not a stamp from `export`", help))
    if not kept and not mistakes:
        raise Refused("the sheet has nothing but stamps under its headings")
    return Stamped(header.with_cell(column, Cell()), kept, others, column, stamps, mistakes)
