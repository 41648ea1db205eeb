"""The schema files that say something else than they did."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gearbook.core.catalog import Catalog
from gearbook.core.schema.file_schema import Schema
from gearbook.display.values import title
from gearbook.tools.diff import kinds
from gearbook.tools.files.mentions import SCHEMA_NOTE
from gearbook.tools.files.portable_schema import portable


class SchemaChange(NamedTuple):
    """With the titles of the fields that come and go."""

    file: str
    gains: list[str]
    loses: list[str]


class Renaming(NamedTuple):
    """`subject` is `KIND:FIELD` or `KIND:FIELD=CHOICE` as it was. Its titles are what a player reads."""

    game: str
    subject: str
    new: str
    old_title: str
    new_title: str


def _files(catalog: Catalog) -> tuple[dict[str, Schema], dict[str, Schema]]:
    """Those of the kinds, and those with which packs add fields to a kind."""
    schemas = [schema for game in catalog.all_games.values() for schema in game.schemas.values()]
    kinds = {schema.file: schema for schema in schemas if not schema.extensions}
    return kinds, {each.file: each for schema in schemas for each in schema.extensions[-1:]}


def _meaning(schema: Schema, names: Mapping[str, str], renamed: Mapping[str, str]) -> object:
    """What it says, with the rules, the stats and the `renamed` kinds in it under their new names."""

    def respelt(note: re.Match[str]) -> str:
        return re.sub(r'[^"/]+(?=")', lambda word: names.get(word[0], word[0]), note[0])

    text = SCHEMA_NOTE.sub(respelt, json.dumps(portable(schema), ensure_ascii=False))
    return kinds.schema_with_new_names(text, renamed)


def _titles(schema: Schema | None, other: Schema | None) -> list[str]:
    """Of the fields that only the first has."""
    if not schema:
        return []
    common = other.shape.fields if other else schema.shared
    fields = ((key, field) for key, field in schema.shape.fields.items() if key not in common)
    return [title(field, key) for key, field in fields]


def schema_changes(before: Catalog, after: Catalog, renames: Mapping[str, str]) -> Iterator[SchemaChange]:
    """A kind that comes or goes shows in its entries, but the fields that a pack adds may not."""
    names, tables = {}, {}
    for (_, kind, name), (*_, new_name) in ((old.split("/"), new.split("/")) for old, new in renames.items()):
        if kind in ("rules", "derived"):
            dash = "-" if kind == "rules" else "_"
            names[name.replace("-", dash)] = new_name.replace("-", dash)
        elif kind == "tables":
            tables[f"{name}.schema.json"] = f"{new_name}.schema.json"
    (olds, old_additions), (news, additions) = _files(before), _files(after)
    for file in [*olds, *old_additions]:
        game, _, name = file.removeprefix("schemas/").removesuffix(".schema.json").partition("/")
        if present := kinds.renamed_in(before, after, game).get(name):
            held = olds if file in olds else old_additions
            if (moved := f"schemas/{game}/{present}.schema.json") in news or moved in additions:
                held[moved] = held.pop(file)
    files = (olds.keys() & news.keys()) | additions.keys()
    for file, schema in old_additions.items():
        folder, _, name = file.rpartition("/")
        moved = file if file in additions else f"{folder}/{tables.get(name, name)}"
        olds[moved] = schema
        files.add(moved)
    for file in sorted(files):
        old, new = olds.get(file), additions.get(file) or news.get(file)
        if old is new:  # one that comes with Gearbook
            continue
        renamed = kinds.renamed_in(before, after, file.split("/")[1])
        if not (old and new) or _meaning(old, names, renamed) != _meaning(new, names, renamed):
            yield SchemaChange(file, _titles(new, old), _titles(old, new))
