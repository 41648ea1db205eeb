"""Whose an entry's stats are: the game's, a pack's, or worked out."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.display.house_values import UNSTATED, givers, leaves
from gearbook.display.values import Value, present, title

MOST_NAMED = 6


def _shares(view: WordedView, entry: Entry, fact: Fact) -> Iterator[tuple[Game | None, str]]:
    """Each giver of a stat, with its label; and where there are several, with that one's items."""
    items: dict[Game | None, dict[object, None]] = defaultdict(dict)
    for trail, game in givers(view.entries, entry, view.twin(entry), fact.key, fact.shape).items():
        items[game][trail[:1]] = None
    value = view.facts(entry)[fact.key].value
    for game, steps in items.items():
        names = [part.name for n, part in enumerate(value.parts) if (n,) in steps]
        is_told = len(items) > 1 and 0 < len(names) <= MOST_NAMED
        yield game, f"{fact.label} ({', '.join(names)})" if is_told else fact.label


def labels(view: WordedView, entry: Entry) -> dict[Game | str, list[str]]:
    """The labels of its stats by who set them, or as `derived`, or as moved by some `house` rule."""
    found: dict[Game | str, list[str]] = defaultdict(list)
    for fact in view.shown(entry).values():
        if not fact.origin:
            found["derived"].append(fact.label)
        elif not (fact.house or fact.origin.extends):
            found[fact.origin].append(fact.label)
        else:
            for game, label in _shares(view, entry, fact):
                found[game or "house"].append(label)
    return dict(found)


def contributors(view: WordedView, entry: Entry) -> list[Game]:
    """The game, and the packs that had a hand in it."""
    ids = {entry.game.base.id, entry.game.id, *entry.origins.values()}
    ids |= {origin.game for origin in entry.removed.values()}
    ids |= {
        entry.origin((key, *trail)).game
        for key in entry.edited
        for trail, _ in leaves(entry.fields[key], UNSTATED, Shape([]), entry.game.notation)
    }
    return sorted((view.catalog.games[id] for id in ids), key=lambda game: (len(game.lineage), game.id))


def removed(view: WordedView, entry: Entry) -> list[str]:
    """The book's stats, and the items of its lists, that packs take away."""
    if not (view.source and (twin := view.twin(entry))):
        return []
    facts, found = view.facts(entry), []
    for was in view.source.stats(twin):
        if was.origin and was.key not in facts:
            found.append(was.label)
        elif was.origin and (lost := was.value.lacking_in(facts[was.key].value)):
            found.append(f"{was.label} ({', '.join(part.name for part in lost)})")
    return found


def _setters(
    origin: Origin, raw: Any, shape: Shape, value: Value, way: str = ""
) -> Iterator[tuple[str, str]]:
    """The game or pack that set each item or cell, with the names that lead to it."""
    if not origin.inner:
        yield origin.game, way
    elif isinstance(raw, dict):
        shape = shape.given(raw)
        for key, inner in raw.items():
            label = title(shape.field(key), key)
            part = value.under(label) or present(inner, shape.field(key))  # a sentence has no parts
            yield from _setters(origin.at((key,)), inner, shape.field(key), part, f"{way} {label}".strip())
    else:
        for n, (item, part) in enumerate(zip(raw, value.parts, strict=True)):
            yield from _setters(origin.at((n,)), item, shape.item(n), part, f"{way} {part.name}".strip())


def other_hands(view: WordedView, entry: Entry, fact: Fact) -> str:
    """Who but its own game or pack set a field, and which items. Empty where no other changed it."""
    twin, notation = view.twin(entry), view.entries.notation(entry.game)
    if twin and notation.are_equal(fact.raw, twin.fields.get(fact.key, UNSTATED), fact.shape):
        return ""
    names_by_game: dict[str, list[str]] = defaultdict(list)
    for game, name in _setters(entry.origin((fact.key,)), fact.raw, fact.shape, fact.value):
        names_by_game[game].append(name)
    said = [
        f"{game}: {', '.join(names)}" if any(names) else game
        for game, names in names_by_game.items()
        if game != entry.game.id
    ]
    if (last := entry.origins[fact.key]) not in (*names_by_game, entry.game.id):
        said.append(f"less what {last} removes")
    if not said and fact.house and entry.has_house_modifier and not entry.game.extends:
        return "house"
    return "; ".join(said)
