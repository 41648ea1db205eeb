"""Rules questions: named inputs of finite range, and an answer that shows its steps."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks, Refused
from gearbook.core.words import fold, listing, shown, suggestion, typed

Answer = dict[str, Any]
YES_OR_NO = (False, True)


def as_json(value: Any) -> Any:
    """A rule's result with its exact fractions as JSON's numbers."""
    if isinstance(value, dict):
        return {key: as_json(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_json(inner) for inner in value]
    if isinstance(value, Fraction | float):
        return int(value) if value == int(value) else float(value)
    return value


def describe(values: Sequence[Any]) -> str:
    """Allowed values in few words: `5 to 150 in steps of 5`."""
    if len(values) > 3 and all(type(value) is int for value in values):
        step: int = values[1] - values[0]
        if step and list(values) == list(range(values[0], values[-1] + 1, step)):
            return f"{values[0]} to {values[-1]}" + f" in steps of {step}" * (step != 1)
    return listing(values, most=40)


@dataclass(frozen=True)
class Input:
    """One input. `values` lists what may be typed, or works that out from the inputs before this one.

    `of` has, for each kind, how an entry gives this input; what an entry gives may be out of range.
    An `optional` input that is left out is `default`.
    """

    name: str
    title: str
    values: Sequence[Any] | Callable[[Book, Answer], Sequence[Any]]
    optional: bool = False
    default: Any = None
    of: Mapping[str, Callable[[Entry, Book], Any]] = field(default_factory=dict)

    def allowed(self, book: Book, earlier: Answer) -> Sequence[Any]:
        return self.values(book, earlier) if callable(self.values) else self.values

    def read(self, given: Any, book: Book, earlier: Answer) -> Any:
        allowed = self.allowed(book, earlier)
        word = fold(given if isinstance(given, str) else str(given).removesuffix(".0")).removeprefix("+")
        spellings = {fold(typed(value)).removeprefix("+"): value for value in allowed}
        for spelling in (word, {"yes": "true", "no": "false"}.get(word)):
            if spelling in spellings:
                return spellings[spelling]
        raise Refused(f"{shown(self.name)} cannot be {shown(given)}; use {describe(allowed)}")


@dataclass(frozen=True)
class Question:
    """`answers` has a schema for each key of the answer; `rule` is the NAME of the page it belongs on."""

    id: str
    title: str
    rule: str
    inputs: tuple[Input, ...]
    answers: Mapping[str, dict[str, Any]]
    calculator: bool
    function: Callable[..., Answer]

    @property
    def kinds(self) -> set[str]:
        """The kinds whose entries can stand for some of its inputs."""
        return {kind for input in self.inputs for kind in input.of}

    def read(self, book: Book, given: Answer, entry: Entry | None = None) -> Answer:
        """Every input's value: as given, or else from the entry, or else its default."""
        names = [input.name for input in self.inputs]
        for key in given:
            if key not in names:
                raise Refused(f"{self.id} has no input {shown(key)}; {suggestion(key, names)}")
        values: Answer = {}
        for input in self.inputs:
            if given.get(input.name) is not None:
                values[input.name] = input.read(given[input.name], book, values)
            elif entry and entry.kind in input.of:
                try:
                    values[input.name] = input.of[entry.kind](entry, book)
                except Lacks as lack:
                    if lack.broken:
                        raise
                    raise Refused(f"{lack}, so give {shown(input.name)} yourself") from None
            elif input.optional:
                values[input.name] = input.default
            else:
                raise Refused(f"{self.id} needs {shown(input.name)}: {describe(input.allowed(book, values))}")
        return values

    def answer(self, book: Book, values: Answer) -> Answer:
        """The answer to inputs that are already read. A book keeps its steps, so pass a new one."""
        try:
            answer: Answer = as_json(self.function(book, **values))
        except ArithmeticError:
            raise Refused(
                "the rules give no answer for these numbers; look for a 0 in their tables"
            ) from None
        return answer | {"steps": book.steps, "rulings": book.rulings}

    def grid(self, book: Book, earlier: Answer | None = None) -> Iterator[Answer]:
        """Every set of inputs that can be typed. The rule may still refuse some of them."""
        earlier = earlier or {}
        if len(earlier) == len(self.inputs):
            yield earlier
            return
        input = self.inputs[len(earlier)]
        left_out = [None] if input.optional and input.default is None else []
        for value in [*left_out, *input.allowed(book, earlier)]:
            yield from self.grid(book, earlier | {input.name: value})


def ask(question: Question, book: Book, given: Answer) -> Answer:
    """Answer a question from what a person gave. `entry`, an id, stands for the inputs that it has."""
    given, entry = dict(given), None
    if (name := given.pop("entry", None)) is not None:
        entry = book.entries.require(
            book.entries.find_id(book.game.id, sorted(question.kinds), str(name)) or str(name)
        )
        if entry.game.base is not book.game.base or entry.kind not in question.kinds:
            takes = (
                f"one of {book.game.base.id}'s {listing(sorted(question.kinds))}"
                if question.kinds
                else "no entry"
            )
            raise Refused(f"{question.id} takes {takes}, so it cannot take {entry.id}")
        book = replace(book, game=entry.game)
    try:
        return question.answer(book, question.read(book, given, entry))
    except Lacks as lack:
        raise (lack if lack.broken else Refused(str(lack))) from None
