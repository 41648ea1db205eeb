"""The rules of one view of the catalog, and what they give for an entry or a question."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from gearbook.core.base.amounts import format_amount
from gearbook.core.base.problems import Misfire, Mistake, Refused
from gearbook.core.base.words import capitalised, shown, suggestion
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.rules import Chart, Check, Modifier, Procedure, Question, Stat
from gearbook.core.formulas.runner import questions
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.runner import Runner
from gearbook.core.formulas.values import NUMBERS, Record, as_json, to_text
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape

ModifierMistakes = dict[str, list[tuple[Origin, Mistake]]]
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


def _plot(
    fields: dict[str, Any], points: list[Any], title: str, x_title: str, y_title: str
) -> Iterator[Plot]:
    series: dict[str, list[Any]] = {}
    for name, x, y in (point for of_item in points for point in of_item):
        if x is not None and y is not None:
            label = as_json(x) if type(x) in NUMBERS else capitalised(to_text(x))
            series.setdefault(name, []).append((label, as_json(y)))
    if series:
        yield Plot(title, fields["style"], x_title, y_title, series, bool(fields.get("percent")))


class Rulebook:
    def __init__(
        self, entries: Entries, library: Library, modifier_mistakes: ModifierMistakes | None = None
    ) -> None:
        self.entries, self.library, self.modifier_mistakes = entries, library, modifier_mistakes or {}
        self.runner = Runner(entries, library.stats, library.questions)
        self._procedures: dict[object, dict[tuple[str, ...], list[Procedure]]] = {}
        self._passed: set[object] = set()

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
                *(rule for each in self.modifiers(entry) for rule in (each, *each.sets.values())),
            ):
                groups.setdefault(tuple(sorted(rule.reads)), []).append(rule)
        return self._procedures[key]

    def failing(self, entry: Entry) -> list[tuple[Procedure, Run | Misfire]]:
        """The checks that an entry fails and the rules that misfire on it. Most are like one that passed."""
        found: list[tuple[Procedure, Run | Misfire]] = []
        for reads, rules in self.procedures(entry).items():
            if (likeness := (id(rules), entry.game, self.runner.likeness(entry, reads))) not in self._passed:
                before = len(found)
                for rule in rules:
                    try:
                        run = self.runner.run(rule, entry.game, entry)
                        if run.value and isinstance(rule, Check):
                            found.append((rule, run))
                    except Misfire as misfire:
                        found.append((rule, misfire))
                if len(found) == before:
                    self._passed.add(likeness)
        return found

    def runs(self, entry: Entry) -> Iterator[tuple[Stat, Run]]:
        """Each stat's run, other than one that misfires, which `check` reports."""
        for stat in self.stats(entry.game, entry.schema_key):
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
            return format_amount(value, self.runner.units(game, measure))
        return as_json(value)

    def value(self, stat: Stat, run: Run) -> Any:
        """None where the stat is absent: it is unknown, does not apply, or is a table without rows."""
        empty = run.value == [] and stat.entry and "each" in stat.entry.fields
        return None if run.lacks or empty else self.given(run.value, stat.shape, run.game)

    def plots(self, entry: Entry) -> Iterator[Plot]:
        applied = self.library.applied
        for chart in (*applied.get((entry.game.base, entry.schema.file), ()), *applied.get(entry.id, ())):
            with suppress(Misfire):
                if isinstance(chart, Chart) and (run := self.runner.run(chart, entry.game, entry)).value:
                    yield from _plot(chart.entry.fields, **run.value.values)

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

    def answer(
        self, question: Question, game: Game, given: dict[str, Any], consulted: dict[str, Entry]
    ) -> dict[str, Any]:
        """`consulted` gathers the entries that are read, even on the way to a refusal."""
        run, notes = questions.ask(self.runner, question, game, given, consulted)
        values = run.value.values
        answer = {key: self.given(values[key], shape, run.game) for key, shape in question.answers.items()}
        return answer | {"steps": run.steps, "rulings": [*dict.fromkeys(run.rulings)], "notes": notes}
