"""Which calculators a page offers, and what each is given to open with. The browser does the rest."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from gearbook.core.base.problems import Lacks
from gearbook.core.catalog import Catalog
from gearbook.core.checks import examples
from gearbook.core.formulas.running.operations import Run
from gearbook.core.formulas.trees import Question
from gearbook.core.formulas.values import Misfire, Unasked, written
from gearbook.core.model.entries import Entry, Game
from gearbook_site.browser_rules import BrowserRules, needed_by


@dataclass(frozen=True)
class Calculator:
    """`start` is JSON for `calculator.js`. `given` is what its entry comes to, for telling two apart."""

    question: Question
    start: str
    given: str = ""


class Calculators:
    """The calculators of one view of the catalog."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self.rulebook = catalog, catalog.rulebook
        self.questions, self.rules = cache(self._questions), cache(self._rules)
        self.amended = cache(self._amended)
        self._examples: dict[Question | None, dict[str, Any]] = {}
        for entry in catalog.entries.values():
            if entry.kind == "examples" and "entry" not in entry.fields.get("inputs", ()):
                question = examples.question_of(self.rulebook, entry)
                self._examples.setdefault(question, entry.fields.get("inputs", {}))

    def _questions(self, base: Game) -> list[Question]:
        return [q for q in self.catalog.questions.values() if q.calculator and q.entry.game.base is base]

    def _rules(self, base: Game) -> BrowserRules:
        return BrowserRules(self.rulebook, base, self.questions(base))

    def _amended(self, question: Question) -> bool:
        """Whether a pack has a hand in a question, or in a rule or a table that it uses."""
        rules = {rule.entry for rule in needed_by(self.rulebook, [question]) if rule.entry}
        named = (naming.id for naming in self.rulebook.library.namings if naming.formula.entry in rules)
        tables = (self.catalog.entries[id] for id in named if "/tables/" in id)
        return any(entry.game.extends or entry.documents[1:] for entry in (*rules, *tables))

    def on(self, entry: Entry) -> list[Calculator]:
        """Those beside a rule or on a question's own page, or those that a piece of equipment can fill in."""
        found = []
        for question in self.questions(entry.game.base):
            if entry in (question.rule, question.entry):
                found.append(self.plain(question, entry.game))
            elif entry.kind in question.kinds and (given := self._given(question, entry)) is not None:
                sources = (input.sources.get(entry.kind) for input in question.inputs.values())
                reads = set[str]().union(*(source.reads for source in sources if source))
                required = {name for name, input in question.inputs.items() if not input.optional}
                liked = {key: x for key, x in self._examples.get(question, {}).items() if key in required}
                start = {"entry": self.rules(entry.game.base).entry(entry, reads), "liked": liked}
                found.append(self._made(question, entry.game, start, given))
        return found

    def plain(self, question: Question, game: Game) -> Calculator:
        """It opens on the question's first worked example."""
        return self._made(question, game, {"liked": self._examples.get(question, {})})

    def _made(self, question: Question, game: Game, start: dict[str, Any], given: str = "") -> Calculator:
        start |= {"question": question.entry.id, "game": game.id}
        return Calculator(question, json.dumps(start, ensure_ascii=False, separators=(",", ":")), given)

    def _given(self, question: Question, entry: Entry) -> str | None:
        """None where the entry lacks what the question needs of it."""
        run, values = Run(self.rulebook.runner, entry.game, entry, {}, {}), []
        for input in question.inputs.values():
            try:
                values.append(self.rulebook.runner.from_entry(run, input, entry, {}))
            except Unasked:  # it depends on an input above, which the reader will give
                values += [repr(entry.fields.get(key)) for key in sorted(input.sources[entry.kind].reads)]
            except (Lacks, Misfire):
                return None
        return written(values)
