"""A spreadsheet as rows of cells, and what can be wrong at a place in one."""

from dataclasses import dataclass, field

from gearbook.core.base.problems import Refused, Severity
from gearbook.core.reading import text_files

MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200


@dataclass(frozen=True)
class Flaw:
    """Why a workbook's cell cannot be read. It is reported only if the cell is used."""

    message: str
    help: str


@dataclass(frozen=True, slots=True)
class Cell:
    """`type` is what a workbook stores: `number`, `date`, or a `formula` without its result.
    Of a cell that is too `long`, only the start is kept. A `formula` has a `flaw`,
    and so has a cell that is `unclear`.

    `unit` is what its number format shows beside a number. `width` is how many columns it is merged over.
    `is_corrected` says that struck-out text is left out of it.
    """

    text: str = ""
    type: str = ""
    unit: str = ""
    width: int = field(default=1, compare=False)
    flaw: Flaw | None = None
    is_corrected: bool = field(default=False, compare=False)

    def __bool__(self) -> bool:
        return bool(self.text.strip())


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows in its margin."""

    number: int
    cells: tuple[Cell, ...]

    def at(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else Cell()

    def with_cell(self, index: int, cell: Cell) -> "Row":
        return Row(self.number, (*map(self.at, range(index)), cell, *self.cells[index + 1 :]))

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


def text_cell(text: str) -> Cell:
    """What no entry could hold is cut at once, since looking through it takes a hundred times its size."""
    return Cell(text.strip()[:40], "long") if len(text.encode()) > text_files.MAX_BYTES else Cell(text)


def flawed(text: str, message: str, help: str) -> Cell:
    return Cell(text, "unclear", flaw=Flaw(message, help))


def too_long() -> Unclear:
    return Unclear(
        f"this cell is too long: a whole entry may have {text_files.MAX_BYTES // 10**6} MB",
        "shorten it, or leave its column out with --skip",
    )


def letters(index: int) -> str:
    """A column as a spreadsheet labels it: 0 is A, and 26 is AA."""
    return (letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def over_limit(name: str, limit: str) -> Refused:
    return Refused(f"{name} is over the limit of {limit}; split it, and import each part")


def add_row(rows: list[Row], name: str, number: int, cells: list[Cell]) -> None:
    """Keep a row unless it is blank, within the limit."""
    if any(cells):
        rows.append(Row(number, tuple(cells)))
    if len(rows) > MAX_ROWS:
        raise over_limit(name, f"{MAX_ROWS:,} rows")
