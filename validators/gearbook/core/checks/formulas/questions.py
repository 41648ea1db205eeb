"""Trying each question: with its ordinary inputs, and then with each choice and each bound in turn."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from gearbook.core.base.numbers import Number, exact
from gearbook.core.base.problems import Misfire
from gearbook.core.formulas.rules import BROKEN, Input, Question
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.unknowns import Unknown, lacking
from gearbook.core.formulas.values import ABSENT

MAX_CHOICES = 200
"""Of an input with more, the first and the last hundred are tried."""
Values = dict[str, Any]


def _step(input: Input, limits: dict[str, Any]) -> Number | None:
    return abs(limits.get("multipleOf", 0)) or (1 if input.form == "integer" else None)


def _bounds(input: Input, limits: dict[str, Any]) -> Iterator[Number]:
    """The least and the most that it may be, where there is such a number."""
    step = _step(input, limits)
    for key, inwards in (("minimum", 1), ("exclusiveMinimum", 1), ("maximum", -1), ("exclusiveMaximum", -1)):
        if key in limits and step:
            steps = Fraction(limits[key] * inwards, step)
            nearest = math.floor(steps) + 1 if key.startswith("exclusive") else math.ceil(steps)
            yield exact(nearest * step * inwards)
        elif key in limits and not key.startswith("exclusive"):
            yield limits[key]


def _middle(limits: dict[str, Any]) -> Number:
    ends = [limits[key] for key in questions.BOUNDS if key in limits and key != "multipleOf"]
    return Fraction(sum(ends), len(ends) or 1)


def can_be_tried(question: Question) -> bool:
    """A hidden one with an undescribed input takes whatever a formula gives it, and is run with that."""
    said = {"type", "enum", "choices", "examples", "default", "format", "measure", *questions.BOUNDS}
    takes_anything = any(said.isdisjoint(input.fields) for input in question.inputs.values())
    return question.tree is not BROKEN and not (question.hidden and takes_anything)


@dataclass
class Trials:
    """`misfires` and `unknowns` are what came of them, each with the inputs that led there."""

    runner: Runner
    question: Question
    misfires: list[tuple[Misfire, Values]] = field(default_factory=list)
    unknowns: list[tuple[Unknown, Values]] = field(default_factory=list)
    runs: list[Run] = field(default_factory=list)

    def _allowed(self, input: Input, limits: dict[str, Any], candidates: list[Any]) -> Iterator[Any]:
        notation = self.runner.notation(self.question.entry.game)
        values = (questions.read(notation, input, questions.spelling(each), limits) for each in candidates)
        return (value for value in values if value is not ABSENT)

    def _ordinary(self, input: Input, limits: dict[str, Any]) -> Any:
        """Its first example, or its default; or else the least special value that it allows."""
        for example in self._allowed(input, limits, input.fields.get("examples", [])):
            return example
        if input.optional:
            return input.as_declared(input.default, self.runner.notation(self.question.entry.game))
        if "choices" in limits:
            candidates = limits["choices"][:1]
        else:
            middle = _middle(limits)
            candidates = [
                _step(input, limits) or 1,
                *_bounds(input, limits),
                middle,
                middle + 1,
                middle - 1,
                "d6",
            ]
        no_value = lacking(f"`{input.name}` needs one of its `examples` to be tried with")
        return next(self._allowed(input, limits, candidates), no_value)

    def _edges(self, input: Input, limits: dict[str, Any]) -> list[Any]:
        notation = self.runner.notation(self.question.entry.game)
        if "choices" in limits:
            edges, half = limits["choices"], MAX_CHOICES // 2
            edges = [*edges[:half], *edges[half:][-half:]]
        else:
            edges = [*self._allowed(input, limits, [*_bounds(input, limits)])]
        left_out = [input.default] if input.optional else []
        return [input.as_declared(each, notation) for each in (*edges, *left_out)]

    def ask(self, varied: Values) -> dict[str, tuple[Any, dict[str, Any]]]:
        """With ordinary values for all other inputs. Gives the value and the limits that each input had."""
        game, values = self.question.entry.game, Values()
        found: dict[str, tuple[Any, dict[str, Any]]] = {}
        try:
            for name, input in self.question.inputs.items():
                limits = questions.limits_of(self.runner, game, input, values)
                if isinstance(limits, Unknown):
                    if input.optional and limits.cause == "input":
                        limits = {}
                    else:
                        self.unknowns.append((limits, values))
                        return found
                value = varied[name] if name in varied else self._ordinary(input, limits)
                if isinstance(value, Unknown):
                    self.unknowns.append((value, values))
                    return found
                found[name] = value, limits
                if value is not ABSENT:
                    values[name] = value
            run = self.runner.run(self.question, game, None, values)
        except Misfire as misfire:
            self.misfires.append((misfire, values))
            return found
        self.runs.append(run)
        if run.misfire:
            self.misfires.append((run.misfire, values))
        if run.unknown:
            self.unknowns.append((run.unknown, values))
        return found

    def run(self) -> "Trials":
        for name, (ordinary, limits) in self.ask({}).items():
            for value in self._edges(self.question.inputs[name], limits):
                if any(misfire.rule == "over-limit" for misfire, _ in self.misfires):
                    return self  # each further one could take as long
                if value != ordinary:
                    self.ask({name: value})
        return self


def in_words(values: Values) -> str:
    """As they are typed for `gearbook ask`."""
    return " ".join(f"{name}={questions.spelling(value)}" for name, value in values.items())
