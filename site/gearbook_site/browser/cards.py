"""Entries in plain words, for the pages that the browser puts together: comparisons, loadouts and cards."""

from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, lru_cache, partial
from itertools import chain
from typing import Any

from gearbook.core.formulas.values import left_out
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE, Game
from gearbook.core.schema.shapes import Shape
from gearbook.display import origins
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.display.kinds import kind_title
from gearbook.display.marks import joined
from gearbook.display.traits import traits
from gearbook.display.values import Value, title
from gearbook.tools.export.pictures import SMALL, Version
from gearbook_site.browser.totals import Totals
from gearbook_site.packs.choices import Choices
from gearbook_site.pages.colours import accent
from gearbook_site.pages.kinds import Shelf
from gearbook_site.pages.modifiers import every_modifier


def totalled(view: WordedView, game: Game, kind: str) -> dict[str, Shape]:
    """What a loadout adds up for a kind: its own fields, its derived stats, and what its bundles hold."""
    derived = view.derived_shapes(game, kind)
    found = {}
    for name, shape in derived.items():
        if f"{name}_at_least" in derived:
            key = name.removeprefix("total_")
            found[key] = Shape([{"title": title(Shape([]), key)}, *shape.sure])
    own = {name: {"allOf": [*shape.sure, {"type": "number"}]} for name, shape in derived.items()}
    return (
        found
        | bundles.totalled(Shape([{"properties": own}]))
        | bundles.totalled(view.entries.schema(game, kind).shape)
    )


def _amounts(
    view: WordedView, entry: Entry, keys: Iterable[str], totals: Totals
) -> dict[str, dict[str, Any]]:
    """What one adds to each total: the `known` part, whether that `isWhole`, and the `stat` that says so."""
    amounts = {}
    for key in keys:
        known, lacking = totals.share(entry, key)
        if known is None and not lacking:
            continue
        amounts[key] = {"known": str(known or 0), "isWhole": not lacking}
        if fact := view.share(entry, key):
            amounts[key] |= {"stat": fact.key, "mark": fact.mark}
    return amounts


def _uses(view: WordedView, entry: Entry) -> list[dict[str, Any]]:
    """Each field that a loadout ticks off, with the `most` that a copy has, if that is known."""
    found, shape = [], entry.shape
    for key, field in shape.fields.items():
        most = entry.fields.get(key, left_out(shape, key)) if field.is_counter else None
        if type(most) is int and most > 0:
            fact = view.facts(entry).get(key)
            found.append(
                {"key": key, "label": title(field, key), "most": most, "mark": fact.mark if fact else ""}
            )
    return found


def _mark(cell: Value | None) -> str:
    return joined(leaf.mark for leaf in cell.leaves) if cell else ""


def blocks_json(value: Value) -> list[Any]:
    """A text that has a table: each paragraph's words, and each table's `rows` and `alignments`."""
    return [block if isinstance(block, str) else asdict(block) for block in value.blocks]


def _piece(leaf: Value) -> list[Any]:
    piece: list[Any] = [leaf.text, leaf.target.id if leaf.target else None]
    return [*piece, leaf.mark] if leaf.mark else piece


@lru_cache(maxsize=4096)
def _stat(fact: Fact, shown: Fact | None, large: bool) -> dict[str, Any]:
    """`rows` has a table's headings and then its rows. `rest` is what is left of one that repeats others.

    One that names entries has its text again as `pieces`, each with the id that it links to, if any.
    So has one that is only `partly` a pack's, with a mark on those that are; `cells` marks its table alike.
    """
    value = fact.value
    stat: dict[str, Any] = {"key": fact.key, "label": fact.label, "text": value.text}
    notes = {
        "mark": fact.mark,
        "partly": fact.partly,
        "large": large,
        "derived": not fact.origin,
        "worded": fact.worded,
    }
    if fact.tabular:
        cells = (
            [cell.text if (cell := row.under(label)) else "—" for label in value.labels]
            for row in value.parts
        )
        stat["rows"] = [value.labels, *cells]
        if fact.partly:
            stat["cells"] = [[_mark(row.under(label)) for label in value.labels] for row in value.parts]
    if value.blocks:
        stat["blocks"] = blocks_json(value)
    if fact.partly or any(leaf.target for leaf in value.leaves):
        stat["pieces"] = [_piece(leaf) for leaf in value.leaves if leaf.text]
    if shown is not fact:
        stat["rest"] = shown.value.text if shown else ""
    return stat | {key: each for key, each in notes.items() if each}


def _card(view: WordedView, entry: Entry, fields: dict[str, Shape], totals: Totals) -> dict[str, Any]:
    stats, shown = view.stats(entry), view.shown(entry)
    large = [fact.key for fact in (*view.headline(entry), view.lead(entry)) if fact]
    pictured = view.picture(entry)
    small = pictured and Version(pictured.picture, SMALL)
    text = view.facts(entry).get("text")
    more = {
        "blocks": text and blocks_json(text.value),
        "uses": _uses(view, entry),
        "lot": bundles.lot(entry) if bundles.lot(entry) != 1 else None,
        "removed": origins.removed(view, entry),
        "picture": pictured and small and {"file": small.file, "size": small.size, "credit": pictured.credit},
    }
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
            for trait in dict.fromkeys(chain(*traits(view, entry).values()))
            if (rule := view.words(trait, "summary"))
        ],
        "wanted": view.wanted(entry),
        "amounts": _amounts(view, entry, fields, totals),
    } | {key: each for key, each in more.items() if each}


def total_json(view: WordedView, game: Game, key: str, shape: Shape) -> dict[str, Any]:
    units = view.entries.notation(game).units.get(shape.get("x-measure"), {})
    return {
        "label": title(shape, key),
        "unit": shape.get("x-unit", ""),
        "units": [[unit, str(worth)] for unit, worth in units.items()],
        "mayBeNegative": Totals(view, game).may_be_negative(key),
    }


def of_kind(kind: str, view: WordedView, game: Game) -> dict[str, Any]:
    totals = {key: total_json(view, game, key, shape) for key, shape in totalled(view, game, kind).items()}
    shapes = view.derived_shapes(game, kind)
    caveats = {key: about for key, shape in shapes.items() if (about := shape.get("description"))}
    catch_alls = {key: words for key, shape in shapes.items() if (words := shape.get("x-catch_all"))}
    found = {"kind": kind_title(view.entries, game, kind), "totals": totals, "caveats": caveats}
    return found | ({"catchAlls": catch_alls} if catch_alls else {})


def _credit(game: Game) -> str:
    if game.is_house:
        return f"{game.name} · {game.fields.get('notice', HOUSE)}"
    return f"{game.base.name} · {game.name}" if game.extends else game.name


def deck(choices: Choices, shelf: Shelf) -> dict[str, Any]:
    """The entries whose ids start with this shelf's, by NAME."""
    game, cards = shelf.game, {}
    fields = cache(lambda view: totalled(view, game, shelf.kind))
    totals = cache(lambda view: Totals(view, game))
    for entry in (entry for entry in shelf.entries if entry.game is game):
        name = choices.stated(entry).name
        gone = [
            (at, {"name": name, "withdrawn": pack.name}) for pack, at in choices.withdrawals(entry).items()
        ]
        faces = choices.varied(entry, lambda view, there: _card(view, there, fields(view), totals(view)))
        cards[entry.slug] = choices.for_browser([*faces, *gone])
    names = [slug for modifier in every_modifier(choices, game.base) for slug in modifier.slugs]
    return {
        "game": game.base.id,
        "gameName": game.base.name,
        "credit": _credit(game),
        "mark": game.mark,
        "accent": accent(game),
        "stats": choices.for_browser(choices.varied(game, partial(of_kind, shelf.kind))),
        "cards": cards,
    } | ({"modifiers": names} if names else {})
