"""An entry's fields as formulas see them: exact numbers, dice, references and defaults."""

from dataclasses import replace
from typing import Any

from gearbook.core.base.amounts import Amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Lacks, Trail
from gearbook.core.base.references import split_reference
from gearbook.core.formulas.values import ABSENT, Record, Ref, left_out, size
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of


def field(entries: Entries, entry: Entry, key: str) -> Any:
    """A field's value, or `ABSENT`."""
    if key in entry.faulty:
        raise entry.mistake_in(key)
    if key == "based_on":
        return Ref(entry.based_on, None, entry, (key,)) if entry.based_on else ABSENT
    if key not in entry.fields:
        raw = left_out(entry.shape, key)
        shape = entry.schema.shape.field(key)
        return raw if raw is ABSENT else _value(entries, entry, entry.game, raw, shape, (key,))
    return _value(entries, entry, None, entry.fields[key], entry.shape.field(key), (key,))


def _plain_value(value: Any, raw: Any) -> Any:
    if isinstance(value, Amount):
        return value.value
    if isinstance(value, Dice):
        return replace(value, typed=raw)
    return value.rstrip("\n") if isinstance(value, str) else value


def _value(entries: Entries, entry: Entry, game: Game | None, raw: Any, shape: Shape, trail: Trail) -> Any:
    """`game` is that of a default. A name that is typed is looked up in the game or pack that it is from."""
    shape = shape.given(raw)
    if isinstance(raw, str) and shape.get("x-ref"):
        name, bracket = split_reference(raw)
        if not (target := entries.find(game.id if game else entry.game_of(trail), kinds_of(shape), name)):
            raise entry.mistake_in(trail[0])
        usual_die = entries.notation(entry.game).usual_die
        return Ref(target, bracket, entry, trail, bool(shape.get("x-counts")), usual_die)
    if isinstance(raw, list):
        return [_value(entries, entry, game, x, shape.item(n), (*trail, n)) for n, x in enumerate(raw)]
    if not isinstance(raw, dict):
        return _plain_value(entries.value(entry, trail, raw, shape), raw)
    values, broken = {}, set()
    for key in (*raw, *(key for key in shape.fields if key not in raw)):
        # A default inside a default could go on for ever.
        if (inner := raw[key] if key in raw else left_out(shape, key)) is not ABSENT and len(trail) < 40:
            try:
                values[key] = _value(entries, entry, game, inner, shape.field(key), (*trail, key))
            except Lacks:
                broken.add(key)
    return Record(values, size([*values.values()]), entry, trail, shape, frozenset(broken))
