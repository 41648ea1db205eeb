"""A spreadsheet as rows of cells, and what can be wrong at a place in one."""

from dataclasses import dataclass

from gearbook.core.base.problems import Refused, Severity

MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200


@dataclass(frozen=True, slots=True)
class Cell:
    """`type` is what a workbook stores: `number`, `date`, or a `formula` without its result.

    `unit` is what its number format shows beside a number.
    """

    text: str = ""
    type: str = ""
    unit: str = ""

    def __bool__(self) -> bool:
        return bool(self.text.strip())


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows in its margin."""

    number: int
    cells: tuple[Cell, ...]

    def at(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else Cell()

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank. `notes` say what had to be assumed to read them."""

    name: str
    rows: list[Row]
    separator: str = ""
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Mistake:
    """A problem at a place in a sheet. `column` counts from 0, and is None for a whole row."""

    row: int
    column: int | None
    message: str
    help: str
    severity: Severity = "error"


class Unclear(Exception):
    """A cell or a heading that cannot be read without guessing."""

    def __init__(self, message: str, help: str) -> None:
        self.message, self.help = message, help


def letters(index: int) -> str:
    """A column as a spreadsheet labels it: 0 is A, and 26 is AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def over_limit(name: str, limit: str) -> Refused:
    return Refused(f"{name} is over the limit of {limit}; split it, and import each part")


def add_row(rows: list[Row], name: str, number: int, cells: list[Cell]) -> None:
    """Keep a row unless it is blank, within the limits."""
    if any(cells[MAX_COLUMNS:]):
        raise over_limit(f"row {number} of {name}", f"{MAX_COLUMNS} columns")
    if any(cells):
        rows.append(Row(number, tuple(cells[:MAX_COLUMNS])))
    if len(rows) > MAX_ROWS:
        raise over_limit(name, f"{MAX_ROWS:,} rows")
