"""What a kind is called, and the order of its entries."""

from gearbook.core.base.ordering import NameKey, name_key
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.display.values import title


def kind_title(entries: Entries, game: Game, kind: str) -> str:
    return title(entries.shape(game, kind), kind)


def name_order(entry: Entry) -> NameKey:
    """A sort key: by name, in the alphabet of its game."""
    return name_key(entry.name, entry.game.base.language)


def reading_order(entry: Entry) -> tuple[float, NameKey]:
    """A sort key: rules go by their `order`, and all else by name."""
    order = entry.fields.get("order", 0) if entry.kind == "rules" else 0
    return order, name_order(entry)
