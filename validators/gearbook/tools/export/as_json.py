"""The resolved catalog as JSON, for programs."""

from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game

FORMAT = 1
"""It goes up when a key is removed or changes its meaning, not when one is added."""


def scope_of(catalog: Catalog, scope: str) -> tuple[Game, str]:
    """The game and the kind, if any, that `GAME[/KIND]` names."""
    id, _, kind = scope.partition("/")
    if id in catalog.all_games and id not in catalog.games:
        raise Refused(f"{id} is a pack that --pack or --source-only leaves out; export it without that")
    if id not in catalog.games:
        raise Refused(f"there is no game {shown(id)}; {suggestion(id, catalog.all_games)}")
    game = catalog.games[id]
    kinds = sorted({name.split("/")[0] for name in game.schemas})
    if kind and kind not in kinds:
        raise Refused(f"{id} has no kind {shown(kind)}; {suggestion(kind, kinds)}")
    return game, kind


def _game(game: Game) -> dict[str, Any]:
    authors = game.fields.get("authors", [])
    fields = game.fields | {"authors": [authors] if isinstance(authors, str) else authors}
    return {"id": game.id} | {key: fields[key] for key in sorted(fields) if key != "format"}


def edits_json(entry: Entry) -> dict[str, Any]:
    """The keys that only an entry with edits or modifiers has."""
    modifiers = [{"id": each.modifier.id, "value": each.value} for each in entry.modifiers]
    found = {"item_origins": entry.item_origins, "modifiers": modifiers}
    return {key: value for key, value in found.items() if value}


def _entry(catalog: Catalog, entry: Entry) -> dict[str, Any]:
    # The schema's order, so that moving a line in a file changes nothing here.
    keys = [
        key for key in entry.schema.shape.fields | dict.fromkeys(sorted(entry.fields)) if key in entry.fields
    ]
    origins = entry.origins
    return {
        "id": entry.id,
        "fields": {key: entry.fields[key] for key in keys},
        "derived": catalog.derived(entry),
        "origins": {key: origins[key] for key in keys},
    } | edits_json(entry)


def own(catalog: Catalog, game: Game, kind: str) -> list[Entry]:
    """The entries that a game or pack adds or amends; of one kind, or with none named of all."""
    return [e for e in resolved(catalog, game, kind) if any(file.game == game.id for file in e.documents)]


def resolved(catalog: Catalog, game: Game, kind: str) -> list[Entry]:
    """Its own, and those of the packs that extend it."""
    above = {each.id for each in catalog.games.values() if game in each.lineage}
    return [
        entry
        for entry in catalog.entries.values()
        if (not kind or (entry.kind == kind and entry.game.shares(kind, game)))
        and any(document.game in above for document in entry.documents)
    ]


def catalog_json(catalog: Catalog, scope: str = "", with_packs: bool = False) -> dict[str, Any]:
    """Games and entries, each sorted by id.

    A `scope` of `GAME[/KIND]` keeps the entries that this game or pack adds or amends, or `with_packs`
    those of its packs too, and the games that they owe anything to.
    """
    entries, games = list(catalog.entries.values()), set(catalog.games)
    if scope:
        game, kind = scope_of(catalog, scope)
        entries = (resolved if with_packs else own)(catalog, game, kind)
        games = {each.id for each in game.lineage}.union(*(entry.origins.values() for entry in entries))
    return {
        "format": FORMAT,
        "games": [_game(catalog.games[id]) for id in sorted(games)],
        "entries": [_entry(catalog, entry) for entry in sorted(entries, key=lambda entry: entry.id)],
    }
