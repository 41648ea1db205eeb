"""A formula's arithmetic with its numbers put in: `Price 5 gp × Factor 1.15`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Misfire
from gearbook.core.formulas.rules import Tree
from gearbook.core.formulas.runner.operations import compiled
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import truth
from gearbook.core.formulas.values import NUMBERS, Record, Ref
from gearbook.core.schema.shapes import Shape
from gearbook.display.values import Phrase, Value, title

SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}
ROUNDINGS = {"floor": "rounded down", "ceil": "rounded up", "round": "rounded"}
EXTREMES = {"min": "the least of", "max": "the most of"}
MOST_ADDED = 12
PLAIN = Shape([])


class NotArithmetic(Exception):
    """Something in it is no number, such as texts that are joined."""


def _is_sum(tree: Tree) -> bool:
    return tree[0] == "call" and tree[1] in ("+", "-", "sum")


def _is_operation(tree: Tree) -> bool:
    return tree[0] == "call" and tree[1] in (*SIGNS, "//", *ROUNDINGS, *EXTREMES, "sum")


@dataclass
class Arithmetic:
    """`run` is a traced one that has finished. `present` words a value, and `shape_in` is that of a field."""

    run: Run
    part_shapes: dict[str, Shape]
    shape_in: Callable[[Ref | Record, str], Shape]
    present: Callable[[Any, Shape, bool], Value]

    def of(self, tree: Tree, shape: Shape) -> Phrase:
        """Empty for a formula that only names or looks up a value."""
        with suppress(NotArithmetic, Misfire):
            if _is_operation(tree := self._taken(tree)):
                return self._operation(tree, shape)
        return []

    def _value(self, tree: Tree) -> Any:
        return compiled(tree)(self.run)

    def _taken(self, tree: Tree) -> Tree:
        """The part of it that gives its value."""
        match tree:
            case ("formula", inner, _) | ("as number", inner) | ("do", *_, inner):
                return self._taken(inner)
            case ("call", "as dice", inner, _):
                return self._taken(inner)
            case ("if", condition, then, otherwise):
                return self._taken(then if truth(self._value(condition)) is True else otherwise)
            case ("default", inner, otherwise):
                return self._taken(inner if type(self._value(inner)) in (*NUMBERS, Dice) else otherwise)
        return tree

    def _named(self, tree: Tree) -> tuple[str, Shape] | None:
        """The title and the shape of a part, a field or a cell."""
        if tree[0] == "part":
            return title(self.part_shapes[tree[1]], ""), self.part_shapes[tree[1]]
        holder = self._value(tree[1]) if tree[0] == "get" else None
        if isinstance(holder, Ref) or (isinstance(holder, Record) and holder.owner):
            shape = self.shape_in(holder, tree[2])
            return title(shape, tree[2]), shape
        return None

    def _counting(self, trees: list[Tree], otherwise: Shape) -> Shape:
        """What is added to an amount or a number of feet is one too."""
        shapes = (named[1] for tree in trees if (named := self._named(self._taken(tree))))
        return next((each for each in shapes if each.get("x-measure") or each.get("x-unit")), otherwise)

    def _number(self, value: Any, shape: Shape, is_house: bool) -> Value:
        if type(value) not in (*NUMBERS, Dice):
            raise NotArithmetic
        return self.present(value, shape, is_house)

    def _operand(self, tree: Tree, shape: Shape, needs_brackets: Callable[[Tree], bool]) -> Phrase:
        if _is_operation(tree := self._taken(tree)):
            inner = self._operation(tree, shape)
            is_clause = tree[1] not in (*SIGNS, "sum")
            return ["(", *inner, ")"] if len(inner) > 1 and (is_clause or needs_brackets(tree)) else inner
        value, is_house = self.run.apart(compiled(tree))
        if named := self._named(tree):
            return [f"{named[0]} ", self._number(value, named[1], is_house)]
        return [self._number(value, shape, is_house)]

    def _listed(self, tree: Tree, shape: Shape, joiner: str) -> Phrase:
        if (tree := self._taken(tree))[0] == "list":
            shape = self._counting([*tree[1:]], shape)
            phrases = [self._operand(each, shape, lambda _: False) for each in tree[1:]]
        else:
            values, is_house = self.run.apart(compiled(tree))
            if not isinstance(values, list) or not 0 < len(values) <= MOST_ADDED:
                raise NotArithmetic
            phrases = [[self._number(value, shape, is_house)] for value in values]
        return [piece for phrase in phrases for piece in (joiner, *phrase)][1:]

    def _operation(self, tree: Tree, shape: Shape) -> Phrase:
        _, name, first, *rest = tree
        if name == "sum":
            return self._listed(first, shape, " + ")
        if name in EXTREMES:
            return [f"{EXTREMES[name]} ", *self._listed(first, shape, " and ")]
        if name in ROUNDINGS:
            return [*self._operand(first, shape, lambda _: False), f", {ROUNDINGS[name]}"]
        if name == "-" and first == ("value", 0):
            return ["− ", *self._operand(rest[0], shape, _is_sum)]
        if name in ("+", "-"):
            shape = self._counting([first, *rest], shape)
            one = self._operand(first, shape, lambda _: False)
            return [
                *one,
                f" {SIGNS[name]} ",
                *self._operand(rest[0], shape, lambda each: name == "-" and _is_sum(each)),
            ]
        one = self._operand(first, PLAIN, _is_sum)
        other = self._operand(rest[0], PLAIN, lambda each: name != "*" or _is_sum(each))
        return [*one, " ÷ ", *other, ", rounded down"] if name == "//" else [*one, f" {SIGNS[name]} ", *other]
