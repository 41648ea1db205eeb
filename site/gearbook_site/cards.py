"""Entries in plain words, for the pages that the browser puts together: comparisons, loadouts and cards."""

from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from gearbook.core.base.notation import amount
from gearbook.core.formulas.values import plain
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry, Game
from gearbook.core.schema.shapes import Shape
from gearbook_site.colours import accent
from gearbook_site.shelves import Shelf
from gearbook_site.values import title
from gearbook_site.views import Fact, View


def totalled(view: View, game: Game, kind: str) -> dict[str, Shape]:
    """What a loadout adds up for a kind: its own fields, its derived stats, and what its bundles hold."""
    derived = view.derived_shapes(game, kind)
    found = {}
    for name, shape in derived.items():
        if f"{name}_at_least" in derived:
            key = name.removeprefix("total_")
            found[key] = Shape([{"title": title(Shape([]), key)}, *shape.sure])
    own = {name: {"allOf": [*shape.sure, {"type": "number"}]} for name, shape in derived.items()}
    return found | bundles.totalled(Shape([{"properties": own}])) | bundles.totalled(game.schemas[kind].shape)


def _amounts(view: View, entry: Entry, fields: dict[str, Shape]) -> dict[str, tuple[str, bool, bool]]:
    """Each known amount of one, whether it is all of it, and whether it is house."""
    facts, amounts = view.facts(entry), {}
    lot = bundles.lot(entry)
    for key, shape in fields.items():
        for name in (f"{key}-derived", key, f"total_{key}", f"total_{key}_at_least"):
            fact, measure = facts.get(name), shape.get("x-measure")
            if lot and fact and (type(fact.raw) in (int, float) or (measure and isinstance(fact.raw, str))):
                units = (fact.origin or entry.game).units
                value = amount(fact.raw, units[measure]) if isinstance(fact.raw, str) else fact.raw
                amounts[key] = (str(Fraction(plain(value), lot)), not name.endswith("_at_least"), fact.house)
                break
    return amounts


@lru_cache(maxsize=4096)
def _stat(fact: Fact, shown: Fact | None, large: bool) -> dict[str, Any]:
    """`rows` has a table's headings and then its rows. `rest` is what is left of one that repeats others.

    One that names entries has its text again as `pieces`, each with the id that it links to, if any.
    """
    value = fact.value
    stat: dict[str, Any] = {"key": fact.key, "label": fact.label, "text": value.text}
    marks = {"house": fact.house, "large": large, "derived": not fact.origin, "worded": fact.worded}
    if fact.tabular:
        cells = (
            [cell.text if (cell := row.under(label)) else "—" for label in value.labels]
            for row in value.parts
        )
        stat["rows"] = [value.labels, *cells]
    if any(leaf.target for leaf in value.leaves):
        stat["pieces"] = [[leaf.text, leaf.target and leaf.target.id] for leaf in value.leaves if leaf.text]
    if shown is not fact:
        stat["rest"] = shown.value.text if shown else ""
    return stat | {key: True for key in marks if marks[key]}


def _card(view: View, entry: Entry, fields: dict[str, Shape]) -> dict[str, Any]:
    stats, shown = view.stats(entry), view.shown(entry)
    large = [fact.key for fact in (*view.headline(entry), view.lead(entry)) if fact]
    return {
        "name": entry.name,
        "summary": view.words(entry, "summary"),
        "text": view.words(entry, "text"),
        "stats": [
            _stat(fact, shown.get(fact.key), fact.key in large)
            for fact in stats
            if fact.key not in ("needs", "takes")
        ],
        "traits": [
            [trait.name, rule, trait.id]
            for trait in dict.fromkeys(chain(*view.traits(entry).values()))
            if (rule := view.words(trait, "summary"))
        ],
        "wanted": view.wanted(entry),
        "amounts": _amounts(view, entry, fields),
    }


def deck(view: View, shelf: Shelf, former: dict[str, str]) -> dict[str, Any]:
    """The entries whose ids start with this shelf's, by NAME. `former` has the NAMEs that they once had."""
    game, fields = shelf.game, totalled(view, shelf.game, shelf.kind)
    cards = {}
    for entry in shelf.entries:
        if entry.game is game:
            card = cards[entry.slug] = {"whole": _card(view, entry, fields)}
            if view.source and (twin := view.twin(entry)):
                source = _card(view.source, twin, fields)
                card |= {"source": source} if source != card["whole"] else {}
    totals = {
        key: {
            "label": title(shape, key),
            "unit": shape.get("x-unit", ""),
            "units": [[unit, str(n)] for unit, n in game.units.get(shape.get("x-measure"), {}).items()],
        }
        for key, shape in fields.items()
    }
    return {
        "game": game.base.id,
        "gameName": game.base.name,
        "credit": f"{game.name} · {game.fields.get('notice', 'house')}" if game.extends else game.name,
        "kind": shelf.title,
        "house": bool(game.extends),
        "accent": accent(game),
        "totals": totals,
        "caveats": {
            key: about
            for key, shape in view.derived_shapes(game, shelf.kind).items()
            if (about := shape.get("description"))
        },
        "cards": cards,
        "former": former,
    }
