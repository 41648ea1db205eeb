"""One sheet of an .xlsx workbook, as its cells show on the screen."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import listing, same_word, shown, suggestion
from gearbook.tools.import_.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    Cell,
    Row,
    Sheet,
    add_row,
    over_limit,
)

MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
LAST_ROW = 2**20


def _unit(number_format: str) -> str:
    """The words or sign that a format such as `0 "gp"` or `[$€-407] 0.00` puts beside a number."""
    shown_parts = re.findall(
        r'"([^"]*)"|\[\$([^\]-]*)[^\]]*\]|\\(.)|[_*].|([$€£¥%])', number_format.split(";")[0]
    )
    return "".join(map("".join, shown_parts)).strip(" +-()")


def _cell(stored: Any) -> Cell:
    value = stored.value
    if isinstance(value, bool):
        return Cell(str(value).lower())
    if isinstance(value, int | float):
        if (unit := _unit(stored.number_format or "")) == "%" and '"%"' not in stored.number_format:
            value *= 100
        return Cell(f"{value:.15g}", "number", unit)  # a spreadsheet shows 15 digits; the rest is noise
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), "date")
    return Cell(str(value or "").replace("_x000D_", "").replace("\r\n", "\n"))


def _stored_rows(page: Any) -> Iterator[tuple[int, Any]]:
    page.reset_dimensions()  # many programs state them wrongly
    padding = 0
    for number, row in enumerate(page.iter_rows(), 1):
        padding += len(row)
        if number > LAST_ROW or padding > MAX_ROWS * MAX_COLUMNS:
            raise over_limit(f"the sheet {shown(page.title)}", f"{MAX_ROWS:,} rows by {MAX_COLUMNS} columns")
        yield number, row


def _width(page: Any) -> int:
    """The most cells that any of its first rows fills."""
    top = islice(_stored_rows(page), 100)
    return max((sum(cell.value is not None for cell in row) for _, row in top), default=0)


def _chosen(book: Any, name: str, wanted: str | None, kind: str) -> tuple[Any, tuple[str, ...]]:
    """The sheet to read, and a note if others are in use."""
    pages = {page.title: page for page in book.worksheets}
    if wanted is not None:
        if title := wanted if wanted in pages else same_word(wanted, pages):
            return pages[title], ()
        raise Refused(f"{name} has no sheet {shown(wanted)}; {suggestion(wanted, pages)}")
    widths = {title: _width(page) for title, page in pages.items() if page.sheet_state == "visible"}
    used = [title for title, width in widths.items() if width] or list(pages)[:1]
    tables = [title for title in used if widths.get(title, 0) > 1] or used
    if not (title := same_word(kind, used) or (tables[0] if len(tables) == 1 else None)):
        raise Refused(f"{name} has several sheets; choose {listing(used)} with --sheet")
    others = listing((other for other in used if other != title), "and")
    return pages[title], (f"Read the sheet {shown(title)}, not {others}. --sheet chooses another.",) * bool(
        others
    )


def _fill_down(rows: list[Row], xml: bytes) -> None:
    """A cell that is merged over several rows holds for each of them."""
    places = {row.number: index for index, row in enumerate(rows)}
    spans = (range_boundaries(span.decode()) for span in MERGED.findall(xml)[:MAX_ROWS])
    for left, top, _, bottom in spans:
        if left and top in places and bottom and (cell := rows[places[top]].at(left - 1)):
            index = places[top] + 1
            while index < len(rows) and rows[index].number <= bottom and not rows[index].at(left - 1):
                row = rows[index]
                cells = (*map(row.at, range(left - 1)), cell, *row.cells[left:])
                rows[index] = Row(row.number, cells)
                index += 1


def _sheet(data: bytes, name: str, wanted: str | None, kind: str) -> Sheet:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise over_limit(name, f"{MAX_UNPACKED // 10**6} MB once unpacked")
    book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    page, notes = _chosen(book, name, wanted, kind)
    name = f"{name} [{page.title}]" if len(book.worksheets) > 1 else name
    xml = archive.read(page._worksheet_path)  # the only way to merged cells that never expands them
    formulas = {}
    if FORMULA.search(xml):
        as_typed = openpyxl.load_workbook(io.BytesIO(data), read_only=True)[page.title]
        formulas = {
            (number, index): Cell(str(getattr(cell.value, "text", cell.value)), "formula")
            for number, row in _stored_rows(as_typed)
            for index, cell in enumerate(row)
            if cell.data_type == "f"
        }
    rows: list[Row] = []
    blank = Cell()
    for number, row in _stored_rows(page):
        cells = [
            formulas.get((number, index), blank)
            if cell.value is None and cell.data_type == "n"
            else _cell(cell)
            for index, cell in enumerate(row)
        ]
        add_row(rows, name, number, cells)
    _fill_down(rows, xml)
    return Sheet(name, rows, notes=notes)


def read(data: bytes, name: str, wanted: str | None, kind: str) -> Sheet:
    """The sheet that is `wanted`, or else the one named after the kind, or else the only table."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            return _sheet(data, name, wanted, kind)
    except Refused:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise Refused(f"{name} is damaged, or is not an .xlsx workbook; save it as .xlsx or CSV") from None
