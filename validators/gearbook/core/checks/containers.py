"""A bundle's own weight stands for the whole, unless it is said to be a container."""

from collections.abc import Iterator

from gearbook.core.base.amounts import format_amount, is_unit
from gearbook.core.base.numbers import Number, format_rounded
from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.runner.run import Run
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.notation import Notation
from gearbook.core.schema.shapes import Shape


def _is_weight(key: str, shape: Shape, notation: Notation) -> bool:
    """A kit may well cost less than its parts, but it cannot weigh less."""
    units = notation.units.get(shape.get("x-measure")) or [shape.get("x-unit", "")]
    is_weighed = any(is_unit(unit, each) for unit in units for each in ("lb", "oz", "kg", "g"))
    return key in ("weight", "mass") or (is_weighed and key not in ("price", "cost"))


def _in_words(number: Number, shape: Shape, notation: Notation) -> str:
    if units := notation.units.get(shape.get("x-measure")):
        return format_amount(number, units)
    return f"{format_rounded(number)} {shape.get('x-unit', '')}".strip()


def lighter_than_contents(rulebook: Rulebook, entry: Entry) -> Iterator[Mistake]:
    entries, runner = rulebook.entries, rulebook.runner
    if not any(bundles.contents(entries, entry)) or bundles.is_container(entry):
        return
    notation, fields = entries.notation(entry.game), entry.schema.shape.fields
    for key, shape in bundles.totalled(entry.schema.shape).items():
        if key not in entry.fields or not _is_weight(key, shape, notation):
            continue
        run = Run(runner, entry.game, entry, {}, {})
        own, held = bundles.own_number(entries, entry, key), runner.totals.of(run, key).total(entry)
        if own is None or held.known is None or own >= held.known:
            continue
        if held.lacking and runner.totals.may_be_negative(run, key):
            continue
        least = "at least " if held.lacking else ""
        message = (
            f"{shown(key)} is {_in_words(own, shape, notation)}, "
            f"but what this holds comes to {least}{_in_words(held.known, shape, notation)}"
        )
        flag = next((name for name, field in fields.items() if field.get("x-container") is True), None)
        way = f"write `{flag}: true`" if flag else 'give its kind a yes-or-no field with "x-container": true'
        help = f"if that is for the empty thing, {way}; if it is for the whole, raise it or leave it out"
        consulted = [each.id for each in bundles.held_by(entries, entry)]
        yield Mistake("lighter-than-contents", message, help, (key,), consulted=consulted)
