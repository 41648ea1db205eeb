"""What `--add-columns` adds to the schema of a kind or a table that has one."""

import json
from dataclasses import replace
from typing import Any

from gearbook.core.base.problems import Mistake, Refused, Trail
from gearbook.core.base.words import listing, nearest, shown, typed
from gearbook.core.reading import text_files
from gearbook.core.reading.schema_files import DRAFT
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import json_edits
from gearbook.tools.files.text_edits import retyped
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_.column_types.context import Context
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout.columns import FILE, Column
from gearbook.tools.import_.layout.table import Table
from gearbook.tools.import_.new_kind import new_choices
from gearbook.tools.import_.new_kind.inferred_schema import InferredSchema


class SchemaAdditions:
    """`added` is what is merged into the game's or the pack's own schema file."""

    def __init__(self, place: Destination, table: Table, shape: Shape, inferred: InferredSchema) -> None:
        self.place, self.table, self.shape, self.inferred = place, table, shape, inferred
        if place.has_fixed_fields:
            raise Refused(f"the fields of {place.kind} are Gearbook's own; leave out --add-columns")
        self.added: Part = {}
        self.mistakes: list[Mistake] = []
        self.refused: list[Column] = []
        self.file = place.schema_file(place.schema_key)
        self.path = path_of(place.catalog.root, self.file)
        self.text = text_files.load(str(self.path), self.file).text if self.path.is_file() else ""
        self.written = json.loads(self.text or "{}")
        self.row: Trail = ("properties", "rows", "items") if place.table else ()
        schema = place.schema(place.table)
        self.is_inherited = bool(schema and schema.file != self.file)
        self.common = schema.shared if schema and not place.table else {}

    def take(self, column: Column, context: Context) -> None:
        if column.key == FILE or column.key in self.common:
            return
        if kind := self.place.kind_listed_in(self.shape.field(column.key)):
            self.inferred.add_listed(column, self.table.rows, self.shape.field(column.key).item(), kind)
        elif column.key in self.shape.fields:
            self._add_choices(column, replace(context, key=column.key, unit=column.unit, marked=[]))
        elif self.place.table and self.is_inherited:
            message = (
                f"the column {shown(column.heading)} is new, and a pack cannot add one to an inherited table"
            )
            help = f'give `--skip "{column.heading}"`, or import the sheet as a table with another name'
            self.refused.append(column)
            self.mistakes.append(
                Mistake("unknown-field", message, help, (self.table.header.number, column.index))
            )
        else:
            self.inferred.add(column, self.table.rows, is_own=True)
            self._put((*self.row, "properties", column.key), self.inferred.fields[column.key])
            self._note_likeness("column", column.key, [*self.shape.fields])
            self._note_twin(column)

    def _add_choices(self, column: Column, context: Context) -> None:
        field = self.shape.field(column.key)
        part = new_choices.find(column.cells(self.table.rows), field, context)
        trail = (*self.row, "properties", column.key)
        if not field.choices:
            field, trail = field.item(), (*trail, "items")
        # Choices that stand elsewhere, behind a `$ref`, may be other fields' too.
        if not part or not (self.is_inherited or "enum" in self._written_at(trail)):
            return
        self._put(trail, part)
        self.inferred.in_words.append((column.key, f"more choices: {listing(part['enum'], 'and', 100)}"))
        for choice in part["enum"]:
            self._note_likeness("choice", typed(choice), [*map(typed, field.choices)])

    def _note_likeness(self, what: str, new: str, known: list[str]) -> None:
        if meant := nearest(new, known, 0.8):
            self.inferred.notes.append(
                f"The new {what} {shown(new)} is very like {shown(meant)}. "
                "If they are one thing, spell them alike."
            )

    def _note_twin(self, column: Column) -> None:
        """A new column of money or dice is often a field that the sheet has under no other name."""
        part, keys = self.inferred.fields[column.key], {each.key for each in self.table.columns}
        sort = {word: part[word] for word in ("x-measure", "x-unit", "format") if word in part}
        for key, field in self.shape.fields.items():
            if sort and key not in keys and all(field.get(word) == value for word, value in sort.items()):
                self.inferred.notes.append(
                    f"The new column {shown(column.heading)} holds what {shown(key)} does, which the sheet "
                    f'lacks. If they are one thing, give --column "{column.heading}={key}".'
                )
                return

    def _written_at(self, trail: Trail) -> Any:
        part = self.written
        for step in trail:
            part = part.get(step, {}) if isinstance(part, dict) else {}
        return part if isinstance(part, dict) else {}

    def _put(self, trail: Trail, part: Part) -> None:
        holder = self.added
        for step in trail:
            holder = holder.setdefault(str(step), {})
        holder |= part

    def content(self) -> bytes:
        if not self.text:
            return (json_edits.format_json({"$schema": DRAFT} | self.added) + "\n").encode()
        return retyped(self.path.read_bytes(), json_edits.additions(self.text, self.added))
