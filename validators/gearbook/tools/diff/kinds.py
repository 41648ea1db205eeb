"""The kinds that have another name, which is one change however many files it touches."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.tools.diff.value_changes import Side

NAMED_IN_KEYS = ("from", "beside")


def renamed_in(before: Catalog, after: Catalog, id: str) -> dict[str, str]:
    """New names by old, of those that a game or pack has."""
    old, new = before.all_games.get(id), after.all_games.get(id)
    if not (old and new):
        return {}
    former = new.former_kinds.items()
    return {name: kind for name, kind in former if name in old.schemas and kind not in old.schemas}


def new_id(before: Catalog, after: Catalog, id: str) -> str:
    """Of an entry that only follows its kind."""
    game, kind, name = id.split("/")
    return f"{game}/{renamed_in(before, after, game).get(kind, kind)}/{name}"


def renamed(before: Catalog, after: Catalog) -> dict[str, str]:
    """As `GAME/KIND`, each for the game or pack that first has it."""
    return {
        f"{id}/{old}": f"{id}/{new}"
        for id, game in after.all_games.items()
        for old, new in renamed_in(before, after, id).items()
        if not (game.extends and game.shares(new, game.extends))
    }


def _with_new_names(value: Any, kinds: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return re.sub(r"[\w-]+", lambda word: kinds.get(word[0], word[0]), value)
    if isinstance(value, list):
        return [_with_new_names(each, kinds) for each in value]
    if isinstance(value, dict):
        return {key: _with_new_names(each, kinds) for key, each in value.items()}
    return value


def _with_new_keys(value: Any, kinds: Mapping[str, str], in_keys: bool = False) -> Any:
    if not isinstance(value, dict):
        return value
    return {
        _with_new_names(key, kinds) if in_keys else key: _with_new_keys(each, kinds, key in NAMED_IN_KEYS)
        for key, each in value.items()
    }


def fields_naming(entry: Entry, kinds: Mapping[str, str]) -> list[str]:
    """Those that can have a kind's name: in an id, in a link, or as a choice that was renamed with it."""
    keys = ["formerly", "text"]
    for key, field in entry.schema.shape.fields.items():
        if kinds.items() & (field.former_choices | field.item().former_choices).items():
            keys.append(key)
    return keys


def alike(side: Side, keys: Collection[str], kinds: Mapping[str, str]) -> Side:
    """A side on which these fields equal the other's, if they differ only in the names of kinds."""
    named = _with_new_names({key: value for key, value in side.meant.items() if key in keys}, kinds)
    shown, meant = (_with_new_keys(each, kinds) for each in (side.shown, side.meant | named))
    return replace(side, shown=shown, meant=meant)


def schema_with_new_names(text: str, kinds: Mapping[str, str]) -> Any:
    """A schema's JSON, with each `x-ref` as a list of present names, and without the kind's former ones."""

    def followed(part: dict[str, Any]) -> dict[str, Any]:
        names = part.get("x-ref")
        names = [names] if isinstance(names, str) else names
        return part | {"x-ref": _with_new_names(names, kinds)} if isinstance(names, list) else part

    if not kinds:
        return json.loads(text)
    return {key: part for key, part in json.loads(text, object_hook=followed).items() if key != "x-formerly"}
