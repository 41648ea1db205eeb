"""The plan of an import: the files that a sheet would write, and everything that is wrong with it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gearbook.core.base.notation import PICTURE_FILE
from gearbook.core.base.problems import Problem, Refused, Source, Unreadable
from gearbook.core.base.words import listing, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.files import decoding, parsing
from gearbook.core.files.documents import Document
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape
from gearbook.tools.common import editing, trial, yaml_text
from gearbook.tools.common.changes import path_of
from gearbook.tools.editor import SETTINGS, editor_changes
from gearbook.tools.import_ import cells, columns, delimited, kinds, measures, rows, splitting
from gearbook.tools.import_.columns import Column
from gearbook.tools.import_.destination import Destination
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
        header, below = columns.split(sheet, notes)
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
        self.table = Table(
            header, below, options.layout, place.kind, self.shape, place.is_new, entries, notes
        )
        self.rows, self.columns = self.table.rows, self.table.columns
        self.lacks_columns = bool(self.table.mistakes)
        self.plan = Plan(header, notes, mistakes=self.table.mistakes)
        self.proposed: Schema | None = None
        self.written: dict[str, tuple[Row, str]] = {}

    def run(self, progress: Progress) -> Plan:
        place, plan, existing = self.place, self.plan, self.existing
        named = list(rows.named(self.rows, self.columns, existing, plan.mistakes))
        names = place.names()
        names[place.kind] |= {slug(each.name): each.file for each in named} | {e.file: e.file for e in named}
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
        context = cells.Context(decimal, names=names, marked=self.table.marked)
        for done, each in enumerate(named):
            progress("Reading rows", done, len(named))
            fields = rows.fields_of(each.row, self.columns, self.shape, context, plan.mistakes)
            self.write(each, fields, existing.get(each.file))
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

    def propose(self, decimal: str, names: dict[str, dict[str, str]]) -> None:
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

    def unreserved(self, column: Column, names: Mapping[str, str]) -> Column:
        """A Requires column of `Str 13` and the like is not the common field of that name."""
        items = {slug(item) for cell in column.cells(self.rows) for item in cells.items(cell.text)[0]} - {""}
        meant = {"requires": names, "excludes": names, "takes": self.shape.field("takes").choices}
        meant["needs"] = [slug(other.key) for other in self.columns]
        is_other = column.key in ("requires", "needs", "takes", "excludes") and not any(
            item in meant[column.key] for item in items
        )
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

    def write(self, each: rows.Named, fields: dict[str, Any], old: Document | None) -> None:
        if old:
            self.rewrite(each, fields, old)
        elif item := self.place.files.get(each.file):
            message = f"{item.file} cannot be read, so not even --force replaces it"
            help = "run `gearbook check` and mend the file, or delete it"
            self.plan.mistakes.append(Mistake(each.row.number, None, message, help))
        else:
            file, text = f"{self.place.folder}/{each.file}.yaml", yaml_text.document(fields)
            self.written[file] = each.row, text
            self.plan.added.append(file)
            self.plan.changes[file] = text.encode()

    def rewrite(self, each: rows.Named, fields: dict[str, Any], old: Document) -> None:
        plan, file, keys = self.plan, old.file, {column.key: column.index for column in self.columns}
        # A field that the sheet has no column for is not the sheet's to remove.
        fields = {key: value for key, value in old.fields.items() if key not in keys} | fields
        changed = [*dict.fromkeys(editing.differences(old.fields, fields) + sorted(old.faulty & keys.keys()))]
        if not changed:
            plan.unchanged += 1
            self.written[file] = each.row, old.source.text
            return
        sets = {key: fields[key] for key in changed if key in fields}
        try:
            schema = self.proposed or self.place.schema(each.file)
            text = editing.edited(old, schema, sets, set(changed) - sets.keys())
        except Refused as refusal:
            help = f"change {listing(changed, 'and')} in the file itself"
            plan.mistakes.append(Mistake(each.row.number, None, str(refusal), help))
            return
        difference = "; ".join(_change(key, old, fields) for key in changed)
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
            index = indexes.get(_key_at(text, problem.line))
            if problem.rule == "over-limit" and len(text.encode()) > decoding.MAX_BYTES:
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


def _key_at(text: str, line: int) -> str:
    """The field that a line of an entry belongs to."""
    source = Source("", text)
    with suppress(Unreadable):
        fields = parsing.read(source)[0].content
        nodes: Iterable[Any] = fields.items() if isinstance(fields, dict) else ()
        return ["", *(key for key, node in nodes if source.line_of(node.key.start) <= line)][-1]
    above = [each for each in source.lines[:line] if each[:1].strip()]
    return above[-1].partition(":")[0] if above else ""


def plan(place: Destination, sheet: Sheet, options: Options, progress: Progress) -> Plan:
    """Nothing in the project is written. The result is checked on a copy, by all that `check` has."""
    return _Planner(place, sheet, options).run(progress)
