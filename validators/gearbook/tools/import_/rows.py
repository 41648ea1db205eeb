"""From a sheet's rows to the fields of entries, each with the name of its file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.reading.documents import Document
from gearbook.core.reading.folders import RESERVED
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import file_names
from gearbook.tools.import_ import cells, kinds, numbers, stamps
from gearbook.tools.import_.columns import DATES, FILE, Column
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.sheets import Mistake, Row, Sheet, Unclear
from gearbook.tools.import_.stamps import Stamp


@dataclass(frozen=True)
class Named:
    """A row, with the NAME of its file the name of its entry, and what a stamp would have for that."""

    row: Row
    file: str
    name: str
    stamp_name: str


def decimal_mark(sheet: Sheet, rows: list[Row], columns: Iterable[Column], notes: list[str]) -> str:
    """The mark that these columns use for decimals, or none if the sheet does not tell."""
    found = list({cell: None for column in columns for cell in column.cells(rows)})
    marks, why = numbers.marks_shown(found), "as in the sheet's other numbers"
    if not marks and sheet.separator == ",":
        marks, why = {"."}, "since commas separate the cells"
    if len(marks) != 1:
        return ""
    mark = marks.pop()
    if doubtful := [
        each for cell in found for each in numbers.digits_in(cell) if numbers.TWO_WAYS.fullmatch(each)
    ]:
        used, other = ("point", "comma") if mark == "." else ("comma", "point")
        notes.append(
            f"Decimals have a {used}, {why}, so {shown(doubtful[0])} is {numbers.number(doubtful[0], mark)}. "
            f"If not, give --decimal {other}."
        )
    return mark


def _telling_fields(
    row: Row, telling: list[Column], shape: Shape, mistakes: list[Mistake]
) -> dict[str, str] | None:
    fields = {}
    for column in telling:
        field = kinds.TEXT if column.key == FILE else shape.field(column.key)
        try:
            if (value := cells.meaning(row.at(column.index), field, cells.Context())) is not cells.ABSENT:
                fields[column.key] = value
        except Unclear as unclear:
            mistakes.append(Mistake(row.number, column.index, unclear.message, unclear.help))
            return None
    return fields


class _Files:
    """Finds the file of a row that states one, that has its entry already, or that was exported."""

    def __init__(self, place: Destination, existing: Mapping[str, Document | None]) -> None:
        documents = {file: document for file, document in existing.items() if document}
        identities = {file: kinds.identity(document.fields) for file, document in documents.items()}
        counts = Counter(identities.values())
        self.owners = {identity: file for file, identity in identities.items() if counts[identity] == 1}
        self.moved = {old: new for old, new in place.moved().items() if old not in existing}
        self.titles = place.titles()
        for file, document in documents.items():
            if "name" in document.fields and "amends" not in document.fields:
                self.titles[file] = str(document.fields["name"])

    def of(self, fields: Mapping[str, str], stamp: Stamp | None) -> str | None:
        file = fields.get(FILE) or self.owners.get(kinds.identity(fields))
        is_as_exported = stamp and stamp.name == stamps.of_name(fields)
        if not file and (is_as_exported or "amends" in fields):
            file = kinds.file_name(fields)
        return self.moved.get(file, file) if file and stamp else file


def named(
    rows: list[Row],
    columns: list[Column],
    place: Destination,
    existing: Mapping[str, Document | None],
    stamped: Mapping[int, Stamp],
    mistakes: list[Mistake],
) -> Iterator[Named]:
    """A row's file is the one that it states, or that has its entry already, or that its name gives."""
    telling = [column for key in ("name", "amends", FILE) for column in columns if column.key == key]
    if not telling:
        return
    files, shape, told = _Files(place, existing), kinds.schema_with({}).shape, []
    for row in rows:
        if (fields := _telling_fields(row, telling, shape, mistakes)) is not None:
            told.append((row, fields, files.of(fields, stamped.get(row.number))))
    titles = {file: fields["name"] for _, fields, file in told if file and "name" in fields} | files.titles
    new = kinds.file_names([fields.get("name", "") for _, fields, file in told if not file], titles)
    taken: dict[str, int] = {}
    for row, fields, found in told:
        file = found or new[fields.get("name", "")]
        try:
            _check_file(file, fields, taken)
        except Unclear as unclear:
            index = telling[-1 if FILE in fields else 0].index
            mistakes.append(Mistake(row.number, index, unclear.message, unclear.help))
        else:
            taken[file] = row.number
            yield Named(row, file, fields.get("name", file), stamps.of_name(fields))


def _check_file(file: str, fields: dict[str, str], taken: dict[str, int]) -> None:
    choose = f"or choose each file's name in a column headed {FILE}"
    if not fields:
        raise Unclear("this row has no name", "give it one, or delete the row")
    if FILE in fields and (not is_name(file) or RESERVED.fullmatch(file)):
        help = "use lower-case letters, digits and hyphens only, as in `iron-spear`"
        raise Unclear(f"{shown(file)} cannot be a file's name", help)
    if not slug(file):
        raise Unclear("this name has no letter or digit to name a file after", f"change it, {choose}")
    if len(file.encode()) > file_names.MAX_BYTES:
        raise Unclear("this is too long to name a file after", f"shorten it, {choose}")
    if file in taken:
        help = f"rename or delete one, {choose}"
        if FILE in fields:
            help = "for a new entry, clear this cell; otherwise delete one of the rows"
        raise Unclear(f"row {taken[file]} would be saved as {file}.yaml too", help)


def fields_of(
    row: Row, columns: list[Column], shape: Shape, context: cells.Context, mistakes: list[Mistake]
) -> dict[str, Any]:
    """A row's fields, the name first. A cell with a mistake is kept as text, so that it is not missed too."""
    fields = {}
    for column in sorted(columns, key=lambda column: column.key not in ("name", "amends")):
        if column.key != FILE and (cell := column.cell(row)):
            field = shape.field(column.key)
            dates = field.get("format") in ("date", "date-time", "time") or DATES.search(column.key)
            # A former name is a file's, never another row's.
            names = {} if column.key == "formerly" else context.names
            fields[column.key] = "?"
            try:
                own = replace(context, unit=column.unit, holds_dates=bool(dates), names=names)
                fields[column.key] = cells.meaning(cell, field, own)
            except Unclear as unclear:
                mistakes.append(Mistake(row.number, column.index, unclear.message, unclear.help))
    return {key: value for key, value in fields.items() if value is not cells.ABSENT}
