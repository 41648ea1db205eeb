"""How the checks that every game has are declared."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Rule, Trail, declare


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
class BuiltIn:
    """A check in Python. `kinds` are those that it reads; with none, it reads every entry."""

    rule: Rule
    kinds: tuple[str, ...]
    function: Callable[[Entry, Book], Iterable[Fault]]


CheckT = TypeVar("CheckT", bound=Callable[[Entry, Book], Iterable[Fault]])


@dataclass(frozen=True)
class Ruleset:
    checks: list[BuiltIn] = field(default_factory=list)

    def check(self, *kinds: str) -> Callable[[CheckT], CheckT]:
        """A generator of faults. Its docstring is its page in the manual, and its examples are tests."""

        def add(function: CheckT) -> CheckT:
            self.checks.append(BuiltIn(declare(function, "error"), kinds, function))
            return function

        return add
