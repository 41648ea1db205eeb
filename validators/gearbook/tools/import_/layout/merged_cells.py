"""Cells of an entry's row that are merged across columns."""

from collections.abc import Iterator

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import listing, shown
from gearbook.tools.import_.cells.cell_text import DASH, tidy
from gearbook.tools.import_.layout.columns import Column
from gearbook.tools.import_.sheets import Row


def find_mistakes(rows: list[Row], columns: list[Column]) -> Iterator[Mistake]:
    """A value that lies over another column in use may be meant for either, or for both.

    A name or a dash leaves no such doubt.
    """
    headings = {column.index: column.heading for column in reversed(columns)}
    names = {column.index for column in columns if column.key == "name"}
    for row in rows:
        for index, cell in enumerate(row.cells):
            if cell.width == 1 or index in names or DASH.fullmatch(tidy(cell.text)):
                continue
            covered = [headings[each] for each in range(index + 1, index + cell.width) if each in headings]
            if covered:
                message = f"{shown(cell.text)} is merged across to {listing(covered, 'and')}"
                help = "unmerge the cells, and put the value in each column that it is meant for"
                yield Mistake("unclear-cell", message, help, (row.number, index))
