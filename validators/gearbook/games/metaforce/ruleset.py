"""What every chapter shares: the ruleset, and inputs that come straight from a table or an entry."""

from collections.abc import Callable
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer
from gearbook.core.rulesets import Ruleset

rules = Ruleset("metaforce")
CHOICE: dict[str, Any] = {"type": "string", "x-labels": {}}
"""The schema of a word from a table, which has no list of choices to give."""


def column(table: str, name: str) -> Callable[[Book, Answer], list[Any]]:
    return lambda book, _: book.column(table, name)


def field(name: str) -> Callable[[Entry, Book], Any]:
    return lambda entry, _: entry[name]


def flag(name: str) -> Callable[[Entry, Book], bool]:
    return lambda entry, _: bool(entry.get(name))
