"""Finding a sheet's row of headings, or refusing a sheet that has none."""

import re
from dataclasses import replace
from itertools import zip_longest

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import capitalised, same_word, shown
from gearbook.tools.import_ import stamps
from gearbook.tools.import_.cells import units
from gearbook.tools.import_.column_types import dice
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout import columns, first_row
from gearbook.tools.import_.layout.columns import heading_of, key_of, list_rows
from gearbook.tools.import_.layout.table import Layout
from gearbook.tools.import_.rule_tables.table_schema import dice_in
from gearbook.tools.import_.sheets import Cell, Row, Sheet

RULER = re.compile(r"[\s:`‐-―−-]*")
"""A cell that only draws a line, as under the headings of a table that was copied from text."""
TOP = 30
"""How far down the headings may be."""


def _heads_names(row: Row) -> bool:
    return any(key_of(cell) in ("name", "amends") for cell in row.cells)


def _data_in(row: Row, below: list[Row], place: Destination, layout: Layout) -> list[Cell]:
    """The cells that show a row to be an entry; none if more speaks for its being headings."""
    shape = place.row_shape(())
    if any(same_word(heading_of(cell), layout.columns) for cell in row.filled if len(cell.text) > 2):
        return []
    again = first_row.recurring(row, below)
    once = [cell for cell in row.filled if cell not in again]
    if row.filled[0] in once and key_of(row.filled[0]) in columns.other_names("name", place.kind):
        return []
    bare = [columns.UNIT.sub(r"\1", heading_of(cell)) for cell in once]
    fields = [heading for heading in bare if columns.field_for(heading, shape)]
    data = first_row.data_in(row, below, shape) + [cell for cell in row.filled if stamps.is_stamp(cell)]
    if place.table:  # `d6` heads a roll table's results, but not a column of dice
        rolled = [cell for n, cell in enumerate(row.cells) if below and not dice.has_die(below[0].at(n).text)]
        data = [cell for cell in data if not (cell in rolled and dice_in(cell.text))]
    elif row.filled[0].text in place.names()[place.kind] and place.files:
        data.append(row.filled[0])
    return data if len(data) > len(fields) else []


def _find(sheet: Sheet, place: Destination, layout: Layout) -> Row:
    top = sheet.rows[:TOP]
    if named := [row for row in top if _heads_names(row)]:
        return max(named, key=lambda row: len(row.filled))
    widest = max(len(row.filled) for row in top)
    header = next(row for row in top if len(row.filled) * 4 >= widest * 3)
    if data := _data_in(header, sheet.rows[top.index(header) + 1 :], place, layout):
        option = f'--column "{heading_of(header.filled[0])}=name"'
        otherwise = f"say which has the names: {shown(option, 120)}"
        if place.table:
            otherwise = "repeat them there"
        raise Refused(
            f"{sheet.name} has no headings: {header.place}, with {shown(data[0].text)}, is an entry. "
            "Give a heading for each column, as in `--headings Name,Damage,Price`. "
            f"If that row is the headings, {otherwise}"
        )
    return header


def _given(sheet: Sheet, headings: tuple[str, ...]) -> Row:
    """Headings from the command line are row 0."""
    header = Row(0, tuple(map(Cell, headings)), sheet.rows[0].noun)
    if own := [row for row in sheet.rows[:TOP] if _heads_names(row) and row.filled != header.filled]:
        raise Refused(
            f"{sheet.name} has headings of its own, in {own[0].place}; leave out --headings. "
            "--column reads one of them as another field"
        )
    return header


def _keys_and_records(sheet: Sheet, layout: Layout) -> tuple[Row, list[Row]]:
    if layout.headings:
        raise Refused(
            f"{sheet.name} has keys for headings; leave out --headings, and use --column to rename one"
        )
    if not sheet.rows[1:]:
        raise Refused(f"{sheet.name} has only empty records")
    return sheet.rows[0], sheet.rows[1:]


def _with_block_titles(header: Row, rows: list[Row]) -> list[Row]:
    """Where each block of a sheet has the headings again, the title above them is merged across."""
    result = []
    for row, below in zip_longest(rows, rows[1:]):
        if len(row.filled) == 1 and below and below.filled == header.filled and row is not header:
            result.append(replace(row, cells=(replace(row.filled[0], width=len(header.cells)),)))
        elif row.number > header.number:
            result.append(row)
    return result


def split(sheet: Sheet, place: Destination, layout: Layout, notes: list[str]) -> tuple[Row, list[Row]]:
    """The row of headings, and the rows under it."""
    if not sheet.rows:
        raise Refused(f"{sheet.name} is empty")
    if sheet.has_records:
        return _keys_and_records(sheet, layout)
    header = _given(sheet, layout.headings) if layout.headings else _find(sheet, place, layout)
    above = [row for row in sheet.rows[:TOP] if row.number < header.number]
    if exported := [row for row in above if any(map(stamps.is_stamp, row.cells))]:
        raise Refused(
            f"{exported[0].place} of {sheet.name} is an entry, but the headings are below it, as "
            f"sorting can leave them; move {header.place} to the top"
        )
    rows = [row for row in sheet.rows if row.number > header.number]
    rows = [row for row in rows if not all(RULER.fullmatch(cell.text) for cell in row.filled)]
    if layout.sections and any(row.filled == header.filled for row in rows):
        rows = _with_block_titles(header, [*above[-1:], header, *rows])
        above = [row for row in above if not rows or row.number != rows[0].number]
    if above:
        notes.append(f"The headings are in {header.place}. Left out above them: {list_rows(above)}.")
    if again := [row for row in rows if row.filled == header.filled and (row.filled[1:] or layout.headings)]:
        notes.append(f"Left out, as the headings again: {list_rows(again)}.")
        rows = [row for row in rows if row.filled != header.filled]
    if rows and _holds_units(rows[0]):
        unit_row = rows.pop(0)
        notes.append(f"{capitalised(unit_row.place)} is read as the units of the headings above it.")
        header = replace(
            header, cells=tuple(_with_unit(cell, unit_row.at(i)) for i, cell in enumerate(header.cells))
        )
    if not rows and layout.headings:
        raise Refused(f"{sheet.name} has no entries")
    if not rows:
        help = "" if _heads_names(header) else "; if that row is an entry, give --headings"
        raise Refused(f"{sheet.name} has no rows under its headings, which are in {header.place}{help}")
    return header, rows


def _holds_units(row: Row) -> bool:
    words = [cell.text.strip("()[]（） .") for cell in row.filled if not RULER.fullmatch(cell.text)]
    return not row.at(0) and all(word in units.KNOWN for word in words)


def _with_unit(heading: Cell, unit: Cell) -> Cell:
    return heading if RULER.fullmatch(unit.text) else Cell(f"{heading.text} ({unit.text.strip('()[]（） ')})")
