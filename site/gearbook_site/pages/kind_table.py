"""A kind's table: its columns, its filters, and what each row sorts and filters by."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from typing import Any

from gearbook.core.base.ordering import name_key
from gearbook.core.base.problems import Trail
from gearbook.core.base.references import split_reference
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.schema import sentences
from gearbook.core.schema.shapes import kinds_of
from gearbook.display.column_types import sort_key, sorts_by_leading_number
from gearbook.display.columns import NOT_COLUMNS, Column, columns_of
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.display.values import format_value, title
from gearbook_site.packs.choices import Choices, union
from gearbook_site.pages.kinds import Shelf


@dataclass(frozen=True)
class Filter:
    """With `every`, a row must have all that is ticked, as for attributes; otherwise any of it.

    Its `labels`, and those of each of its `options`, come with the choices of packs that use them.
    """

    key: str
    every: bool
    labels: dict[str, int] = field(default_factory=dict)
    options: dict[str, dict[str, int]] = field(default_factory=dict)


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


def _note(labels: dict[str, int], label: str, where: int) -> None:
    """The first label that is met in these choices is theirs."""
    if not union(labels.values()) & where:
        labels[label] = labels.get(label, 0) | where


def _merged(columns: list[Column], others: list[Column]) -> list[Column]:
    """One row of columns from which each choice of packs gets its own, in its order."""
    merged, start = list(columns), 0
    for other in others:
        alike = [(each.key, each.label, each.style) for each in merged]
        if (mark := (other.key, other.label, other.style)) in alike[start:]:
            start = alike.index(mark, start)
            merged[start] = replace(merged[start], where=merged[start].where | other.where)
        else:
            merged.insert(start, other)
        start += 1
    return merged


class KindTable:
    """A column that packs retitle or move is there once for each way, and a reader sees one of those."""

    def __init__(self, choices: Choices, shelf: Shelf) -> None:
        self._choices, self.shelf, self.within = choices, shelf, choices.having(shelf.game)
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        self._changes = choices.varied(
            shelf.game, lambda view, game: view.entries.schema(game, shelf.kind).changes
        )
        """The choices that agree on what their packs change in the kind's schema."""
        self.layouts = [(where, self._columns(where)) for where, _ in self._changes]
        self.columns = reduce(_merged, (columns for _, columns in self.layouts))
        self.widest = max(len(columns) for _, columns in self.layouts)
        numbers = [column for column in self.columns if column.style == "number" and self._facts[column.key]]
        self.ranges: dict[str, list[Column]] = defaultdict(list)
        for column in numbers:
            self.ranges[column.key].append(column)
        self._by_leading = {key for key, facts in self._facts.items() if sorts_by_leading_number(set(facts))}
        self._filters: dict[str, Filter] = {}
        self._ranks: dict[tuple[str, str], int] = {}
        self.targets: dict[tuple[str, str], Entry] = {}
        """The entry that an option stands for, since a pack may rename it."""

    def _columns(self, within: int) -> list[Column]:
        choices, game, kind = self._choices, self.shelf.game, self.shelf.kind
        facts: dict[str, list[Fact]] = defaultdict(list)
        having: dict[str, int] = defaultdict(int)
        asked_for: dict[str, None] = {}
        faces = (face for entry in self.shelf.entries for face in choices.faces(entry) if face.where & within)
        for where, view, entry in faces:
            asked_for |= dict.fromkeys(entry.schema.shape.get("x-columns", ()))
            for key, fact in view.facts(entry).items():
                facts[key].append(fact)
                self._facts[key].append(fact)
                having[key] |= where
        home = next(choice.view for choice in choices.of_game[game.base] if choice.bit & within)
        shape = home.entries.shape(game, kind)
        own = shape.fields | home.derived_shapes(game, kind)
        everywhere = within | choices.others(game, self.within)
        return [
            replace(column, where=everywhere if column.key in own else having[column.key] & everywhere)
            for column in columns_of(game, shape, own, facts, more=asked_for)
        ]

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        return [self._row(entry) for entry in self.shelf.entries]

    def _row(self, entry: Entry) -> dict[str, Any]:
        faces = self._choices.for_browser(self._choices.varied(entry, self._keys, self.within))
        return {"id": entry.id, "house": entry.game.is_house and not entry.game.optional, "faces": faces}

    def _keys(self, view: WordedView, entry: Entry) -> dict[str, Any]:
        shown = [view.cell(entry, column.key) for column in self.columns]
        words = [entry.name, view.words(entry, "summary"), *(fact.value.text for fact in shown if fact)]
        order = [sort_key(fact, fact.key in self._by_leading) if fact else None for fact in shown]
        keys: dict[str, Any] = {
            "order": [entry.name, *order],
            "words": " ".join(dict.fromkeys(words)),
            "has": self._ticks(view, entry),
            "lacks": view.lacking(entry),
        }
        if (lot := bundles.lot(entry)) and lot > 1:
            keys["lot"] = lot
        return keys

    def _ticks(self, view: WordedView, entry: Entry) -> dict[str, list[str]]:
        """The choices and references that an entry has, at any depth. Each becomes an option of a filter."""
        found = defaultdict(list)
        where = next(where for where, changes in self._changes if changes == entry.schema.changes)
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
                    if not (target := view.entries.find(game, kinds_of(shape), split_reference(raw)[0])):
                        continue
                    option, label = target.slug, target.name
                elif shape.choices or isinstance(raw, bool):
                    option, label = (
                        str(raw).lower() if isinstance(raw, bool) else raw,
                        format_value(raw, shape),
                    )
                else:
                    continue
                key = ".".join([fact.key, *path])
                if key not in self._filters:
                    self._filters[key] = Filter(key, len(trail) > 0 and bool(shape.get("x-ref")))
                name = _filter_label(fact, trail, path[0]) if path else fact.label
                _note(self._filters[key].labels, name, where)
                _note(self._filters[key].options.setdefault(option, {}), label, where)
                self._ranks[key, option] = shape.choices.index(raw) if raw in shape.choices else 0
                if target:
                    self.targets[key, option] = target
                found[key].append(option)
        return found

    @property
    def filters(self) -> list[tuple[Filter, list[tuple[str, dict[str, int]]]]]:
        """Each filter with its options: in the schema's order, or else the alphabet's."""
        _ = self.rows  # which find them
        language = self.shelf.game.base.language
        return [
            (
                each,
                sorted(
                    each.options.items(),
                    key=lambda pair: (self._ranks[key, pair[0]], name_key(min(pair[1]), language)),
                ),
            )
            for key, each in self._filters.items()
        ]
