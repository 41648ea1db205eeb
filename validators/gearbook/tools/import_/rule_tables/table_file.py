"""What a sheet does to a rule table's file: it starts it, replaces its rows, or amends the inherited ones."""

from typing import Any

from gearbook.core.base.problems import Mistake, Trail
from gearbook.core.base.words import listing, shown
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.tools.files import yaml_text
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.entries.value_comparer import ValueComparer, item_name
from gearbook.tools.import_.new_kind.inferred_schema import title_of
from gearbook.tools.import_.packs.amendments import Amendment, AmendmentWriter
from gearbook.tools.import_.sheets import Row

TableRow = dict[str, Any]


class TableFile:
    def __init__(self, changes: FileChanges, sheet_rows: list[Row], context: Context) -> None:
        self.changes, self.place, self.header = changes, changes.place, changes.plan.header
        schema = changes.new_schema or self.place.schema(self.place.table)
        assert schema
        self.schema, self.shape = schema, schema.shape.field("rows")
        self.sheet_rows = sheet_rows
        self.rows = [changes.parse(row, changes.columns, context) for row in sheet_rows]
        changes.table_rows = {("rows", n): row for n, row in enumerate(sheet_rows)}
        changes.plan.table_rows = len(sheet_rows)

    def write(self) -> None:
        place, changes, name = self.place, self.changes, self.place.table
        if inherited := next(iter(place.inherited.values()), None):
            self._amend(inherited)
        elif name not in place.files:
            changes.add(self.header, name, yaml_text.document({"name": title_of(name), "rows": self.rows}))
        elif old := place.document(name, self.schema):
            self._replace(old)
        else:
            changes.refuse_unreadable(self.header, name)

    @property
    def comparer(self) -> ValueComparer:
        assert self.place.game
        return ValueComparer(self.place.catalog.entries, self.place.game)

    def _replace(self, old: Document) -> None:
        if "rows" in old.faulty:
            self.changes.edit(self.header, old, {"rows": self.rows}, ["rows"], "`rows` had a mistake")
            return
        was = old.fields.get("rows", [])
        rows = self._with_other_columns(was)
        if self.comparer.are_same(was, rows, self.shape):
            self.changes.leave(self.header, old)
        else:
            self.changes.edit(self.header, old, {"rows": rows}, ["rows"], self._describe(was, rows))

    def _describe(self, old: list[TableRow], new: list[TableRow]) -> str:
        before, after = (self.comparer.parts(each, self.shape) for each in (old, new))
        if not (before and after):
            return f"its {len(old):,} rows become the sheet's {len(new):,}"
        if self.comparer.are_same([before.get(mark) for mark in after], new, self.shape) and len(old) == len(
            new
        ):
            return "the order of its rows"
        return self.comparer.describe("rows", old, new, self.shape)

    def _with_other_columns(self, old: list[TableRow]) -> list[TableRow]:
        """The sheet's rows, with the cells that it has no column for. A cell that means the same stays."""
        changes, comparer = self.changes, self.comparer
        before, after = comparer.parts(old, self.shape), comparer.parts(self.rows, self.shape)
        if before is None or after is None:
            self._refuse_lost_columns(old)
            return self.rows
        rows = []
        for sheet_row, (mark, cells) in zip(self.sheet_rows, after.items(), strict=True):
            row = dict(before.get(mark, {}))
            for key in changes.reached(sheet_row, changes.columns, cells, row):
                if key in row and key in self.shape.get("x-key"):  # formulas know it by this spelling
                    continue
                if not comparer.are_same(
                    row.get(key, ABSENT), cells.get(key, ABSENT), changes.shape.field(key)
                ):
                    row[key] = cells.get(key, ABSENT)
            rows.append({key: value for key, value in row.items() if value is not ABSENT})
        return rows

    def _refuse_lost_columns(self, old: list[TableRow]) -> None:
        keys = {column.key for column in self.changes.columns}
        lost = {key for row in old if isinstance(row, dict) for key in row} - keys
        if lost and not self.shape.get("x-key"):
            message = (
                f"the sheet has no column for {listing(sorted(lost))}, which the table's rows would lose"
            )
            help = (
                "add it, blank if need be; or give `rows` an `x-key` in the schema, so that rows are matched"
            )
            self.changes.mistakes.append(Mistake("bad-heading", message, help, (self.header.number,)))

    def _amend(self, entry: Entry) -> None:
        inherited = entry.fields.get("rows", [])
        present = self.place.catalog.with_pack(self.place.game_id).entries.get(entry.id, entry)
        rows = self._with_other_columns(present.fields.get("rows", []))
        wanted = self._among_inherited(rows, inherited, present.fields.get("rows", []))
        writer = AmendmentWriter(self.changes)
        writer.write([Amendment(self.header, entry, entry.slug, {"rows": wanted})])
        self._trace_rows(writer.written.get(entry.id, {}))

    def _among_inherited(
        self, rows: list[TableRow], inherited: list[TableRow], present: list[TableRow]
    ) -> list[TableRow]:
        """An inherited row that the sheet lacks stays, as an entry does, unless the rolls are dealt anew."""
        given, before, now = (self.comparer.parts(each, self.shape) for each in (rows, inherited, present))
        if given is None or before is None or now is None:
            return rows
        is_rolled = any(column.get("x-roll") for column in self.shape.item().fields.values())
        if is_rolled and not given.keys() <= now.keys():
            return rows
        kept = now if is_rolled else [mark for mark in before if mark in now or mark in given]
        merged = {mark: now.get(mark, {}) for mark in kept} | given
        notes, file = self.changes.plan.notes, self.place.entry_file(self.place.table)
        if lacking := [item_name(row, self.shape) for mark, row in merged.items() if mark not in given]:
            first = next(row for mark, row in merged.items() if mark not in given)
            key = yaml_text.inline({key: first.get(key) for key in self.shape.get("x-key")})
            notes.append(
                f"Not in the sheet, and still inherited: the rows {listing(lacking, 'and')}. "
                f"To take one away, write {shown(f'removes: [rows: {key}]', 200)} in {file}."
            )
        if [mark for mark in merged if mark in given] != list(given):
            notes.append(
                "The inherited rows keep their order, and new ones come after them. Where the order matters, "
                f"write all the `rows` in {file}."
            )
        return list(merged.values())

    def _trace_rows(self, written: dict[str, Any]) -> None:
        """An amendment has only some of the rows, so they are found again by their keys."""
        given = self.comparer.parts(self.rows, self.shape)
        if given is None:
            return
        sheet_rows = dict(zip(given, self.sheet_rows, strict=True))
        lists: dict[Trail, Any] = {
            ("rows",): written.get("rows"),
            ("adds", "rows"): written.get("adds", {}).get("rows"),
        }
        self.changes.table_rows = {
            (*trail, n): sheet_rows[mark]
            for trail, rows in lists.items()
            for n, mark in enumerate(self.comparer.parts(rows, self.shape) or ())
            if mark in sheet_rows
        }
