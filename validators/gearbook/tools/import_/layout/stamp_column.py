"""Taking the column of stamps out of an exported sheet."""

from collections.abc import Mapping
from dataclasses import dataclass

from gearbook.core.base.problems import Mistake, Refused
from gearbook.core.base.words import shown
from gearbook.tools.import_.cells.cell_text import tidy
from gearbook.tools.import_.layout import columns
from gearbook.tools.import_.sheets import Cell, Row
from gearbook.tools.import_.stamps import HEADING, PATTERN, Stamp, is_stamp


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


def take_out(header: Row, rows: list[Row], options: Mapping[str, str | None]) -> Stamped:
    headings = [columns.heading_of(cell).lower() for cell in header.cells]
    if HEADING not in headings:
        return Stamped(header, rows, options, None, {}, [])
    column, width = headings.index(HEADING), max(len(row.cells) for row in (header, *rows))
    others = {
        label: key for label, key in options.items() if columns.find_column(header, label, width) != column
    }
    is_skipped = len(others) < len(options)
    stamps, mistakes, kept = {}, [], []
    for row in rows:
        text, rest = tidy(row.at(column).text), row.with_cell(column, Cell())
        stray = next((index for index, cell in enumerate(rest.cells) if is_stamp(cell)), None)
        if stray is not None:
            help = "a cell before it was added or deleted; put each cell back under its heading"
            message = "this row's stamp is in the wrong column"
            mistakes.append(Mistake("bad-stamp", message, help, (row.number, stray)))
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
            message = f"{shown(text)} is not a stamp from `export`"
            mistakes.append(Mistake("bad-stamp", message, help, (row.number, column)))
    if not kept and not mistakes:
        raise Refused("the sheet has nothing but stamps under its headings")
    return Stamped(header.with_cell(column, Cell()), kept, others, column, stamps, mistakes)
