"""The plan of an import: the files that a sheet would write, and everything that is wrong with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Problem, Refused
from gearbook.core.base.words import listing, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.reading import text_files
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape
from gearbook.tools.editor import SETTINGS, editor_changes
from gearbook.tools.files import field_edits, trial, yaml_text
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_ import (
    cells,
    columns,
    delimited,
    headings,
    kinds,
    measures,
    merges,
    rows,
    splitting,
    stamps,
)
from gearbook.tools.import_.columns import Column
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.directory import Directory
from gearbook.tools.import_.history import History
from gearbook.tools.import_.key_lines import key_at
from gearbook.tools.import_.proposing import Proposal
from gearbook.tools.import_.sheets import MAX_BYTES, Mistake, Row, Sheet, over_limit
from gearbook.tools.import_.tables import Layout, Table

Progress = Callable[[str, int, int | None], None]
"""Told what is being done, how much of it is done, and how much there is, if that is known."""


@dataclass(frozen=True)
class Options:
    force: bool = False
    decimal: str = ""
    layout: Layout = field(default_factory=Layout)
    rates: tuple[str, ...] = ()


@dataclass
class Plan:
    """`changes` may be made only if it `is_sound`. `elsewhere` are errors that they cause in other files."""

    header: Row
    notes: list[str]
    proposal: Proposal | None = None
    changes: dict[str, bytes | None] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)
    replaced: dict[str, str] = field(default_factory=dict)
    unchanged: int = 0
    passed_over: list[str] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    elsewhere: list[Problem] = field(default_factory=list)

    @property
    def is_sound(self) -> bool:
        return not self.elsewhere and all(mistake.severity != "error" for mistake in self.mistakes)


def read_sheet(path: Path, name: str, kind: str, sheet: str | None, encoding: str | None) -> Sheet:
    """What is in a file decides how it is read, not the end of its name."""
    if path.is_dir():
        raise Refused(f"{name} is a folder; name one spreadsheet in it")
    if not path.exists():
        raise Refused(f"there is no file {name}")
    with path.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise over_limit(name, f"{MAX_BYTES // 10**6} MB")
    if data.startswith(b"PK\x03\x04"):
        from gearbook.tools.import_.workbooks import reading

        return reading.read(data, name, sheet, kind)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<?xml", b"<html", b"<!DOCTYPE")):
        raise Refused(
            f"{name} is not a spreadsheet that Gearbook reads; "
            "save it as .xlsx, .ods or CSV, with no password"
        )
    if sheet is not None:
        raise Refused(f"{name} is not a workbook, so it has no sheets to choose from; leave out --sheet")
    return delimited.read(data, name, encoding)


def _holds_numbers(shape: Shape) -> bool:
    return any("integer" in each.types or each.get("x-measure") for each in (shape, shape.item()))


class _Planner:
    def __init__(self, place: Destination, sheet: Sheet, options: Options) -> None:
        notes = list(sheet.notes)
        whole_header, below = headings.split(sheet, place, options.layout, notes)
        stamped = stamps.taken_out(whole_header, below, options.layout.columns)
        header, below = stamped.header, stamped.rows
        place = replace(place, has_formulas=kinds.has_formulas(place.game, place.kind, header, below))
        keys = {*(columns.as_key(cell.text) for cell in header.cells), *options.layout.columns.values()}
        self.place, self.sheet, self.options = place, sheet, options
        self.shape = (
            kinds.shape_of(place.game, place.kind, keys)
            if place.game and not place.is_new
            else kinds.schema_with({}).shape
        )
        self.existing = {name: place.document(name, place.schema(name)) for name in place.files}
        entries = {str(each.fields.get("name")): each.fields for each in self.existing.values() if each}
        self.table = Table(stamped, options.layout, place.kind, self.shape, place.is_new, entries, notes)
        self.rows, self.columns = self.table.rows, self.table.columns
        self.lacks_columns = bool(self.table.mistakes)
        self.plan = Plan(whole_header, notes, mistakes=self.table.mistakes + stamped.mistakes)
        self.history = History(place, stamped, notes)
        # A workbook has no short rows: what it does not store is a blank cell.
        self.lengths = {row.number: len(row.cells) for row in sheet.rows if sheet.separator}
        self.short: list[Row] = []
        self.proposed: Schema | None = None
        self.written: dict[str, tuple[Row, str]] = {}

    def run(self, progress: Progress) -> Plan:
        place, plan, existing = self.place, self.plan, self.existing
        named = list(rows.named(self.rows, self.columns, place, existing, self.history.stamps, plan.mistakes))
        names = place.names()
        for each in named:
            names[place.kind].add(each.file, each.name)
        names[""] = names[place.kind]
        numeric = (
            column
            for column in self.columns
            if _holds_numbers(self.shape.field(column.key))
            or (place.is_new and column.key not in self.shape.fields)
        )
        decimal = self.options.decimal or rows.decimal_mark(self.sheet, self.rows, numeric, plan.notes)
        if place.is_new:
            self.propose(decimal, names)
            existing = {name: place.document(name, self.proposed) for name in place.files}
        elif self.options.rates:
            plan.notes.append(
                "--rate is not used, since the kind has its schema. Units are declared in game.yaml."
            )
        self.note_loose_ends(named)
        self.offer_splits()
        plan.mistakes += merges.mistakes(self.rows, self.columns)
        context = cells.Context(decimal, names=names, marked=self.table.marked)
        for done, each in enumerate(named):
            progress("Reading rows", done, len(named))
            self.take(each, existing.get(each.file), context)
        self.history.note(plan.passed_over, named, existing)
        if self.short:
            plan.notes.append(
                f"A row that ends before the last column leaves the rest of its entry as it is: "
                f"{columns.quoted(self.short)}. To remove a field, put a dash in its cell."
            )
        if marked := dict.fromkeys(context.marked):
            plan.notes.append(f"Footnote marks are dropped from {listing(marked, 'and', 10)}.")
        progress("Checking the result", 0, None)
        after = trial.catalog_after(place.catalog.root, plan.changes) if plan.changes else place.catalog
        self.lay_problems(after)
        if plan.proposal and plan.is_sound and (place.catalog.root / SETTINGS).exists():
            plan.changes |= editor_changes(replace(after, root=place.catalog.root))
        plan.mistakes.sort(
            key=lambda mistake: (mistake.row, -1 if mistake.column is None else mistake.column)
        )
        return plan

    def propose(self, decimal: str, names: dict[str, Directory]) -> None:
        place = self.place
        declared = dict(place.game.units) if place.game else {}
        rates = measures.family_of(self.options.rates)
        proposal = Proposal(place.kind, decimal, names, declared, rates, self.table.lot, self.plan.notes)
        self.columns = [self.unreserved(column, names[place.kind]) for column in self.columns]
        is_pictured = all(self.has_pictures(column) for column in self.columns if column.key == "image")
        for column in self.columns:
            proposal.add(column, self.rows, column.key in PICTURED and not is_pictured)
        self.plan.proposal = proposal
        self.plan.changes |= place.files_for(proposal)
        self.proposed = kinds.schema_with(proposal.fields)
        self.shape = self.proposed.shape
        if meant := place.look_alike():
            self.plan.notes.append(
                f"This starts {place.game_id}/{place.kind}, although {shown(meant)} exists."
            )

    def has_pictures(self, column: Column) -> bool:
        """Whether an Image column names files in the kind's folder, rather than web addresses or the like."""
        names, folder = {cell.text.strip() for cell in column.cells(self.rows)} - {""}, self.place.folder
        files = [f"{folder}/{name}" for name in names if PICTURE_FILE.fullmatch(name)]
        is_there = not names or any(path_of(self.place.catalog.root, file).is_file() for file in files)
        if files and not is_there:
            schema = self.place.schema_file(self.place.kind)
            self.plan.notes.append(
                f"Image is kept as text. To show those pictures, put them in {folder}/, "
                f"and delete `image` and any `image_credit` from {schema}."
            )
        return is_there

    def unreserved(self, column: Column, names: Directory) -> Column:
        """A Requires column of `Str 13` and the like is not the common field of that name."""
        if column.key not in ("requires", "needs", "takes", "excludes"):
            return column
        items = {item for cell in column.cells(self.rows) for item in cells.items(cell.text)[0] if slug(item)}
        if column.key in ("requires", "excludes"):
            is_other = not any(item in names for item in items)
        else:
            keys = [slug(other.key) for other in self.columns]
            meant = keys if column.key == "needs" else self.shape.field("takes").choices
            is_other = not any(slug(item) in meant for item in items)
        return replace(column, key=f"{column.key}_note") if items and is_other else column

    def note_loose_ends(self, named: list[rows.Named]) -> None:
        unnamed = [c.key for c in self.columns if c.key not in self.shape.fields and c.key != columns.FILE]
        if unnamed and self.place.kind != "tables":
            self.plan.notes.append(
                f"Kept, although the schema does not name them: {listing(unnamed, 'and')}."
            )
        bare = [each.name for each in named if len(each.row.filled) == 1]
        if bare and len(bare) * 2 < len(named) and len(self.columns) > 2:
            self.plan.notes.append(
                f"Only a name is given for {listing(bare, 'and', 5)}. Delete any that is a subheading."
            )

    def offer_splits(self) -> None:
        """A column of two things becomes text in a new kind, and is refused in a field of dice or numbers."""
        is_new, schema = self.place.is_new, self.place.schema_file(self.place.kind)
        afterwards = f" If you have imported without it, delete {schema} and give --force too." * is_new
        for column in self.columns:
            own = self.shape.field(column.key)
            is_text = is_new and column.key not in kinds.common()["properties"] and not own.get("x-measure")
            could_help = is_text or own.get("format") == "dice" or "integer" in own.types
            if could_help and not column.part and (offer := splitting.offer(column, self.rows)):
                self.plan.notes.append(f"{offer}.{afterwards}")

    def take(self, each: rows.Named, old: Document | None, context: cells.Context) -> None:
        """Plan what one row does."""
        plan, used, is_stale = self.plan, self.columns, False
        ways = (old, self.existing.get(each.file)) if self.place.is_new else (old,)
        is_there = each.file in self.existing
        if is_there and (found := self.history.compare(each, ways, used, self.shape, self.options.decimal)):
            is_stale = found.has_entry_changed
            if is_stale and not found.is_edited:
                plan.passed_over.append(each.name)
                return
            if not self.place.is_new:  # a new schema may want the same cells as other values
                used = found.differing if found.is_edited else []
        fields = rows.fields_of(each.row, used, self.shape, context, plan.mistakes)
        if old:
            self.rewrite(each, fields, old, self.reached(each.row, used, fields, old), is_stale)
        elif item := self.place.files.get(each.file):
            message = f"{item.file} cannot be read, so not even --force replaces it"
            help = "run `gearbook check` and mend the file, or delete it"
            self.plan.mistakes.append(Mistake(each.row.number, None, message, help))
        else:
            file, text = f"{self.place.folder}/{each.file}.yaml", yaml_text.document(fields)
            self.written[file] = each.row, text
            self.plan.added.append(file)
            self.plan.changes[file] = text.encode()

    def reached(self, row: Row, used: list[Column], fields: dict[str, Any], old: Document) -> dict[str, int]:
        """The columns by field, without those that a short row has no cell for."""
        length, width = self.lengths.get(row.number), len(self.plan.header.cells)
        unsaid = {c.key for c in used if length and length <= c.index < width} - fields.keys()
        if unsaid & old.fields.keys():
            self.short.append(row)
        return {column.key: column.index for column in used if column.key not in unsaid}

    def rewrite(
        self, each: rows.Named, fields: dict[str, Any], old: Document, keys: dict[str, int], is_stale: bool
    ) -> None:
        plan, file = self.plan, old.file
        # A field that the sheet has no column for is not the sheet's to remove.
        fields = {key: value for key, value in old.fields.items() if key not in keys} | fields
        changed = [
            *dict.fromkeys(field_edits.differences(old.fields, fields) + sorted(old.faulty & keys.keys()))
        ]
        if not changed:
            plan.unchanged += 1
            self.written[file] = each.row, old.source.text
            return
        difference = "; ".join(_change(key, old, fields) for key in changed)
        if is_stale:
            plan.mistakes.append(self.history.conflict(each, file, difference))
            return
        sets = {key: fields[key] for key in changed if key in fields}
        try:
            schema = self.proposed or self.place.schema(each.file)
            text = field_edits.edited(old, schema, sets, set(changed) - sets.keys())
        except Refused as refusal:
            help = f"change {listing(changed, 'and')} in the file itself"
            plan.mistakes.append(Mistake(each.row.number, None, str(refusal), help))
            return
        index = keys.get(changed[0]) if len(changed) == 1 else None
        self.written[file] = each.row, text
        plan.replaced[file] = difference
        plan.changes[file] = self.place.resaved(old, text)
        if not self.options.force and not any(
            m.row == each.row.number for m in plan.mistakes[-len(fields) :]
        ):
            help = "give --force to replace it, or --force --dry-run to see all that would change"
            plan.mistakes.append(Mistake(each.row.number, index, f"{file} differs: {difference}", help))

    def lay_problems(self, after: Catalog) -> None:
        """Put each problem of the result at the cell that it came from."""
        plan, indexes = self.plan, {column.key: column.index for column in self.columns}
        before = {(p.file, p.rule, p.message) for p in self.place.catalog.problems}
        told = {(m.row, m.column) for m in plan.mistakes if "--force" not in m.help}
        for problem in after.problems:
            is_old = (problem.file, problem.rule, problem.message) in before
            if problem.file not in self.written:
                plan.elsewhere += [problem] * (problem.severity == "error" and not is_old)
                continue
            row, text = self.written[problem.file]
            index = indexes.get(key_at(text, problem.line))
            if problem.rule == "over-limit" and len(text.encode()) > text_files.MAX_BYTES:
                index = max(indexes.values(), key=lambda each: len(row.at(each).text))
            if index is None and problem.severity == "error" and problem.line > 1:
                plan.elsewhere += [problem] * (problem.file in plan.changes or not is_old)  # not in the sheet
                continue
            if problem.rule == "missing-field" and problem.line == 1:
                index = next((i for key, i in indexes.items() if shown(key) in problem.message), None)
            is_echo = (row.number, index) in told or (
                self.lacks_columns and problem.rule.startswith("missing-")
            )
            if not is_echo and not (is_old and problem.file not in plan.changes):
                help = problem.help.partition("; the corrected line")[0]
                if problem.rule == "unknown-choice" and (schema := self.place.schema("")):
                    help += f"{'' if help.endswith('?') else '.'} A new choice goes in {schema.file}"
                plan.mistakes.append(Mistake(row.number, index, problem.message, help, problem.severity))


def _change(key: str, old: Document, new: Mapping[str, Any]) -> str:
    was = "a mistake" if key in old.faulty else shown(old.fields[key], 40) if key in old.fields else "nothing"
    return f"{shown(key)} from {was} to {shown(new[key], 40) if key in new else 'nothing'}"


def plan(place: Destination, sheet: Sheet, options: Options, progress: Progress) -> Plan:
    """Nothing in the project is written. The result is checked on a copy, by all that `check` has."""
    return _Planner(place, sheet, options).run(progress)
