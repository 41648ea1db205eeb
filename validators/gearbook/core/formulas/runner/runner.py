"""Running rules on one view of the catalog. What two entries or callers have in common is worked out once."""

from collections.abc import Iterable, Set
from fractions import Fraction
from functools import partial
from typing import Any

from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Lacks, Misfire, over_limit
from gearbook.core.formulas.rules import BROKEN, WHOLE_ENTRY, Input, Procedure, Question, Stat
from gearbook.core.formulas.runner import fields
from gearbook.core.formulas.runner.operations import compiled
from gearbook.core.formulas.runner.run import MAX_STEPS, Code, Run
from gearbook.core.formulas.runner.totals import BundleTotals
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.formulas.unknowns import Unknown, caught, lacking
from gearbook.core.formulas.values import ABSENT, Ref, mismatch
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation

MAX_DEPTH = 32
MAX_KEPT = 10_000
PLAIN = frozenset({int, bool, str, Fraction, Dice, type(None)})


def _code_of(rule: Procedure) -> tuple[Code, dict[str, Code]]:
    if not rule.code:
        rule.code[:] = compiled(rule.tree), {slot: compiled(tree) for slot, tree in rule.parts.items()}
    return rule.code[0], rule.code[1]


class _Marks(dict[str, object]):
    """For each field of an entry, something that is the same only where the field is."""

    def __init__(self, entry: Entry) -> None:
        self.entry, self.shape = entry, entry.shape
        self.update(dict.fromkeys(entry.faulty, False), based_on=entry.based_on)
        self[WHOLE_ENTRY] = entry

    def __missing__(self, key: str) -> object:
        setter = self.entry.set_by.get(key)
        origin = self.entry.edited.get(key)
        edits = origin and repr((origin.games(self.entry.fields[key]), origin.exact))
        mark = self[key] = setter and (repr(self.entry.fields[key]), setter.game, edits)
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
        self.totals = BundleTotals(entries, self.stats_of)

    def stats_of(self, entry: Entry) -> dict[str, Stat]:
        return self.stats.get((entry.game.base, entry.schema.file), {})

    def run(
        self,
        rule: Procedure,
        game: Game,
        entry: Entry | None = None,
        inputs: dict[str, Any] | None = None,
        caller: Run | None = None,
        house_inputs: Set[str] = frozenset(),
    ) -> Run:
        """A rule's run, new or kept. A caller pays for a kept one too, so that no limit depends on luck."""
        key: Any = (rule, game, entry and self.likeness(entry, rule.reads))
        if inputs:
            sorts = [*map(type, inputs.values())]
            key = (*key, *inputs.items(), *sorts) if PLAIN.issuperset(sorts) else None
            if key and Dice in sorts:
                key += tuple(str(value) for value in inputs.values() if type(value) is Dice)
        if caller and caller.trace:
            run = self.start(rule, game, entry, inputs or {}, caller, caller.trace, house_inputs)
        elif kept := self._runs.get(key):
            run = kept
        else:
            run = self.start(rule, game, entry, inputs or {}, caller)
            if len(self._runs) > MAX_KEPT:
                self._runs.clear()
            if key:
                self._runs[key] = run
        if caller:
            caller.spend(run.cost)
            caller.consulted |= run.consulted
            caller.misfire = caller.misfire or run.misfire
            caller.house = caller.house or run.house
        return run

    def start(
        self,
        rule: Procedure,
        game: Game,
        entry: Entry | None,
        inputs: dict[str, Any],
        caller: Run | None = None,
        trace: Trace | None = None,
        house_inputs: Set[str] = frozenset(),
    ) -> Run:
        code, parts = self._stopped.get(rule) or _code_of(rule)
        budget, depth = (caller.left, caller.depth + 1) if caller else (MAX_STEPS, 0)
        if depth > MAX_DEPTH:
            raise over_limit(f"{MAX_DEPTH} rules that wait for each other, as they do in a circle")
        run = Run(self, game, entry, dict(inputs), parts, budget, depth, trace, house_slots=house_inputs)
        try:
            run.spend(rule.weight)
            result = code(run)
        except Misfire as misfire:
            if run.left < 0 and budget < MAX_STEPS / 2:  # it is the caller that took the steps
                misfire.formula = None
            if caller:  # it may carry on, as a sentence does
                caller.left = run.left
            raise
        if type(result) is Unknown:
            run.unknown = result
        else:
            run.value = result
        run.cost = budget - run.left
        if trace is None:
            run.slots.clear()
        elif rule.entry:
            trace.rules.add(rule.entry)
            run.house = run.house or trace.is_house(rule.entry, ())
        return run

    def stop(self, rule: Procedure) -> None:
        """Keep a rule that passed a limit from running again."""
        self._stopped[rule] = compiled(BROKEN), {}

    def likeness(self, entry: Entry, reads: Iterable[str]) -> tuple[Any, ...]:
        """What tells an entry from others, for a rule that reads these fields."""
        if self._marks is None or self._marks.entry is not entry:
            self._marks = _Marks(entry)
        return self._marks.shape, *map(self._marks.__getitem__, reads)

    def field(self, entry: Entry, key: str) -> Any:
        if (value := self._fields.get((entry, key), self)) is self:
            value = self._fields[entry, key] = fields.field(self.entries, entry, key)
        return value

    def get(self, run: Run, entry: Entry, key: str) -> Any:
        """A field; or else a stat, whose steps join those of a rule that is about the same entry."""
        if key in entry.schema.shape.fields or not (stat := self.stats_of(entry).get(key)):
            try:
                value = self.field(entry, key)
            except Lacks as lacks:
                return caught(lacks)
            if value is ABSENT:
                return lacking(f"has no `{key}`", entry)
            run.note_read(entry, (key,), value)
            return value
        read_before = len(run.trace.reads) if run.trace else 0
        try:
            done = self.run(stat, entry.game, entry, None, run)
        except Misfire:
            if run.depth and entry in bundles.held_by(self.entries, entry):  # which is reported already
                return lacking("holds itself; run `gearbook check`", entry, "mistake")
            raise
        if entry is run.entry:
            run.join(done)
        if stat.entry:
            run.consulted[stat.entry.id] = stat.entry
        if run.trace and not stat.hidden:  # it has a working of its own
            run.trace.forget_reads(read_before)
        run.note_read(entry, (key,), value := done.result_for(entry))
        return value

    def from_entry(self, run: Run, input: Input, entry: Entry, earlier: dict[str, Any]) -> Any:
        """What an entry gives for an input, which may be unknown; or `ABSENT` where that leaves it out."""
        if not (source := input.sources.get(entry.kind)):
            return ABSENT
        done = self.run(source, run.game, entry, earlier, run)
        run.join(done)
        value = done.result_for(entry)
        if type(value) is Unknown:
            return ABSENT if input.may_be_unknown and value.cause in ("absent", "input") else value.bare
        return ABSENT if value is None and input.optional else value

    def ask(self, run: Run, id: str, given: dict[str, Any], house: Set[str]) -> Any:
        """`house` has the names of the inputs that rest on a house value."""
        if id not in self.questions:
            return lacking(f"{id} is withdrawn, but still asked; run `gearbook check`", cause="mistake")
        question, inputs = self.questions[id], dict[str, Any]()
        for name, value in given.items():
            if type(value) is Unknown:
                may_be_unknown = name in question.inputs and question.inputs[name].may_be_unknown
                if value.cause == "mistake" or not may_be_unknown:
                    return value.bare
        entry = given.get("entry")
        if "entry" in given and entry is None:
            return lacking("the entry that it asks about does not apply")
        if "entry" in given and not isinstance(entry, Ref):
            raise mismatch("`entry` must be an entry, not {}", "give `entry=entry`, or a reference", entry)
        if entry and entry.entry is not run.entry:
            run.consulted[entry.entry.id] = entry.entry
        notation = self.notation(run.game)
        for name, input in question.inputs.items():
            value = given.get(name, ABSENT)
            if type(value) is Unknown:
                continue
            if entry and value is ABSENT and entry.entry.kind in input.sources:
                value, is_house = run.apart(
                    partial(self.from_entry, input=input, entry=entry.entry, earlier=inputs)
                )
                house = house | {name} if is_house else house
                if type(value) is Unknown:
                    return value
            if (value := input.default if value is ABSENT else value) is not ABSENT:
                inputs[name] = input.as_declared(value, notation)
        done = self.run(question, run.game, None, inputs, run, house)
        run.consulted[id] = question.entry
        if not done.unknown:
            run.steps += done.steps
            run.rulings += done.rulings
        return done.result_for(None)

    def named(self, run: Run, id: str) -> Ref | Unknown:
        """The entry that a formula names, unless the game in hand has its own under that NAME."""
        if (run.game, id) not in self._named:
            if not (entry := self.entries.current.get(id)):
                return lacking(f"{id} is missing or has a mistake; run `gearbook check`", cause="mistake")
            own = self.entries.find(run.game.id, [entry.kind], entry.slug)
            self._named[run.game, id] = Ref(own if own and own.schema.file == entry.schema.file else entry)
        return self._named[run.game, id]

    def of_kind(self, run: Run, kind: str) -> list[Ref]:
        if (run.game, kind) not in self._of_kind:
            every = (entry for entry in self.entries.values() if entry.game in run.game.lineage)
            self._of_kind[run.game, kind] = [Ref(entry) for entry in every if entry.kind == kind]
        return self._of_kind[run.game, kind]

    def total(self, run: Run, key: str, is_exact: bool) -> Any:
        return self.totals.stat(run, key, is_exact)

    def notation(self, game: Game) -> Notation:
        return self.entries.notation(game)
