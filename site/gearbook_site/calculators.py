"""Which calculators a page offers, and how each is filled in when it opens."""

from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.catalog import Catalog
from gearbook.core.entries import Entry, Game
from gearbook.core.problems import Lacks, Refused
from gearbook.core.questions import Answer, Question, as_json
from gearbook.core.shapes import Shape
from gearbook_site.answers import Answers, answers, as_file, named_by_content
from gearbook_site.values import capitalised, present, title


@dataclass(frozen=True)
class Calculator:
    """`file` has the form and the way to the answers; `start` has the place of each input's first value.

    `remarks` are what the rule had to say while it read an entry, such as which of its ratings it took.
    """

    question: Question
    file: str
    start: list[int]
    remarks: tuple[str, ...] = ()


def _label(value: Any) -> str:
    return "—" if value is None else capitalised(present(as_json(value), Shape([])).text)


class Calculators:
    """The calculators of one view of the catalog. `files` gathers what they will fetch."""

    def __init__(self, catalog: Catalog, files: dict[str, bytes]) -> None:
        self.catalog, self.files = catalog, files
        self._forms: dict[tuple[str, str, str], tuple[Answers, str]] = {}
        self._made: dict[tuple[str, str, str], Calculator | None] = {}
        self._examples: dict[str, Answer] = {}
        self._rulings: dict[str, set[str]] = defaultdict(set)
        for entry in catalog.entries.values():
            if entry.kind == "rulings":
                self._rulings[entry.game.id].add(entry.id)
            elif entry.kind == "examples" and not entry.game.extends:
                name = entry.get("question", "").rpartition("/")[2]
                self._examples.setdefault(f"{entry.game.id}/{name}", entry.get("inputs", {}))

    def questions(self, game: Game) -> list[Question]:
        return [question for question in self.catalog.ruleset(game.base.id).questions if question.calculator]

    def on(self, entry: Entry) -> list[Calculator]:
        """Those beside a rule, or those that a piece of equipment can fill in."""
        found = []
        for question in self.questions(entry.game):
            if entry.kind == "rules" and entry.slug == question.rule:
                found.append(self._open(question, entry.game, {}))
            elif entry.kind in question.kinds:
                found.append(self._filled_in(question, entry))
        return [calculator for calculator in found if calculator]

    def _filled_in(self, question: Question, entry: Entry) -> Calculator | None:
        book = self.catalog.book(entry.game)
        try:
            given = {i.name: i.of[entry.kind](entry, book) for i in question.inputs if entry.kind in i.of}
        except (Lacks, Refused):
            return None
        made = self._open(question, entry.game, given)
        return made and replace(made, remarks=tuple(step.replace("`", "") for step in book.steps))

    def _open(self, question: Question, game: Game, given: Answer) -> Calculator | None:
        if (key := (question.id, game.id, repr(given))) not in self._made:
            self._made[key] = None
            # An entry's values may lie outside what can be typed; then it has answers of its own.
            for pinned in ({}, given):
                found, file = self._form(question, game, pinned)
                if start := found.start(given, self._examples.get(question.id, {})):
                    self._made[key] = Calculator(question, file, start)
                    break
        return self._made[key]

    def _form(self, question: Question, game: Game, pinned: Answer) -> tuple[Answers, str]:
        if (key := (question.id, game.id, repr(pinned))) not in self._forms:
            rulings = frozenset(id for each in game.lineage for id in self._rulings[each.id])
            found = answers(question, self.catalog.book(game), pinned, rulings)
            inputs = zip(question.inputs, found.options, strict=False)
            form = as_file(
                {
                    "inputs": [[input.name, input.title, [*map(_label, values)]] for input, values in inputs],
                    "answers": [title(Shape([schema]), name) for name, schema in question.answers.items()],
                    "rulings": [[id, self.catalog.entries[id].name] for id in found.rulings],
                    "tree": found.tree,
                }
            )
            self._forms[key] = found, named_by_content(form)
            self.files |= found.files | {named_by_content(form): form}
        return self._forms[key]
