"""Running rules on one view of the catalog. What two entries or callers have in common is worked out once."""

from collections.abc import Iterable
from copy import copy
from fractions import Fraction
from typing import Any

from gearbook.core.base.amounts import Units
from gearbook.core.base.numbers import exact
from gearbook.core.base.problems import Lacks, Misfire, over_limit
from gearbook.core.formulas.rules import BROKEN, WHOLE_ENTRY, Input, Procedure, Question, Stat
from gearbook.core.formulas.runner import fields
from gearbook.core.formulas.runner.operations import compiled
from gearbook.core.formulas.runner.run import MAX_STEPS, Code, Run
from gearbook.core.formulas.values import ABSENT, NUMBERS, Ref, Refusal, mismatch
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game

MAX_DEPTH = 32
MAX_KEPT = 50_000
PLAIN = frozenset({int, bool, str, Fraction, type(None)})


def _code_of(rule: Procedure) -> tuple[Code, dict[str, Code]]:
    if not rule.code:
        rule.code[:] = compiled(rule.tree), {slot: compiled(tree) for slot, tree in rule.parts.items()}
    return rule.code[0], rule.code[1]


class _Marks(dict[str, object]):
    """For each field of an entry, something that is the same only where the field is."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.shape = entry, entry.schema.shape.given(entry.fields)
        self.update(dict.fromkeys(entry.faulty, False), based_on=entry.based_on)
        self[WHOLE_ENTRY] = entry

    def __missing__(self, key: str) -> object:
        setter = self.entry.set_by.get(key)
        games = (origin := self.entry.edited.get(key)) and repr(origin.games(self.entry.fields[key]))
        mark = self[key] = setter and (repr(self.entry.fields[key]), setter.game, games)
        return mark


class Runner:
    """`stats` are those of each base game's kinds, by key, and `questions` are by their entries' ids."""

    def __init__(
        self,
        entries: Entries,
        stats: dict[tuple[Game, str], dict[str, Stat]],
        questions: dict[str, Question],
    ) -> None:
        self.entries, self.stats, self.questions = entries, stats, questions
        self._stopped: dict[Procedure, tuple[Code, dict[str, Code]]] = {}
        self._fields: dict[tuple[Entry, str], Any] = {}
        self._marks: _Marks | None = None
        self._runs: dict[object, Run] = {}
        self._named: dict[tuple[Game, str], Ref] = {}
        self._of_kind: dict[tuple[Game, str], list[Ref]] = {}

    def stats_of(self, entry: Entry) -> dict[str, Stat]:
        return self.stats.get((entry.game.base, entry.schema.file), {})

    def run(
        self,
        rule: Procedure,
        game: Game,
        entry: Entry | None = None,
        inputs: dict[str, Any] | None = None,
        caller: Run | None = None,
    ) -> Run:
        """A rule's run, new or kept. A caller pays for a kept one too, so that no limit depends on luck."""
        key: Any = (rule, game, entry and self.likeness(entry, rule.reads))
        if inputs:
            sorts = [*map(type, inputs.values())]
            key = (*key, *inputs.items(), *sorts) if PLAIN.issuperset(sorts) else None
        if (run := self._runs.get(key)) is None:
            run = self.start(rule, game, entry, inputs or {}, caller)
            if len(self._runs) > MAX_KEPT:
                self._runs.clear()
            if key:
                self._runs[key] = run
        if caller:
            caller.spend(run.cost)
            caller.consulted |= run.consulted
        return run

    def start(
        self,
        rule: Procedure,
        game: Game,
        entry: Entry | None,
        inputs: dict[str, Any],
        caller: Run | None = None,
        trace: list[Any] | None = None,
    ) -> Run:
        code, parts = self._stopped.get(rule) or _code_of(rule)
        budget, depth = (caller.left, caller.depth + 1) if caller else (MAX_STEPS, 0)
        if depth > MAX_DEPTH:
            raise over_limit(f"{MAX_DEPTH} rules that wait for each other, as they do in a circle")
        run = Run(self, game, entry, dict(inputs), parts, budget, depth, trace)
        try:
            run.spend(rule.weight)
            run.value = code(run)
        except Lacks as lack:
            run.lacks = lack.with_traceback(None)
        except Misfire as misfire:
            if run.left < 0 and budget < MAX_STEPS / 2:  # it is the caller that took the steps
                misfire.formula = None
            raise
        run.cost = budget - run.left
        if trace is None:
            run.slots.clear()
        return run

    def stop(self, rule: Procedure) -> None:
        """Keep a rule that passed a limit from running again."""
        self._stopped[rule] = compiled(BROKEN), {}

    def likeness(self, entry: Entry, reads: Iterable[str]) -> tuple[Any, ...]:
        """What tells an entry from others, for a rule that reads these fields."""
        if self._marks is None or self._marks.entry is not entry:
            self._marks = _Marks(entry)
        return self._marks.shape, *map(self._marks.__getitem__, reads)

    def value_of(self, run: Run, entry: Entry | None) -> Any:
        """A run's value. If it has none, the reason, about this entry and not one that is like it."""
        if lack := run.lacks:
            # A copy, since an exception that is raised again keeps all its earlier tracebacks.
            raise lack.renamed(run.entry.id, entry.id) if run.entry and entry else copy(lack)
        return run.value

    def field(self, entry: Entry, key: str) -> Any:
        if (value := self._fields.get((entry, key), self)) is self:
            value = self._fields[entry, key] = fields.field(self.entries, entry, key)
        return value

    def get(self, run: Run, entry: Entry, key: str) -> Any:
        """A field; or else a stat, whose steps join those of a rule that is about the same entry."""
        if key in entry.schema.shape.fields or not (stat := self.stats_of(entry).get(key)):
            if (value := self.field(entry, key)) is ABSENT:
                raise Lacks.of_entry(entry.id, f"has no `{key}`")
            return value
        try:
            done = self.run(stat, entry.game, entry, None, run)
        except Misfire:
            if run.depth and entry in bundles.held_by(self.entries, entry):  # which is reported already
                raise Lacks.of_entry(entry.id, "holds itself; run `gearbook check`", broken=True) from None
            raise
        if entry is run.entry:
            run.join(done)
        if stat.entry:
            run.consulted[stat.entry.id] = stat.entry
        return self.value_of(done, entry) if done.lacks else done.value

    def from_entry(self, run: Run, input: Input, entry: Entry, earlier: dict[str, Any]) -> Any:
        """What an entry gives for an input, or `ABSENT` where that leaves it out."""
        if not (source := input.sources.get(entry.kind)):
            return ABSENT
        done = self.run(source, run.game, entry, earlier, run)
        run.join(done)
        try:
            value = self.value_of(done, entry)
        except Lacks as lack:
            if lack.broken or isinstance(lack, Refusal) or not input.may_be_unknown:
                raise
            return ABSENT
        return ABSENT if value is None and input.optional else value

    def ask(self, run: Run, id: str, given: dict[str, Any], unknown: dict[str, Lacks]) -> Any:
        question, inputs = self.questions[id], dict[str, Any]()
        for name, lack in unknown.items():
            if lack.broken or name not in question.inputs or not question.inputs[name].may_be_unknown:
                raise lack
        entry = given.get("entry")
        if "entry" in given and not isinstance(entry, Ref):
            raise mismatch("`entry` must be an entry, not {}", "give `entry=entry`, or a reference", entry)
        if entry and entry.entry is not run.entry:
            run.consulted[entry.entry.id] = entry.entry
        for name, input in question.inputs.items():
            value = given.get(name, ABSENT)
            if entry and value is ABSENT and name not in unknown:
                value = self.from_entry(run, input, entry.entry, inputs)
            if (value := input.default if value is ABSENT else value) is not ABSENT:
                inputs[name] = value
        done = self.run(question, run.game, None, inputs, run)
        run.consulted[id] = question.entry
        if not done.lacks:
            run.steps += done.steps
            run.rulings += done.rulings
        return self.value_of(done, None)

    def named(self, run: Run, id: str) -> Ref:
        """The entry that a formula names, unless the game in hand has its own under that NAME."""
        if (run.game, id) not in self._named:
            if not (entry := self.entries.current.get(id)):
                raise Lacks(f"{id} is missing or has a mistake; run `gearbook check`", broken=True)
            own = self.entries.find(run.game.id, [entry.kind], entry.slug)
            self._named[run.game, id] = Ref(own if own and own.schema.file == entry.schema.file else entry)
        return self._named[run.game, id]

    def of_kind(self, run: Run, kind: str) -> list[Ref]:
        if (run.game, kind) not in self._of_kind:
            every = (entry for entry in self.entries.values() if entry.game in run.game.lineage)
            self._of_kind[run.game, kind] = [Ref(entry) for entry in every if entry.kind == kind]
        return self._of_kind[run.game, kind]

    def total(self, run: Run, key: str, is_exact: bool) -> Any:
        assert run.entry
        if not any(bundles.contents(self.entries, run.entry)):
            return None
        run.consulted |= {held.id: held for held in bundles.held_by(self.entries, run.entry)}
        known, unknown = bundles.total(self.entries, run.entry, key, self.derived(run, key))
        if known is None and not unknown:
            return None
        if is_exact == bool(unknown) or (unknown and not known):
            raise Lacks.of_entry(run.entry.id, "is unknown", lead=f"the total {key} of ")
        return exact(known or 0)

    def derived(self, run: Run, key: str) -> bundles.Derived:
        def share(entry: Entry) -> bundles.Sum:
            if key not in self.stats_of(entry) or key in entry.schema.shape.fields:
                return None, []
            try:
                value = self.get(run, entry, key)
            except Lacks:
                return None, [entry.name]
            return Fraction(value) if type(value) in NUMBERS else None, []

        return share

    def units(self, game: Game, measure: str) -> Units:
        """A pack's formula may use a measure of its own on the entries of its game."""
        family = (each for each in (game, *self.entries.games.values()) if each.base is game.base)
        return next(each.units[measure] for each in family if measure in each.units)
