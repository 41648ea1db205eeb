"""Which calculators a page offers, and what each is given to open with. The browser does the rest."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Any

from gearbook.core.base.problems import Lacks, Misfire, Refused
from gearbook.core.checks.formulas import examples
from gearbook.core.formulas.rules import Input, Question
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import as_json, to_text
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook_site.browser.rules_json import Roots, RulesWriter, needed_by


@dataclass(frozen=True)
class Calculator:
    """`start` is JSON for `calculator.js`. `given` is what its entry comes to, for telling two apart."""

    question: Question
    start: str
    given: str = ""


def _waits_for_an_input(unknown: Unknown, question: Question, input: Input) -> bool:
    """Whether a `from` needs an input above, which the reader will give.

    A game says so with ``give `NAME` `` in a refusal of its own, as the manual's page on formulas has it.
    """
    above = takewhile(lambda name: name != input.name, question.inputs)
    return unknown.cause == "input" or any(f"give `{name}`" in str(unknown) for name in above)


class Calculators:
    """The calculators of one view of the catalog."""

    def __init__(self, view: WordedView) -> None:
        self.view, self.catalog, self.rulebook = view, view.catalog, view.catalog.rulebook
        self.questions, self.writer = cache(self._questions), cache(self._writer)
        self.amended, self.on = cache(self._amended), cache(self._on)
        self._examples: dict[Question, dict[str, Any]] = {}
        worked = sorted((e for e in view.entries.values() if e.kind == "examples"), key=examples.place)
        for entry in sorted(worked, key=lambda entry: "entry" in entry.fields.get("inputs", ())):
            if (question := examples.question_of(self.rulebook, entry)) and question not in self._examples:
                given = self._examples[question] = dict(entry.fields.get("inputs", {}))
                if "entry" in given:
                    with suppress(Lacks, Misfire, Refused):
                        run = questions.inputs(self.rulebook.runner, question, entry.game, given, {})
                        self._examples[question] = as_json(run.slots)

    def _questions(self, base: Game) -> list[Question]:
        return [q for q in self.catalog.questions.values() if q.calculator and q.entry.game.base is base]

    def _writer(self, base: Game) -> RulesWriter:
        return RulesWriter(self.view, base, Roots(self.questions(base)))

    def rules(self, base: Game) -> RulesWriter:
        """A game's questions, with each entry that the calculator on any page can reach."""
        for entry in self.catalog.entries.values():
            if entry.game.base is base:
                self.on(entry)
        return self.writer(base)

    def _amended(self, question: Question) -> set[str]:
        """The marks of the packs that have a hand in a question, or in a rule or a table that it uses."""
        rules = {rule.entry for rule in needed_by(self.rulebook, [question]) if rule.entry}
        named = (naming.id for naming in self.rulebook.library.namings if naming.formula.entry in rules)
        tables = (self.catalog.entries[id] for id in named if "/tables/" in id)
        files = (file for entry in (*rules, *tables) for file in entry.documents)
        return {self.catalog.games[file.game].mark for file in files} - {""}

    def _on(self, entry: Entry) -> list[Calculator]:
        """Those beside a rule or on a question's own page, or those that a piece of equipment can fill in."""
        found, library = [], self.rulebook.library
        charts = library.applied.get(entry.id, ()) if entry.kind == "rules" else ()
        charted = {used for chart in charts for used in library.uses.get(chart, ())}
        for question in self.questions(entry.game.base):
            if entry in (question.rule, question.entry) or question in charted:
                found.append(self.plain(question, entry.game))
            elif entry.kind in question.kinds and (given := self._given(question, entry)) is not None:
                sources = [input.sources.get(entry.kind) for input in question.inputs.values()]
                sources += question.notes.get(entry.kind, ())
                reads = set[str]().union(*(source.reads for source in sources if source))
                start = {"entry": self.writer(entry.game.base).entry(entry, reads)}
                found.append(self._made(question, entry.game, start, given))
        return found

    def own(self, rule: Entry) -> list[Calculator]:
        """Those of a rule's page, without any that are there only for a chart."""
        return [each for each in self.on(rule) if each.question.rule == rule]

    def plain(self, question: Question, game: Game) -> Calculator:
        """It opens on the question's first worked example."""
        return self._made(question, game, {"liked": self._examples.get(question, {})})

    def _made(self, question: Question, game: Game, start: dict[str, Any], given: str = "") -> Calculator:
        start |= {"question": question.entry.id, "game": game.id}
        return Calculator(question, json.dumps(start, ensure_ascii=False, separators=(",", ":")), given)

    def _given(self, question: Question, entry: Entry) -> str | None:
        """None where the entry lacks what the question needs of it, or earns a note whatever is asked."""
        run, values = Run(self.rulebook.runner, entry.game, entry, {}, {}), []
        for note in question.notes.get(entry.kind, ()):
            with suppress(Misfire):
                if self.rulebook.runner.run(note, entry.game, entry).value:
                    return None
        for input in question.inputs.values():
            try:
                value = self.rulebook.runner.from_entry(run, input, entry, {})
            except Misfire:
                return None
            if not isinstance(value, Unknown):
                values.append(value)
            elif _waits_for_an_input(value, question, input):
                values += [repr(entry.fields.get(key)) for key in sorted(input.sources[entry.kind].reads)]
            else:
                return None
        return to_text(values)
