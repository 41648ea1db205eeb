"""What a modifier does, in a player's words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from gearbook.core.base.words import typed
from gearbook.core.model.edits import Path, touches
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import HOUSE
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape
from gearbook.core.views.modifiers import REMOVES, plain_part
from gearbook.display.entries import WordedView
from gearbook.display.values import title

TOKEN = re.compile(
    r"""amount\(['"](?P<amount>[^'"]+)['"]\)|dice\((?P<dice>\w+)\)|(?P<name>[^\W\d]\w*)"""
    r"|(?P<other>\*\*|//|[^-+*/(). \d])|."
)


@dataclass(frozen=True)
class Edits:
    """What a modifier does to one kind without a formula."""

    removes: list[Path]
    becomes: dict[str, Any]
    adds: dict[str, Any]


class Effect(NamedTuple):
    """What a pack has amended has a `mark`, and so has all that a house modifier does."""

    label: str
    verb: str
    words: str
    mark: str

    @property
    def sentence(self) -> str:
        return f"{self.label} {self.verb} {self.words}".rstrip()


def _arithmetic_in_words(formula: str, shape: Shape) -> str | None:
    """`price * 2 + amount('5 gp')` as `Price × 2 + 5 gp`. None for a formula that is more than arithmetic."""
    words = []
    for token in TOKEN.finditer(formula):
        name = token["dice"] or token["name"]
        if token["other"] or (name and name not in shape.fields and name != "value"):
            return None
        plain = token["amount"] or token[0].replace("*", "×").replace("-", "−")
        words.append(title(shape.field(name), name) if name else plain)
    return "".join(words)


def is_for(view: WordedView, modifier: Entry, entry: Entry) -> bool:
    """Whether it is for an entry's kind."""
    rule = view.catalog.rulebook.library.modifiers.get(modifier.id)
    return bool(rule and entry.game.base is modifier.game.base and entry.schema.file in rule.schemas)


def edits_of(entries: Entries, modifier: Entry, schema: Schema) -> Edits:
    removes, becomes, adds = (
        plain_part(modifier, key, schema)[0] if key in modifier.fields else None
        for key in ("removes", "becomes", "adds")
    )
    setter = removes and replace(modifier.set_by["removes"], fields=removes.fields)
    return Edits(
        [touch.path for touch in touches(entries, setter, schema.shape, REMOVES)] if setter else [],
        becomes.fields if becomes else {},
        adds.fields.get("adds", {}) if adds else {},
    )


def _effects_on(view: WordedView, modifier: Entry, taker: Entry) -> Iterator[Effect]:
    shape, edits = taker.schema.shape, edits_of(view.entries, modifier, taker.schema)

    def effect(key: str, verb: str, words: str, *trail: str | int) -> Effect:
        setter = view.catalog.games[modifier.game_of(trail)]
        mark = "" if setter is modifier.game else setter.mark
        return Effect(
            title(shape.field(key), key), verb, words, HOUSE if modifier.is_house_modifier else mark
        )

    for key, formula in modifier.fields.get("sets", {}).items():
        if key not in shape.fields:
            continue
        words = _arithmetic_in_words(" ".join(typed(formula).split()), shape)
        yield effect(key, "becomes" if words else "changes", words or "", "sets", key)
    for part, verb, fields in (("becomes", "becomes", edits.becomes), ("adds", "gains", edits.adds)):
        setters = dict.fromkeys(fields, modifier.documents[-1])
        given = Entry(taker.id, fields, taker.game, taker.schema, taker.documents, setters)
        facts = view.facts_of_draft(given, f"{modifier.id} {part}")
        yield from (effect(key, verb, facts[key].value.text, part, key) for key in fields if key in facts)
    for n, (key, *item) in enumerate(edits.removes):
        marks = item[0] if item and isinstance(item[0], tuple) else item
        names = ", ".join(view.entries[mark].name if mark in view.entries else mark for mark in marks)
        yield effect(key, "loses" if names else "is taken away", names, "removes", n)


def modifier_effects(view: WordedView, modifier: Entry) -> list[Effect]:
    """On each field, of every kind that it is for."""
    samples = {entry.kind: entry for entry in view.entries.values() if is_for(view, modifier, entry)}
    effects = (effect for entry in samples.values() for effect in _effects_on(view, modifier, entry))
    return list(dict.fromkeys(effects))
