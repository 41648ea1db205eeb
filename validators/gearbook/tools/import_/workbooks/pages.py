"""What the reader of each kind of workbook gives: pages of cells, and where they are merged."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gearbook.tools.import_ import footnotes
from gearbook.tools.import_.sheets import Cell


@dataclass(frozen=True)
class Merge:
    """Cells that show as one. `row` is as in the margin, and `column` counts from 0."""

    row: int
    column: int
    height: int
    width: int


Contents = Iterator[tuple[int, dict[int, Cell]] | Merge]
"""Each row that is not blank, with its number and its cells by column, and each merge."""


@dataclass(frozen=True)
class Page:
    title: str
    is_visible: bool
    contents: Callable[[], Contents]


def number_cell(value: float, beside: str, is_share: bool) -> Cell:
    """`beside` is what its format shows apart from the digits. A share is stored as a part of 1."""
    figure = f"{value * 100 if is_share else value:.15g}"  # a spreadsheet shows 15 digits; the rest is noise
    unit = beside.strip(" \xa0\u202f+-−()")
    if unit and footnotes.unmarked(figure + unit) == figure:
        return Cell(figure + unit, "number")
    return Cell(figure, "number", unit)
