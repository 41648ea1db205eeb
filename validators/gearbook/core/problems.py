"""What goes wrong, and where."""

import inspect
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal

Severity = Literal["error", "warning"]
Trail = tuple[str | int, ...]
"""The way to a value inside an entry: `("damage", 0, "type")`."""
Span = tuple[int, int]
"""Where something starts and ends in a file's text."""


@dataclass(frozen=True)
class Rule:
    """A kind of problem. `doc` explains it, and ends with a `Fails:` and a `Passes:` example."""

    name: str
    severity: Severity
    doc: str


RULES: dict[str, Rule] = {}
CORRECTED = "; the corrected line is: "
"""In the help of a problem with a fix, this leads to the line to paste."""


def declare(function: Callable[..., Any], severity: Severity) -> Rule:
    """Make a rule of a function's name and docstring."""
    name = function.__name__.replace("_", "-")
    if name in RULES:
        raise ValueError(f"two rules are called {name}")
    return RULES.setdefault(name, Rule(name, severity, inspect.cleandoc(function.__doc__ or "")))


def error(function: Callable[[], None]) -> Rule:
    return declare(function, "error")


def warning(function: Callable[[], None]) -> Rule:
    return declare(function, "warning")


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake. `fix`, if any, replaces the `width` characters at `column` of `source_line`."""

    file: str
    line: int
    column: int
    severity: Severity
    rule: str
    message: str
    help: str
    source_line: str = field(default="", repr=False, compare=False)
    width: int = field(default=1, repr=False, compare=False)
    fix: str | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Source:
    """A file's text, with line ends as `\\n`. `file` is relative to the project."""

    file: str
    text: str = ""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.lines[:-1]), initial=0))

    def line_of(self, offset: int) -> int:
        return bisect_right(self.line_starts, offset)

    def problem(self, rule: Rule, span: Span, message: str, help: str, fix: str | None = None) -> Problem:
        start, end = span
        line = self.line_of(start)
        column, text = start - self.line_starts[line - 1], self.lines[line - 1]
        width = min(end - start, len(text) - column)
        fix = fix if width == end - start else None
        return Problem(self.file, line, column + 1, rule.severity, rule.name, message, help, text, width, fix)


class Unreadable(Exception):
    """A fault that stops a file from being read at all."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


class Refused(ValueError):
    """A request that cannot be carried out. The message says why, in words for the person who made it."""


class Lacks(LookupError):
    """A stat is absent, or (`broken`) has a mistake that is reported elsewhere. What needs it is skipped."""

    def __init__(self, message: str, broken: bool = False) -> None:
        super().__init__(message)
        self.broken = broken


def mended(line: str, problems: list[Problem]) -> str:
    """A line with the fixes of its problems applied."""
    parts, done = [], 0
    for problem in sorted(problems):
        if problem.fix is not None and problem.column > done:
            parts += [line[done : problem.column - 1], problem.fix]
            done = problem.column - 1 + problem.width
    return "".join(parts) + line[done:]
