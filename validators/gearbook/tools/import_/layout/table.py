"""A sheet as a table of entries: which rows count, and which field each column fills."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gearbook.core.base.problems import Mistake, Refused
from gearbook.core.base.words import listing, shown
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import entry_names
from gearbook.tools.import_.cells import footnotes
from gearbook.tools.import_.cells.cell_text import SUM, is_none, tidy
from gearbook.tools.import_.layout import columns, lot_sizes, section_column, sections, split_columns
from gearbook.tools.import_.layout.columns import FILE, Column, heading_of
from gearbook.tools.import_.layout.stamp_column import Stamped
from gearbook.tools.import_.sheets import Cell, Row


@dataclass(frozen=True)
class Layout:
    """What the options say of a sheet's rows and columns.

    `columns` gives a field to some headings, or None to leave their columns out. `splits` gives some a
    second field, or "" for the usual one. `kept` are the numbers of rows that are entries as they stand.
    `headings` are for a sheet that has none. `sections` heads the column that the subheadings make.
    `adds_columns` admits columns that are no field yet. Only a rule table's rows have no names.
    """

    columns: Mapping[str, str | None] = field(default_factory=dict)
    splits: Mapping[str, str] = field(default_factory=dict)
    kept: tuple[int, ...] = ()
    headings: tuple[str, ...] = ()
    sections: str = ""
    adds_columns: bool = False
    has_names: bool = True


class Table:
    """`entries` has the fields of the kind's entries by their names. `marked` gets each cell that loses a
    footnote mark, and `lot` is the field that says how many a price is for."""

    def __init__(
        self,
        sheet: Stamped,
        layout: Layout,
        kind: str,
        shape: Shape,
        is_new: bool,
        entries: Mapping[str, Mapping[str, Any]],
        notes: list[str],
        has_records: bool = False,
    ) -> None:
        header, rows, layout = sheet.header, sheet.rows, replace(layout, columns=sheet.options)
        self.header, self.rows, self.layout, self.entries, self.notes = header, rows, layout, entries, notes
        self.name = columns.name_column(header, rows, layout.columns, kind, shape)
        self.is_exported = sheet.column is not None or (not has_records and self._is_exported())
        subheadings: list[Row] = []
        if not has_records:
            self.rows, subheadings = sections.entry_rows(
                header, rows, self.name, kind, self._is_settled, layout.sections, notes
            )
        if layout.sections:
            header, self.rows = section_column.add(
                header, self.rows, subheadings, layout.sections, list(layout.columns), notes
            )
            self.header = header
        self.columns, self.mistakes = columns.match(
            header,
            self.rows,
            layout.columns,
            kind,
            shape,
            is_new,
            notes,
            layout.adds_columns,
            layout.has_names,
        )
        headings = {heading_of(header.at(column.index)): column.heading for column in self.columns}
        self.marked = [old for old, new in headings.items() if new != old and new == footnotes.unmarked(old)]
        if not has_records:
            self._unmark_names()
        for label, key in layout.splits.items():
            self._split(label, key, shape, is_new or layout.adds_columns)
        self.lot = self._lot(shape, is_new) if layout.has_names else ""
        if self.lot:
            self._take_lots_from_names()

    def _is_exported(self) -> bool:
        """Without its stamps, an export is told by its bare field names and its sorted rows."""
        headings = [cell.text for cell in self.header.cells]
        files = [
            entry_names.file_name({"name": row.at(self.name).text}) for row in self.rows if row.at(self.name)
        ]
        return "name" in headings and (FILE in headings or files == sorted(files))

    def _is_settled(self, row: Row) -> bool:
        """Whether a row is known to be an entry, under the very name that it has."""
        name = tidy(row.at(self.name).text)
        if row.number in self.layout.kept or name.startswith("'"):
            return True
        if not self.layout.has_names and SUM.fullmatch(name):  # as of cover: None, Half, Total
            return True
        return bool(name) and not SUM.fullmatch(name) and (self.is_exported or name in self.entries)

    def _unmark_names(self) -> None:
        """A mark stays where it is all that tells two names apart."""
        names = {row.at(self.name).text for row in self.rows}
        for index, row in enumerate(self.rows):
            name = row.at(self.name).text
            if (bare := footnotes.unmarked(name)) not in names and not self._is_settled(row):
                self.marked.append(name)
                self.rows[index] = row.with_cell(self.name, replace(row.at(self.name), text=bare))

    def _split(self, label: str, key: str, shape: Shape, is_new: bool) -> None:
        index = columns.find_column(self.header, label, len(self.header.cells))
        whole = next((column for column in self.columns if column.index == index), None)
        if not whole:
            if self.mistakes:
                return
            raise Refused(f"the column {shown(label)} is left out, so it cannot be split")
        key = key or split_columns.second_key(whole, self.rows)
        is_taken = key in (column.key for column in self.columns)
        if is_taken or (shape.closed and not is_new and key not in shape.fields):
            why = "has a column already" if is_taken else "is no field of this kind"
            message = f"the rest of this column would go to {shown(key)}, which {why}"
            help = f'name another field for it, as in `--split "{label}=FIELD"`'
            self.mistakes.append(Mistake("bad-heading", message, help, (self.header.number, index)))
        self.marked += [c.text for c in whole.cells(self.rows) if footnotes.unmarked(c.text) != c.text]
        at = self.columns.index(whole)
        start, rest = split_columns.in_two(whole, key)
        self.columns[at : at + 1] = [start] if self.mistakes else [start, rest]

    def _lot(self, shape: Shape, is_new: bool) -> str:
        if not is_new:
            return next((key for key, each in shape.fields.items() if each.get("x-lot")), "")
        if not lot_sizes.are_possible(self.columns):
            return ""
        if column := lot_sizes.column_of(self.columns, self.rows):
            return column.key
        return "" if "lot" in (column.key for column in self.columns) else "lot"

    def _take_lots_from_names(self) -> None:
        """`Arrows (20)` becomes Arrows in lots of 20, so that a bundle's `Arrows (40)` is two lots."""
        own = next((column for column in self.columns if column.key == self.lot), None)
        width = max(len(row.cells) for row in (self.header, *self.rows))
        column = own or Column(width, "Lot", self.lot, "Lot", "")
        counted, taken, rows = lot_sizes.in_names(self.rows, self.name), [], []
        for row in self.rows:
            name, stated = tidy(row.at(self.name).text), row.at(column.index).text.strip()
            thing, count = counted.get(row.number, ("", ""))
            if count and (is_none(stated) or stated == count) and not self._is_settled(row):
                taken.append(name)
                row = row.with_cell(self.name, Cell(thing)).with_cell(column.index, Cell(count))
            elif not own:  # a field that the sheet has no column for is not the sheet's to remove
                row = row.with_cell(column.index, Cell(str(self.entries.get(name, {}).get(self.lot, ""))))
            rows.append(row)
        if taken:
            self.rows = rows
            if not own:
                self.columns.append(column)
            self.notes.append(
                f"The number in {listing(taken, 'and', 5)} is read as {shown(self.lot)}: how many the price "
                "and weight are for. To keep it in a name, give --keep-row and the row's number."
            )
