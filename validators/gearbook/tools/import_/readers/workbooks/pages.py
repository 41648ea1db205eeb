"""What the reader of each kind of workbook gives: pages of cells, and where they are merged."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from gearbook.tools.import_.sheets import Cell

LAST_ROW = 2**20
LAST_COLUMN = 2**14 - 1


@dataclass(frozen=True)
class Area:
    """A block of cells. Rows are as in the margin, and columns count from 0."""

    rows: range
    columns: range


@dataclass(frozen=True)
class Hidden:
    """Rows or columns that do not show, whether they are hidden by hand, by a group or by a filter."""

    rows: range = range(0)
    columns: range = range(0)


Contents = Iterator[tuple[int, dict[int, Cell]] | Area | Hidden]
"""Each row that is not blank, with its number and its cells by column; each merged area; what is hidden."""


@dataclass(frozen=True)
class Page:
    title: str
    is_visible: bool
    contents: Callable[[], Contents]


def column_of(reference: str) -> int:
    """`A1` is in column 0, and `AA1` in column 26."""
    number = 0
    for letter in reference.rstrip("0123456789").upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def area_of(reference: str) -> Area:
    """That of `B2`, `$B$2:$C$9`, `B:C` or `2:9`."""
    found = re.fullmatch(r"([A-Z]{0,3})(\d*)(?::([A-Z]{0,3})(\d*))?", reference.replace("$", "").upper())
    if not found:
        raise ValueError(reference)
    left, top, right, bottom = found[1], found[2], found[3] or found[1], found[4] or found[2]
    rows = range(int(top or 1), int(bottom or LAST_ROW) + 1)
    return Area(rows, range(column_of(left or "A"), (column_of(right) if right else LAST_COLUMN) + 1))
