"""Every answer to a question, worked out by the game's Python and packed for a browser to look up.

The answers form a tree with a level for each input, keyed by the place of its value in `options`. A branch
that is small enough is a file of its own, so that a reader fetches only a little.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from gearbook.core.book import Book
from gearbook.core.problems import Lacks, Refused
from gearbook.core.questions import Answer, Question, as_json
from gearbook.core.shapes import Shape
from gearbook_site.values import capitalised, present

CHUNK = 800
Row = tuple[tuple[int, ...], Answer | str]
"""The place of each input's value, and the answer or the reason that there is none."""


def as_file(value: Any) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def named_by_content(content: bytes) -> str:
    return f"_answers/{hashlib.sha256(content).hexdigest()[:16]}.json"


def _same(value: Any) -> object:
    """A key that tells `False` from `0`, and takes `2.0` for `2`."""
    if isinstance(value, float | Fraction):
        value = as_json(value)
    return value if type(value) in (int, str) else (repr(value),)


@dataclass(eq=False)
class Answers:
    """`consulted` has the fields of every entry that was read, so that we can tell when they are stale."""

    question: Question
    options: list[list[Any]] = field(default_factory=list)
    tree: Any = None
    files: dict[str, bytes] = field(default_factory=dict)
    rulings: list[str] = field(default_factory=list)
    answered: dict[int, Any] = field(default_factory=dict)
    consulted: dict[str, dict[str, Any]] = field(default_factory=dict)
    lasting: bool = True

    def work_out(self, book: Book) -> None:
        grid = list(self.question.grid(book))
        places = []
        for input in self.question.inputs:
            values = list({_same(each[input.name]): each[input.name] for each in grid}.values())
            if all(type(value) in (int, float) or value is None for value in values):
                values.sort(key=lambda value: (value is not None, value))
            self.options.append(values)
            places.append((input.name, {_same(value): index for index, value in enumerate(values)}))
        rows = [(tuple(at[_same(each[name])] for name, at in places), self._ask(book, each)) for each in grid]
        for path, answer in rows:
            if not isinstance(answer, str):
                _plant(self.answered, path, {})
        self.tree = self._split(rows, 0)
        self.consulted = {id: entry.fields for id, entry in book.consulted.items()}

    def _ask(self, book: Book, values: Answer) -> Answer | str:
        try:
            return self.question.answer(Book(book.entries, book.game, consulted=book.consulted), values)
        except (Refused, Lacks) as refusal:
            # An entry that is missing cannot be in `consulted`, and may be added later.
            self.lasting &= not (isinstance(refusal, Lacks) and refusal.broken)
            return capitalised(str(refusal).replace("`", ""))

    def _split(self, rows: list[Row], depth: int) -> Any:
        if len(rows) <= CHUNK or depth == len(self.options) - 1:
            return self._pack(rows, depth)
        branches = defaultdict(list)
        for row in rows:
            branches[row[0][depth]].append(row)
        return {place: self._split(branch, depth + 1) for place, branch in branches.items()}

    def _pack(self, rows: list[Row], depth: int) -> str:
        """A leaf is `[values, steps, rulings]`, or `[reason]`. Each sentence is stored once, in `words`."""
        shapes = {key: Shape([schema]) for key, schema in self.question.answers.items()}
        words: dict[str, int] = defaultdict(lambda: len(words))
        printed: dict[tuple[str, str], int | None] = {}
        tree: dict[int, Any] = {}
        for path, answer in rows:
            if isinstance(answer, str):
                _plant(tree, (0, *path[depth:]), [words[answer]])
                continue
            values = []
            for key, shape in shapes.items():
                raw = answer.get(key)
                if (known := (key, repr(raw))) not in printed:
                    printed[known] = None if raw is None else words[capitalised(present(raw, shape).text)]
                values.append(printed[known])
            self.rulings += [id for id in answer["rulings"] if id not in self.rulings]
            steps = [words[step] for step in answer["steps"]]
            _plant(tree, (0, *path[depth:]), [values, steps, [*map(self.rulings.index, answer["rulings"])]])
        content = as_file({"words": list(words), "tree": tree.get(0, {})})
        self.files[name := named_by_content(content)] = content
        return name

    def start(self, fixed: Answer, liked: Answer) -> list[int] | None:
        """Inputs that have an answer: the `fixed` ones, and for the rest a `liked` or middling value."""

        def search(branch: dict[int, Any], depth: int) -> Iterator[list[int]]:
            if depth == len(self.options):
                yield []
                return
            input, values, places = self.question.inputs[depth], self.options[depth], sorted(branch)
            usual = input.default if input.optional else values[places[(len(places) - 1) // 2]]
            wish = _same(fixed.get(input.name, liked.get(input.name, usual)))
            wished = [place for place in places if _same(values[place]) == wish]
            for place in wished if input.name in fixed else wished + [p for p in places if p not in wished]:
                yield from ([place, *rest] for rest in search(branch[place], depth + 1))

        return next(search(self.answered, 0), None) if self.answered else None


def _plant(tree: dict[int, Any], path: Sequence[int], leaf: Any) -> None:
    for place in path[:-1]:
        tree = tree.setdefault(place, {})
    if path:
        tree[path[-1]] = leaf


_KNOWN: dict[tuple[str, str], list[tuple[object, Answers]]] = defaultdict(list)
"""Kept between builds, so that `serve` works out again only what an edit can have changed."""


def answers(question: Question, book: Book, pinned: Answer, rulings: frozenset[str]) -> Answers:
    """The answers with the `pinned` inputs held at values of any range. `rulings` are all the game's."""
    known, setting = _KNOWN[question.id, repr(pinned)], (rulings, book.game.units)
    for then, earlier in known:
        found = (book.entries.find(book.game.id, [], id.partition("/")[2]) for id in earlier.consulted)
        if then == setting and [entry and entry.fields for entry in found] == [*earlier.consulted.values()]:
            return earlier
    inputs = (
        replace(i, values=[pinned[i.name]], optional=False) if i.name in pinned else i
        for i in question.inputs
    )
    made = Answers(replace(question, inputs=tuple(inputs)))
    with suppress(Lacks, Refused):  # without its ranges, a question has no calculator
        made.work_out(book)
    if made.lasting and made.tree:
        known[:] = [(setting, made), *known[:5]]
    return made
