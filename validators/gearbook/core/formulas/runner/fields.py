"""An entry's fields as formulas see them: exact numbers, references followed, and defaults filled in."""

from contextlib import suppress
from typing import Any

from gearbook.core.base.amounts import parse_amount
from gearbook.core.base.numbers import plain
from gearbook.core.base.problems import Lacks, Malformed, Trail
from gearbook.core.base.references import split_reference
from gearbook.core.formulas.values import ABSENT, Record, Ref, size
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of


def left_out(shape: Shape, key: str) -> Any:
    """What a field of this shape is where it is not typed."""
    if not (field := shape.fields.get(key)):
        return ABSENT
    if (default := field.get("default", ABSENT)) is not ABSENT or key in shape.required:
        return default
    return [] if field.types == {"array"} else False if field.types == {"boolean"} else ABSENT


def field(entries: Entries, entry: Entry, key: str) -> Any:
    """A field's value, or `ABSENT`."""
    if key in entry.faulty:
        raise entry.mistake_in(key)
    if key == "based_on":
        return Ref(entry.based_on, None, entry, (key,)) if entry.based_on else ABSENT
    shape = entry.schema.shape
    if key not in entry.fields:
        raw = left_out(shape.given(entry.fields), key)
        return raw if raw is ABSENT else _value(entries, entry, entry.game, raw, shape.field(key), (key,))
    return _value(entries, entry, None, entry.fields[key], shape.given(entry.fields).field(key), (key,))


def _value(entries: Entries, entry: Entry, game: Game | None, raw: Any, shape: Shape, trail: Trail) -> Any:
    """`game` is that of a default. What is typed is read in the game or pack that it is from."""
    shape = shape.given(raw)
    if isinstance(raw, str):
        game = game or entries.games[entry.game_of(trail)]
        if shape.get("x-ref"):
            name, bracket = split_reference(raw)
            if target := entries.find(game.id, kinds_of(shape), name):
                return Ref(target, bracket, entry, trail, bool(shape.get("x-counts")))
        elif measure := shape.get("x-measure"):
            with suppress(Malformed, KeyError):
                amount = parse_amount(raw, game.units[measure])
                return amount.numerator if amount.denominator == 1 else amount
        else:
            return raw.rstrip("\n")
        raise entry.mistake_in(trail[0])
    if isinstance(raw, list):
        return [_value(entries, entry, game, x, shape.item(n), (*trail, n)) for n, x in enumerate(raw)]
    if not isinstance(raw, dict):
        return plain(raw)
    values, broken = {}, set()
    for key in (*raw, *(key for key in shape.fields if key not in raw)):
        # A default inside a default could go on for ever.
        if (inner := raw[key] if key in raw else left_out(shape, key)) is not ABSENT and len(trail) < 40:
            try:
                values[key] = _value(entries, entry, game, inner, shape.field(key), (*trail, key))
            except Lacks:
                broken.add(key)
    return Record(values, size([*values.values()]), entry, trail, shape, frozenset(broken))
