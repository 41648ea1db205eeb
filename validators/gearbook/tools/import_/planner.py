"""The way from a sheet to the plan of its import: the files that it would write, and all that is wrong."""

from dataclasses import replace

from gearbook.core.base.problems import Mistake, Refused
from gearbook.core.base.words import listing, shown
from gearbook.core.model.games import FORMULA_KINDS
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
from gearbook.tools.import_.new_kind.schema_additions import SchemaAdditions
from gearbook.tools.import_.packs.amendments import AmendmentWriter
from gearbook.tools.import_.packs.inherited_entries import InheritedEntries
from gearbook.tools.import_.packs.row_amendments import STRUCTURE, RowAmendments
from gearbook.tools.import_.plan import Options, Plan, Progress
from gearbook.tools.import_.rule_tables import table_schema
from gearbook.tools.import_.rule_tables.table_file import TableFile
from gearbook.tools.import_.sheets import Sheet


def plan_import(place: Destination, sheet: Sheet, options: Options, progress: Progress) -> Plan:
    """Nothing in the project is written. The result is checked on a copy, by all that `check` has."""
    return _Planner(place, sheet, options).run(progress)


class _Planner:
    def __init__(self, place: Destination, sheet: Sheet, options: Options) -> None:
        self.options, self.notes = options, list(sheet.notes)
        layout = replace(options.layout, has_names=not place.table)
        if sheet.has_records:
            keys = {as_key(cell.text) for cell in sheet.rows[0].cells}
            sheet = nested_columns.spread(sheet, layout, place.kind, place.row_shape(keys), self.notes)
        self.sheet = sheet
        header, below = headings.split(sheet, place, layout, self.notes)
        self.plan = Plan(header, self.notes, has_records=sheet.has_records)
        stamped = stamp_column.take_out(header, below, layout.columns)
        if place.kind in FORMULA_KINDS and not place.files:
            row_shapes.require_rules(place.game, place.kind, stamped.header, stamped.rows)
        self.place = place
        keys = {as_key(cell.text) for cell in stamped.header.cells}
        self.shape: Shape = place.row_shape({*keys, *layout.columns.values()})
        self.existing = {name: place.document(name, place.schema(name)) for name in place.files}
        entries = {entry.name: entry.fields for entry in place.inherited.values()}
        entries |= {str(each.fields.get("name")): each.fields for each in self.existing.values() if each}
        self.table = Table(
            stamped, layout, place.kind, self.shape, place.is_new, entries, self.notes, sheet.has_records
        )
        if layout.sections:
            self.plan.header = header.with_cell(len(self.table.header.cells) - 1, self.table.header.cells[-1])
        self.mistakes: list[Mistake] = self.table.mistakes + stamped.mistakes
        self.history = StampHistory(place, stamped, self.notes)
        self.inherited = self.inherited_entries()

    def inherited_entries(self) -> InheritedEntries | None:
        """A sheet with Amends or Based on says itself what each row is, unless it is the game's export."""
        is_explicit = any(column.key in STRUCTURE for column in self.table.columns)
        if (
            not self.place.inherited
            or self.place.table
            or (is_explicit and not self.history.has_inherited_rows)
        ):
            return None
        return InheritedEntries(self.place, self.existing)

    def run(self, progress: Progress) -> Plan:
        place, table, named = self.place, self.table, list[NamedRow]()
        if not place.table:
            stamps, inherited = self.history.stamps, self.inherited
            named += name_rows(
                table.rows, table.columns, place, self.existing, stamps, inherited, self.mistakes
            )
        names = place.names()
        for each in named:
            if not each.amends:
                names[place.kind].add(each.file, each.name)
        names[""] = names[place.kind]
        numeric = filter(self.may_hold_numbers, table.columns)
        decimal = self.options.decimal or row_fields.decimal_mark(self.sheet, table.rows, numeric, self.notes)

        new_schema = None
        if place.is_new:
            new_schema = self.start_kind(decimal, names)
            self.shape = new_schema.shape.field("rows").item() if place.table else new_schema.shape
        elif table.layout.adds_columns:
            self.add_columns(decimal, names)
        elif self.options.rates:
            self.notes.append(
                "--rate is not used, since the kind has its schema. Units are declared in game.yaml."
            )
        self.note_loose_ends(named)
        self.offer_splits()
        self.mistakes += merged_cells.find_mistakes(table.rows, table.columns)

        declared = self.plan.new_schema.declared if self.plan.new_schema else place.units
        context = Context(decimal, names=names, units=declared, marked=table.marked)
        changes = self.file_changes(new_schema)
        if place.table:
            TableFile(changes, table.rows, context).write()
        else:
            self.read_rows(named, changes, context, progress)
        self.note_cells(changes, context)
        progress("Checking the result", 0, None)
        self.check_result(changes)
        return self.plan

    def may_hold_numbers(self, column: Column) -> bool:
        if (self.place.is_new or self.table.layout.adds_columns) and column.key not in self.shape.fields:
            return True
        field = self.shape.field(column.key)
        return any("integer" in each.types or each.get("x-measure") for each in (field, field.item()))

    def inference(self, decimal: str, names: dict[str, NameIndex]) -> InferredSchema:
        place, rates = self.place, units.parse_rates(self.options.rates)
        return InferredSchema(
            place.kind, decimal, names, place.units, rates, self.table.lot, self.notes, place.is_new
        )

    def start_kind(self, decimal: str, names: dict[str, NameIndex]) -> Schema:
        place, inferred = self.place, self.inference(decimal, names)
        if place.table:
            for column in self.table.columns:
                inferred.add(column, self.table.rows, is_own=True)
            fields = {"rows": table_schema.rows_field(inferred.fields, inferred.key)}
        else:
            self.infer_fields(inferred)
            fields = inferred.fields
        self.plan.new_schema = inferred
        self.plan.changes |= new_files.files_for(place, inferred, fields)
        if meant := place.look_alike():
            note = f"This starts {place.game_id}/{place.schema_key}, although {shown(meant)} exists."
            if not place.game:
                note += (
                    f" For an edition or house rules, first write catalog/{place.game_id}/game.yaml, "
                    f"with `extends: {meant}`."
                )
            self.notes.append(note)
        return row_shapes.schema_with(fields)

    def infer_fields(self, inferred: InferredSchema) -> None:
        place, table = self.place, self.table
        table.columns = [
            common_fields.with_own_key(column, table, inferred.names[place.kind], self.shape)
            for column in table.columns
        ]
        images = (column for column in table.columns if column.key == "image")
        if not all(common_fields.has_pictures(each, table.rows, place, self.notes) for each in images):
            table.columns = [
                common_fields.as_note(column) if column.key in PICTURED else column
                for column in table.columns
            ]
        for column in table.columns:
            inferred.add(column, table.rows)

    def add_columns(self, decimal: str, names: dict[str, NameIndex]) -> None:
        """The rest of the import then sees the project as if its schema had always had them."""
        place, inferred = self.place, self.inference(decimal, names)
        additions = SchemaAdditions(place, self.table, self.shape, inferred)
        for column in self.table.columns:
            additions.take(column, Context(decimal))
        self.mistakes += additions.mistakes
        self.table.columns = [column for column in self.table.columns if column not in additions.refused]
        if not (additions.added or inferred.stubs):
            return
        self.plan.new_schema = inferred
        if additions.added:
            self.plan.changes[additions.file] = additions.content()
        self.plan.changes |= new_files.files_for(place, inferred, None)
        grown = trial.catalog_after(place.catalog.root, self.plan.changes, is_checked=False)
        catalog = replace(grown, root=place.catalog.root, problems=place.catalog.problems)
        self.place = place = replace(place, catalog=catalog.home_of(place.game_id))
        if place.is_new:
            broken = next((each.message for each in grown.errors if each.file == additions.file), "")
            raise Refused(f"the columns cannot be added to {additions.file}: {broken}")
        self.shape = place.row_shape({column.key for column in self.table.columns})
        self.existing = {name: place.document(name, place.schema(name)) for name in place.files}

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
            schema = place.schema_file(place.schema_key)
            afterwards = f" If you have imported without it, delete {schema} and give --force too."
        for column in self.table.columns:
            own = self.shape.field(column.key)
            is_text = place.is_new and column.key not in common and not own.get("x-measure")
            could_help = is_text or own.get("format") == "dice" or "integer" in own.types
            if could_help and not column.part and (offer := split_columns.offer(column, self.table.rows)):
                self.notes.append(f"{offer}.{afterwards}")

    def file_changes(self, new_schema: Schema | None) -> FileChanges:
        return FileChanges(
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

    def read_rows(
        self, named: list[NamedRow], changes: FileChanges, context: Context, progress: Progress
    ) -> None:
        amendments = RowAmendments(changes, self.inherited, context) if self.inherited else None
        for done, each in enumerate(named):
            progress("Reading rows", done, len(named))
            if amendments and each.amends:
                amendments.take(each, each.amends)
            else:
                changes.take(each, context)
        if amendments:
            AmendmentWriter(changes).write(amendments.found)
            self.notes += amendments.notes()
        if self.inherited and not self.history.stamps:
            new = [each.name for each in named if not each.amends and each.file not in self.existing]
            self.notes += self.inherited.notes({each.amends for each in named if each.amends}, new)
        self.history.note(self.plan.passed_over, named, self.existing)

    def note_cells(self, changes: FileChanges, context: Context) -> None:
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
