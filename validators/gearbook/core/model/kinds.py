"""Which kinds each game has: those built in, those that it extends, and one for each of its schemas."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from gearbook.core.base.problems import Mistake, Problem, Source, Trail
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import shown, suggestion
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.core.reading.folders import YAML, Folders, Item
from gearbook.core.reading.schema_files import Schemas
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.messages import about
from gearbook.core.schema.pack_changes import Change
from gearbook.core.schema.parts import Part, parts_of
from gearbook.core.schema.shapes import Shape, kinds_of

KIND_FILE = re.compile(r"schemas/([^/]+)/((?:tables/)?[^\W_][^/\s.#%?]*)\.schema\.json")


def _field_names(parts: Iterable[Part]) -> list[str]:
    return sorted({key for part in parts for key in part.get("properties", ())})


def _was(old: str, kind: str) -> str:
    return f"{shown(old)} is a former name of the kind {shown(kind)}"


def _former_kinds(game: Game, own: dict[str, Schema | None]) -> dict[str, str]:
    """What `Game.former_kinds` will have, once the game has its `own` schemas."""
    found = dict(game.extends.former_kinds) if game.extends else {}
    for kind, schema in own.items():
        if schema and "/" not in kind:
            found |= {old: kind for old in Shape([schema.own]).former_names if old not in own}
    return {old: kind for old, kind in found.items() if old not in game.schemas}


def _break(game: Game, kind: str) -> None:
    game.schemas.pop(kind, None)
    game.broken_kinds.add(kind)


def _built_in(schemas: Schemas, name: str, common: Part | None) -> Schema:
    file = f"schemas/{name}.schema.json"
    schemas.add(Item(str(SHIPPED / file), file, False), trusted=True)
    schema, _ = schemas.load(file, common)
    assert schema
    return schema


@cache
def formula_schemas() -> dict[str, Schema]:
    """Read apart from a project's schemas, which may have files of the same names."""
    schemas = Schemas([])
    common = _built_in(schemas, "entry", None).own
    _built_in(schemas, "formulas", None)
    found = {kind: _built_in(schemas, kind, None) for kind in FORMULA_KINDS}
    # What a modifier `takes` may be more than a trait's, so its own schema says.
    fields = {key: field for key, field in common["properties"].items() if key != "takes"}
    commons = dict.fromkeys(found, common) | {"modifiers": common | {"properties": fields}}
    return {
        kind: Schema(each.file, each.own, commons[kind], has_formulas=True) for kind, each in found.items()
    }


class OwnSchema(NamedTuple):
    """A file in a game's or a pack's folder of schemas, which is None if it is broken, and all its parts."""

    file: str
    kind: str
    schema: Schema | None
    written: list[Part]


class _Extension(NamedTuple):
    """What one pack's schema does to a kind: the `fields` that it adds, and its `changes`."""

    pack: Game
    file: str
    fields: set[str]
    changes: list[Change]


def _settings(changes: list[Change]) -> dict[Trail, Any]:
    """By its place, each thing that can be only one way. The choices of two packs add up."""
    found: dict[Trail, Any] = {}
    for change in changes:
        if change.keyword == "x-labels":
            found |= {(*change.place, choice): label for choice, label in change.value.items()}
        elif change.keyword != "enum":
            found[change.place] = change.value
    return found


def _disagreements(kind: str, own: _Extension, other: _Extension) -> Iterator[Mistake]:
    """Between two packs that apply together, of which neither extends the other."""
    ways_out = "let one pack extend the other, or make one `optional`"
    for key in sorted(own.fields & other.fields):
        message = f"{shown(key)} is a field of {kind} already, from {other.file}"
        yield Mistake("broken-schema", message, f"give it another name, {ways_out}", ("properties", key))
    theirs = _settings(other.changes)
    for place, value in _settings(own.changes).items():
        if theirs.get(place, value) != value:
            what = (
                "chooses other columns" if place == ("x-columns",) else f"calls this {shown(theirs[place])}"
            )
            message = f"{other.file} {what}, and the two packs apply together"
            yield Mistake("doubtful-schema", message, f"make them agree, {ways_out}", place)


class Kinds:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.own_parts: list[tuple[Game, Part]] = []
        """All that the project's own games have in their schemas, as it was written."""
        self.own_schemas: dict[Game, list[OwnSchema]] = {}
        """For each game, bases first, the files that describe a kind, whether or not they can be used."""
        self._extensions: dict[tuple[Game, str], list[_Extension]] = {}
        self._schemas = Schemas(problems)
        self._common = _built_in(self._schemas, "entry", None).own
        self.of_game_file = _built_in(self._schemas, "game", None)
        self._of_every_game = {
            kind: _built_in(self._schemas, kind, self._common) for kind in BOOK_KINDS if kind != "tables"
        } | formula_schemas()

    def read(self, folders: Folders, items: Iterable[Item], trusted: bool) -> None:
        for item in items:
            files = folders.below(item) if item.is_folder else [item]
            for file in files:
                if file.file.endswith(".json") and file.file not in self._schemas.files:
                    self._schemas.add(file, trusted)
                elif YAML.fullmatch(file.name):
                    help = "move an entry to catalog/, and write a schema as KIND.schema.json"
                    folders.stray(file, "a YAML file under schemas/ is not read", help)

    def names(self, game: Game) -> list[str]:
        """The folders that a game may have."""
        return sorted({kind.split("/")[0] for kind in (*game.schemas, *game.broken_kinds, "tables")})

    def give_to(self, games: Iterable[Game], in_use: set[str]) -> None:
        """Fill in each game's `schemas`, bases first. `in_use` are the kinds that have a folder."""
        by_game: dict[str, list[OwnSchema]] = {}
        for match in filter(None, map(KIND_FILE.fullmatch, list(self._schemas.files))):
            by_game.setdefault(match[1], []).append(OwnSchema(match[0], match[2], *self._load(match[0])))
        for game in games:
            game.schemas.update(self._inherited(game))
            game.broken_kinds.update(game.extends.broken_kinds if game.extends else ())
            self.own_schemas[game] = [*self._kinds_among(game, by_game.get(game.id, []), in_use)]
            added = [each for each in self.own_schemas[game] if self._add(game, each)]
            for each in added:  # only now, since a schema may name a kind whose file comes later
                self._require_sound(game, each)
            if "modifiers" in in_use:
                for kind in game.equipment:
                    game.schemas[kind].has_modifiers = True

    def _load(self, file: str) -> tuple[Schema | None, list[Part]]:
        return self._schemas.load(file, self._common)

    def _inherited(self, game: Game) -> dict[str, Schema]:
        return game.extends.schemas if game.extends else self._of_every_game

    def _kinds_among(self, game: Game, files: list[OwnSchema], in_use: set[str]) -> Iterator[OwnSchema]:
        """Those that describe a kind, each under that kind's present name."""
        former = _former_kinds(game, {each.kind: each.schema for each in files})
        for file, named, schema, written in files:
            kind = former.get(named, named)
            if self._only_lends(file, schema) and kind.split("/")[0] not in in_use:
                continue
            if kind != named:
                help = f"rename this file to {kind}.schema.json"
                self.problems.append(Source(file).problem("former-name", (0, 0), _was(named, kind), help))
            if schema and former:
                self._follow_kinds(schema, written, former)
            yield OwnSchema(file, kind, schema, written)

    def _add(self, game: Game, own: OwnSchema) -> bool:
        """As a new kind, or as an extension of an inherited one. Whether it could be."""
        file, kind, schema, written = own
        if kind in BOOK_KINDS or (kind in game.schemas and game.schemas[kind].has_formulas):
            message = f"{shown(kind)} already has a schema, from Gearbook"
            help = "give this kind another name, or delete the file"
            self.problems.append(Source(file).problem("broken-schema", (0, 0), message, help))
            return False
        if schema and kind not in game.schemas:
            game.schemas[kind] = schema
        elif schema and self._may_extend(game, kind, schema, written):
            game.schemas[kind] = game.schemas[kind].extended(schema)
        else:
            _break(game, kind)
        return kind in game.schemas

    def _require_sound(self, game: Game, own: OwnSchema) -> None:
        if not (schema := game.schemas.get(own.kind)):
            return
        if found := self._dangling(game, schema, own.written) + self._clashing(schema, own.written):
            for mistake in found:
                self._schemas.report("broken-schema", *mistake)
            _break(game, own.kind)
        elif not game.document.shipped:
            self.own_parts += [(game, part) for part in own.written]

    def _may_extend(self, game: Game, kind: str, schema: Schema, written: list[Part]) -> bool:
        """A pack may change no field's type, nor add a field that a pack beside it adds."""
        old = game.schemas[kind]
        found = old.changes_by(schema)
        changes = [each for each in found if isinstance(each, Change)]
        mistakes = [each for each in found if isinstance(each, Mistake)]
        own = _Extension(
            game, schema.file, schema.own.get("properties", {}).keys() - old.shape.fields, changes
        )
        if not game.optional:
            others = self._extensions.setdefault((game.base, old.file), [])
            for other in others:
                if other.pack not in game.lineage:
                    mistakes += _disagreements(kind, own, other)
            others.append(own)
        for mistake in mistakes:
            if mistake.rule == "broken-schema" or not self._schemas.has_problem(written[0], mistake.trail):
                self._schemas.report(mistake.rule, written[0], mistake.trail, mistake.message, mistake.help)
        return all(mistake.rule != "broken-schema" for mistake in mistakes)

    def _follow_kinds(self, schema: Schema, written: list[Part], former: dict[str, str]) -> None:
        """Read each former name in an `x-ref` as the present one."""
        for part in written:
            for n, name in enumerate(kinds_of(Shape([part]))):
                if "x-ref" in part and name in former:
                    trail: Trail = ("x-ref",) if isinstance(part["x-ref"], str) else ("x-ref", n)
                    self._schemas.report_former(part, trail, _was(name, former[name]), former[name])
        for part in parts_of(schema.own):
            if "x-ref" in part and not former.keys().isdisjoint(names := kinds_of(Shape([part]))):
                part["x-ref"] = [former.get(name, name) for name in names]

    def problem_at(self, rule: str, part: Part, trail: Trail, message: str, help: str) -> Problem:
        return self._schemas.problem(rule, part, trail, message, help)

    def doubt(self, part: Part, keyword: str, message: str, help: str) -> None:
        self._schemas.report("doubtful-schema", part, keyword, message, help)

    def _only_lends(self, file: str, schema: Schema | None) -> bool:
        """Whether a file looks like definitions for other schemas, rather than a kind."""
        shape = Shape([schema.own if schema else {"type": "object"}])
        return file in self._schemas.referred_to or not (shape.fields or "object" in shape.types)

    def _dangling(self, game: Game, schema: Schema, written: list[Part]) -> list[tuple[Part, str, str, str]]:
        """Our own keywords, where they name something that does not exist."""
        tables = [kind[7:] for kind in (*game.schemas, *game.broken_kinds) if kind.startswith("tables/")]
        known: dict[str, tuple[str, Any]] = {
            "x-ref": ("kind", self.names(game)),
            "x-rows": ("table", tables),
        }
        anywhere: list[str] = []
        if any("x-at-most" in part for part in written):
            inherited = parts_of(schema.own) if schema.extensions else ()
            known["x-at-most"] = ("field", _field_names([*written, *inherited]))
            anywhere = _field_names(part for each in game.schemas.values() for part in parts_of(each.own))
        if "units" not in game.document.faulty:
            known["x-measure"] = ("measure under `units` in game.yaml", game.measures)
        found = []
        for part in written:
            if part.get("type") == "array" and "x-ref" in part:
                found.append(
                    (part, "x-ref", "`x-ref` is for text, and this is a list", "move it into `items`")
                )
            for name in part.get("x-at-most", "").split(".")[1:]:
                if name not in anywhere and not game.broken_kinds:
                    message = f"`x-at-most` names {shown(name)}, but no kind has such a field"
                    found.append((part, "x-at-most", message, suggestion(name, anywhere)))
            for keyword in part.keys() & known.keys():
                what, names = known[keyword]
                named = kinds_of(Shape([part])) if keyword == "x-ref" else [part[keyword].partition(".")[0]]
                for name in named:
                    if (game.present_kind(name) if keyword == "x-ref" else name) not in names:
                        message = f"{shown(keyword)} names {shown(name)}, but there is no such {what}"
                        found.append(
                            (part, keyword, message, suggestion(name, names) if names else "add it first")
                        )
        return found

    def _clashing(self, schema: Schema, written: list[Part]) -> list[tuple[Part, str, str, str]]:
        """Whatever in a kind's schema no entry could satisfy."""
        own, common, found = Shape([schema.own]), Shape([self._common]), []
        if own.types and "object" not in own.types:
            message = "a kind's schema describes an entry, which is a set of fields"
            found.append((written[0], "type", message, 'write "type": "object"'))
        for key in own.fields.keys() & schema.shared.keys():
            if own.fields[key].types and not own.fields[key].types & common.fields[key].types:
                part = next(
                    part["properties"][key]
                    for part in written
                    if isinstance(part.get("properties", {}).get(key), dict)
                )
                message = f"{shown(key)} is a field of every entry, with another type"
                help = about(common.fields[key], "give your field another name")
                found.append((part, "type", message, help))
        return found
