"""How a game's Python is declared: its checks, derived stats, questions and charts."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Rule, Severity, Trail, declare
from gearbook.core.questions import Answer, Input, Question
from gearbook.core.shapes import Shape


@dataclass(frozen=True)
class Fault:
    """What a check finds. `at` is the field or the trail to point at.

    Where a variant or an amendment inherits that field, the first of `also` that it sets is pointed at.
    `quote` narrows the place to those words of a longer text.
    """

    at: str | Trail
    message: str
    help: str
    also: Sequence[str] = ()
    quote: str = ""


@dataclass(frozen=True)
class Check:
    """`kinds` are those that it reads (a table is `tables/NAME`); with none, it reads every entry."""

    rule: Rule
    kinds: tuple[str, ...]
    function: Callable[[Entry, Book], Iterable[Fault]]


@dataclass(frozen=True)
class Stat:
    """A derived stat. `shape` labels it just as a kind's schema labels a typed one."""

    name: str
    kinds: tuple[str, ...]
    shape: Shape
    function: Callable[[Entry, Book], Any]


@dataclass(frozen=True)
class Chart:
    """Numbers to draw. Each series is a list of `(x, y)`; `percent` shows a y from 0 to 1 as a chance.

    `lines` and `steps` have numbers for x, and `bars` any labels. `bands` has one series of
    `(label, upper bound)`, laid end to end from 0.
    """

    title: str
    style: Literal["lines", "steps", "bars", "bands"]
    x_title: str
    y_title: str
    series: Mapping[str, Sequence[tuple[Any, float]]]
    percent: bool = False


CheckT = TypeVar("CheckT", bound=Callable[[Entry, Book], Iterable[Fault]])
StatT = TypeVar("StatT", bound=Callable[[Entry, Book], Any])
QuestionT = TypeVar("QuestionT", bound=Callable[..., Answer])
ChartT = TypeVar("ChartT", bound=Callable[[Entry, Book], Chart | None])


@dataclass(frozen=True)
class Ruleset:
    """One game's Python, gathered by these decorators. Each is named after its function."""

    game: str
    checks: list[Check] = field(default_factory=list)
    stats: list[Stat] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    charts: list[tuple[str, Callable[[Entry, Book], Chart | None]]] = field(default_factory=list)

    def check(self, *kinds: str, severity: Severity = "error") -> Callable[[CheckT], CheckT]:
        """A generator of faults. Its docstring is its page in the manual, and its examples are tests."""

        def add(function: CheckT) -> CheckT:
            self.checks.append(Check(declare(function, severity), kinds, function))
            return function

        return add

    def stat(self, *kinds: str, schema: dict[str, Any], name: str = "") -> Callable[[StatT], StatT]:
        """A derived stat, described by its docstring. It returns None where it does not apply."""

        def add(function: StatT) -> StatT:
            shape = Shape([{"description": inspect.getdoc(function) or ""} | schema])
            self.stats.append(Stat(name or function.__name__, kinds, shape, function))
            return function

        return add

    def question(
        self,
        *inputs: Input,
        rule: str,
        answers: Mapping[str, dict[str, Any]],
        calculator: bool = True,
        name: str = "",
    ) -> Callable[[QuestionT], QuestionT]:
        """A function of a book and the inputs. The first line of its docstring asks the question."""

        def add(function: QuestionT) -> QuestionT:
            id = f"{self.game}/{name or function.__name__.replace('_', '-')}"
            title = (inspect.getdoc(function) or id).partition("\n")[0]
            self.questions.append(Question(id, title, rule, inputs, answers, calculator, function))
            return function

        return add

    def chart(self, on: str) -> Callable[[ChartT], ChartT]:
        """A chart for the page of every entry of a kind (`weapons`) or of one entry (`rules/range`)."""

        def add(function: ChartT) -> ChartT:
            self.charts.append((on, function))
            return function

        return add
