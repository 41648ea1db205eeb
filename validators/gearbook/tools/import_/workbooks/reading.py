"""One sheet of a workbook, as its cells show on the screen."""

import io
import zipfile
from dataclasses import replace
from itertools import islice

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
from gearbook.tools.import_.workbooks import ods, xlsx
from gearbook.tools.import_.workbooks.pages import Merge, Page

UNPACKED = f"{MAX_UNPACKED // 10**6} MB once unpacked"


def _width(page: Page) -> int:
    """The most cells that any of its first rows fills."""
    rows = (each for each in page.contents() if not isinstance(each, Merge))
    return max((len(cells) for _, cells in islice(rows, 100)), default=0)


def _chosen(pages: dict[str, Page], name: str, wanted: str | None, kind: str) -> tuple[Page, tuple[str, ...]]:
    """The sheet to read, and a note if others are in use."""
    if wanted is not None:
        if title := wanted if wanted in pages else same_word(wanted, pages):
            return pages[title], ()
        raise Refused(f"{name} has no sheet {shown(wanted)}; {suggestion(wanted, pages)}")
    widths = {title: _width(page) for title, page in pages.items() if page.is_visible}
    used = [title for title, width in widths.items() if width] or list(pages)[:1]
    tables = [title for title in used if widths.get(title, 0) > 1] or used
    if (title := same_word(kind, used) or (tables[0] if len(tables) == 1 else None)) is None:
        raise Refused(f"{name} has several sheets; choose {listing(used)} with --sheet")
    others = listing((other for other in used if other != title), "and")
    return pages[title], (f"Read the sheet {shown(title)}, not {others}. --sheet chooses another.",) * bool(
        others
    )


def _merge(rows: list[Row], merges: list[Merge]) -> None:
    """A cell that is merged over several rows holds for each of them."""
    places = {row.number: index for index, row in enumerate(rows)}
    for merge in merges:
        index, below = places.get(merge.row, -1), merge.row + merge.height
        if index < 0 or not (cell := rows[index].at(merge.column)):
            continue
        cell = replace(cell, width=merge.width)
        rows[index] = rows[index].with_cell(merge.column, cell)
        index += 1
        while index < len(rows) and rows[index].number < below and not rows[index].at(merge.column):
            rows[index] = rows[index].with_cell(merge.column, cell)
            index += 1


def _rows(page: Page, name: str) -> list[Row]:
    rows, merges, size, blank = list[Row](), list[Merge](), 0, Cell()
    for each in page.contents():
        if isinstance(each, Merge):
            merges.append(each)
            continue
        number, cells = each
        size += sum(len(cell.text) for cell in cells.values())  # a text is stored once, however often used
        if size > MAX_UNPACKED:
            raise over_limit(name, UNPACKED)
        if max(cells) >= MAX_COLUMNS:
            raise over_limit(f"row {number} of {name}", f"{MAX_COLUMNS} columns")
        add_row(rows, name, number, [cells.get(index, blank) for index in range(max(cells) + 1)])
    _merge(rows, merges[:MAX_ROWS])
    return rows


def _sheet(data: bytes, name: str, wanted: str | None, kind: str) -> Sheet:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise over_limit(name, UNPACKED)
    reader = ods.pages if "content.xml" in archive.namelist() else xlsx.pages
    if not (pages := {page.title: page for page in reader(archive)}):
        raise Refused(f"{name} has no sheet of cells; save the table as .xlsx, .ods or CSV")
    page, notes = _chosen(pages, name, wanted, kind)
    name = f"{name} [{page.title}]" if len(pages) > 1 else name
    return Sheet(name, _rows(page, name), notes=notes)


def read(data: bytes, name: str, wanted: str | None, kind: str) -> Sheet:
    """The sheet that is `wanted`, or else the one named after the kind, or else the only table."""
    try:
        return _sheet(data, name, wanted, kind)
    except Refused:
        raise
    except Exception:  # a damaged file can fail in the archive, in its XML or in any value
        raise Refused(
            f"{name} is damaged, or is not an .xlsx or .ods workbook; save it as one or as CSV, "
            "with no password"
        ) from None
