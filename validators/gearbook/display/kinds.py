"""What a kind is called, and the order of its entries."""

from gearbook.core.base.ordering import NameKey, name_key
from gearbook.core.base.words import capitalised
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.values import title


def kind_title(game: Game, kind: str) -> str:
    return title(game.schemas[kind].shape, kind) if kind in game.schemas else capitalised(kind)


def reading_order(entry: Entry) -> tuple[float, NameKey]:
    """A sort key: rules go by their `order`, and all else by name."""
    order = entry.fields.get("order", 0) if entry.kind == "rules" else 0
    return order, name_key(entry.name)
