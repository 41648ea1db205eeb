"""A game's `x-loadout` kinds: what a loadout's character is asked, and a ready-made kit's link."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from gearbook.core.base.numbers import plain
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.values import Ref
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.display.facts import NOT_STATS
from gearbook.display.kinds import name_order
from gearbook_site.pages.kinds import loadout_lists

COMMON = {*NOT_STATS, "requires", "excludes", "needs", "takes", "also_called"}


def kinds(catalog: Catalog, base: Game) -> list[tuple[Game, str]]:
    """Each loadout kind of a game and its packs, with the one that brings it."""
    return [
        (game, kind)
        for game in catalog.games.values()
        if game.base is base
        for kind in game.equipment
        if loadout_lists(game.schemas[kind].shape) and not (game.extends and game.shares(kind, game.extends))
    ]


def _choices(catalog: Catalog, base: Game, shape: Shape) -> list[Any] | None:
    if wanted := kinds_of(shape):
        found = (e for e in catalog.entries.values() if e.game.base is base and e.kind in wanted)
        return [Ref(entry) for entry in sorted(found, key=name_order)]
    return [False, True] if shape.types == {"boolean"} else [*map(plain, shape.choices)] or None


def character(catalog: Catalog, base: Game, kit: Schema) -> Iterator[tuple[str, Shape, list[Any] | None]]:
    """The fields that a form can take: one plain value, or several from a list of choices."""
    unasked = kit.shared.keys() & PICTURED
    for key, shape in kit.shape.fields.items():
        one = shape.item() if "array" in shape.types else shape
        choices = _choices(catalog, base, one)
        has_brackets = any(isinstance(each, Ref) and "takes" in each.entry.fields for each in choices or ())
        is_plain = not (one.types & {"array", "object"} or one.get("x-counts") or one.is_markdown)
        if key not in (*COMMON, *unasked) and is_plain and not has_brackets and (one is shape or choices):
            yield key, shape, choices


def input_form(shape: Shape) -> str:
    """What is typed for a field that has no choices."""
    if shape.get("format") == "dice":
        return "dice"
    if shape.types == {"integer"}:
        return "integer"
    is_number = shape.get("x-measure") or ("integer" in shape.types and "string" not in shape.types)
    return "number" if is_number else "text"


def _spelled(value: Any) -> str:
    """As `spelled` in `inputs.js`."""
    if isinstance(value, list):
        return "\n".join(map(_spelled, value))
    if isinstance(value, Ref):
        return value.entry.id
    return str(value).lower() if isinstance(value, bool) else str(value)


def link(catalog: Catalog, kit: Entry) -> str:
    """What follows the `#` in the link that opens a ready-made kit as a loadout. Empty for others."""
    if not (lists := loadout_lists(kit.schema.shape)):
        return ""
    counts: dict[str, int] = {}
    for reference in catalog.entries.references(kit):
        if (held := reference.target) and (place := reference.trail[0]) in lists:
            usual = next(key for key, taken in lists.items() if held.kind in taken)
            key = held.id if place == usual else f"{held.id}@{place}"
            counts[key] = counts.get(key, 0) + int(reference.value or 1)
    base = kit.game.base
    pairs: dict[str, object] = {**counts, "_name": kit.name, f"_{base.id}": kit.id}
    for key, shape, choices in character(catalog, base, kit.schema):
        if key in kit.fields:
            is_amount = shape.get("x-measure") and not choices
            value = kit.fields[key] if is_amount else _spelled(catalog.rulebook.runner.field(kit, key))
            pairs[f"_{base.id}/{key}"] = value
    return "&".join(f"{quote(key, '/@')}={quote(str(value))}" for key, value in pairs.items())
