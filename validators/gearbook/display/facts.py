"""One stat of an entry, ready to print."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE, Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.rolls import RollColumn, roll_columns
from gearbook.display.values import Value, labelled

NOT_STATS = {"name", "summary", "text", "source", "based_on", "amends", "formerly", "incomplete"}
SHORT = 14
"""The longest value that is set large, at the top of a stat block."""


@dataclass(frozen=True, eq=False)
class Fact:
    """One field or derived stat of an entry. `origin` is who set it, and None where it is derived.

    `mark` says whose it is, as in `marks.py`. Where that is only `partly` so, its value's leaves say more.
    """

    key: str
    label: str
    shape: Shape
    raw: Any
    value: Value
    origin: Game | None
    mark: str
    partly: bool
    rule: Entry | None

    @property
    def about(self) -> str:
        return str(self.shape.get("description", ""))

    @property
    def is_house(self) -> bool:
        return self.mark == HOUSE

    @property
    def marks(self) -> set[str]:
        """Those of all its parts."""
        return ({leaf.mark for leaf in self.value.leaves} if self.partly else {self.mark}) - {""}

    @property
    def whole_mark(self) -> str:
        """The mark that goes around all of it."""
        return "" if self.partly else self.mark

    @cached_property
    def short(self) -> bool:
        return self.value.form in ("word", "rows") and not self.tabular and len(self.value.text) <= SHORT

    @property
    def worded(self) -> bool:
        return any(each.form == "sentence" for each in (self.value, *self.value.parts))

    @cached_property
    def tabular(self) -> bool:
        """Whether it is set as a table. A few typed rows that need no labels read better on a line."""
        text = self.value.text
        brief = self.origin and self.key != "rows" and len(text) <= 40 and ": " not in text
        return self.value.form == "rows" and bool(self.rolls or (self.value.flat and not brief))

    @cached_property
    def rolls(self) -> list[RollColumn]:
        return [*roll_columns(self.raw, self.shape, self.value)]


def _terms(fact: Fact) -> set[str]:
    """The words and numbers of its values, without their labels, signs and sentences."""
    leaves = (str(leaf) for *_, leaf in fact.shape.walk(fact.raw) if not isinstance(leaf, list | dict))
    return set(re.findall(r"\w+(?:[./]\d+)*", " ".join(leaves).casefold()))


def beside(fact: Fact, others: list[Fact]) -> Fact | None:
    """What is left of a fact beside those that it may repeat."""
    if type(fact.raw) in (int, float):
        others = [other for other in others if type(other.raw) not in (int, float) or other.raw == fact.raw]
    if others and _terms(fact) <= set().union(*map(_terms, others)):
        return None
    if fact.value.form == "rows" and len(fact.value.parts) == 1:
        row, said = fact.value.parts[0], {other.value.text for other in others}
        cells = [pair for pair in zip(row.labels, row.parts, strict=True) if pair[1].text not in said]
        if len(cells) < len(row.parts):
            return replace(fact, value=labelled(cells)) if cells else None
    return fact
