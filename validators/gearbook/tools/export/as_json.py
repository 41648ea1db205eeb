"""The resolved catalog as JSON, for programs."""

from typing import Any

from gearbook.core.catalog import Catalog
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Applied, Entry
from gearbook.core.model.games import Game
from gearbook.tools.export.scope import entries_with_packs, own_entries, scope_of

FORMAT = 1
"""It goes up when a key is removed or changes its meaning, not when one is added."""


def _game(game: Game) -> dict[str, Any]:
    authors = game.fields.get("authors", [])
    fields = game.fields | {"authors": [authors] if isinstance(authors, str) else authors}
    return {"id": game.id} | {key: fields[key] for key in sorted(fields) if key != "format"}


def _modifier(applied: Applied) -> dict[str, Any]:
    found = {"id": applied.modifier.id, "value": applied.value}
    return found | {"house": True} if applied.modifier.is_house_modifier else found


def _house_fields(catalog: Catalog, entry: Entry) -> list[str]:
    """Those that a house modifier changes in one of the authors' entries, which `origins` cannot tell."""
    if entry.game.is_house or not entry.has_house_modifier:
        return []
    book, stated = (
        each.entries[entry.id].fields for each in (catalog.without_house_packs, catalog.as_stated)
    )
    return sorted(key for key in entry.fields if book.get(key) != stated.get(key))


def _edits(catalog: Catalog, entry: Entry) -> dict[str, Any]:
    """The keys that only an entry with edits or modifiers has."""
    found = {
        "item_origins": entry.item_origins,
        "modifiers": [*map(_modifier, entry.modifiers)],
        "house_fields": _house_fields(catalog, entry),
    }
    return {key: value for key, value in found.items() if value}


def entry_json(catalog: Catalog, entry: Entry) -> dict[str, Any]:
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
        "amounts": {
            key: {"value": as_json(amount.value), "unit": amount.unit}
            for key, amount in catalog.amounts(entry).items()
        },
    } | _edits(catalog, entry)


def catalog_json(catalog: Catalog, scope: str = "", with_packs: bool = False) -> dict[str, Any]:
    """Games and entries, each sorted by id.

    A `scope` of `GAME[/KIND]` keeps the entries that this game or pack adds or amends, or `with_packs`
    those of its packs too, and the games that they owe anything to.
    """
    entries, games = list(catalog.entries.values()), set(catalog.games)
    if scope:
        game, kind = scope_of(catalog, scope)
        entries = entries_with_packs(catalog, game, kind) if with_packs else own_entries(catalog, game, kind)
        games = {each.id for each in game.lineage}.union(*(entry.origins.values() for entry in entries))
    return {
        "format": FORMAT,
        "games": [_game(catalog.games[id]) for id in sorted(games)],
        "entries": [entry_json(catalog, entry) for entry in sorted(entries, key=lambda entry: entry.id)],
    }
