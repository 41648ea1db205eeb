"""What each row does to its entry's file: add it, change it, or leave it as it is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.base.problems import Mistake, Refused, Trail
from gearbook.core.base.words import listing, shown
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import field_edits, yaml_text
from gearbook.tools.import_.column_types.context import Context
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.entries.named_rows import NamedRow
from gearbook.tools.import_.entries.row_fields import parse_row
from gearbook.tools.import_.entries.stamp_history import StampHistory
from gearbook.tools.import_.layout.columns import Column
from gearbook.tools.import_.plan import Options, Plan
from gearbook.tools.import_.sheets import UNSAID, Row, trail_to


def _describe_change(key: str, old: Document, new: Mapping[str, Any]) -> str:
    was = shown(old.fields[key], 40) if key in old.fields else "nothing"
    if key in old.faulty:
        was = "a mistake"
    now = shown(new[key], 40) if key in new else "nothing"
    return f"{shown(key)} from {was} to {now}"


@dataclass
class FileChanges:
    """Fills in the `plan`, and adds to the `mistakes`. `new_schema` is that of a new kind.

    `lengths` say how many cells each row of a CSV has. A workbook has no short rows, only blank cells.
    """

    place: Destination
    options: Options
    plan: Plan
    mistakes: list[Mistake]
    columns: list[Column]
    shape: Shape
    new_schema: Schema | None
    existing: Mapping[str, Document | None]
    history: StampHistory
    lengths: Mapping[int, int]
    short_rows: list[Row] = field(default_factory=list)
    """Those that end before a column for which their entry has a value."""
    results: dict[str, tuple[Row, str]] = field(default_factory=dict)
    """The row and the text that each file has after the import."""
    table_rows: dict[Trail, Row] = field(default_factory=dict)
    """For a rule table, the sheet's row for each one in its file."""

    def __post_init__(self) -> None:
        self._faulty_rows = {mistake.trail[0] for mistake in self.mistakes}

    def take(self, each: NamedRow, context: Context) -> None:
        old, columns, is_stale = self.existing.get(each.file), self.columns, False
        if each.file in self.existing:
            readings = [old]
            if self.new_schema:
                old = self.place.document(each.file, self.new_schema)
                readings.insert(0, old)
            if each.row.number in self.history.stamps:
                found = self.history.compare(each, readings, columns, self.shape, self.options.decimal)
                is_stale = found.has_entry_changed
                if is_stale and not found.is_edited:
                    self.plan.passed_over.append(each.name)
                    return
                if not self.new_schema:  # a new schema may want the same cells as other values
                    columns = found.differing if found.is_edited else []
        fields = self.parse(each.row, columns, context)
        if old:
            self._change(each, fields, old, self.reached(each.row, columns, fields, old.fields), is_stale)
        elif each.file in self.place.files:
            self.refuse_unreadable(each.row, each.file)
        else:
            self.add(each.row, each.file, yaml_text.document(fields))

    def parse(self, row: Row, columns: list[Column], context: Context) -> dict[str, Any]:
        fields, mistakes = parse_row(row, columns, self.shape, context)
        if mistakes:
            self.mistakes += mistakes
            self._faulty_rows.add(row.number)
        return fields

    def reached(
        self, row: Row, columns: list[Column], fields: dict[str, Any], old: Mapping[str, Any]
    ) -> dict[str, int]:
        """The columns by field, without those that a short row or a record has no cell for."""
        width = len(self.plan.header.cells)
        length = self.lengths.get(row.number, width)
        unsaid = {column.key for column in columns if length <= column.index < width}
        unsaid |= {column.key for column in columns if row.at(column.index) == UNSAID}
        unsaid -= fields.keys()
        if unsaid & old.keys():
            self.short_rows.append(row)
        return {column.key: column.index for column in columns if column.key not in unsaid}

    def _is_restated(self, key: str, old: Document, fields: dict[str, Any]) -> bool:
        """Whether a row has the same amount or dice as its entry, written another way."""
        game = self.place.game
        if fields.get(key) == [] and not old.fields.keys() & {key, "based_on", "amends"}:
            return True  # programs write an empty list where people write nothing
        if not game or key not in old.fields or key not in fields:
            return False
        return game.notation.are_equal(old.fields[key], fields[key], self.shape.field(key))

    def _change(
        self, each: NamedRow, fields: dict[str, Any], old: Document, indexes: dict[str, int], is_stale: bool
    ) -> None:
        row, file = each.row, old.file
        # A field that the sheet has no column for is not the sheet's to remove.
        fields = {key: value for key, value in old.fields.items() if key not in indexes} | fields
        changed = [
            key
            for key in field_edits.differences(old.fields, fields)
            if not self._is_restated(key, old, fields)
        ]
        changed += [key for key in sorted(old.faulty) if key in indexes and key not in changed]
        if not changed:
            self.leave(row, old)
            return
        difference = "; ".join(_describe_change(key, old, fields) for key in changed)
        if is_stale:
            self.mistakes.append(self.history.conflict(each, file, difference))
            return
        self.edit(
            row, old, fields, changed, difference, indexes.get(changed[0]) if len(changed) == 1 else None
        )

    def leave(self, row: Row, old: Document | None) -> None:
        self.plan.unchanged += 1
        if old:
            self.results[old.file] = row, old.source.text

    def add(self, row: Row, name: str, text: str, amends: str = "") -> None:
        """`amends` says what an amendment changes."""
        file = self.place.entry_file(name)
        self.results[file] = row, text
        self.plan.changes[file] = text.encode()
        if amends:
            self.plan.amended[file] = amends
        else:
            self.plan.added.append(file)

    def edit(
        self,
        row: Row,
        old: Document,
        fields: Mapping[str, Any],
        changed: list[str],
        difference: str,
        index: int | None = None,
    ) -> None:
        """The `changed` keys get their values in `fields`, or are cleared. `index` is a cell to blame."""
        sets = {key: fields[key] for key in changed if key in fields}
        schema = self.new_schema or self.place.schema(old.id.rpartition("/")[2])
        try:
            text = field_edits.edited(old, schema, sets, set(changed) - sets.keys())
        except Refused as refusal:
            help = f"change {listing(changed, 'and')} in the file itself"
            self.mistakes.append(Mistake("not-allowed", str(refusal), help, (row.number,)))
            return
        self.results[old.file] = row, text
        self.plan.changes[old.file] = self.place.resaved(old, text)
        self._require_force(row, old.file, difference, index)

    def delete(self, row: Row, old: Document, difference: str) -> None:
        self.plan.changes[old.file] = None
        self._require_force(row, old.file, f"{difference}, so the file is deleted", None)

    def _require_force(self, row: Row, file: str, difference: str, index: int | None) -> None:
        self.plan.replaced[file] = difference
        if not self.options.force and row.number not in self._faulty_rows:
            help = "give --force to replace it, or --force --dry-run to see all that would change"
            self.mistakes.append(
                Mistake("entry-differs", f"{file} differs: {difference}", help, trail_to(row, index))
            )

    def refuse_unreadable(self, row: Row, name: str) -> None:
        message = f"{self.place.files[name].file} cannot be read, so not even --force replaces it"
        help = "run `gearbook check` and mend the file, or delete it"
        self.mistakes.append(Mistake("unreadable-file", message, help, (row.number,)))
