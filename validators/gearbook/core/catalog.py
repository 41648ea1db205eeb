"""The loaded catalog: what `gearbook.load` returns."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from gearbook.core import bundles
from gearbook.core.book import Book
from gearbook.core.entries import Entries, Entry, Game
from gearbook.core.problems import Lacks, Problem, Refused
from gearbook.core.questions import Answer, Question, as_json, ask
from gearbook.core.rulesets import Chart, Ruleset, Stat
from gearbook.core.words import shown, suggestion


@dataclass(frozen=True, eq=False)
class Catalog:
    """Every game of a project, resolved. `problems` are sorted by file and line."""

    root: Path
    entries: Entries = field(repr=False)
    problems: list[Problem] = field(repr=False)
    ruleset: Callable[[str], Ruleset] = field(repr=False)
    """The Python of a base game, by its id; empty for a game that has none."""
    _without_packs: Entries = field(repr=False)
    _derived: dict[Entry, dict[str, Any]] = field(default_factory=dict, repr=False)

    @property
    def games(self) -> Mapping[str, Game]:
        return self.entries.games

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @cached_property
    def source_only(self) -> "Catalog":
        """The same catalog without its packs: only what the games' authors state."""
        return Catalog(self.root, self._without_packs, self.problems, self.ruleset, self._without_packs)

    def book(self, game: Game) -> Book:
        return Book(self.entries, game)

    def stats(self, game: Game, kind: str) -> list[Stat]:
        """The derived stats of a kind."""
        own = [stat for stat in self.ruleset(game.base.id).stats if kind in stat.kinds]
        return own + bundles.stats(game, kind)

    def derived(self, entry: Entry) -> dict[str, Any]:
        """An entry's derived stats. One that cannot be known is absent."""
        if entry not in self._derived:
            self._derived[entry] = self._derive(entry)
        return dict(self._derived[entry])

    def _derive(self, entry: Entry) -> dict[str, Any]:
        values = {}
        for stat in self.stats(entry.game, entry.kind):
            with suppress(Lacks, Refused, ArithmeticError):
                values[stat.name] = as_json(stat.function(entry, self.book(entry.game)))
        return {name: value for name, value in values.items() if value is not None}

    def charts(self, entry: Entry) -> list[Chart]:
        charts = []
        for on, function in self.ruleset(entry.game.base.id).charts:
            if on in (entry.kind, *(f"{entry.kind}/{slug}" for slug in entry.slugs)):
                with suppress(Lacks, Refused, ArithmeticError):
                    charts.append(function(entry, self.book(entry.game)))
        return [chart for chart in charts if chart]

    @cached_property
    def questions(self) -> dict[str, Question]:
        bases = [game for game in self.games.values() if not game.extends]
        return {question.id: question for game in bases for question in self.ruleset(game.id).questions}

    def question(self, id: str) -> Question:
        """A question by its id. A pack has those of its base game."""
        game, _, name = id.partition("/")
        base = self.games[game].base.id if game in self.games else game
        if question := self.questions.get(f"{base}/{name}"):
            return question
        raise Refused(f"there is no question {shown(id)}; {suggestion(id, self.questions)}")

    def ask(self, id: str, /, **inputs: Any) -> Answer:
        """Answer a rules question. An `entry`, by its id, stands for the inputs that it has."""
        return ask(self.question(id), self.book(self.games[id.partition("/")[0]]), inputs)
