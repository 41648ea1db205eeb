"""A spreadsheet as rows of cells.

The trail of a mistake in one is its row's number and, unless it is about the whole row, its column's index.
"""

from dataclasses import dataclass, field, replace

from gearbook.core.base.problems import Mistake, Problem, Refused, Trail
from gearbook.core.base.words import shown
from gearbook.core.reading import text_files
from gearbook.core.reading.documents import Node

MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 200


@dataclass(frozen=True, slots=True)
class Cell:
    """`type` is what a workbook stores: `number`, `date`, or a `formula` without its result.
    Of a cell that is too `long`, only the start is kept. A `formula`, a `long` cell and an `unclear` one
    have a `mistake`, which is reported only if the cell is used.

    `unit` is what its number format shows beside a number. `width` is how many columns it is merged over.
    `is_corrected` says that struck-out text is left out of it.

    `markdown` is for a field that is Markdown, where the file had marks that `text` is without.
    JSON and YAML tell text from other values, so their text `is_exact`. Their `list` or `record` keeps its
    `node`. The heading of the column that `--sections` adds has the type `section`.
    """

    text: str = ""
    type: str = ""
    unit: str = ""
    width: int = field(default=1, compare=False)
    mistake: Mistake | None = field(default=None, compare=False)
    is_corrected: bool = field(default=False, compare=False)
    markdown: str = field(default="", compare=False)
    is_exact: bool = field(default=False, compare=False)
    node: Node | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return bool(self.text.strip())

    def require_readable(self) -> None:
        if self.mistake:
            raise replace(self.mistake)  # a copy, since many rows may share the cell


UNSAID = Cell(type="unsaid")
"""Where a record lacks a key, or a row ends early. Unlike a blank cell, it removes no field."""


@dataclass(frozen=True)
class Row:
    """`number` is the one that a spreadsheet shows in its margin, or else that of its line or its record,
    as `noun` says. `section` is the heading or the key that its table is under.
    """

    number: int
    cells: tuple[Cell, ...]
    noun: str = "row"
    section: str = ""

    @property
    def place(self) -> str:
        return f"{self.noun} {self.number}"

    def at(self, index: int) -> Cell:
        return self.cells[index] if index < len(self.cells) else Cell()

    def with_cell(self, index: int, cell: Cell) -> "Row":
        return replace(self, cells=(*map(self.at, range(index)), cell, *self.cells[index + 1 :]))

    @property
    def filled(self) -> list[Cell]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    """The rows that are not blank. `notes` say what had to be assumed to read them.

    In one that `has_records`, row 0 has their keys, and every other row is an entry.
    """

    name: str
    rows: list[Row]
    separator: str = ""
    notes: tuple[str, ...] = ()
    has_records: bool = False

    def locate(self, mistake: Mistake) -> Problem:
        """Its `line` is the row's number. Its `column` counts from 1, and is 0 for a whole row."""
        row, *indexes = map(int, mistake.trail)
        if self.has_records and not row:  # a key is typed in each record that has it
            having = (each for each in self.rows[1:] if all(map(each.at, indexes)))
            row = next(having, self.rows[1]).number
        column = indexes[0] + 1 if indexes else 0
        severity = mistake.severity or "error"
        return Problem(self.name, row, column, severity, mistake.rule, mistake.message, mistake.help)


def trail_to(row: Row, index: int | None) -> Trail:
    return (row.number,) if index is None else (row.number, index)


def text_cell(text: str) -> Cell:
    """What no entry could hold is cut at once, since looking through it takes a hundred times its size."""
    if len(text.encode()) <= text_files.MAX_BYTES:
        return Cell(text)
    message = f"this cell is too long: a whole entry may have {text_files.MAX_BYTES // 10**6} MB"
    help = "shorten it, or leave its column out with --skip"
    return Cell(text.strip()[:40], "long", mistake=Mistake("over-limit", message, help))


def unclear_cell(text: str, message: str, help: str) -> Cell:
    return Cell(text, "unclear", mistake=Mistake("unclear-cell", message, help))


def spreadsheet_error(text: str) -> Cell:
    return unclear_cell(
        text, f"{shown(text)} is a spreadsheet's error, not a value", "mend the cell, or clear it"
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
