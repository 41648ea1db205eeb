"""Whether a game is the same after a rename: each field, stat, verdict and answer, with any pack."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Misfire
from gearbook.core.catalog import Catalog
from gearbook.core.checks.formulas.questions import Trials, can_be_tried
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import Procedure, Question, nodes
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.tools.rename.plan import views_of


def _outcome(run: Run) -> Any:
    return "unknown" if run.unknown else as_json(run.value)


def _run_on(rulebook: Rulebook, rule: Procedure, entry: Entry) -> Any:
    try:
        return _outcome(rulebook.runner.run(rule, entry.game, entry))
    except Misfire:
        return "no result"


def _answers(rulebook: Rulebook, question: Question, entry: Entry | None) -> Any:
    """For an entry with ordinary inputs; or else for each choice and bound in turn."""
    trials = Trials(rulebook.runner, question)
    if not entry:
        return [*map(_outcome, trials.run().runs)]
    given = {}
    for name, input in question.inputs.items():
        with suppress(Misfire):
            source = input.sources.get(entry.kind)
            if source and (value := rulebook.runner.run(source, entry.game, entry).value) is not None:
                given[name] = value
    trials.ask(given)
    return [*map(_outcome, trials.runs)]


@dataclass(frozen=True)
class NewName:
    """Of a field, a choice or a kind in the `base` game or its packs.

    `signs` are the other words by which a formula can come to it, such as the key of a choice's field.
    A choice's or a kind's name `is_a_value`, which a question's input can have.
    """

    base: Game
    old: str
    new: str
    signs: Collection[str]
    is_a_value: bool


def _twins(before: Rulebook, after: Rulebook) -> dict[Procedure, Procedure]:
    """Each rule, with the one that comes of the same formula afterwards."""
    by_entry: dict[Entry, list[Procedure]] = {}
    for rule in after.library.kinds:
        if rule.entry:
            by_entry.setdefault(after.entries.get(rule.entry.id, rule.entry), []).append(rule)
    waiting = {entry.id: iter(rules) for entry, rules in by_entry.items()}
    ids = {
        rule: after.entries.former.get(rule.entry.id, rule.entry.id)
        for rule in before.library.kinds
        if rule.entry
    }
    return {rule: next(waiting[id]) for rule, id in ids.items()}


def _words_in(rule: Procedure) -> set[str]:
    """Its operations, keys and texts."""
    return {
        *rule.reads,
        *(each for node in nodes([rule.tree, rule.parts]) for each in node if type(each) is str),
    }


def _touched(rulebook: Rulebook, name: NewName) -> set[Procedure]:
    """The rules that could give something else: those with a sign of the name, and those that use them."""
    signs = {name.old, *name.signs, "index"}  # a key that is worked out may be any
    found = [
        rule
        for rule in rulebook.library.kinds
        if any(sign in word for word in _words_in(rule) for sign in signs)
    ]
    for rule in found:
        found += [user for user, used in rulebook.library.uses.items() if rule in used and user not in found]
    return {*found}


@dataclass
class _Comparison:
    """Of one view."""

    before: Rulebook
    after: Rulebook
    name: NewName

    def __post_init__(self) -> None:
        names = sorted((self.name.old, self.name.new), key=len, reverse=True)
        spellings = ("[-_ ]".join(map(re.escape, re.split("[-_ ]", name))) for name in names)
        self._either_name = re.compile("|".join(spellings), re.I)
        self._twins = _twins(self.before, self.after)
        self._touched = _touched(self.before, self.name)
        self._tried: set[object] = set()

    def _differ(self, one: Any, other: Any) -> bool:
        return one != other and len({self._either_name.sub("", repr(each)) for each in (one, other)}) > 1

    def _is_new(self, mark: object) -> bool:
        """Most entries are like one before, in all that a rule reads."""
        is_new = mark not in self._tried
        self._tried.add(mark)
        return is_new

    def _of_rules(self, old: Entry, new: Entry) -> Iterator[str]:
        for reads, group in self.before.procedures(old).items():
            if self._touched.isdisjoint(group):
                continue
            if self._is_new((id(group), old.game, self.before.runner.likeness(old, reads))):
                for rule in filter(self._touched.__contains__, group):
                    was, now = _run_on(self.before, rule, old), _run_on(self.after, self._twins[rule], new)
                    if rule.entry and self._differ(was, now):
                        yield f"what {rule.entry.id} gives for {old.id}"

    def _of_totals(self, old: Entry, new: Entry) -> Iterator[str]:
        if any(not stat.entry for stat in self.before.stats(old.game, old.kind)):
            was, now = (
                [_run_on(view, stat, entry) for stat in view.stats(entry.game, entry.kind) if not stat.entry]
                for view, entry in ((self.before, old), (self.after, new))
            )
            if was != now:
                yield f"the totals of {old.id}"

    def _of_question(self, question: Question, entries: list[Entry]) -> Iterator[str]:
        """An entry's field reaches a question as an input, and only a value's name is then another text."""
        twin = self.after.library.questions[question.entry.id]
        if can_be_tried(question):
            was, now = _answers(self.before, question, None), _answers(self.after, twin, None)
            if self._differ(was, now):
                yield f"the answers of {question.entry.id}"
        if not self.name.is_a_value:
            return
        for entry in entries:
            sources = [*filter(None, (input.sources.get(entry.kind) for input in question.inputs.values()))]
            if not sources or self._touched.isdisjoint([question, *sources]):
                continue
            reads = sorted({key for source in sources for key in source.reads})
            if self._is_new((question, self.before.runner.likeness(entry, reads))):
                now = _answers(self.after, twin, self.after.entries[entry.id])
                if self._differ(_answers(self.before, question, entry), now):
                    yield f"the answer of {question.entry.id} for {entry.id}"

    def differences(self) -> Iterator[str]:
        base = self.name.base
        entries = [each for each in self.before.entries.values() if each.game.base is base]
        for old in (each for each in entries if not each.is_formula):
            new = self.after.entries[old.id]
            if self._differ(old.fields, new.fields):
                yield f"the fields of {old.id}"
            yield from self._of_rules(old, new)
            yield from self._of_totals(old, new)
        for question in self.before.library.questions.values():
            if question.entry.game.base is base:
                yield from self._of_question(question, entries)


def first_difference(before: Catalog, after: Catalog, name: NewName) -> str | None:
    for old, new in zip(views_of(before), views_of(after), strict=True):
        for what in _Comparison(old.rulebook, new.rulebook, name).differences():
            return what
    return None
