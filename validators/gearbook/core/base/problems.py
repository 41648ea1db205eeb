"""What goes wrong, and where."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any, Literal

from gearbook.core.base.words import shown, visible

Severity = Literal["error", "warning"]
Trail = tuple[str | int, ...]
"""The way to a value inside an entry: `("damage", 0, "type")`."""
Span = tuple[int, int]
"""Where something starts and ends in a file's text."""


def value_at(value: Any, trail: Trail) -> Any:
    for step in trail:
        value = value[step]
    return value


MAX_PROBLEMS = 1000
"""Of one file. A stage may stop looking once it has found one more error than this."""
RULES = Path(__file__).with_name("rules")
"""A file for each built-in rule, in the shape of a game's check: its words, its severity and its examples."""


@cache
def severity_of(rule: str) -> Severity:
    text = (RULES / f"{rule}.yaml").read_text(encoding="utf-8")
    return "warning" if "\nseverity: warning\n" in text else "error"


@dataclass(eq=False)
class Mistake(Exception):
    """What is wrong and what to do about it, before it has a place in a file. It is given, or raised."""

    rule: str
    message: str
    help: str
    trail: Trail = ()
    """The value that it is in."""
    span: Span | None = None
    """The part of that value's text, if it is not all of it."""
    quote: str = ""
    """The same, by its words."""
    on_key: bool = False
    fix: str | None = None
    """The YAML to write instead."""
    severity: Severity | None = None
    """Where that is not its rule's, or the rule is a game's own."""
    also: Sequence[str] = ()
    """Other fields that bring it about. Of a variant or an amendment, the first that it sets is blamed."""
    consulted: Sequence[str] = ()
    """The ids of the entries that share the blame."""
    missing: Sequence[str] = ()
    """Required fields that the value lacks."""
    meant: str | None = None
    """The field that a misspelt one stands for."""
    is_secondary: bool = False
    """Whether it may only follow from another mistake beside it."""

    def __str__(self) -> str:
        return self.message


class Misfire(Mistake):
    """A formula that cannot be worked out, though it knows all that it needs. `formula` is set on the way."""

    formula: Any = None


def former_name(old: str, new: str, trail: Trail = (), span: Span | None = None, fix: str = "") -> Mistake:
    """The `fix` is the new name, unless that is written in another way here."""
    message, help = f"{shown(old)} is now called {shown(new)}", f"write {shown(fix or new)}"
    return Mistake("former-name", message, help, trail, span, fix=fix or new)


def over_limit(what: str) -> Misfire:
    return Misfire("over-limit", f"this goes past the limit of {what}", "make it do less")


@dataclass(frozen=True, order=True)
class Problem:
    """A mistake at its place. `fix`, if any, replaces the `width` characters at `column` of `source_line`."""

    file: str
    line: int
    column: int
    severity: Severity
    rule: str
    message: str
    advice: str
    source_line: str = field(default="", repr=False, compare=False)
    width: int = field(default=1, repr=False, compare=False)
    fix: str | None = field(default=None, repr=False, compare=False)
    corrected_line: str = field(default="", repr=False, compare=False)
    """Its line with every fix made, for those who cannot run `--fix`."""
    fields: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The fields that it is about beside the one at its place: those that are missing, or bring it about."""

    @property
    def help(self) -> str:
        if self.corrected_line:
            return f"{self.advice}; the corrected line is: {self.corrected_line}"
        return self.advice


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

    def problem(
        self,
        rule: str,
        span: Span,
        message: str,
        help: str,
        fix: str | None = None,
        severity: Severity | None = None,
    ) -> Problem:
        severity = severity or severity_of(rule)
        start, end = span
        line = self.line_of(start)
        column, text = start - self.line_starts[line - 1], self.lines[line - 1]
        width = min(end - start, len(text) - column)
        fix = fix if width == end - start else None
        return Problem(self.file, line, column + 1, severity, rule, message, help, text, width, fix)


def steps_into(value: list[Any] | dict[str, Any]) -> Iterable[tuple[str | int, Any]]:
    """Each item of a list or a mapping, with the step of a trail that leads to it."""
    return value.items() if isinstance(value, dict) else enumerate(value)


class Unreadable(Exception):
    """A problem that stops a file from being read at all."""

    def __init__(self, *problems: Problem) -> None:
        self.problems = problems


class Refused(ValueError):
    """A request that cannot be carried out. The message says why, in words for the person who made it."""

    def __init__(self, message: str, help: str = "") -> None:
        super().__init__(f"{message}; {help}" if help else message)
        self.message, self.help = message, help


class Lacks(LookupError):
    """A value is absent, or (`broken`) has a mistake that is reported elsewhere."""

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


def _limited(problems: list[Problem]) -> list[Problem]:
    """One file's problems. Past the limit, errors go first, and one problem stands for the rest."""
    if len(problems) <= MAX_PROBLEMS:
        return problems
    ranked = sorted(problems, key=lambda problem: (problem.severity != "error", problem.fix is None))
    message = f"this file is past the limit of {MAX_PROBLEMS:,} problems, so the rest are not shown"
    last = replace(
        ranked[MAX_PROBLEMS],
        rule="over-limit",
        message=message,
        advice="mend the others",
        fix=None,
        corrected_line="",
    )
    return sorted([*ranked[:MAX_PROBLEMS], last])


def tidied(problems: Iterable[Problem]) -> list[Problem]:
    """Problems in order, each once, and safe to print."""
    kept = []
    for _, group in groupby(sorted(set(problems)), lambda problem: (problem.file, problem.line)):
        on_line = list(group)
        # A warning beside an error is most often the same mistake, told twice.
        on_line = [problem for problem in on_line if problem.severity == "error"] or on_line
        line = on_line[0].source_line
        line = mended(line, on_line) if len(line) <= 300 else ""
        for problem in on_line:
            message, advice = visible(problem.message), visible(problem.advice)
            corrected = visible(line) if problem.fix else ""
            kept.append(replace(problem, message=message, advice=advice, corrected_line=corrected))
    return [each for _, group in groupby(kept, lambda problem: problem.file) for each in _limited([*group])]


class Malformed(ValueError):
    """Text that is not in the notation. The message says how to write it."""
