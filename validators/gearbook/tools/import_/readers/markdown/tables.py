"""The chosen tables of a Markdown file, as one sheet."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import fold, shown
from gearbook.tools.import_.cells.cell_text import DASH
from gearbook.tools.import_.readers import table_choice
from gearbook.tools.import_.readers.markdown.cells import CellReader, has_footnote_mark, is_emphasised
from gearbook.tools.import_.readers.markdown.outline import Block, Outline, outline_of
from gearbook.tools.import_.readers.table_choice import Candidate, Wanted
from gearbook.tools.import_.sheets import UNSAID, Cell, Row, Sheet

RULE = re.compile(":?-+:?")
HOW_TO_WRITE = "a line such as `|---|---|` under its headings, with as many cells as they have"


@dataclass(kw_only=True, eq=False)
class _Table(Candidate):
    """`header` is blank for a table without headings. `body` has the lines under it, as typed."""

    header: Row
    body: list[tuple[int, list[str]]]
    block: Block


def _on_lines(numbers: list[int]) -> str:
    listed = ", ".join(map(str, numbers[:10]))
    if len(numbers) > 10:
        listed += f" and {len(numbers) - 10:,} more"
    return f"line {listed}" if len(numbers) == 1 else f"lines {listed}"


def _heading(cell: Cell) -> str:
    return " ".join(cell.text.split()) or "?"


def _tables(outline: Outline) -> Iterator[_Table]:
    spellings: dict[tuple[str, ...], str] = {}
    for block in outline.blocks:
        header, body = _split_header(block, outline.cells)
        headings = [_heading(cell) for cell in header.cells]
        yield _Table(
            path=block.path,
            title=block.path[-1] if block.path else "",
            line=block.lines[0][0],
            columns=spellings.setdefault(tuple(sorted(map(fold, headings))), ", ".join(headings)),
            is_minor=len(headings) == 1,
            header=header,
            body=body,
            block=block,
        )


def _split_header(block: Block, cells: CellReader) -> tuple[Row, list[tuple[int, list[str]]]]:
    """Converters leave the headings blank, and put them in bold in the first row."""
    (number, typed), *body = block.lines
    if not any(typed) and body and len(body[0][1]) == len(typed) and all(map(is_emphasised, body[0][1])):
        (number, typed), *body = body
    headings = [cells.read(each) for each in typed]
    is_corner_blank = len(headings) > 1 and not headings[0] and all(headings[1:])
    if is_corner_blank and "name" not in (fold(cell.text) for cell in headings):
        headings[0] = Cell("Name")
    return Row(number, tuple(headings), "line"), body


def _check_lines(table: _Table, name: str) -> None:
    """Refuses what a page would show with a part missing, or not as a table."""
    width, headings = len(table.header.cells), {cell.text for cell in table.header.filled}
    for number, typed in table.body:
        if extra := next(filter(None, typed[width:]), None):
            raise Refused(
                f"line {number} of {name} has {len(typed)} cells under {width} headings, so {shown(extra)} "
                "is in no column; write a bar inside a cell as `\\|`, or add a heading"
            )
    for (number, above), (_, typed) in pairwise(table.body):
        if typed and all(map(RULE.fullmatch, typed)) and headings & {*above} and headings != {*above}:
            raise Refused(f"line {number} of {name} starts another table; put a blank line above it")
    if table.block.loose_end:
        raise Refused(
            f"line {table.block.loose_end} of {name} looks like a row, but the table above has ended; join "
            "it to that table, with a bar at its start and no blank line between. "
            f"A new table needs {HOW_TO_WRITE}"
        )


def _order(own: Row, first: Row) -> list[int]:
    """Where a table has each of the first table's columns."""
    places: dict[str, list[int]] = {}
    for index, cell in enumerate(own.cells):
        places.setdefault(fold(_heading(cell)), []).append(index)
    return [places[fold(_heading(cell))].pop(0) for cell in first.cells]


def _rows(table: _Table, first: Row, section: str, cells: CellReader, notes: list[str]) -> Iterator[Row]:
    body, order, after = list(table.body), _order(table.header, first), []
    while len(order) > 1 and body and body[-1][0] in table.block.barless:
        number, typed = body.pop()
        if any(map(cells.read, typed)):
            after.append(number)
    if after:
        notes.append(f"Left out, as text under a table: {_on_lines(after[::-1])}.")
    names = [typed[0] for _, typed in body if any(typed[1:])]
    are_names_plain = sum(map(is_emphasised, names)) * 2 < len(names)
    for number, typed in body:
        read = [cells.read(typed[index]) if index < len(typed) else UNSAID for index in order]
        filled = [cell for cell in read if cell]
        stands_out = number in table.block.barless or (are_names_plain and any(map(is_emphasised, typed)))
        stats = (
            cell
            for cell, heading in zip(read[1:], first.cells[1:], strict=True)
            if cell != heading and not DASH.fullmatch(cell.text)
        )
        is_alone = len(filled) == 1 or (read[0] and not any(stats))
        if is_alone and stands_out and read != list(first.cells):  # Markdown's way to merge a cell across
            read = [replace(filled[0], width=len(order))]
        if filled:
            yield Row(number, tuple(read), "line", section)


def _no_table(outline: Outline, name: str) -> Refused:
    if outline.html:
        return Refused(
            f"line {outline.html[0]} of {name} starts an HTML table, which Gearbook does not read; write it "
            "with bars, or copy it from a browser into a spreadsheet and import that"
        )
    if outline.loose:
        return Refused(
            f"line {outline.loose[0]} of {name} looks like a row, but is in no table; a table is not "
            f"indented, and has {HOW_TO_WRITE}"
        )
    return Refused(f"{name} has no table; one has bars between its cells, and {HOW_TO_WRITE}")


def _remarks(outline: Outline, chosen: list[_Table], rows: list[Row]) -> Iterator[str]:
    marked = [
        number for table in chosen for number, typed in table.body if any(map(has_footnote_mark, typed))
    ]
    corrected = [row.number for row in rows if any(cell.is_corrected for cell in row.cells)]
    for what, numbers in (
        ("HTML tables are not read", outline.html),
        ("Not read, as they are in no table although they have bars", outline.loose),
        ("Footnote marks are dropped, and their notes are not read", marked),
        ("Struck-out text is left out", corrected),
    ):
        if numbers:
            yield f"{what}: {_on_lines(numbers)}."


def read(text: str, name: str, wanted: Wanted) -> Sheet:
    outline = outline_of(text, name)
    if not outline.blocks:
        raise _no_table(outline, name)
    chosen, notes = table_choice.choose(list(_tables(outline)), name, "table", wanted)
    header = chosen[0].header
    rows = [header] if header.filled else []
    for table, section in zip(chosen, table_choice.section_titles(chosen), strict=True):
        _check_lines(table, name)
        rows += _rows(table, header, section, outline.cells, notes)
    return Sheet(name, rows, notes=(*notes, *_remarks(outline, chosen, rows)))
