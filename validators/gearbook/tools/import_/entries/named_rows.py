"""Which entry's file each row is for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.core.reading.folders import RESERVED
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import file_names
from gearbook.tools.import_ import entry_names, row_shapes, stamps
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.column_types.parser import parse_cell
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout.columns import FILE, Column
from gearbook.tools.import_.packs.inherited_entries import InheritedEntries
from gearbook.tools.import_.sheets import Row
from gearbook.tools.import_.stamps import Stamp


@dataclass(frozen=True)
class NamedRow:
    """A row, with the NAME of its file, the name of its entry, and what a stamp would have for that.

    `amends` is the inherited entry that it names.
    """

    row: Row
    file: str
    name: str
    stamp_name: str
    states_file: bool
    amends: Entry | None


def _name_fields(
    row: Row, name_columns: list[Column], shape: Shape, mistakes: list[Mistake]
) -> dict[str, str] | None:
    fields = {}
    for column in name_columns:
        field = row_shapes.TEXT if column.key == FILE else shape.field(column.key)
        try:
            value = parse_cell(row.at(column.index), field, Context())
        except Mistake as mistake:
            mistakes.append(replace(mistake, trail=(row.number, column.index)))
            return None
        if value is not ABSENT:
            fields[column.key] = value
    return fields


class _Files:
    """Finds the file of a row that states one, that has its entry already, or that was exported."""

    def __init__(self, place: Destination, existing: Mapping[str, Document | None]) -> None:
        documents = {file: document for file, document in existing.items() if document}
        identities = {file: entry_names.identity(document.fields) for file, document in documents.items()}
        counts = Counter(identities.values())
        self.owners = {identity: file for file, identity in identities.items() if counts[identity] == 1}
        self.amendments = {file for file, document in documents.items() if "amends" in document.fields}
        self.own = documents.keys() - self.amendments
        self.by_own_name = {identities[file]: file for file in sorted(self.own)}
        self.moved = {old: new for old, new in place.moved().items() if old not in existing}
        self.titles = place.titles()
        for file, document in documents.items():
            if "name" in document.fields and "amends" not in document.fields:
                self.titles[file] = str(document.fields["name"])

    def find(self, fields: Mapping[str, str], stamp: Stamp | None) -> str | None:
        file = fields.get(FILE) or self.owners.get(entry_names.identity(fields))
        is_as_exported = stamp and stamp.name == stamps.of_name(fields)
        if not file and (is_as_exported or "amends" in fields):
            file = entry_names.file_name(fields)
        return self.moved.get(file, file) if file and stamp else file

    def find_in_pack(
        self, fields: Mapping[str, str], inherited: InheritedEntries
    ) -> tuple[str | None, Entry | None]:
        """The pack's own entry comes before an inherited one."""
        own = fields.get(FILE) or self.by_own_name.get(entry_names.identity(fields))
        if own not in self.own and (entry := inherited.find(fields)):
            return inherited.amendment_of(entry), entry
        return own, None


def name_rows(
    rows: list[Row],
    columns: list[Column],
    place: Destination,
    existing: Mapping[str, Document | None],
    stamped: Mapping[int, Stamp],
    inherited: InheritedEntries | None,
    mistakes: list[Mistake],
) -> Iterator[NamedRow]:
    """A row's file is the one that it states, or that has its entry already, or that its name gives.

    With `inherited`, a row may name one of those, and its file is then an amendment.
    """
    name_columns = [column for key in ("name", "amends", FILE) for column in columns if column.key == key]
    if not name_columns:
        return
    files, shape, parsed = _Files(place, existing), row_shapes.schema_with({}).shape, []
    amended: dict[int, Entry | None] = {}
    for row in rows:
        if (fields := _name_fields(row, name_columns, shape, mistakes)) is None:
            continue
        stamp = stamped.get(row.number)
        try:
            if inherited and not stamp:
                found, amended[row.number] = files.find_in_pack(fields, inherited)
            else:
                found = files.find(fields, stamp)
        except Mistake as mistake:
            mistakes.append(replace(mistake, trail=(row.number, name_columns[0].index)))
        else:
            parsed.append((row, fields, found))
    titles = {file: fields["name"] for _, fields, file in parsed if file and "name" in fields} | files.titles
    new = entry_names.file_names([fields.get("name", "") for _, fields, file in parsed if not file], titles)
    taken: dict[str, str] = {}
    for row, fields, found in parsed:
        file = found or new[fields.get("name", "")]
        try:
            _check_file(file, fields, taken)
            if row.number in amended and not amended[row.number] and file in files.amendments:
                message = f"this is a new entry, but {file}.yaml amends another"
                raise Mistake("duplicate-entry", message, "name that file after the entry that it amends")
        except Mistake as mistake:
            column = name_columns[-1] if FILE in fields else name_columns[0]
            mistakes.append(replace(mistake, trail=(row.number, column.index)))
        else:
            taken[file] = row.place
            name = fields.get("name", file)
            yield NamedRow(row, file, name, stamps.of_name(fields), FILE in fields, amended.get(row.number))


def _check_file(file: str, fields: dict[str, str], taken: dict[str, str]) -> None:
    choose = f"or choose each file's name in a column headed {FILE}"
    if not fields:
        raise Mistake("bad-file-name", "this row has no name", "give it one, or delete the row")
    if FILE in fields and (not is_name(file) or RESERVED.fullmatch(file)):
        help = "use lower-case letters, digits and hyphens only, as in `iron-spear`"
        raise Mistake("bad-file-name", f"{shown(file)} cannot be a file's name", help)
    if not slug(file):
        raise Mistake(
            "bad-file-name", "this name has no letter or digit to name a file after", f"change it, {choose}"
        )
    if len(file.encode()) > file_names.MAX_BYTES:
        raise Mistake("bad-file-name", "this is too long to name a file after", f"shorten it, {choose}")
    if file in taken:
        help = f"rename or delete one, {choose}"
        if FILE in fields:
            help = "for a new entry, clear this cell; otherwise delete one of the rows"
        message = f"{taken[file]} would be saved as {file}.yaml too"
        if "name" in fields and FILE not in fields:
            message = f"the name {shown(fields['name'])} is repeated: {message}"
        raise Mistake("duplicate-entry", message, help)
