"""Games and packs: each one's `game.yaml`, its schemas, and the files in its folders."""

import re
from collections.abc import Iterator
from pathlib import Path

from gearbook.core import reading
from gearbook.core.documents import Document
from gearbook.core.entries import BOOK_KINDS, Game, kinds_of
from gearbook.core.faults import entries as entry_faults
from gearbook.core.faults import files as faults
from gearbook.core.file_schema import Schema
from gearbook.core.problems import Problem
from gearbook.core.project import SHIPPED, Folders, Item
from gearbook.core.schemas import Schemas
from gearbook.core.shapes import Part, Shape
from gearbook.core.words import is_name, nearest, shown, slug, suggestion

FORMAT = 1
BUILT_IN = ("entry", "game", "rules", "rulings", "examples")


class Games:
    """The games of a project, and the shipped ones that its packs extend. None stands for a broken one."""

    def __init__(self, root: Path, problems: list[Problem]) -> None:
        self.problems = problems
        self.own, self.shipped = Folders(root, problems), Folders(SHIPPED, problems)
        self.games: dict[str, Game | None] = {}
        self.broken_kinds: dict[str, set[str]] = {}
        self._contents: dict[str, list[Item]] = {}
        self._written: dict[str, list[Part]] = {}
        self._schemas = Schemas(problems)
        for name in BUILT_IN:
            file = f"schemas/{name}.schema.json"
            self._schemas.add(Item(str(SHIPPED / file), file, False), trusted=True)
        self._common: Part | None = None
        self._common = self._built_in("entry").own
        self._game_schema = self._built_in("game")
        self._book = {name: self._built_in(name) for name in BUILT_IN[2:]}
        self._add_schemas(self.own, self.own.top("schemas"))
        self._folders: dict[str, Item] = {}
        for item in self.own.top("catalog"):
            if item.is_folder:
                self._folders[self.own.name_of(item, item.name)] = item
            else:
                self.own.stray(
                    item,
                    "this file is in no game's folder, so it is not read",
                    "move it to catalog/GAME/KIND/",
                )
        for id in self._folders:
            self._open(id, ())
        self._settle_kinds()

    def _built_in(self, name: str) -> Schema:
        schema, _ = self._schemas.load(
            f"schemas/{name}.schema.json", None if name == "game" else self._common
        )
        assert schema
        return schema

    def _add_schemas(self, folders: Folders, items: list[Item]) -> None:
        for item in items:
            for file in folders.below(item) if item.is_folder else [item]:
                if file.file.endswith(".json") and file.file not in self._schemas.files:
                    self._schemas.add(file, trusted=folders is self.shipped)

    def _open(self, id: str, waiting: tuple[str, ...]) -> Game | None:
        if id not in self.games:
            self.games[id] = self._read(id, waiting)
        return self.games[id]

    def _read(self, id: str, waiting: tuple[str, ...]) -> Game | None:
        folders = self.own if id in self._folders else self.shipped
        folder = self._folders.get(id) or Item(str(SHIPPED / "catalog" / id), f"catalog/{id}", True)
        if folders is self.shipped:
            self._add_schemas(folders, [item for item in folders.top("schemas") if item.name == id])
        items = folders.within(folder)
        item = next((item for item in items if re.fullmatch(r"(?i)game\.ya?ml", item.name)), None)
        if not item:
            like = nearest(id, self._folders.keys() - {id})
            help = (
                "add one, with `format: 1`, `name` and `license`"
                + f", or move this to catalog/{like}/" * bool(like)
            )
            near = next(
                (item for item in items if nearest(item.name, ["game.yaml"]) and not item.is_folder), None
            )
            folders.stray(near or folder, f"{folder.file}/ has no game.yaml, so nothing in it is read", help)
            return None
        self._contents[id] = [other for other in items if other is not item]
        document, problems = reading.load(item, f"{id}/game", self._game_schema, folders is self.shipped)
        if document and document.fields.get("format", 0) > FORMAT:
            message = (
                f"this is catalog format {document.fields['format']}, and this Gearbook reads up to {FORMAT}"
            )
            self.problems.append(
                document.problem(faults.newer_format, ("format",), message, "upgrade Gearbook")
            )
            return None
        self.problems += problems
        if not document or "extends" in document.faulty:
            return None
        base = self._base(document, (*waiting, id)) if "extends" in document.fields else None
        if "extends" in document.fields and not base:
            return None
        self.broken_kinds[id] = set(self.broken_kinds[base.id] if base else ())
        return Game(id, document, base, dict(self._book))

    def _base(self, document: Document, waiting: tuple[str, ...]) -> Game | None:
        name = document.fields["extends"]
        known = {*self._folders, *(item.name for item in self.shipped.top("catalog"))}
        if name in waiting:
            message = f"these packs extend each other in a circle: {' → '.join((*waiting, name))}"
            self.problems.append(
                document.problem(entry_faults.circular_reference, ("extends",), message, "extend a game")
            )
        elif name not in known:
            message, help = (
                f"there is no game {shown(name)} to extend",
                suggestion(name, sorted(known - {document.game})),
            )
            self.problems.append(
                document.problem(entry_faults.unknown_reference, ("extends",), message, help)
            )
        else:
            return self._open(name, waiting)
        return None

    def _settle_kinds(self) -> None:
        """Give each game its schemas, base games first, which is the order in which they were opened."""
        games = [game for game in self.games.values() if game]
        loaded: dict[str, Schema | None] = {}
        for file in list(self._schemas.files):
            if re.fullmatch(r"schemas/[^/]+/(tables/)?[^/]+\.schema\.json", file):
                loaded[file], self._written[file] = self._schemas.load(file, self._common)
        used = {item.name for items in self._contents.values() for item in items}
        for game in games:
            if game.extends:
                game.schemas.update(game.extends.schemas)
                self.broken_kinds[game.id] |= self.broken_kinds[game.extends.id]
            own = {}
            for file, schema in loaded.items():
                kind = file.removeprefix(f"schemas/{game.id}/").removesuffix(".schema.json")
                shape = Shape([schema.own if schema else {"type": "object"}])
                only_shared = file in self._schemas.referred_to or not (
                    shape.fields or "object" in shape.types
                )
                if not file.startswith(f"schemas/{game.id}/") or (
                    only_shared and kind.split("/")[0] not in used
                ):
                    continue
                if kind in game.schemas or kind in BOOK_KINDS:
                    message = f"{shown(kind)} already has a schema, from Gearbook or from the game that this extends"
                    self.own.report(
                        faults.broken_schema, file, message, "give this kind another name, or delete the file"
                    )
                elif schema:
                    own[kind] = game.schemas[kind] = schema
                else:
                    self.broken_kinds[game.id].add(kind)
            for kind, schema in own.items():
                if not self._is_sound(schema, game):
                    del game.schemas[kind]
                    self.broken_kinds[game.id].add(kind)

    def _is_sound(self, schema: Schema, game: Game) -> bool:
        """Whether all that a schema's own keywords name exists, and it leaves the common fields their meaning."""
        before, written = len(self.problems), self._written[schema.file]
        kinds = sorted({kind.split("/")[0] for kind in (*game.schemas, *self.broken_kinds[game.id])})
        fields = sorted({key for part in written for key in part.get("properties", ())})
        for part in written:
            named = [
                ("x-ref", kind, "kind", kinds) for kind in kinds_of(Shape([{"x-ref": part.get("x-ref", [])}]))
            ]
            if "x-at-most" in part:
                named.append(("x-at-most", part["x-at-most"].partition(".")[0], "field", fields))
            if "x-measure" in part and "units" not in game.document.faulty:
                named.append(
                    ("x-measure", part["x-measure"], "measure under `units` in game.yaml", list(game.units))
                )
            for keyword, name, what, known in named:
                if name not in known:
                    message = f"{shown(keyword)} names {shown(name)}, but there is no such {what}"
                    self._schemas.report(
                        faults.broken_schema, part, keyword, message, suggestion(name, known)
                    )
        own, common = Shape([schema.own]), Shape([self._common])
        if own.types - {"object"} and "object" not in own.types:
            message = "a kind's schema describes an entry, which is a set of fields"
            self._schemas.report(faults.broken_schema, written[0], "type", message, 'write "type": "object"')
        for key in own.fields.keys() & common.fields.keys():
            if own.fields[key].types and not own.fields[key].types & common.fields[key].types:
                holder = next(part for part in written if key in part.get("properties", ()))["properties"][
                    key
                ]
                message = f"every entry may have {shown(key)}, with another meaning: {common.fields[key].get('description')}"
                self._schemas.report(
                    faults.broken_schema, holder, "type", message, "give your field another name"
                )
        return len(self.problems) == before

    def files(self, game: Game) -> Iterator[tuple[str, Item | None, Schema | None]]:
        """Each entry's id, file and schema. An id without a file only keeps others from being blamed."""
        folders = self.shipped if game.document.shipped else self.own
        broken = self.broken_kinds[game.id]
        kinds = sorted({kind.split("/")[0] for kind in (*game.schemas, *broken, "tables")})
        for folder in self._contents[game.id]:
            if not folder.is_folder:
                twin = re.fullmatch(r"(?i)game\.ya?ml", folder.name)
                help = (
                    "keep one game.yaml"
                    if twin
                    else f"move it to catalog/{game.id}/KIND/, where KIND is one of {', '.join(kinds)}"
                )
                folders.stray(folder, f"{shown(folder.name)} is in no kind's folder, so it is not read", help)
            elif folder.name not in kinds:
                meant = nearest(folder.name, kinds)
                add = f"add schemas/{game.id}/{folder.name if is_name(folder.name) else slug(folder.name)}.schema.json"
                help = (
                    f"did you mean {shown(meant)}? For a new kind, {add}"
                    if meant
                    else f"{add}, or {suggestion('', kinds)}"
                )
                folders.stray(
                    folder, f"{game.name} has no kind {shown(folder.name)}, so this folder is not read", help
                )
                for item in folders.within(folder) if meant else ():
                    yield f"{game.id}/{meant}/{item.name.partition('.')[0]}", None, None
            else:
                for name, file in folders.entries(folder).items():
                    key = f"tables/{name}" if folder.name == "tables" else folder.name
                    if file and key not in game.schemas and key not in broken:
                        meant = nearest(
                            name, [kind[7:] for kind in game.schemas if kind.startswith("tables/")]
                        )
                        help = (
                            f"did you mean {shown(meant)}? If not, " * bool(meant)
                            + f"add schemas/{game.id}/{key}.schema.json"
                        )
                        folders.stray(file, f"the table {shown(name)} has no schema, so it is not read", help)
                        yield f"{game.id}/tables/{meant or name}", None, None
                    yield f"{game.id}/{folder.name}/{name}", file, game.schemas.get(key)
