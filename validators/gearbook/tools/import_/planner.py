"""The way from a sheet to the plan of its import: the files that it would write, and all that is wrong."""

from dataclasses import replace

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import listing, shown
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape
from gearbook.tools.editor import SETTINGS, editor_changes
from gearbook.tools.files import trial
from gearbook.tools.import_ import row_shapes
from gearbook.tools.import_.cells import units
from gearbook.tools.import_.column_types.context import Context
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.entries import result_problems, row_fields
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.entries.named_rows import NamedRow, name_rows
from gearbook.tools.import_.entries.stamp_history import StampHistory
from gearbook.tools.import_.layout import headings, merged_cells, nested_columns, split_columns, stamp_column
from gearbook.tools.import_.layout.columns import FILE, Column, as_key, list_rows
from gearbook.tools.import_.layout.table import Table
from gearbook.tools.import_.name_index import NameIndex
from gearbook.tools.import_.new_kind import common_fields, new_files
from gearbook.tools.import_.new_kind.inferred_schema import InferredSchema
from gearbook.tools.import_.plan import Options, Plan, Progress
from gearbook.tools.import_.sheets import Sheet


def plan_import(place: Destination, sheet: Sheet, options: Options, progress: Progress) -> Plan:
    """Nothing in the project is written. The result is checked on a copy, by all that `check` has."""
    return _Planner(place, sheet, options).run(progress)


class _Planner:
    def __init__(self, place: Destination, sheet: Sheet, options: Options) -> None:
        self.options, self.notes, layout = options, list(sheet.notes), options.layout
        if sheet.has_records:
            keys = {as_key(cell.text) for cell in sheet.rows[0].cells}
            sheet = nested_columns.spread(sheet, layout, place.kind, place.row_shape(keys), self.notes)
        self.sheet = sheet
        header, below = headings.split(sheet, place, layout, self.notes)
        self.plan = Plan(header, self.notes, has_records=sheet.has_records)
        stamped = stamp_column.take_out(header, below, layout.columns)
        has_formulas = row_shapes.has_formulas(place.game, place.kind, stamped.header, stamped.rows)
        self.place = place = replace(place, has_formulas=has_formulas)
        keys = {as_key(cell.text) for cell in stamped.header.cells}
        self.shape: Shape = place.row_shape({*keys, *layout.columns.values()})
        self.existing = {name: place.document(name, place.schema(name)) for name in place.files}
        entries = {str(each.fields.get("name")): each.fields for each in self.existing.values() if each}
        self.table = Table(
            stamped, layout, place.kind, self.shape, place.is_new, entries, self.notes, sheet.has_records
        )
        if layout.sections:
            self.plan.header = header.with_cell(len(self.table.header.cells) - 1, self.table.header.cells[-1])
        self.mistakes: list[Mistake] = self.table.mistakes + stamped.mistakes
        self.history = StampHistory(place, stamped, self.notes)

    def run(self, progress: Progress) -> Plan:
        place, table = self.place, self.table
        named = list(
            name_rows(table.rows, table.columns, place, self.existing, self.history.stamps, self.mistakes)
        )
        names = place.names()
        for each in named:
            names[place.kind].add(each.file, each.name)
        names[""] = names[place.kind]
        numeric = filter(self.may_hold_numbers, table.columns)
        decimal = self.options.decimal or row_fields.decimal_mark(self.sheet, table.rows, numeric, self.notes)

        new_schema = None
        if place.is_new:
            new_schema = self.start_kind(decimal, names)
            self.shape = new_schema.shape
        elif self.options.rates:
            self.notes.append(
                "--rate is not used, since the kind has its schema. Units are declared in game.yaml."
            )
        self.note_loose_ends(named)
        self.offer_splits()
        self.mistakes += merged_cells.find_mistakes(table.rows, table.columns)

        declared = self.plan.new_schema.declared if self.plan.new_schema else place.units
        context = Context(decimal, names=names, units=declared, marked=table.marked)
        changes = self.read_rows(named, new_schema, context, progress)
        progress("Checking the result", 0, None)
        self.check_result(changes)
        return self.plan

    def may_hold_numbers(self, column: Column) -> bool:
        if self.place.is_new and column.key not in self.shape.fields:
            return True
        field = self.shape.field(column.key)
        return any("integer" in each.types or each.get("x-measure") for each in (field, field.item()))

    def start_kind(self, decimal: str, names: dict[str, NameIndex]) -> Schema:
        place, table = self.place, self.table
        rates = units.parse_rates(self.options.rates)
        inferred = InferredSchema(place.kind, decimal, names, place.units, rates, table.lot, self.notes)
        table.columns = [
            common_fields.with_own_key(column, table, names[place.kind], self.shape)
            for column in table.columns
        ]
        images = (column for column in table.columns if column.key == "image")
        is_pictured = all(common_fields.has_pictures(each, table.rows, place, self.notes) for each in images)
        for column in table.columns:
            inferred.add(column, table.rows, is_own=column.key in PICTURED and not is_pictured)
        self.plan.new_schema = inferred
        self.plan.changes |= new_files.files_for(place, inferred)
        if meant := place.look_alike():
            self.notes.append(f"This starts {place.game_id}/{place.kind}, although {shown(meant)} exists.")
        return row_shapes.schema_with(inferred.fields)

    def note_loose_ends(self, named: list[NamedRow]) -> None:
        keys = [column.key for column in self.table.columns]
        unnamed = [key for key in keys if key not in self.shape.fields and key != FILE]
        if unnamed and self.place.kind != "tables":
            self.notes.append(f"Kept, although the schema does not name them: {listing(unnamed, 'and')}.")
        bare = [each.name for each in named if len(each.row.filled) == 1]
        if bare and len(bare) * 2 < len(named) and len(keys) > 2 and not self.sheet.has_records:
            self.notes.append(
                f"Only a name is given for {listing(bare, 'and', 5)}. Delete any that is a subheading."
            )

    def offer_splits(self) -> None:
        """A column of two things becomes text in a new kind, and is refused in a field of dice or numbers."""
        place, common = self.place, row_shapes.common()["properties"]
        afterwards = ""
        if place.is_new:
            schema = place.schema_file(place.kind)
            afterwards = f" If you have imported without it, delete {schema} and give --force too."
        for column in self.table.columns:
            own = self.shape.field(column.key)
            is_text = place.is_new and column.key not in common and not own.get("x-measure")
            could_help = is_text or own.get("format") == "dice" or "integer" in own.types
            if could_help and not column.part and (offer := split_columns.offer(column, self.table.rows)):
                self.notes.append(f"{offer}.{afterwards}")

    def read_rows(
        self, named: list[NamedRow], new_schema: Schema | None, context: Context, progress: Progress
    ) -> FileChanges:
        changes = FileChanges(
            place=self.place,
            options=self.options,
            plan=self.plan,
            mistakes=self.mistakes,
            columns=self.table.columns,
            shape=self.shape,
            new_schema=new_schema,
            existing=self.existing,
            history=self.history,
            lengths={row.number: len(row.cells) for row in self.sheet.rows} if self.sheet.separator else {},
        )
        for done, each in enumerate(named):
            progress("Reading rows", done, len(named))
            changes.take(each, context)
        self.history.note(self.plan.passed_over, named, self.existing)
        if changes.short_rows and self.sheet.has_records:
            self.notes.append(
                "A record that lacks a key leaves that field of its entry as it is: "
                f"{list_rows(changes.short_rows)}. To remove a field, give it as `null`."
            )
        elif changes.short_rows:
            self.notes.append(
                "A row that ends before the last column leaves the rest of its entry as it is: "
                f"{list_rows(changes.short_rows)}. To remove a field, put a dash in its cell."
            )
        if marked := dict.fromkeys(context.marked):
            self.notes.append(f"Footnote marks are dropped from {listing(marked, 'and', 10)}.")
        return changes

    def check_result(self, changes: FileChanges) -> None:
        plan, catalog = self.plan, self.place.catalog
        after = trial.catalog_after(catalog.root, plan.changes) if plan.changes else catalog
        found, plan.elsewhere = result_problems.trace_to_cells(
            after, changes, lacks_columns=bool(self.table.mistakes)
        )
        problems = map(self.sheet.locate, self.mistakes + found)
        plan.problems = sorted(problems, key=lambda problem: (problem.line, problem.column))
        if plan.new_schema and not plan.errors and (catalog.root / SETTINGS).exists():
            plan.changes |= editor_changes(replace(after, root=catalog.root))
