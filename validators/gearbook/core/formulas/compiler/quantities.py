"""Amounts and dice where a formula adds or compares them: with a text, or with another measure."""

import ast
from contextlib import suppress
from fractions import Fraction

from gearbook.core.base.amounts import format_amount, is_unit, parse_amount
from gearbook.core.base.dice import DICE_HELP, is_dice
from gearbook.core.base.numbers import exact
from gearbook.core.base.problems import Malformed, Mistake, Span
from gearbook.core.base.words import shown
from gearbook.core.formulas.compiler import sorts
from gearbook.core.formulas.compiler.names import Bound, Names
from gearbook.core.formulas.compiler.sorts import Sort
from gearbook.core.formulas.compiler.syntax import quoted_text, span_of


def amount(names: Names, text: str, likely: str = "") -> Bound | None:
    """A text as an amount of the `likely` measure, or else of whichever it fits."""
    for measure in sorted(names.game.measures, key=lambda measure: measure != likely):
        with suppress(Malformed):
            value = names.notation.amount(text, measure).value
            return ("value", value), Sort(shown(text), sorts.NUMBER.types, measure=measure)
    return None


def _in_own_unit(text: str, other: Sort) -> Bound | None:
    """`'5 lb'`, beside a plain number of pounds."""
    with suppress(Malformed):
        return ("value", exact(parse_amount(text, {other.unit: Fraction(1)}))), sorts.NUMBER.counting_as(
            other
        )
    return None


def _doubt_dice(names: Names, text: str, span: Span) -> None:
    if not is_dice(text, names.notation.usual_die):
        message = f"{shown(text)} is not dice, so no dice are ever equal to it"
        names.warn(Mistake("doubtful-formula", message, DICE_HELP, span=span))


def beside(names: Names, node: ast.expr, bound: Bound, other: Sort, sign: str) -> Bound:
    """One side of a sum or a comparison. A text is read as an amount where the other side is one."""
    text = quoted_text(node)
    if text is None:
        is_text = bound[1].types == {"string"} and not bound[1].is_dice
        if is_text and other.measure and sign not in ("+", "-"):
            return ("as amount", bound[0], ("value", other.measure)), sorts.ANY
        return bound
    if other.is_dice and sign in ("==", "!=") and not other.choices:
        _doubt_dice(names, text, span_of(node))
    if "string" in other.types or other.is_dice or other.kinds:
        return bound
    if other.unit and (found := _in_own_unit(text, other)):
        return found
    is_worked_out = not other.shapes and (other.types == {"number"} or sign in ("<", "<=", ">", ">="))
    if other.measure or other.unit or (is_worked_out and not is_dice(text)):
        return amount(names, text, other.measure) or bound
    return bound


def _counted(names: Names, sort: Sort) -> str:
    """The unit that a value is a number of."""
    return sort.unit or next(iter(names.notation.units.get(sort.measure, ())), "")


def doubt_units(names: Names, verb: str, first: Sort, second: Sort, span: Span) -> None:
    """Warn where a formula `adds` or `compares` numbers that count different things."""
    one, other = _counted(names, first), _counted(names, second)
    if not (one and other) or is_unit(one, other) or is_unit(other, one):
        return
    what = [sort.measure or f"a number of {shown(sort.unit)}" for sort in (first, second)]
    help = "convert one of them: multiply it by its rate"
    if measure := first.measure or second.measure:
        example = format_amount(1, names.notation.units[measure])
        help += f", or divide an amount by `amount({example!r})` for a plain number"
    names.warn(Mistake("mixed-units", f"this {verb} {what[0]} and {what[1]}", help, span=span))
