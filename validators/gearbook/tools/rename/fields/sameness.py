"""Whether a game is the same after a rename: each field, stat, verdict and answer, with any pack."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Misfire, Refused
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.checks.formulas.questions import Trials, can_be_tried
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.rules import ENTRY, Procedure, Question, nodes
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.values import as_json
from gearbook.core.model.entries import Entry
from gearbook.tools.rename.fields.request import Request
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


@dataclass
class _Comparison:
    """Of one view. Its rules come in the same order on both sides, since no file has moved."""

    before: Rulebook
    after: Rulebook
    request: Request

    def __post_init__(self) -> None:
        names = sorted((self.request.old, self.request.new), key=len, reverse=True)
        spellings = ("[-_ ]".join(map(re.escape, re.split("[-_ ]", name))) for name in names)
        self._either_name = re.compile("|".join(spellings), re.I)
        self._twins = dict(zip(self.before.library.kinds, self.after.library.kinds, strict=True))
        self._tried: set[object] = set()

    def _differ(self, one: Any, other: Any) -> bool:
        return one != other and len({self._either_name.sub("", repr(each)) for each in (one, other)}) > 1

    def _is_new(self, mark: object) -> bool:
        """Most entries are like one before, in all that a rule reads."""
        is_new = mark not in self._tried
        self._tried.add(mark)
        return is_new

    def _of_rules(self, old: Entry, new: Entry) -> Iterator[str]:
        for reads, rules in self.before.procedures(old).items():
            if self._is_new((id(rules), old.game, self.before.runner.likeness(old, reads))):
                for rule in rules:
                    was, now = _run_on(self.before, rule, old), _run_on(self.after, self._twins[rule], new)
                    if rule.entry and self._differ(was, now):
                        yield f"what {rule.entry.id} gives for {old.id}"

    def _of_totals(self, old: Entry, new: Entry) -> Iterator[str]:
        if self.before.entries.references(old):
            was, now = (
                [_run_on(view, stat, entry) for stat in view.stats(entry.game, entry.kind) if not stat.entry]
                for view, entry in ((self.before, old), (self.after, new))
            )
            if was != now:
                yield f"the totals of {old.id}"

    def _of_question(self, question: Question, entries: list[Entry]) -> Iterator[str]:
        """An entry's field reaches a question as an input, and only a choice is then another text."""
        twin, first = self.after.library.questions[question.entry.id], self.request.place.keys[0]
        if can_be_tried(question):
            was, now = _answers(self.before, question, None), _answers(self.after, twin, None)
            if self._differ(was, now):
                yield f"the answers of {question.entry.id}"
        if not self.request.is_choice:
            return
        for entry in entries:
            sources = (input.sources.get(entry.kind) for input in question.inputs.values())
            reads = sorted({key for source in sources if source for key in source.reads})
            if first in reads and self._is_new((question, self.before.runner.likeness(entry, reads))):
                now = _answers(self.after, twin, self.after.entries[entry.id])
                if self._differ(_answers(self.before, question, entry), now):
                    yield f"the answer of {question.entry.id} for {entry.id}"

    def differences(self) -> Iterator[str]:
        base = self.request.game.base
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


def _refuse_lookup_by_text(view: Catalog, request: Request) -> None:
    """As in `entry[key] for key in ['weight']`, which would find nothing, and might never say so."""
    for rule in view.rulebook.library.kinds:
        if rule.entry and rule.entry.game.base is request.game.base:
            found = [*nodes([rule.tree, rule.parts])]
            is_by_text = any(node[:2] == ("index", ENTRY) for node in found)
            if is_by_text and ("value", request.old) in found:
                message = f"{rule.entry.id} looks up {shown(request.old)} by a text, which cannot be followed"
                raise Refused(f"{message}, so nothing was changed", "name the field itself there")


def require_same(before: Catalog, after: Catalog, request: Request) -> None:
    if not request.is_choice:
        for view in views_of(before):
            _refuse_lookup_by_text(view, request)
    known = {(problem.file, problem.rule) for problem in before.problems}
    more = Counter(each.rule for each in after.problems) - Counter(each.rule for each in before.problems)
    for each in sorted(after.problems, key=lambda each: (each.severity, (each.file, each.rule) in known)):
        if each.rule in more and (each.severity == "error" or each.rule == "former-name"):
            raise Refused(
                f"renaming would break {each.file}:{each.line}: {each.message}; nothing was changed"
            )
    for old, new in zip(views_of(before), views_of(after), strict=True):
        for what in _Comparison(old.rulebook, new.rulebook, request).differences():
            raise Refused(
                f"renaming would change {what}, which has the name in a way that cannot be followed, such as "
                "an input's own `enum`, or a list that mixes typed rows with computed ones",
                "nothing was changed",
            )
