"""One sheet of a workbook, as its cells show on the screen."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import listing, same_word, shown, suggestion
from gearbook.tools.import_.layout.columns import list_rows
from gearbook.tools.import_.readers.workbooks import ods, xlsx
from gearbook.tools.import_.readers.workbooks.archive import Archive
from gearbook.tools.import_.readers.workbooks.pages import Area, Hidden, Page
from gearbook.tools.import_.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED,
    Cell,
    Row,
    Sheet,
    letters,
    over_limit,
)

UNPACKED = f"{MAX_UNPACKED // 10**6} MB once unpacked"


def _width(page: Page) -> int:
    """The most cells that any of its first rows fills."""
    rows = (each for each in page.contents() if isinstance(each, tuple))
    return max((len(cells) for _, cells in islice(rows, 100)), default=0)


def _chosen(pages: dict[str, Page], name: str, wanted: str | None, kind: str) -> tuple[Page, tuple[str, ...]]:
    """The sheet to read, and a note if others are in use."""
    if wanted is not None:
        title = wanted if wanted in pages else same_word(wanted, pages)
        if title:
            return pages[title], ()
        raise Refused(f"{name} has no sheet {shown(wanted)}; {suggestion(wanted, pages)}")
    widths = {title: _width(page) for title, page in pages.items() if page.is_visible}
    used = [title for title, width in widths.items() if width] or list(pages)[:1]
    tables = [title for title in used if widths.get(title, 0) > 1] or used
    title = same_word(kind, used)
    if not title and len(tables) == 1:
        title = tables[0]
    if title is None:
        raise Refused(f"{name} has several sheets; choose {listing(used)} with --sheet")
    if others := listing((other for other in used if other != title), "and"):
        return pages[title], (f"Read the sheet {shown(title)}, not {others}. --sheet chooses another.",)
    return pages[title], ()


def _merge(rows: dict[int, dict[int, Cell]], merged: list[Area]) -> None:
    """A cell that is merged over several rows holds for each of them. What it covers does not show."""
    numbers, visited = sorted(rows), 0
    for area in merged:
        first = area.columns.start
        cell = replace(rows.get(area.rows.start, {}).get(first, Cell()), width=len(area.columns))
        covered = range(first, min(area.columns.stop, MAX_COLUMNS))
        for number in numbers[bisect_left(numbers, area.rows.start) : bisect_left(numbers, area.rows.stop)]:
            visited += max(1, len(covered))
            if visited > 2 * MAX_ROWS * MAX_COLUMNS:
                raise ValueError("merged areas overlap")
            for index in covered:
                rows[number].pop(index, None)
            if cell and (rows[number] or number == area.rows.start):
                rows[number][first] = cell


def _rows(page: Page, name: str) -> tuple[list[Row], list[Hidden]]:
    hidden: list[Hidden] = []
    stored, merged, size = dict[int, dict[int, Cell]](), list[Area](), 0
    for each in page.contents():
        if isinstance(each, Area):
            merged.append(each)
            continue
        if isinstance(each, Hidden):
            hidden.append(each)
            continue
        number, cells = each
        size += sum(len(cell.text) for cell in cells.values())  # a text is stored once, however often used
        if size > MAX_UNPACKED:
            raise over_limit(name, UNPACKED)
        if max(cells) >= MAX_COLUMNS:
            raise over_limit(f"row {number} of {name}", f"{MAX_COLUMNS} columns")
        stored.setdefault(number, {}).update(cells)
        if len(stored) > MAX_ROWS:
            raise over_limit(name, f"{MAX_ROWS:,} rows")
    _merge(stored, merged)
    blank = Cell()
    rows = [
        Row(number, tuple(cells.get(index, blank) for index in range(max(cells) + 1)))
        for number, cells in sorted(stored.items())
        if cells
    ]
    return rows, hidden


def _hidden_notes(rows: list[Row], hidden: list[Hidden]) -> Iterator[str]:
    """Only those that have something in them."""
    numbers = {number for each in hidden for number in each.rows}
    if unseen := [row for row in rows if row.number in numbers and row.filled]:
        yield (
            f"Hidden or filtered out in the workbook, but read like the rest: {list_rows(unseen, 30)}. "
            "Delete any that is not to be imported."
        )
    indexes = sorted({index for each in hidden for index in each.columns})
    tops = {index: next((row.at(index) for row in rows if row.at(index)), None) for index in indexes}
    if columns := [f"column {letters(index)}, {shown(top.text, 40)}" for index, top in tops.items() if top]:
        yield f"Hidden in the workbook, but read like the rest: {'; '.join(columns)}. --skip leaves one out."


def _corrections(rows: list[Row]) -> tuple[str, ...]:
    places = [
        f"{letters(index)}{row.number}"
        for row in rows
        for index, cell in enumerate(row.cells)
        if cell.is_corrected
    ]
    return (f"Struck-out text is left out of {listing(places, 'and', 10)}.",) if places else ()


def _sheet(data: bytes, name: str, wanted: str | None, kind: str) -> Sheet:
    archive = Archive(data)
    if archive.size > MAX_UNPACKED:
        raise over_limit(name, UNPACKED)
    reader = ods.pages if "content.xml" in archive else xlsx.pages
    if not (pages := {page.title: page for page in reader(archive)}):
        raise Refused(f"{name} has no sheet of cells; save the table as .xlsx, .ods or CSV")
    page, notes = _chosen(pages, name, wanted, kind)
    name = f"{name} [{page.title}]" if len(pages) > 1 else name
    rows, hidden = _rows(page, name)
    return Sheet(name, rows, notes=(*notes, *_corrections(rows), *_hidden_notes(rows, hidden)))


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
