"""Whose an entry's stats are: the game's, a pack's, or worked out."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.games import HOUSE, Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.display.marks import UNSTATED, leaves, mark_of
from gearbook.display.values import Value, present, title

MOST_NAMED = 6


def _shares(view: WordedView, entry: Entry, fact: Fact) -> Iterator[tuple[Game | None, str]]:
    """Each giver of a stat, with its label; and where there are several, with that one's items."""
    items: dict[Game | None, dict[object, None]] = defaultdict(dict)
    for trail, game in view.givers(entry, fact.key, fact.shape).items():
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
        elif not (fact.mark or fact.origin.extends):
            found[fact.origin].append(fact.label)
        else:
            for game, label in _shares(view, entry, fact):
                found[game or HOUSE].append(label)
    return dict(found)


def contributors(view: WordedView, entry: Entry) -> list[Game]:
    """The game, and the packs that had a hand in it."""
    ids = {entry.game.base.id, entry.game.id, *entry.origins.values()}
    editions = (pack for pack, _ in view.layers if pack and pack.base is entry.game.base)
    ids |= {pack.id for pack in editions if pack.mark in view.value_marks(entry)}
    ids |= {origin.game for origin in entry.removed.values()}
    ids |= {
        entry.origin((key, *trail)).game
        for key in entry.edited
        for trail, _ in leaves(entry.fields[key], UNSTATED, Shape([]), entry.game.notation)
    }
    return sorted((view.catalog.games[id] for id in ids), key=lambda game: (len(game.lineage), game.id))


def removed(view: WordedView, entry: Entry) -> dict[str, list[str]]:
    """The stats, and the items of lists, that packs take away; by the mark of those packs."""
    facts, found = view.facts(entry), dict[str, list[str]]()
    gone: set[object] = set()
    for layer, (pack, twin) in zip(view.layers, view.twins(entry), strict=False):
        if not twin:
            break
        for was in layer.beneath.stats(twin):
            if not was.origin or was.key in gone:
                continue
            if was.key not in facts:
                gone.add(was.key)
                label = title(entry.schema.shape.given(twin.fields).field(was.key), was.key)
                found.setdefault(mark_of(pack), []).append(label)
                continue
            lacking = was.value.lacking_in(facts[was.key].value)
            if lost := [part.name for part in lacking if (was.key, part.name) not in gone]:
                gone.update((was.key, name) for name in lost)
                found.setdefault(mark_of(pack), []).append(f"{facts[was.key].label} ({', '.join(lost)})")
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
    if not view.layers:
        return ""
    beneath, notation = view.layers[0].beneath, view.entries.notation(entry.game)
    twin = beneath.entries.current.get(entry.id)
    if twin and notation.are_equal(fact.raw, twin.fields.get(fact.key, UNSTATED), fact.shape):
        return other_hands(beneath, twin, beneath.field(twin, fact.key))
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
    if not said and fact.is_house and entry.has_house_modifier and not entry.game.is_house:
        return HOUSE
    return "; ".join(said)
