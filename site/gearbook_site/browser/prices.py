"""What each row of a kind's table costs, exactly, for picking at random up to a price."""

from functools import cache
from typing import Any

from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook_site.browser.cards import total_json, totalled
from gearbook_site.browser.totals import Totals
from gearbook_site.packs.choices import Choices
from gearbook_site.pages.kinds import Shelf


def _price_stat(view: WordedView, game: Game, kind: str) -> tuple[str, Shape] | None:
    """The number or amount that is or was called `price` or `cost`; or else the first that is money."""
    fields, derived = view.entries.shape(game, kind).fields, view.derived_shapes(game, kind)
    totals = totalled(view, game, kind)
    numbers = {
        key: shape for key, shape in fields.items() if "integer" in shape.types or shape.get("x-measure")
    }
    stats = numbers | totals
    money = {key: shape for key, shape in (stats | derived).items() if shape.get("x-measure") == "money"}
    for name in ("price", "cost"):
        for key, shape in stats.items():
            if name == key or name in shape.get("x-formerly", ()):
                return key, shape
    return next(iter(money.items()), None)


def price_list(choices: Choices, shelf: Shelf) -> dict[str, Any]:
    """`stat` says how prices are written. An entry whose price is unknown, even in part, has none."""
    stat_of = cache(lambda view, game: _price_stat(view, game, shelf.kind))
    totals_of = cache(Totals)

    def stat(view: WordedView, game: Game) -> dict[str, Any] | None:
        found = stat_of(view, game)
        return {"key": found[0]} | total_json(view, game, *found) if found else None

    def price(view: WordedView, entry: Entry) -> dict[str, Any] | None:
        """Of a whole lot, as the table has it."""
        if not (found := stat_of(view, entry.game)):
            return None
        known, lacking = totals_of(view, entry.game).share(entry, found[0])
        if known is None or lacking:
            return None
        fact, lot = view.share(entry, found[0]), bundles.lot(entry) or 1
        return {
            "amount": str(known * lot),
            "lot": lot,
            "mark": fact.mark if fact else "",
            "isInCell": fact is not None and fact is view.cell(entry, found[0]),
        }

    return {
        "stat": choices.for_browser(choices.varied(shelf.game, stat)),
        "prices": {entry.id: choices.for_browser(choices.varied(entry, price)) for entry in shelf.entries},
    }
