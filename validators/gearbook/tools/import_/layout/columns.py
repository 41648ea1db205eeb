"""The field that each of a sheet's headings stands for."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.problems import Mistake, Refused
from gearbook.core.base.signs import signed_slug
from gearbook.core.base.words import nearest, same_word, shown, slug, suggestion
from gearbook.core.schema.file_schema import EDITS
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells import footnotes
from gearbook.tools.import_.cells.cell_text import tidy
from gearbook.tools.import_.column_types import choices
from gearbook.tools.import_.sheets import Cell, Row, letters

SELDOM_MEANT = ("also_called", "image", "image_credit", "requires", "excludes", "needs", "takes")
"""The common fields whose names a game's sheet may have for something else."""
FILE = "[file]"
"""The heading of the column that holds each file's NAME. It is no field."""
OTHER_NAMES = {"name": ("item", "item_name", "title"), "summary": ("description",)}
UNIT = re.compile(r"(.+?)\s*[(\[（［【〔] ?(?:in )?([^\d\s()\[\]（）]{1,8}) ?[)\]）］】〕]")


@dataclass(frozen=True)
class Column:
    """`key` is the field that it fills. `title` and `unit` are the parts of a heading like `Cost (gp)`.

    `part` gives what it has of each cell, if the sheet's column is split in two.
    """

    index: int
    heading: str
    key: str
    title: str
    unit: str
    part: Callable[[Cell], Cell] | None = None

    def cell(self, row: Row) -> Cell:
        return self.part(row.at(self.index)) if self.part else row.at(self.index)

    def cells(self, rows: list[Row]) -> list[Cell]:
        return [cell for row in rows if (cell := self.cell(row))]


def as_key(heading: str) -> str:
    """`Damage Type` and `damageType` are `damage_type`."""
    return slug(re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", heading)).replace("-", "_")


def heading_of(cell: Cell) -> str:
    return " ".join(tidy(cell.text).split())


def key_of(cell: Cell) -> str:
    return as_key(footnotes.unmarked(cell.text))


def other_names(key: str, kind: str) -> tuple[str, ...]:
    """The headings that stand for a common field in a sheet that lacks its own."""
    own = (kind.removesuffix("s"), kind, f"{kind.removesuffix('s')}_name") if key == "name" else ()
    return (*OTHER_NAMES[key], *own)


def list_rows(rows: list[Row], most: int = 5) -> str:
    listed = [f"{row.place}, {shown(row.filled[0].text, 40)}" for row in rows[:most]]
    if len(rows) > most:
        listed.append(f"and {len(rows) - most} more")
    return "; ".join(listed)


def field_for(heading: str, shape: Shape) -> str | None:
    """By its key, or else its title. A game's own field that is titled Image comes before the picture."""
    if heading in shape.fields:
        return heading
    word = slug(heading).replace("-", "")
    by_key = [key for key in shape.fields if slug(key).replace("-", "") == word]
    by_title = [
        key for key, field in shape.fields.items() if slug(field.get("title", key)).replace("-", "") == word
    ]
    found = [*reversed(by_key), *reversed(by_title)]
    return min(found, key=lambda key: key in SELDOM_MEANT, default=None)


def column_for(index: int, cell: Cell, shape: Shape, is_new: bool = False) -> Column:
    """The field that a heading names. A kind that `is_new` has only the common fields so far."""
    heading = heading_of(cell)
    cell.require_readable()
    if exact := re.fullmatch("'(.*)'", cell.text.strip(), re.S):
        return Column(index, heading, exact[1], exact[1], "")
    if heading.lower() == FILE:
        return Column(index, heading, FILE, heading, "")
    if not field_for(heading, shape):
        heading = footnotes.unmarked(heading)
    measured = UNIT.fullmatch(heading)
    title, unit = (measured[1], plain_digits(measured[2]).rstrip(".")) if measured else (heading, "")
    if key := field_for(heading, shape):
        return Column(index, heading, key, title, unit)
    key = field_for(title, shape) or as_key(title)
    meant = None if is_new else nearest(title, shape.fields, 0.6 if shape.closed else 0.8)
    is_unknown = key not in shape.fields and not is_new
    if not key or (is_unknown and (shape.closed or meant)):
        raise _no_field(heading, key, meant, shape)
    return Column(index, heading, key, title, unit)


def _no_field(heading: str, key: str, meant: str | None, shape: Shape) -> Mistake:
    if key in EDITS:
        hint = "to change other entries, the sheet needs a column Amends or Based on."
    elif meant:
        hint = f"did you mean {shown(meant)}?"
    else:
        hint = suggestion("", shape.fields, "the fields are") + "."
    help = f'{hint} Change the heading, or give `--column "{heading}=FIELD"` or `--skip "{heading}"`'
    if key and key not in EDITS:
        help += ". To make it a new field, give --add-columns"
    return Mistake("unknown-field", f"the column {shown(heading)} is no field of this kind", help)


def find_column(header: Row, label: str, width: int) -> int:
    """The column that an option names, by its heading or its letter."""
    own = ((index, cell) for index, cell in enumerate(header.cells) if cell and cell.type != "section")
    headings = {heading_of(cell): index for index, cell in own}
    by_letter = {letters(index): index for index in range(width)}
    heading = label if label in headings else same_word(label, headings)
    if heading:
        return headings[heading]
    if label in by_letter:
        return by_letter[label]
    raise Refused(f"there is no column {shown(label)}; {suggestion(label, headings)}")


def _without_false_units(cells: dict[int, Cell]) -> dict[int, Cell]:
    """In `Damage (S)` beside `Damage (M)`, the brackets hold no unit."""
    bracketed = {index: UNIT.fullmatch(heading_of(cell)) for index, cell in cells.items()}
    keys = {index: as_key(found[1] if found else cells[index].text) for index, found in bracketed.items()}
    uses = Counter(keys.values())
    return cells | {
        index: Cell(f"{found[1]}, {found[2]}")
        for index, found in bracketed.items()
        if found and uses[keys[index]] > 1
    }


def _fits_a_summary(cell: Cell) -> bool:
    """A summary is one line of plain text, so it would lose a line break or a link."""
    return "\n" not in cell.text.strip() and "](" not in cell.markdown and "[[" not in cell.markdown


def _headings(
    header: Row, rows: list[Row], options: Mapping[str, str | None], kind: str, shape: Shape, notes: list[str]
) -> dict[int, Cell]:
    """Each column that is in use, with the heading that it counts as having."""
    width = max(len(row.cells) for row in (header, *rows))
    given = {find_column(header, label, width): key for label, key in options.items()}
    skipped = {index for index, key in given.items() if key is None}
    cells = {index: header.at(index) for index in range(width) if index not in skipped}
    cells |= {index: Cell(key) for index, key in given.items() if key}
    cells = _without_false_units(cells)
    indexes = {key_of(cell): index for index, cell in cells.items() if cell}
    for key in OTHER_NAMES:
        others = (other for other in other_names(key, kind) if not field_for(other, shape))
        index = next((indexes[other] for other in others if other in indexes), None)
        if key in indexes or key not in shape.fields or index is None or cells[index].text.startswith("'"):
            continue
        if key == "summary" and not all(_fits_a_summary(row.at(index)) for row in rows):
            key = "text"
        notes.append(f"The column {shown(heading_of(cells[index]))} is each entry's {shown(key)}.")
        cells[index] = Cell(key)
    return {index: cell for index, cell in cells.items() if cell or any(row.at(index) for row in rows)}


def name_column(
    header: Row, rows: list[Row], options: Mapping[str, str | None], kind: str, shape: Shape
) -> int:
    """The column of the entries' names, or else the first."""
    headings = _headings(header, rows, options, kind, shape, notes=[])
    keys = {index: key_of(cell) for index, cell in headings.items() if cell}
    return next((index for index, key in keys.items() if key == "name"), next(iter(keys), 0))


def _with_shown_unit(column: Column, rows: list[Row], field: Shape) -> Column:
    """Where only a workbook's formats give a number its unit, they must all give the same one."""
    if column.unit or "integer" not in field.types or field.get("x-unit") or field.get("x-percent"):
        return column
    return replace(column, unit=next((cell.unit for cell in column.cells(rows) if cell.unit), ""))


def _are_names(column: Column, rows: list[Row]) -> bool:
    """A few may repeat, which is then told of those rows. A column of categories repeats far more."""
    names = [cell.text for cell in column.cells(rows)]
    repeats = len(names) - len(set(map(signed_slug, names)))
    allowed = 0 if choices.KEY.fullmatch(column.key) else max(1, len(names) // 3)
    return len(names) == len(rows) and repeats <= allowed and any(slug(name)[:1].isalpha() for name in names)


def match(
    header: Row,
    rows: list[Row],
    options: Mapping[str, str | None],
    kind: str,
    shape: Shape,
    is_new: bool,
    notes: list[str],
    adds_columns: bool,
    has_names: bool,
) -> tuple[list[Column], list[Mistake]]:
    """`options` give a field to some headings, or None to leave their columns out."""
    columns: dict[str, Column] = {}
    mistakes = []
    for index, cell in _headings(header, rows, options, kind, shape, notes).items():
        first = next((row for row in rows if row.at(index)), None)
        if first and not cell:
            message = f"{shown(first.at(index).text)} is in a column that has no heading"
            help = f"give it one, or `--skip {letters(index)}`; or a cell before it lacks quotes"
            mistakes.append(Mistake("bad-heading", message, help, (first.number, index)))
            continue
        try:
            is_added = adds_columns and first is not None and key_of(cell) not in EDITS
            column = column_for(index, cell, shape, is_new or is_added)
            _refuse_repeated(column, columns)
        except Mistake as mistake:
            if first:
                mistakes.append(replace(mistake, trail=(header.number, index)))
            else:
                notes.append(f"Left out, as it is empty and no field: the column {shown(heading_of(cell))}.")
        else:
            columns[column.key] = _with_shown_unit(column, rows, shape.field(column.key))
    found = list(columns.values())
    if columns.keys() & {"name", "amends", FILE} or not has_names:
        return found, mistakes
    if is_new and found and _are_names(found[0], rows):
        note = f"The column {shown(found[0].heading)} is each entry's `name`. --column chooses another."
        if header.number:
            note += f" If {header.place} is an entry and not headings, give --headings."
        notes.append(note)
        return [replace(found[0], key="name"), *found[1:]], mistakes
    first_index = header.cells.index(header.filled[0])
    others = [mistake for mistake in mistakes if mistake.trail[1] != first_index]
    return found, [*others, _no_names(header)]


def _refuse_repeated(column: Column, columns: Mapping[str, Column]) -> None:
    if other := columns.get(column.key):
        message = f"column {letters(other.index)}, {shown(other.heading)}, is {shown(other.key)} too"
        help = f"rename one, or give `--column {letters(column.index)}=FIELD`"
        raise Mistake("repeated-field", message, help)


def _no_names(header: Row) -> Mistake:
    help = (
        f'call that column Name, or say which it is, as in `--column "{heading_of(header.filled[0])}=name"`'
    )
    if header.number:
        help += f". If {header.place} is an entry and not headings, give --headings"
    return Mistake("bad-heading", "no column has the entries' names", help, (header.number,))
