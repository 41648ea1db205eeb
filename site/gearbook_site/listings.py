"""A kind's table: its columns, its filters, and what each row sorts and filters by."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base import notation
from gearbook.core.base.problems import Trail
from gearbook.core.model.entries import Entry, Game, kinds_of
from gearbook.core.schema import sentences
from gearbook.core.schema.shapes import Shape
from gearbook_site.choices import Choices
from gearbook_site.facts import NOT_STATS, Fact
from gearbook_site.shelves import Shelf
from gearbook_site.values import DICE, title, word
from gearbook_site.views import View

MOST_COLUMNS = 16
LEADING = re.compile(
    rf"\+?(?P<dice>-?(?=\d*[dD]){notation.TERM}(?: ?[+-] ?{notation.TERM})*)(?![\d/])"
    rf"|[-+]?(?P<number>{notation.NUMBER})"
)
NOT_COLUMNS = NOT_STATS | {"needs", "takes"}


@dataclass(frozen=True)
class Column:
    """`style` is `number` for what lines up on the right, and `words` for what may wrap.

    One that a pack brings is only there in some choices, which are `where`.
    """

    key: str
    label: str
    description: str
    style: str
    unit: str
    where: int


@dataclass(frozen=True)
class Filter:
    """With `every`, a row must have all that is ticked, as for attributes; otherwise any of it."""

    key: str
    label: str
    every: bool
    options: dict[str, str]


def _amount(raw: Any, shape: Shape, game: Game) -> float | None:
    """A value as one number: money in the first coin, dice by their mean."""
    if isinstance(raw, str):
        with suppress(notation.Malformed, KeyError):
            if measure := shape.get("x-measure"):
                return float(notation.amount(raw, game.units[measure]))
            if shape.get("format") == "dice" or (shape.choices and DICE.match(raw)):
                return float(notation.dice_mean(raw))
    elif isinstance(raw, list | dict):
        leaves = [(inner, leaf) for _, inner, leaf in shape.walk(raw) if not isinstance(leaf, list | dict)]
        dice = [
            n for s, leaf in leaves if isinstance(leaf, str) and (n := _amount(leaf, s, game)) is not None
        ]
        numbers = [leaf for _, leaf in leaves if type(leaf) in (int, float)]
        return sum(dice) if dice else numbers[0] if numbers else None
    return raw if type(raw) in (int, float) else None


def _leading(raw: Any) -> tuple[float, bool] | None:
    """The dice or the number that a text starts with, and whether that is all of it: `2d6`, `15 + Dex`."""
    text = notation.plain_digits(raw[:60]) if isinstance(raw, str) else ""
    with suppress(notation.Malformed):
        if found := LEADING.match(text):
            if found["dice"]:
                return float(notation.dice_mean(found["dice"])), found.end() == len(text)
            above, _, below = found["number"].rpartition(" ")[2].partition("/")
            is_pair = below and (int(above) > int(below) or math.gcd(int(above), int(below)) > 1)  # `20/60`
            number = int(above) if is_pair else float(notation.number(found["number"]))
            return -number if text[0] == "-" else number, found.end() == len(text) and not is_pair
    return None


def _written(fact: Fact) -> float | None:
    """Free text that is nothing but a number or dice, such as `+2`, `1/4` or `2d6`."""
    found = None if fact.shape.choices else _leading(fact.raw)
    return found[0] if found and found[1] else None


def _order(fact: Fact, game: Game, by_leading: bool) -> float | str | None:
    shape = fact.shape.given(fact.raw)
    if fact.raw in (None, []):
        return None
    if (amount := _written(fact)) is not None:
        return amount
    if (amount := _amount(fact.raw, shape, fact.origin or game)) is not None:
        return amount
    if by_leading and (leading := _leading(fact.raw)):
        return leading[0]
    return (
        shape.choices.index(fact.raw) if fact.raw in shape.choices and not _numeric(fact) else fact.value.text
    )


def _numeric(fact: Fact) -> bool:
    shape = fact.shape
    dice = shape.get("format") == "dice" or any(DICE.match(str(choice)) for choice in shape.choices)
    return (
        type(fact.raw) in (int, float) or dice or bool(shape.get("x-measure")) or _written(fact) is not None
    )


def _filter_label(fact: Fact, trail: Trail, key: str) -> str:
    """A nested field goes by the words before it in its item's sentence, and by none if it opens that."""
    item = fact.shape.at(trail[: trail.index(key)])
    name = title(item.field(key), key)
    for place, clause in enumerate(sentences.usable(item.get("x-sentence"))):
        if key in clause.fields:
            index = clause.fields.index(key)
            if words := re.search(r"[^\W\d][\w ’']*(?= $)", clause.words[index]):
                name = f"{words[0]}…"
            elif place == index == 0:
                return fact.label
    return f"{fact.label}: {name.lower()}"


class Listing:
    def __init__(self, choices: Choices, shelf: Shelf) -> None:
        self._choices, self.shelf, self.within = choices, shelf, choices.having(shelf.game)
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        self._where: dict[str, int] = defaultdict(int)
        self._named: dict[str, None] = {}
        """The columns that packs' schemas ask for."""
        faces = (face for entry in shelf.entries for face in choices.faces(entry) if face.where & self.within)
        for where, view, entry in faces:
            self._named |= dict.fromkeys(entry.schema.shape.get("x-columns", ()))
            for key, fact in view.facts(entry).items():
                self._facts[key].append(fact)
                self._where[key] |= where
        self.columns = self._columns()
        self.ranges = [
            column for column in self.columns if column.style == "number" and self._facts[column.key]
        ]
        self._by_leading = {
            key
            for key, facts in self._facts.items()
            if 2 * sum(bool(_leading(fact.raw)) for fact in set(facts)) > len(set(facts))
        }
        """Columns in which most texts start with dice or a number."""
        self._filters: dict[str, Filter] = {}
        self._ranks: dict[tuple[str, str], int] = {}
        self.targets: dict[tuple[str, str], Entry] = {}
        """The entry that an option stands for, since a pack may rename it."""
        self.rows = [self._row(entry) for entry in shelf.entries]

    def _columns(self) -> list[Column]:
        shape = self.shelf.game.schemas[self.shelf.kind].shape
        home = self._choices.by_key[self.shelf.game.id]
        own = shape.fields | home.view.derived_shapes(self.shelf.game, self.shelf.kind)
        known = own | {key: facts[0].shape for key, facts in self._facts.items()}
        usual = [
            key
            for key in known
            if key not in NOT_COLUMNS
            and (self._facts[key] or (key in shape.required and not self.shelf.entries))
            and not any(f.value.form == "prose" or (not f.origin and f.value.parts) for f in self._facts[key])
        ]
        named = dict.fromkeys(shape.get("x-columns", usual[:MOST_COLUMNS])) | self._named
        keys = [key for key in named if key in known and key != "name"]
        if len(keys) < 4 and "summary" not in keys and "text" not in keys:
            keys += [key for key in ("summary", "text") if self._facts[key]][:1]
        columns = []
        for key in keys:
            facts = self._facts[key]
            long = any(len(fact.value.text) > 24 for fact in facts)
            style = "number" if any(map(_numeric, set(facts))) and not long else "words" if long else "word"
            field = known[key]
            unit = next(iter(self.shelf.game.units.get(field.get("x-measure"), ())), field.get("x-unit", ""))
            unit = "mean" if field.get("format") == "dice" else "0 to 1" if field.get("x-percent") else unit
            where = self._choices.by_key[self.shelf.game.base.id].onward if key in own else self._where[key]
            columns.append(Column(key, title(field, key), field.get("description", ""), style, unit, where))
        return columns

    def _row(self, entry: Entry) -> dict[str, Any]:
        faces = self._choices.for_browser(self._choices.varied(entry, self._keys, self.within))
        return {"id": entry.id, "house": bool(entry.game.extends and not entry.game.optional), "faces": faces}

    def _keys(self, view: View, entry: Entry) -> dict[str, Any]:
        facts = view.facts(entry)
        shown = [facts.get(column.key) for column in self.columns]
        words = [entry.name, view.words(entry, "summary"), *(fact.value.text for fact in shown if fact)]
        return {
            "order": [entry.name, *(f and _order(f, entry.game, f.key in self._by_leading) for f in shown)],
            "words": " ".join(dict.fromkeys(words)),
            "has": self._ticks(view, entry),
            "lacks": view.lacking(entry),
        }

    def _ticks(self, view: View, entry: Entry) -> dict[str, list[str]]:
        """The choices and references that an entry has, at any depth. Each becomes an option of a filter."""
        found = defaultdict(list)
        for fact in view.stats(entry):
            if fact.key in NOT_COLUMNS or (not fact.origin and fact.value.parts):
                continue
            for trail, shape, raw in fact.shape.walk(fact.raw):
                path = [step for step in trail if isinstance(step, str)]
                if len(path) > 1 or not isinstance(raw, str | bool):
                    continue
                target = None
                if shape.get("x-ref") and isinstance(raw, str):
                    game = entry.game_of((fact.key, *trail)) if fact.origin else entry.game.id
                    if not (
                        target := view.entries.find(game, kinds_of(shape), notation.split_reference(raw)[0])
                    ):
                        continue
                    option, label = target.slug, target.name
                elif shape.choices or isinstance(raw, bool):
                    option, label = str(raw).lower() if isinstance(raw, bool) else raw, word(raw, shape)
                else:
                    continue
                key = ".".join([fact.key, *path])
                if key not in self._filters:
                    name = _filter_label(fact, trail, path[0]) if path else fact.label
                    self._filters[key] = Filter(key, name, len(trail) > 0 and bool(shape.get("x-ref")), {})
                self._filters[key].options.setdefault(option, label)
                self._ranks[key, option] = shape.choices.index(raw) if raw in shape.choices else 0
                if target:
                    self.targets[key, option] = target
                found[key].append(option)
        return found

    @property
    def filters(self) -> list[tuple[Filter, list[tuple[str, str]]]]:
        """Each filter with its options: in the schema's order, or else the alphabet's."""
        return [
            (each, sorted(each.options.items(), key=lambda pair: (self._ranks[key, pair[0]], pair[1])))
            for key, each in self._filters.items()
        ]
