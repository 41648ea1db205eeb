"""How a derived stat was worked out: the values that went in, its parts or its steps, and their sources."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Trail, value_at
from gearbook.core.formulas.rules import Stat, nodes
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import Record, Ref
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import HOUSE, Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.facts import NOT_STATS, Fact
from gearbook.display.values import Phrase, Value, phrased, present, title
from gearbook.display.workings import traces
from gearbook.display.workings.arithmetic import PLAIN, Arithmetic

MOST_LINES = 24
MOST_ROWS = 3
"""With more rows of one table than this, the formula went through it, and only the table is named."""
MOST_ITEMS = 12


class Line(NamedTuple):
    """A value under its label, which may link to the table or the entry that has it.

    `mark` is for the whole of it. Otherwise its leaves have their own.
    """

    label: Value
    value: Value
    mark: str = ""


@dataclass(frozen=True, eq=False)
class Working:
    """`untold` counts the `lines` that there is no room for. `sum` is the arithmetic of the result."""

    fact: Fact
    lines: list[Line]
    untold: int
    steps: list[Value]
    sum: Value | None
    tables: list[Entry]
    rulings: list[Entry]
    rule: Entry | None


def _whole(fact: Fact) -> Value:
    """One that is a single number or amount."""
    return replace(fact.value, mark=fact.mark)


def _link(entry: Entry, more: str = "") -> Value:
    return Value(entry.name + more, "link", entry)


def _is_brief(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return len(items) <= MOST_ITEMS and not any(isinstance(x, Unknown | Record | list | None) for x in items)


class Workings:
    """Those of one view. Entries that share a run share its working, so that it is drawn only once."""

    def __init__(self, view: WordedView) -> None:
        self.view, self.rulebook = view, view.catalog.rulebook
        self._made: dict[object, Working] = {}

    def of(self, entry: Entry) -> Iterator[Working]:
        runs, facts = (
            {stat.name: (stat, run) for stat, run in self.rulebook.runs(entry)},
            self.view.facts(entry),
        )
        for key, fact in self.view.shown(entry).items():
            if not fact.origin:
                stat, run = runs[key.removesuffix("-derived")]
                mark = run, fact, *(facts.get(read) for read in stat.reads)
                if mark not in self._made:
                    self._made[mark] = self._working(entry, stat, fact)
                yield self._made[mark]

    def _working(self, entry: Entry, stat: Stat, fact: Fact) -> Working:
        trace, entries = traces.new_trace(self.view), self.view.entries
        run = self.rulebook.runner.start(stat, entry.game, entry, {}, trace=trace)
        steps = [traces.marked_step(step, trace) for step in dict.fromkeys(run.steps)]
        tables = [each for each in run.consulted.values() if each.kind == "tables"]
        rulings = [entries[id] for id in dict.fromkeys(run.rulings) if id in entries]
        sum: Phrase = []
        if stat.entry:
            lines = [*self._of_entry(entry, trace), *self._of_others(entry, trace)]
            arithmetic = Arithmetic(run, stat.part_shapes, self._shape_in, partial(self._present, entry.game))
            if "steps" not in stat.entry.fields:
                lines += self._of_parts(stat, arithmetic)
                sum = arithmetic.of(stat.tree, stat.shape)
        else:
            lines = [*self._of_total(entry, stat)]
        lines = [*{(line.label.text, line.value.text): line for line in lines}.values()]
        untold = max(0, len(lines) - MOST_LINES)
        is_told = sum and phrased(sum).text != fact.value.text
        return Working(
            fact,
            lines[:MOST_LINES],
            untold,
            steps,
            phrased(sum) if is_told else None,
            tables,
            rulings,
            stat.entry,
        )

    def _of_total(self, entry: Entry, stat: Stat) -> Iterator[Line]:
        key, runner = stat.tree[1], self.rulebook.runner
        totals = runner.totals.of(Run(runner, entry.game, entry, {}, {}), key)
        if bundles.is_container(entry) and key in entry.schema.shape.fields:
            own = self.view.facts(entry).get(key)
            yield Line(Value(f"{entry.name}, empty"), _whole(own) if own else Value("not known"))
        for held, count in bundles.contents(self.view.entries, entry):
            fact, lot = self.view.share(held, key), bundles.lot(held) or 1
            if not fact:
                phrase: Phrase = ["not known" if totals.share(held).lacking else "adds nothing"]
            elif lot > 1:
                phrase = [f"{count} at ", _whole(fact), f" for {lot}"]
            elif count > 1:
                phrase = [f"{count} × ", _whole(fact)]
            else:
                phrase = [_whole(fact)]
            yield Line(_link(held), phrased(phrase))

    def _of_entry(self, entry: Entry, trace: Trace) -> Iterator[Line]:
        """Its own fields and stats."""
        for (owner, trail), value in trace.reads.items():
            if owner is entry and len(trail) == 1 and (line := self._stat(entry, str(trail[0]), value)):
                yield line

    def _of_others(self, entry: Entry, trace: Trace) -> Iterator[Line]:
        """What it read of tables and of other entries."""
        rows = Counter(
            owner for owner, _ in {(owner, trail[:2]) for owner, trail in trace.reads if trail[2:]}
        )
        for (owner, trail), value in trace.reads.items():
            if owner is entry:
                continue
            if len(trail) == 1 and trail != ("rows",) and (line := self._stat(owner, str(trail[0]), value)):
                yield line._replace(label=phrased([_link(owner), " › ", line.label]))
            elif owner.kind == "tables" and len(trail) == 3 and rows[owner] <= MOST_ROWS and _is_brief(value):
                shape, row = owner.schema.shape.at(trail), self._row(owner, trail)
                cell = self._marked(entry.game, value, shape, traces.mark_at(self.view, owner, trail))
                if not row.text.endswith(f" › {cell.text}"):
                    yield Line(phrased([row, f" › {title(shape, str(trail[2]))}"]), cell)

    def _of_parts(self, stat: Stat, arithmetic: Arithmetic) -> Iterator[Line]:
        """Those that were needed, unless they differ from one item of `each` to the next."""
        run = arithmetic.run
        per_item = {slot for node in nodes(stat.tree) if node[0] == "forget" for slot in node[1]}
        for slot in [slot for slot in stat.parts if slot in run.slots and slot not in per_item]:
            value, shape = run.slots[slot], stat.part_shapes[slot]
            if isinstance(value, Record) and value.owner and value.owner.kind == "tables":
                yield Line(Value(title(shape, slot)), self._row(value.owner, value.trail))
            elif _is_brief(value) and value != []:
                shown = self._present(run.game, value, shape, slot in run.house_slots)
                sum = arithmetic.of(stat.parts[slot], shape)
                is_told = sum and phrased(sum).text != shown.text
                yield Line(Value(title(shape, slot)), phrased([*sum, " = ", shown]) if is_told else shown)

    def _stat(self, entry: Entry, key: str, value: Any) -> Line | None:
        """A field or a derived stat. One that its page does not have must be a number, dice or a default."""
        fact = self.view.facts(entry).get(key)
        if key in NOT_STATS or (fact and fact.value.form == "prose"):
            return None
        if fact:
            return Line(Value(fact.label), fact.value, fact.whole_mark)
        is_default = key in entry.schema.shape.fields and _is_brief(value)
        if not is_default and type(value) not in (int, Fraction, Dice):
            return None
        shape = self._shape_in(Ref(entry), key)
        shown = self._present(entry.game, value, shape, self._rests_on_house(entry, key))
        return Line(Value(title(shape, key)), shown)

    def _rests_on_house(self, entry: Entry, key: str) -> bool:
        """For a hidden stat or a default, neither of which is among an entry's facts."""
        run = Run(self.rulebook.runner, entry.game, entry, {}, {}, trace=traces.new_trace(self.view))
        run.get(Ref(entry), key)
        return run.house

    def _row(self, table: Entry, trail: Trail) -> Value:
        """A link to a table, with what one of its rows goes by."""
        rows = self.view.field(table, str(trail[0])).value
        is_row = isinstance(value_at(table.fields, trail[:1]), list)
        return _link(table, f" › {rows.parts[int(trail[1])].name}" if is_row else "")

    def _shape_in(self, holder: Ref | Record, key: str) -> Shape:
        if isinstance(holder, Record):
            return (holder.shape or PLAIN).field(key)
        stat = self.rulebook.runner.stats_of(holder.entry).get(key)
        is_field = key in holder.entry.schema.shape.fields
        return stat.shape if stat and not is_field else holder.entry.schema.shape.field(key)

    def _present(self, game: Game, value: Any, shape: Shape, is_house: bool) -> Value:
        return self._marked(game, value, shape, HOUSE if is_house else "")

    def _marked(self, game: Game, value: Any, shape: Shape, mark: str) -> Value:
        if isinstance(value, Ref):
            return replace(_link(value.entry), mark=mark)
        if isinstance(value, list) and value:
            items = (
                self._marked(game, each, shape.item() if shape.item().parts else shape, mark)
                for each in value
            )
            return phrased([piece for item in items for piece in (", ", item)][1:])
        return replace(present(self.rulebook.given(value, shape, game), shape), mark=mark)
