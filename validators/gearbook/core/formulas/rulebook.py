"""The rules of one view of the catalog, and what they give for an entry or a question."""

from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from gearbook.core.base.amounts import Amount, format_amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.problems import Malformed, Misfire, Mistake, Refused, Trail
from gearbook.core.base.words import capitalised, shown, suggestion
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.rules import Chart, Check, Modifier, Procedure, Question, Stat
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.formulas.values import NUMBERS, Record, as_json, to_text
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape


class Doubt(NamedTuple):
    """An entry has a modifier, but it is unknown whether it can take that."""

    modifier: Entry
    unknown: Unknown


ModifierMistakes = dict[str, list[tuple[Origin, Mistake | Doubt]]]
"""By the id of the entry whose `with` has them."""


@dataclass(frozen=True)
class Plot:
    """A chart's numbers. Each series is a list of `(x, y)`; `percent` shows a y from 0 to 1 as a chance."""

    title: str
    style: Literal["lines", "steps", "bars", "bands"]
    x_title: str
    y_title: str
    series: dict[str, list[tuple[Any, float]]]
    percent: bool = False
    id: str = ""
    """That of the chart's own entry."""


def _plot(chart: Entry, points: list[Any], title: str, x_title: str, y_title: str) -> Iterator[Plot]:
    series: dict[str, list[Any]] = {}
    for name, x, y in (point for of_item in points for point in of_item):
        if x is not None and y is not None:
            label = as_json(x) if type(x) in NUMBERS else capitalised(to_text(x))
            series.setdefault(name, []).append((label, as_json(y)))
    if series:
        style, percent = chart.fields["style"], bool(chart.fields.get("percent"))
        yield Plot(title, style, x_title, y_title, series, percent, chart.id)


class Rulebook:
    def __init__(
        self, entries: Entries, library: Library, modifier_mistakes: ModifierMistakes | None = None
    ) -> None:
        self.entries, self.library, self.modifier_mistakes = entries, library, modifier_mistakes or {}
        self.runner = Runner(entries, library.stats, library.questions)
        self._procedures: dict[object, dict[tuple[str, ...], list[Procedure]]] = {}
        self._checks: dict[object, tuple[str, ...]] = {}
        self._outcomes: dict[object, tuple[tuple[Procedure, Run | Misfire], ...]] = {}

    def stats(self, game: Game, kind: str) -> list[Stat]:
        """Those of a kind, or of `tables/NAME`, that are not hidden."""
        found = (
            self.library.stats.get((game.base, game.schemas[kind].file), {}) if kind in game.schemas else {}
        )
        return sorted((stat for stat in found.values() if not stat.hidden), key=lambda stat: not stat.entry)

    def modifiers(self, entry: Entry) -> list[Modifier]:
        """Those for an entry's kind, whether or not it can take them."""
        own = (each for each in self.library.modifiers.values() if each.entry.game.base is entry.game.base)
        return [each for each in own if entry.schema.file in each.schemas]

    def checks(self, entry: Entry) -> tuple[str, ...]:
        """The ids of the game's own checks that are for an entry."""
        if (kind := (entry.game.base, entry.schema.file)) not in self._checks:
            rules = self.library.applied.get(kind, ())
            self._checks[kind] = tuple(rule.entry.id for rule in rules if isinstance(rule, Check))
        return self._checks[kind]

    def procedures(self, entry: Entry) -> dict[tuple[str, ...], list[Procedure]]:
        """All that can run on an entry, by the fields that they read."""
        applied, kind = self.library.applied, (entry.game.base, entry.schema.file)
        if (key := entry.id if entry.id in applied else kind) not in self._procedures:
            questions = (q for q in self.library.questions.values() if q.entry.game.base is entry.game.base)
            inputs = (input for question in questions for input in question.inputs.values())
            groups = self._procedures[key] = {}
            for rule in (
                *applied.get(kind, ()),
                *applied.get(entry.id, ()),
                *(stat for stat in self.runner.stats_of(entry).values() if stat.entry),
                *(input.sources[entry.kind] for input in inputs if entry.kind in input.sources),
                *(rule for each in self.modifiers(entry) for rule in each.procedures),
            ):
                groups.setdefault(tuple(sorted(rule.reads)), []).append(rule)
        return self._procedures[key]

    def outcomes(self, entry: Entry) -> list[tuple[Procedure, Run | Misfire]]:
        """Each check that an entry fails or leaves undecided, and each rule that misfires on it."""
        found: list[tuple[Procedure, Run | Misfire]] = []
        for reads, rules in self.procedures(entry).items():
            likeness = id(rules), entry.game, self.runner.likeness(entry, reads)
            if likeness not in self._outcomes:  # most entries are like one before
                self._outcomes[likeness] = tuple(
                    each for rule in rules for each in self._outcome(rule, entry)
                )
            found += self._outcomes[likeness]
        return found

    def _outcome(self, rule: Procedure, entry: Entry) -> Iterator[tuple[Procedure, Run | Misfire]]:
        try:
            run = self.runner.run(rule, entry.game, entry)
        except Misfire as misfire:
            yield rule, misfire.with_traceback(None)
            return
        if run.misfire:
            yield rule, run.misfire
        if isinstance(rule, Check) and (run.value or run.unknown):
            yield rule, run

    def runs(self, entry: Entry, only: Container[str] | None = None) -> Iterator[tuple[Stat, Run]]:
        """Each stat's run, other than one that misfires, which `check` reports."""
        for stat in self.stats(entry.game, entry.schema_key):
            if only is None or stat.name in only:
                with suppress(Misfire):
                    yield stat, self.runner.run(stat, entry.game, entry)

    def given(self, value: Any, shape: Shape, game: Game) -> Any:
        """A value as programs get it. An amount is written out, and a cell that is null is left out."""
        if isinstance(value, Record):
            cells = {key: inner for key, inner in value.values.items() if inner is not None}
            return {key: self.given(inner, shape.field(key), game) for key, inner in cells.items()}
        if isinstance(value, list):
            return [self.given(item, shape.item(), game) for item in value]
        if type(value) in NUMBERS and (measure := shape.get("x-measure")):
            return format_amount(value, self.entries.notation(game).units[measure])
        return as_json(value)

    def value(self, stat: Stat, run: Run) -> Any:
        """None where the stat is absent: it is unknown, does not apply, or is a table without rows."""
        empty = run.value == [] and stat.entry and "each" in stat.entry.fields
        return None if run.unknown or empty else self.given(run.value, stat.shape, run.game)

    def quantity(self, entry: Entry, name: str, trail: Trail = ()) -> Amount | Dice | None:
        """A derived stat, or the part of it at a trail, if that is an amount or dice."""
        stat = self.runner.stats_of(entry)[name]
        value, shape = self.runner.run(stat, entry.game, entry).value, stat.shape.at(trail)
        for step in trail:
            value = value.values[str(step)] if isinstance(value, Record) else value[step]
        with suppress(Malformed, Misfire):
            value = self.entries.notation(entry.game).read(value, shape)
        return value if isinstance(value, Amount | Dice) else None

    def plots(self, entry: Entry) -> Iterator[Plot]:
        applied = self.library.applied
        for chart in (*applied.get((entry.game.base, entry.schema.file), ()), *applied.get(entry.id, ())):
            with suppress(Misfire):
                if isinstance(chart, Chart) and (run := self.runner.run(chart, entry.game, entry)).value:
                    yield from _plot(chart.entry, **run.value.values)

    def first_plots(self, game: Game) -> Iterator[tuple[Entry, Plot]]:
        """Each of a game's charts once, with an entry that it names, or else the first that has it."""
        applied = self.library.applied
        charts = {rule for rules in applied.values() for rule in rules if isinstance(rule, Chart)}
        waiting = {chart.entry.id: chart for chart in charts if chart.entry.game.base is game}
        if not waiting:
            return
        own = [entry for entry in self.entries.values() if entry.game.base is game and not entry.is_formula]
        for entry in sorted(own, key=lambda entry: (entry.id not in applied, entry.id)):
            rules = (*applied.get((game, entry.schema.file), ()), *applied.get(entry.id, ()))
            if any(rule.entry.id in waiting for rule in rules):
                yield from ((entry, plot) for plot in self.plots(entry) if waiting.pop(plot.id, None))

    def question(self, id: str) -> Question:
        """By `GAME/NAME`. A pack has the questions of its game, and a game those of its packs."""
        name, _, slug = id.partition("/")
        games = self.entries.games
        family = (
            [games[name], *(g for g in games.values() if games[name] in g.lineage)] if name in games else []
        )
        for game in family:
            if question := self.library.find_question(game, slug):
                return question
        if "/" not in slug and f"{name}/questions/{slug}" in self.entries.known:
            self.entries.require(f"{name}/questions/{slug}")
        known = [question.id for question in self.library.questions.values() if not question.hidden]
        raise Refused(f"there is no question {shown(id)}; {suggestion(id, known)}")

    def answer(self, question: Question, run: Run, notes: list[str]) -> dict[str, Any]:
        """What `questions.ask` gave, as programs get it."""
        values = run.value.values
        answer = {key: self.given(values[key], shape, run.game) for key, shape in question.answers.items()}
        return answer | {"steps": run.steps, "rulings": [*dict.fromkeys(run.rulings)], "notes": notes}
