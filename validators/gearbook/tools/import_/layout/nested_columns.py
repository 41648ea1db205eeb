"""Cells that hold a record, whose fields become columns such as `range.long`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gearbook.core.base.words import fold, same_word, shown
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells.cell_text import with_unit
from gearbook.tools.import_.cells.node_cells import cell_of, fields_of, item_cells, name_of
from gearbook.tools.import_.layout import columns
from gearbook.tools.import_.layout.table import Layout
from gearbook.tools.import_.sheets import MAX_COLUMNS, UNSAID, Cell, Row, Sheet, over_limit


@dataclass(frozen=True)
class _Column:
    """`short` is its heading without a word that it repeats, or a key such as `fields` around each entry."""

    heading: str
    short: str
    cells: list[Cell]

    @property
    def records(self) -> list[Cell]:
        return [cell for cell in self.cells if _holds_record(cell)]

    @property
    def keys(self) -> list[str]:
        return list(dict.fromkeys(key for cell in self.cells if cell.node for key in fields_of(cell.node)))


def _holds_record(cell: Cell) -> bool:
    return cell.node is not None and isinstance(cell.node.content, dict)


def _field_of(cell: Cell, key: str) -> Cell:
    """Where the whole record is null, so is each of its fields."""
    if cell.node and key in (fields := fields_of(cell.node)):
        return cell_of(fields[key])
    return UNSAID if cell or cell.node else cell


def _joined(outer: str, key: str) -> str:
    """`damage` and `damage_type` make `damage.type`."""
    last_word = columns.as_key(outer).rpartition("_")[2]
    return f"{outer}.{key.removeprefix(f'{last_word}_') or key}"


def _wrapper(top: list[_Column], layout: Layout, kind: str) -> _Column | None:
    """The record that has each entry's name and most of its fields."""
    plain = {columns.as_key(column.heading) for column in top if not column.records}
    if plain & {"name", "amends", *columns.other_names("name", kind)}:
        return None
    given = [label for label, key in layout.columns.items() if key == "name"]
    for column in top:
        has_names = all(cell.node and name_of(cell.node) for cell in column.cells)
        is_meant = all(label.startswith(f"{column.heading}.") for label in given)
        if has_names and is_meant and len(column.keys) >= len(top) - 1:
            return column
    return None


class _Spreader:
    def __init__(self, sheet: Sheet, layout: Layout, shape: Shape) -> None:
        self.name, self.shape = sheet.name, shape
        self.labels = [*layout.columns, *layout.splits]
        self.taken = {columns.as_key(cell.text) for cell in sheet.rows[0].cells}
        self.width = len(sheet.rows[0].cells)

    def heading(self, column: _Column) -> str:
        is_known = same_word(column.heading, self.labels) or columns.field_for(column.heading, self.shape)
        return column.heading if is_known or columns.as_key(column.short) in self.taken else column.short

    def stays_whole(self, column: _Column) -> bool:
        starts = (f"{fold(column.heading)}.", f"{fold(column.short)}.")
        if any(fold(label).startswith(starts) for label in self.labels):
            return False
        heading = self.heading(column)
        key = columns.field_for(heading, self.shape)
        if same_word(heading, self.labels) or (key and "object" in self.shape.field(key).types):
            return True
        return all(cell.type not in ("record", "long") for cell in column.records)

    def spread(self, column: _Column, is_wrapper: bool = False) -> Iterator[_Column]:
        if not is_wrapper and (not column.records or self.stays_whole(column)):
            yield replace(column, heading=self.heading(column))
            return
        keys = column.keys
        self.width += len(keys) - 1
        if self.width > MAX_COLUMNS:
            raise over_limit(
                f"{self.name}, with the fields of {shown(column.heading)},", f"{MAX_COLUMNS} columns"
            )
        if any(plain := [UNSAID if _holds_record(cell) else cell for cell in column.cells]):
            yield replace(column, heading=self.heading(column), cells=plain)
        for key in keys:
            short = key if is_wrapper else _joined(column.short, key)
            cells = [_field_of(cell, key) for cell in column.cells]
            yield from self.spread(_Column(f"{column.heading}.{key}", short, cells))


def _shortened(column: _Column) -> Cell | None:
    """A cell, or an item of one, whose record is read as one value."""
    for cell in column.cells:
        for each in (cell, *item_cells(cell.node)) if cell.node else ():
            if each and _holds_record(each) and each.type != "record":
                return each
    return None


def _note_shortened(spread: list[_Column], layout: Layout, shape: Shape, notes: list[str]) -> None:
    examples = []
    for column in spread:
        label = same_word(column.heading, layout.columns)
        key = layout.columns[label] if label else columns.field_for(column.heading, shape) or column.heading
        if key is None or "object" in (*shape.field(key).types, *shape.field(key).item().types):
            continue
        if cell := _shortened(column):
            examples.append(f"{shown(column.heading)} as {shown(with_unit(cell.text, cell.unit), 30)}")
    if examples:
        notes.append(
            f"These records are read as one value, without any id or address: {', '.join(examples)}."
        )


def spread(sheet: Sheet, layout: Layout, kind: str, shape: Shape, notes: list[str]) -> Sheet:
    """A record stays one cell if it spells out one value, its field takes fields, or an option names it."""
    header, *rows = sheet.rows
    top = [_Column(cell.text, cell.text, [row.at(n) for row in rows]) for n, cell in enumerate(header.cells)]
    spreader, wrapper = _Spreader(sheet, layout, shape), _wrapper(top, layout, kind)
    found = [each for column in top for each in spreader.spread(column, column is wrapper)]
    if wrapper and not any(label.startswith(f"{wrapper.heading}.") for label in layout.columns):
        notes.append(f"The fields in {shown(wrapper.heading)} are read as each entry's own.")
    _note_shortened(found, layout, shape, notes)
    rows = [replace(row, cells=tuple(column.cells[n] for column in found)) for n, row in enumerate(rows)]
    header = Row(header.number, tuple(Cell(column.heading) for column in found), header.noun)
    return replace(sheet, rows=[header, *(row for row in rows if row.filled)])
