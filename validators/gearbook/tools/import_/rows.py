"""From a sheet's rows to the fields of entries, each with the name of its file."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.files.documents import Document
from gearbook.core.files.folders import RESERVED
from gearbook.core.schema.shapes import Shape
from gearbook.tools.common import naming
from gearbook.tools.import_ import cells, kinds, numbers
from gearbook.tools.import_.columns import DATES, FILE, Column
from gearbook.tools.import_.sheets import Mistake, Row, Sheet, Unclear


@dataclass(frozen=True)
class Named:
    """A row, with the NAME of its file and the name of its entry."""

    row: Row
    file: str
    name: str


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


def named(
    rows: list[Row], columns: list[Column], existing: Mapping[str, Document | None], mistakes: list[Mistake]
) -> Iterator[Named]:
    """A row's file is the one that it states, or that has its entry already, or that its name gives."""
    telling = [column for key in ("name", "amends", FILE) for column in columns if column.key == key]
    shape, taken = kinds.schema_with({}).shape, dict[str, int]()
    owners = {file: kinds.file_name(document.fields) for file, document in existing.items() if document}
    counts = Counter(owners.values())
    files = {name: file for file, name in owners.items() if counts[name] == 1}
    for row in rows if telling else ():
        fields, place = {}, telling[0].index
        try:
            for column in telling:
                place, field = column.index, kinds.TEXT if column.key == FILE else shape.field(column.key)
                if (value := cells.meaning(row.at(place), field, cells.Context())) is not cells.ABSENT:
                    fields[column.key] = value
            place = telling[-1 if FILE in fields else 0].index
            own = kinds.file_name(fields)
            file = fields.get(FILE) or (
                own if FILE in (c.key for c in telling) and own in existing else files.get(own, own)
            )
            _check_file(file, fields, taken)
        except Unclear as unclear:
            mistakes.append(Mistake(row.number, place, unclear.message, unclear.help))
        else:
            taken[file] = row.number
            yield Named(row, file, fields.get("name", file))


def _check_file(file: str, fields: dict[str, str], taken: dict[str, int]) -> None:
    choose = f"or choose each file's name in a column headed {FILE}"
    if not fields:
        raise Unclear("this row has no name", "give it one, or delete the row")
    if FILE in fields and (not is_name(file) or RESERVED.fullmatch(file)):
        help = "use lower-case letters, digits and hyphens only, as in `iron-spear`"
        raise Unclear(f"{shown(file)} cannot be a file's name", help)
    if not slug(file):
        raise Unclear("this name has no letter or digit to name a file after", f"change it, {choose}")
    if len(file.encode()) > naming.MAX_BYTES:
        raise Unclear("this is too long to name a file after", f"shorten it, {choose}")
    if file in taken:
        raise Unclear(
            f"row {taken[file]} would be saved as {file}.yaml too", f"rename or delete one, {choose}"
        )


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
