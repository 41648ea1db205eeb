"""What the catalog's things were once called, for `former-names.js`, which describes the format."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gearbook.core.model import bundles
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook_site.browser import kits
from gearbook_site.packs.choices import Choices

Json = dict[str, Any]


def _name(id: str) -> str:
    return id.rpartition("/")[2]


def _under_present_kind(id: str, kinds: dict[str, str]) -> str:
    shelf, _, name = id.rpartition("/")
    return f"{kinds.get(shelf, shelf)}/{name}"


class _Outlines:
    """An outline says what is renamed in a value. They name each other by number, since schemas can recur."""

    def __init__(self, choices: Choices, family: list[Game], renamed: dict[str, str], start: int) -> None:
        self._choices, self._start = choices, start
        self._homes = {game.id for game in family}
        self._renamed = {old: new for old, new in renamed.items() if old.split("/")[0] in self._homes}
        self._numbers: dict[tuple[int, ...], int] = {}
        self.made: dict[int, Json] = {}

    def references(self, kinds: list[str]) -> Json:
        """For a value that names an entry of these kinds. A NAME that some entry has today means that one."""
        moves = {old: new for old, new in self._renamed.items() if new.split("/")[1] in kinds}
        if not moves:
            return {}
        every = self._choices.entries.values()
        taken = {entry.slug for entry in every if entry.kind in kinds and entry.game.id in self._homes}
        names = {_name(old): _name(new) for old, new in moves.items() if old.count("/") == 2}
        return {
            "choices": {old: new for old, new in names.items() if old not in taken},
            "homes": sorted({old.split("/")[0] for old in moves}),
        }

    def add(self, outline: Json) -> int:
        number = self._start + len(self.made)
        self.made[number] = outline
        return number

    def of(self, shapes: list[Shape]) -> int:
        """One value, as each pack's schema has it. A list and its items share an outline."""
        shapes = _with_items(shapes)
        mark = tuple(sorted({id(part) for shape in shapes for part in shape.parts}))
        if mark in self._numbers:
            return self._numbers[mark]
        outline: Json = {"fields": {}, "choices": {}}
        outline |= self.references([kind for shape in shapes for kind in kinds_of(shape)])
        self._numbers[mark] = self.add(outline)
        inner = defaultdict(list)
        for shape in shapes:
            outline["fields"] |= shape.former_fields
            outline["choices"] |= shape.former_choices
            for key, field in shape.fields.items():
                inner[key].append(field)
        outline["inner"] = {key: self.of(fields) for key, fields in inner.items()}
        if others := [other for shape in shapes if (other := shape.field("")).parts]:
            outline["other"] = self.of(others)
        return self._numbers[mark]


def _with_items(shapes: list[Shape]) -> list[Shape]:
    """Each different shape, and those of its items at any depth."""
    found: dict[tuple[int, ...], Shape] = {}
    waiting = list(shapes)
    while waiting:
        shape = waiting.pop()
        if (mark := tuple(map(id, shape.parts))) and mark not in found:
            found[mark] = shape
            waiting += [shape.item(place) for place in range(-1, len(shape.get("prefixItems", ())))]
    return [*found.values()]


def _former_totals(choices: Choices, game: Game, kind: str) -> Iterator[tuple[str, str]]:
    """A bundle's `total_weight` follows the field that it adds up."""
    fields = [pair for each in game.equipment for pair in game.schemas[each].shape.former_fields.items()]
    if not fields:
        return
    totals = {name: key for name, key, *_ in bundles.totals(choices.by_key[game.id].view.entries, game, kind)}
    for name, key in totals.items():
        ending = name.removeprefix(f"total_{key}")
        for old, new in fields:
            if new == key and f"total_{old}{ending}" not in totals:
                yield f"total_{old}{ending}", name


def _of_kinds(choices: Choices, family: list[Game], outlines: _Outlines) -> Iterator[tuple[str, int]]:
    """The number of each kind's outline, by `GAME/KIND` or `GAME/tables/NAME`."""
    sharers = defaultdict(list)
    for game in family:
        for key, schema in game.schemas.items():
            sharers[key, schema.file].append(game)
    for (key, _), games in sharers.items():
        own = outlines.made[outlines.of([game.schemas[key].shape for game in games])]
        totals = [pair for g in games if key in g.equipment for pair in _former_totals(choices, g, key)]
        base = outlines.add(outlines.references([key.split("/")[0]]))
        whole = {"fields": dict(totals) | own["fields"], "inner": own["inner"] | {"based_on": base}}
        number = outlines.add(own | whole)
        yield from ((f"{game.id}/{key}", number) for game in games)


def _pruned(outlines: dict[int, Json]) -> dict[int, Json]:
    """Only those that have a former name in them, at any depth."""
    kept = {n for n, each in outlines.items() if any(map(each.get, ("fields", "choices", "homes")))}

    def leads_on(outline: Json) -> bool:
        return not kept.isdisjoint([*outline.get("inner", {}).values(), outline.get("other")])

    while more := {number for number, each in outlines.items() if number not in kept and leads_on(each)}:
        kept |= more
    found = {}
    for number in sorted(kept):
        outline = outlines[number]
        inner = {key: each for key, each in outline.get("inner", {}).items() if each in kept}
        found[number] = {key: part for key, part in (outline | {"inner": inner}).items() if part}
    return found


def of_site(choices: Choices) -> Json | None:
    """None where nothing has a former name."""
    families = {base: [base, *choices.packs(base)] for base in choices.of_game}
    games = [game for family in families.values() for game in family]
    kinds = {f"{g.id}/{old}": f"{g.id}/{new}" for g in games for old, new in g.former_kinds.items()}
    former = {old: new for old, new in choices.former_ids().items() if old not in choices.entries}
    # Those that follow from a kind's former name need not be listed.
    ids = {
        old: new
        for old, new in former.items()
        if (moved := _under_present_kind(old, kinds)) == old or former.get(moved, moved) != new
    }
    every: dict[int, Json] = {}
    shelves: dict[str, int] = {}
    for family in families.values():
        outlines = _Outlines(choices, family, ids | kinds, start=len(every) + 1)
        shelves.update(_of_kinds(choices, family, outlines))
        every |= outlines.made
    kept = _pruned(every)
    if not (ids or kinds or kept):
        return None
    return {
        "ids": ids,
        "kinds": kinds,
        "shelves": {shelf: number for shelf, number in shelves.items() if number in kept},
        "outlines": kept,
        "bases": {game.id: game.base.id for game in games if game.extends},
        "kits": {base.id: _kit_kinds(choices, base) for base in families},
    }


def _kit_kinds(choices: Choices, base: Game) -> list[str]:
    """In the order in which the loadout page offers them."""
    found = {pair for choice in choices.of_game[base] for pair in kits.kinds(choice.view.catalog, base)}
    files = {f"{game.id}/{kind}": game.schemas[kind].file for game, kind in found}
    return sorted(files, key=files.__getitem__)
