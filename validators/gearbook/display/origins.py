"""Whose each part of an entry is, down to one item of a list or one cell of a table."""

from collections import defaultdict
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from gearbook.core.base.problems import Trail
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape

if TYPE_CHECKING:
    from gearbook.display.facts import Fact
    from gearbook_site.pages.views import View

UNSTATED = object()
MOST_NAMED = 6


def _counterpart(item: Any, stated: Any, shape: Shape) -> Any:
    """The same item in the book's list, or the row there with the same key."""
    items = stated if isinstance(stated, list) else []
    if item in items:
        return item
    keys = (shape.get("x-key") or [*item][:1]) if isinstance(item, dict) else ()
    rows = (row for row in items if keys and isinstance(row, dict))
    return next((row for row in rows if all(row.get(key) == item.get(key) for key in keys)), UNSTATED)


def leaves(raw: Any, stated: Any, shape: Shape, trail: Trail = ()) -> Iterator[tuple[Trail, bool]]:
    """The way to each plain value in a value, and whether it differs from what the book has there."""
    if isinstance(raw, list) and raw:
        for n, item in enumerate(raw):
            yield from leaves(item, _counterpart(item, stated, shape), shape.item(n), (*trail, n))
    elif isinstance(raw, dict) and raw:
        for key, inner in raw.items():
            was = stated.get(key, UNSTATED) if isinstance(stated, dict) else UNSTATED
            yield from leaves(inner, was, shape.field(key), (*trail, key))
    else:
        yield trail, raw != stated


def givers(view: "View", entry: Entry, key: str, shape: Shape) -> dict[Trail, Game | None]:
    """Whose each plain value of a field is. None is a pack that made a modifier of the book give another."""
    raw, twin = entry.fields[key], view.twin(entry)
    stated = twin.fields.get(key, UNSTATED) if twin else UNSTATED
    found: dict[Trail, Game | None] = {}
    for trail, differs in leaves(raw, stated, shape):
        origin = entry.origin((key, *trail))
        game = view.catalog.games[origin.game]
        if twin and not differs and (trail or origin.modifier):
            found[trail] = entry.game
        else:
            found[trail] = None if twin and differs and not game.extends else game
    return found


def _shares(view: "View", entry: Entry, fact: "Fact") -> Iterator[tuple[Game | None, str]]:
    """Each giver of a stat, with its label; and where there are several, with that one's items."""
    items: dict[Game | None, dict[object, None]] = defaultdict(dict)
    for trail, game in givers(view, entry, fact.key, fact.shape).items():
        items[game][trail[:1]] = None
    value = view.facts(entry)[fact.key].value
    for game, steps in items.items():
        names = [part.name for n, part in enumerate(value.parts) if (n,) in steps]
        is_told = len(items) > 1 and 0 < len(names) <= MOST_NAMED
        yield game, f"{fact.label} ({', '.join(names)})" if is_told else fact.label


def labels(view: "View", entry: Entry) -> dict[Game | str, list[str]]:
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


def contributors(view: "View", entry: Entry) -> list[Game]:
    """The game, and the packs that had a hand in it."""
    ids = {entry.game.base.id, entry.game.id, *entry.origins.values()}
    ids |= {origin.game for origin in entry.removed.values()}
    ids |= {
        entry.origin((key, *trail)).game
        for key in entry.edited
        for trail, _ in leaves(entry.fields[key], UNSTATED, Shape([]))
    }
    return sorted((view.catalog.games[id] for id in ids), key=lambda game: (len(game.lineage), game.id))


def removed(view: "View", entry: Entry) -> list[str]:
    """The book's stats, and the items of its lists, that packs take away."""
    twin, facts, found = view.twin(entry), view.facts(entry), []
    for was in view.source.stats(twin) if view.source and twin else ():
        if was.origin and was.key not in facts:
            found.append(was.label)
        elif was.origin and (lost := was.value.lacking_in(facts[was.key].value)):
            found.append(f"{was.label} ({', '.join(part.name for part in lost)})")
    return found
