"""What a kind is called, the order of a game's kinds, and that of their entries."""

from collections.abc import Callable, Iterable

from gearbook.core.base.ordering import NameKey, name_key
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.display.values import title


def kind_title(entries: Entries, game: Game, kind: str) -> str:
    return title(entries.shape(game, kind), kind)


def listed_kinds(game: Game, applying: Iterable[Game]) -> list[str]:
    """Those that a game and its `applying` packs put first. A pack's come before its base's."""
    family = sorted((each for each in applying if each.base is game.base), key=lambda each: len(each.lineage))
    return [*dict.fromkeys(kind for each in reversed(family) for kind in each.listed_kinds)]


def kind_order(game: Game, applying: Iterable[Game]) -> Callable[[str], int]:
    """A sort key, by which the kinds that are not listed follow in the order that they had."""
    places = {kind: place for place, kind in enumerate(listed_kinds(game, applying))}
    return lambda kind: places.get(kind, len(places))


def name_order(entry: Entry) -> NameKey:
    """A sort key: by name, in the alphabet of its game."""
    return name_key(entry.name, entry.game.base.language)


def reading_order(entry: Entry) -> tuple[float, NameKey]:
    """A sort key: rules go by their `order`, and all else by name."""
    order = entry.fields.get("order", 0) if entry.kind == "rules" else 0
    return order, name_order(entry)
