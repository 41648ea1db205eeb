"""How a derived stat was worked out: the numbers that went in, the steps, and their sources."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Misfire
from gearbook.core.formulas.rules import Stat
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import Record, Ref, to_text
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.facts import Fact
from gearbook.display.values import Value, present, title

MOST_NUMBERS = 24


@dataclass(frozen=True, eq=False)
class Working:
    """`numbers` are labelled values. `formula` stands in where there are no steps; `rule` has all of it."""

    fact: Fact
    numbers: list[tuple[str, Value]]
    formula: str
    steps: list[str]
    tables: list[Entry]
    rulings: list[Entry]
    rule: Entry | None


class Workings:
    """Those of one view. Entries that share a run share its working, so that it is drawn only once."""

    def __init__(self, view: WordedView) -> None:
        self.view, self.rulebook = view, view.catalog.rulebook
        self._made: dict[tuple[Run, Fact], Working] = {}

    def of(self, entry: Entry) -> Iterator[Working]:
        runs = {stat.name: (stat, run) for stat, run in self.rulebook.runs(entry)}
        for key, fact in self.view.shown(entry).items():
            if not fact.origin:
                stat, run = runs[key.removesuffix("-derived")]
                if (run, fact) not in self._made:
                    self._made[run, fact] = self._working(entry, stat, run, fact)
                yield self._made[run, fact]

    def _working(self, entry: Entry, stat: Stat, run: Run, fact: Fact) -> Working:
        numbers = dict(self._of_formula(entry, stat) if stat.entry else self._of_total(entry, stat))
        fields, entries = stat.entry.fields if stat.entry else {}, self.view.entries
        return Working(
            fact,
            [*numbers.items()][:MOST_NUMBERS],
            "" if run.steps or "each" in fields else " ".join(str(fields.get("value", "")).split()),
            list(dict.fromkeys(run.steps)),
            [each for each in run.consulted.values() if each.kind == "tables"],
            [entries[id] for id in dict.fromkeys(run.rulings) if id in entries],
            stat.entry,
        )

    def _of_total(self, entry: Entry, stat: Stat) -> Iterator[tuple[str, Value]]:
        key = stat.tree[1]
        if bundles.is_container(entry) and key in entry.schema.shape.fields:
            own = self.view.facts(entry).get(key)
            yield f"{entry.name}, empty", Value(own.value.text if own else "not known")
        for held, count in bundles.contents(self.view.entries, entry):
            fact = self.view.share(held, key)
            lot = bundles.lot(held) or 1
            if not fact:
                words = "not known"
            elif lot > 1:
                words = f"{count} at {fact.value.text} for {lot}"
            elif count > 1:
                words = f"{count} × {fact.value.text}"
            else:
                words = fact.value.text
            yield held.name, Value(words)

    def _of_formula(self, entry: Entry, stat: Stat) -> Iterator[tuple[str, Value]]:
        """Its own fields, the stats that it uses, what it read elsewhere, and then its parts."""
        runner, trace = self.rulebook.runner, list[Any]()
        for key, fact in self.view.facts(entry).items():
            if key in stat.reads and key != "name" and fact.value.form != "prose":
                yield fact.label, fact.value
        for needed in stat.needs:
            if isinstance(needed, Stat) and runner.stats_of(entry).get(needed.name) is needed:
                with suppress(Misfire):
                    value = runner.run(needed, entry.game, entry).value
                    yield from self._plain(title(needed.shape, needed.name), value, needed.shape, entry)
        run = runner.start(stat, entry.game, entry, {}, trace=trace)
        if stat.entry and "each" in stat.entry.fields:
            return  # its rows show what was read
        # A column that is read in row after row is being searched, and only what was found is of interest.
        cells = {(id(holder), holder.owner, key) for holder, key, _ in trace if isinstance(holder, Record)}
        searched = Counter((owner, key) for _, owner, key in cells)
        for holder, key, value in trace:
            owner = holder.entry if isinstance(holder, Ref) else holder.owner
            if searched[owner, key] > 3:
                continue
            if owner and (isinstance(holder, Ref) or owner.kind == "tables") and key != "name":
                shape, label = self._shape_of(holder, owner, key), owner.name
                if isinstance(holder, Record):
                    label += f" › {to_text(next(iter(holder.values.values())))}"
                yield from self._plain(f"{label} › {title(shape, key)}", value, shape, owner)
        for slot in stat.parts:
            label = title(Shape([]), slot.removeprefix("let "))
            yield from self._plain(label, run.slots.get(slot), Shape([]), entry)

    def _shape_of(self, holder: Ref | Record, owner: Entry, key: str) -> Shape:
        """Of what a formula read from an entry, or from a row of one."""
        if isinstance(holder, Record):
            return (holder.shape or owner.schema.shape).field(key)
        stat = self.rulebook.runner.stats_of(owner).get(key)
        return stat.shape if stat else owner.schema.shape.field(key)

    def _plain(self, label: str, value: Any, shape: Shape, entry: Entry) -> Iterator[tuple[str, Value]]:
        """A value that can be said in a few words."""
        items = value if isinstance(value, list) else [value]
        if 0 < len(items) <= 12 and not any(
            isinstance(x, Unknown | Record | Ref | list | None) for x in items
        ):
            yield label, present(self.rulebook.given(value, shape, entry.game), shape)
