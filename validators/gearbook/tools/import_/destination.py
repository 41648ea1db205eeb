"""The kind, or the rule table, that a sheet is imported into."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from gearbook.core.base.amounts import Units
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import is_name, nearest, shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.core.reading.folders import RESERVED, Folders, Item
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.files.file_names import titles_in
from gearbook.tools.files.text_edits import resaved
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_ import row_shapes
from gearbook.tools.import_.name_index import NameIndex


@dataclass(frozen=True)
class Destination:
    catalog: Catalog
    game_id: str
    kind: str
    table: str = ""
    """The NAME of the one rule table whose rows the sheet has."""

    @property
    def game(self) -> Game | None:
        return self.catalog.games.get(self.game_id)

    @property
    def folder(self) -> str:
        return f"catalog/{self.game_id}/{self.kind}"

    @property
    def schema_key(self) -> str:
        return f"tables/{self.table}" if self.table else self.kind

    @property
    def is_new(self) -> bool:
        """Whether the kind or the table has no schema yet."""
        if self.table:
            return not self.game or self.schema_key not in self.game.schemas
        return not self.game or (self.kind not in self.game.schemas and self.kind != "tables")

    @property
    def has_fixed_fields(self) -> bool:
        """Whether the kind's schema is Gearbook's own, so that nothing can be added to it."""
        return not self.table and self.kind in (*BOOK_KINDS, *FORMULA_KINDS)

    @property
    def units(self) -> dict[str, Units]:
        return dict(self.game.notation.units) if self.game else {}

    def schema_file(self, kind: str) -> str:
        return f"schemas/{self.game_id}/{kind}.schema.json"

    def entry_file(self, name: str) -> str:
        return f"{self.folder}/{name}.yaml"

    @cached_property
    def inherited(self) -> dict[str, Entry]:
        """By id, the entries that a pack may amend, as they are without it. Withdrawn ones count."""
        if not (self.game and self.game.extends) or self.is_new:
            return {}
        entries = self.catalog.with_pack(self.game.extends.id).entries
        every = [*entries.values(), *(entry for entry, _ in entries.withdrawn.values())]
        return {
            entry.id: entry
            for entry in every
            if entry.kind == self.kind
            and self.table in ("", entry.slug)
            and entry.game in self.game.lineage
            and self.game.shares(entry.schema_key, entry.game)
        }

    @cached_property
    def files(self) -> dict[str, Item]:
        """The kind's files by NAME."""
        path = path_of(self.catalog.root, self.folder)
        if not path.is_dir():
            return {}
        found = Folders(self.catalog.root).entries(Item(str(path), self.folder, True), [])
        return {name: item for name, item in found.items() if item and self.table in ("", name)}

    def schema(self, name: str) -> Schema | None:
        key = f"tables/{name}" if self.kind == "tables" else self.kind
        return self.game.schemas.get(key) if self.game and not self.is_new else None

    def row_shape(self, keys: Collection[object]) -> Shape:
        """The fields that the rows of a sheet with these `keys` may have. A new kind has the common ones."""
        if self.table:
            schema = self.schema(self.table)
            return schema.shape.field("rows").item() if schema else Shape([])
        if self.game and not self.is_new:
            return row_shapes.shape_of(self.game, self.kind, keys)
        return row_shapes.schema_with({}).shape

    def kind_listed_in(self, field: Shape) -> str | None:
        """The kind whose entries a list names, if a name is all that such an entry needs, as with traits."""
        kinds = kinds_of(field.item())
        if not self.game or len(kinds) != 1 or field.item().get("x-counts"):
            return None
        schema = self.game.schemas.get(kinds[0])
        is_own = kinds[0] not in (*BOOK_KINDS, *FORMULA_KINDS, self.kind)
        return kinds[0] if is_own and schema and {*schema.shape.required} <= {"name"} else None

    def document(self, name: str, schema: Schema | None) -> Document | None:
        """What a file holds now; None if it is too broken to say."""
        return entry_files.load(self.files[name], f"{self.game_id}/{self.kind}/{name}", schema)[0]

    def names(self) -> dict[str, NameIndex]:
        """For each kind, the entries that this game can refer to."""
        lineage = [game.id for game in self.game.lineage] if self.game else []
        entries = [entry for entry in self.catalog.entries.values() if entry.game.id in lineage]
        entries = [entry for entry in entries if not entry.is_formula or entry.kind == "modifiers"]
        names = {self.kind: NameIndex()}
        for entry in entries:
            names.setdefault(entry.kind, NameIndex()).add(entry.slug, entry.name)
        return names

    def titles(self) -> dict[str, str]:
        return titles_in(self.catalog, self.game, self.kind) if self.game else {}

    def moved(self) -> dict[str, str]:
        """The present NAME for each former one. An amendment's file moves with the entry that it amends."""
        folders = tuple(f"{game.id}/{self.kind}/" for game in self.game.lineage) if self.game else ()
        return {
            old.rpartition("/")[2]: new.rpartition("/")[2]
            for old, new in self.catalog.entries.former.items()
            if new.startswith(folders)
        }

    def look_alike(self) -> str | None:
        """The game or kind that a slip of the finger may have missed, or whose pack this may be."""
        if not self.game:
            games = self.catalog.all_games
            bases = (game for game in games if self.game_id.startswith(f"{game}-"))
            return nearest(self.game_id, games, 0.8) or next(bases, None)
        return nearest(self.schema_key, self.game.schemas, 0.9 if self.table else 0.8)

    def resaved(self, document: Document, text: str) -> bytes:
        return resaved(path_of(self.catalog.root, document.file).read_bytes(), document.source.text, text)


def _folder_name(text: str) -> str:
    name = slug(text)
    return f"{name}-1" if RESERVED.fullmatch(name) else name[:60]


def find_destination(catalog: Catalog, target: str) -> Destination:
    """`GAME/KIND` or `GAME/tables/NAME`, unless nothing can be imported there."""
    parts = target.split("/")
    is_table = len(parts) == 3 and parts[1] == "tables"
    if not (len(parts) == 2 or is_table) or not all(map(slug, parts)):
        help = "write it like `my-game/weapons`, or `my-game/tables/ranges` for a rule table"
        raise Refused(f"{shown(target)} is not GAME/KIND; {help}")
    if not all(is_name(part) and not RESERVED.fullmatch(part) and len(part) <= 60 for part in parts):
        meant = "/".join(map(_folder_name, parts))
        what = "a table's file" if is_table else "two folders"
        raise Refused(f"{shown(target)} cannot name {what}; write {shown(meant, 130)}")
    game = catalog.all_games.get(parts[0])
    kind = game.present_kind(parts[1]) if game else parts[1]
    place = Destination(catalog.home_of(parts[0]), parts[0], kind, parts[2] if is_table else "")
    if place.game and place.game.document.shipped:
        raise Refused(f"{place.game_id} comes with Gearbook; import into a pack of yours that extends it")
    lineage = [game.id for game in place.game.lineage] if place.game else [place.game_id]
    needed = [f"catalog/{id}/game." for id in lineage] + [
        f"schemas/{id}/{place.schema_key}." for id in lineage
    ]
    for error in catalog.errors:
        if error.file.lower().startswith(tuple(needed)):
            raise Lacks(f"{error.file} has a mistake; run `gearbook check`", broken=True)
    has_schema = path_of(catalog.root, place.schema_file(place.schema_key)).exists()
    if not place.game and (has_schema or (place.kind in BOOK_KINDS and not is_table)):
        raise Refused(
            f"catalog/{place.game_id}/game.yaml is missing; add it, with `format: 1`, `name` and `license`"
        )
    schema = place.schema(place.table)
    if is_table and schema and "array" not in schema.shape.field("rows").types:
        raise Refused(
            f"{schema.file} has no list of `rows`, so a sheet cannot fill this table; edit its file, "
            "or import the sheet under another name"
        )
    return place
