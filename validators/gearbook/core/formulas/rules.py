"""A game's rules once they are read: stats, checks, questions and charts, each as one tree.

A tree is `(operation, argument…)`, as `operations.py` and the browser take it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gearbook.core.base.dice import is_dice, parse_dice
from gearbook.core.base.numbers import plain
from gearbook.core.base.problems import Mistake, Problem, Span, Trail
from gearbook.core.formulas.values import ABSENT
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.reading.documents import Document
from gearbook.core.schema.shapes import Shape

Tree = tuple[Any, ...]
NULL: Tree = ("value", None)
TRUE: Tree = ("value", True)
ENTRY: Tree = ("entry",)
BROKEN: Tree = ("broken",)
WHOLE_ENTRY = ""
"""Among the fields that a rule reads, this stands for the entry itself."""


@dataclass(frozen=True)
class Formula:
    """A formula or a sentence where it is typed, in a file of the rule `entry`."""

    entry: Entry
    document: Document
    trail: Trail

    @staticmethod
    def at(entry: Entry, trail: Trail) -> "Formula":
        origin = entry.origin(trail)
        return Formula(entry, origin.document, origin.trail)

    @property
    def text(self) -> str:
        return str(self.document.root.at(self.trail).content)

    def problem(
        self, rule: str, span: Span | None, message: str, help: str, fix: str | None = None
    ) -> Problem:
        span = self.document.span_in(self.trail, span or (0, len(self.text.rstrip())))
        return self.document.source.problem(rule, span, message, help, fix)

    def locate(self, mistake: Mistake) -> Problem:
        problem = self.problem(mistake.rule, mistake.span, mistake.message, mistake.help, mistake.fix)
        return replace(problem, severity=mistake.severity or problem.severity)


@dataclass(frozen=True)
class Naming:
    """Where a formula names an entry: by its NAME, or a stat by its key."""

    formula: Formula
    span: Span
    id: str
    is_key: bool = False
    rule: "Procedure | None" = None

    @property
    def whole_span(self) -> Span:
        """With the `KIND/` or `GAME/KIND/` before the NAME."""
        start, end = self.span
        before = None if self.is_key else re.search(r"(?:[\w-]+/){1,2}\Z", self.formula.text[:start])
        return before.start() if before else start, end


@dataclass(frozen=True)
class KindNaming:
    """Where a formula names a kind, inside its quotes."""

    formula: Formula
    span: Span
    rule: "Procedure"


@dataclass(frozen=True)
class KindTable:
    """A kind's table in a rule's text. Without `columns` it has the usual ones. `rows` are ids."""

    game: Game
    kind: str
    columns: list[str]
    rows: list[str]
    where: "Procedure"


@dataclass(eq=False, kw_only=True)
class Procedure:
    """What every rule has. `parts` are its `let`, and `weight` is what one run costs before any loop.

    `reads` are the fields of the entry in hand that it may read, itself or through the rules that it `needs`.
    """

    entry: Entry | None
    tree: Tree = BROKEN
    parts: dict[str, Tree] = field(default_factory=dict)
    part_shapes: dict[str, Shape] = field(default_factory=dict)
    weight: int = 1
    reads: set[str] = field(default_factory=set)
    searched: set[str] = field(default_factory=set)
    """The kinds that it goes through, with `entries`."""
    read_together: set[tuple[str, tuple[str, ...]]] = field(default_factory=set)
    """Each name that it reads of several kinds at once, with those kinds."""
    compared: set[tuple[Shape, ...]] = field(default_factory=set)
    """The fields and columns whose choices it holds against each other."""
    compared_with_kinds: set[Shape] = field(default_factory=set)
    """Those that it holds against a `kind_of`."""
    needs: dict["Procedure", tuple[Formula, Span]] = field(default_factory=dict)
    code: list[Any] = field(default_factory=list)
    """Its tree and its parts as closures, once it has run in any view."""

    def take_tree(self, twin: "Procedure", counterparts: dict["Procedure", "Procedure"]) -> None:
        """From the same rule in another view. `counterparts` has this view's rule for each that it uses."""
        self.tree, self.parts, self.weight, self.code = twin.tree, twin.parts, twin.weight, twin.code
        self.part_shapes, self.reads, self.searched = twin.part_shapes, set(twin.reads), twin.searched
        self.read_together, self.compared = twin.read_together, twin.compared
        self.compared_with_kinds = twin.compared_with_kinds
        self.needs = {counterparts[rule]: place for rule, place in twin.needs.items()}

    @property
    def hidden(self) -> bool:
        return bool(self.entry and self.entry.fields.get("hidden"))


@dataclass(eq=False, kw_only=True)
class Stat(Procedure):
    """`shape` labels it as a kind's schema labels a field. A bundle's totals have no `entry`."""

    name: str
    shape: Shape


@dataclass(eq=False, kw_only=True)
class Check(Procedure):
    """Its tree gives a list of `at`, `message` and `help`, which is empty for an entry that passes."""

    entry: Entry


@dataclass(eq=False, kw_only=True)
class Chart(Procedure):
    """Its tree gives a `title`, an `x_title`, a `y_title`, and `points` as lists of `[series, x, y]`."""

    entry: Entry


@dataclass(eq=False, kw_only=True)
class Modifier(Procedure):
    """Its tree says whether an entry can take it. `schemas` has each kind that it is for, by its file.

    `input` describes its value in brackets, where `takes` does. `refusal` says why an entry cannot take it.
    """

    entry: Entry
    schemas: dict[str, str]
    sets: dict[str, Procedure] = field(default_factory=dict)
    input: "Input | None" = None
    refusal: Procedure | None = None

    @property
    def procedures(self) -> list[Procedure]:
        others = (self.input.limits if self.input else None, self.refusal)
        return [self, *self.sets.values(), *filter(None, others)]

    @property
    def is_sound(self) -> bool:
        return not self.entry.faulty and all(rule.tree is not BROKEN for rule in self.procedures)


@dataclass(eq=False)
class Input:
    """`limits` gives its choices and bounds from the inputs before it; `sources`, its value from an entry."""

    name: str
    fields: dict[str, Any]
    shape: Shape
    limits: Procedure
    sources: dict[str, Procedure]

    @property
    def title(self) -> str:
        return str(self.shape.get("title"))

    @cached_property
    def optional(self) -> bool:
        return "default" in self.fields or bool(self.fields.get("optional"))

    @cached_property
    def may_be_unknown(self) -> bool:
        return self.optional and "default" not in self.fields

    @cached_property
    def default(self) -> Any:
        return plain(self.fields.get("default", ABSENT))

    @property
    def choices(self) -> list[Any] | None:
        """Those that are listed, rather than given by a formula."""
        listed = [False, True] if self.fields.get("type") == "boolean" else self.fields.get("enum")
        return listed and [*map(plain, listed)]

    def as_declared(self, value: Any, notation: Notation) -> Any:
        """A value for it. Where it is for dice, a text becomes those."""
        if type(value) is str and self.shape.get("format") == "dice" and is_dice(value, notation.usual_die):
            return replace(parse_dice(value, notation.usual_die), typed=value)
        return value

    @property
    def form(self) -> str:
        """What is typed where it has no choices: `text`, an `integer` or a `number`."""
        type = self.fields.get("type")
        if type == "string" or self.shape.get("format") or "pattern" in self.fields:
            return "number" if self.shape.get("x-measure") else "text"
        return "integer" if type == "integer" else "number"


@dataclass(eq=False, kw_only=True)
class Question(Procedure):
    """Its tree gives its answers. `rule` is the page that it belongs on.

    Each of its `notes`, by kind, gives a sentence where the inputs ask what the entry cannot do.
    """

    entry: Entry
    inputs: dict[str, Input]
    answers: dict[str, Shape]
    rule: Entry | None
    notes: dict[str, list[Procedure]] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return f"{self.entry.game.id}/{self.entry.slug}"

    @property
    def title(self) -> str:
        return self.entry.name

    @property
    def kinds(self) -> set[str]:
        """The kinds whose entries can stand for some of its inputs."""
        return {kind for input in self.inputs.values() for kind in input.sources}

    @property
    def calculator(self) -> bool:
        return not self.hidden and self.tree is not BROKEN and self.entry.fields.get("calculator", True)


def weight(tree: Any) -> int:
    """How many operations a tree has."""
    count, found = 0, [tree]
    for part in found:  # in any order, which is twice as fast as that of `nodes`
        if (sort := type(part)) is tuple or sort is list:
            found += part
            if sort is tuple and part[0] != "formula":
                count += 1
        elif sort is dict:
            found += part.values()
    return count


def nodes(tree: Any) -> Iterator[Tree]:
    """Each operation in a tree, or in a list or a mapping of trees."""
    waiting = [tree]
    while waiting:
        if (sort := type(node := waiting.pop())) is tuple:
            yield node
        if sort is tuple or sort is list or sort is dict:
            waiting += reversed(node.values() if sort is dict else node)
