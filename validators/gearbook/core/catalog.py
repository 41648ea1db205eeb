"""The one way through, from files to problems; and the catalog that `gearbook.load` returns."""

from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from gearbook.core.base.amounts import Amount
from gearbook.core.base.problems import Lacks, Misfire, Problem, Refused, tidied
from gearbook.core.base.words import shown, suggestion
from gearbook.core.checks import pictures
from gearbook.core.checks.migration import old_copies, old_packs, taken_names
from gearbook.core.checks.migration.taken_names import TakenName
from gearbook.core.checks.tally import Skipped, Tally
from gearbook.core.formulas.rulebook import Plot, Rulebook
from gearbook.core.formulas.rules import Question, Stat
from gearbook.core.formulas.runner.questions import ask
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.runner.trace import Trace
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.kinds import Kinds
from gearbook.core.model.project import Project
from gearbook.core.reading.documents import Document
from gearbook.core.reading.entry_files import Kept, read_all
from gearbook.core.reading.folders import Folders, is_within
from gearbook.core.views.views import Views


def read(root: Path, processes: int = 1, kept: Kept | None = None, only: Collection[str] = ()) -> "Catalog":
    """A catalog whose `problems` are just those that a file has alone. `checked` finds the rest.

    `kept` has what an earlier call read, for a caller that loads the same project again and again.
    `only` has the games or packs in question, if the others are not needed.
    """
    problems: list[Problem] = []
    return read_project(Project(Folders(root, problems), Kinds(problems), only), processes, kept)


def read_project(project: Project, processes: int = 1, kept: Kept | None = None) -> "Catalog":
    # Which games there are, with their schemas, and which of their files are entries.
    root, problems = project.root, project.problems
    games = {id: game for id, game in sorted(project.games.items()) if game}
    found = [each for game in games.values() for each in project.files(game)]
    unmigrated = old_copies.unmigrated(games.values(), (each.id for each in found))
    problems += old_copies.problems(unmigrated)

    # Each file alone: bytes, text, nodes, values, and its schema's verdict.
    documents = read_all(found, problems, processes, kept)
    unread = {each.id for each in found} - {document.id for document in documents}
    problems += pictures.problems(games, documents, unread)

    # A view resolves the entries for one choice of packs, and compiles their formulas, when it is first used.
    views = Views(games, documents, unread)
    if taken := taken_names.find(project.kinds, documents):
        # Their entries were read as something else, so any other problem may come of that.
        return Catalog(
            root, tidied(each.problem for each in taken), unmigrated, [], taken, views, [], project
        )
    outdated = old_packs.find(views)
    problems += (each.problem for each in outdated)
    return Catalog(root, tidied(problems), unmigrated, outdated, [], views, problems, project)


def _needs_migration(problem: Problem) -> Lacks:
    return Lacks(f"at {problem.file}:{problem.line}, {problem.message}; {problem.help}", broken=True)


def load(root: Path, processes: int = 1, kept: Kept | None = None) -> "Catalog":
    return read(root, processes, kept).checked(processes)


@dataclass(frozen=True, eq=False)
class Catalog:
    """Every game of a project, resolved. `problems` are sorted by file and line."""

    root: Path
    problems: list[Problem] = field(repr=False)
    unmigrated: list[Game] = field(repr=False)
    outdated: list[old_packs.Outdated] = field(repr=False)
    taken_names: list[TakenName] = field(repr=False)
    _views: Views = field(repr=False)
    _found: list[Problem] = field(repr=False)
    _project: Project = field(repr=False)
    _pack: Game | None = None
    _has_usual_packs: bool = True
    _left_out: frozenset[Game] = frozenset()
    _skips_house: bool = False
    tally: Tally = field(default_factory=Tally, repr=False)

    def checked(self, processes: int = 1, paths: tuple[str, ...] | None = None) -> "Catalog":
        """With all its problems; or with all those in some entries' files, and any others met on the way."""
        from gearbook.core.checks import checker  # a question needs none of the checks
        from gearbook.core.checks.formulas import stat_notes

        if (
            self.unmigrated or self.taken_names
        ):  # every worked example would fail too, for want of its question
            return self
        found, tally = checker.check_views(self._views, processes, paths)
        if paths and any(is_within(problem.file, paths) for problem in found):
            # Which file is to blame takes all the others to tell.
            return replace(self.checked(processes), tally=tally)
        stat_notes.check_schemas(self._views, self._project.kinds)
        return replace(self, problems=tidied(self._found + self._views.problems + found), tally=tally)

    def with_files(self, files: Mapping[str, Document | None], problems: list[Problem]) -> "Catalog":
        """As `read` would give it, if these entries' files were saved, or with None deleted.

        `problems` are those that the files have alone.
        """
        documents = [each for each in self.documents if each.file not in files]
        documents = sorted([*documents, *filter(None, files.values())], key=lambda each: each.file)
        games, unread = self._views.games, self._views.unread
        found = [each for each in self._found if each.file not in files]
        found += (*problems, *pictures.problems(games, documents, unread))
        views = Views(games, documents, unread)
        outdated = old_packs.find(views)
        found += (each.problem for each in outdated)
        return Catalog(self.root, tidied(found), self.unmigrated, outdated, [], views, found, self._project)

    def require_migrated(self) -> None:
        """Stop a command that would do its work without a game's rules, or without a pack's house rule."""
        for taken in self.taken_names:
            raise _needs_migration(taken.problem)
        for game in self.unmigrated:
            message = f"{game.id} is from before a game's rules were formulas; run `gearbook migrate` first"
            raise Lacks(message, broken=True)
        for each in self.outdated:
            raise _needs_migration(each.problem)

    @property
    def view_key(self) -> object:
        """What two catalogs share if they have the same entries. It is known without resolving any."""
        return frozenset(self.games), self._skips_house

    @cached_property
    def rulebook(self) -> Rulebook:
        return self._views.of_games(self.games, self._skips_house)

    @property
    def entries(self) -> Entries:
        return self.rulebook.entries

    @cached_property
    def games(self) -> Mapping[str, Game]:
        chosen = self._views.games_of(self._pack, usual=self._has_usual_packs)
        return {id: game for id, game in chosen.items() if game not in self._left_out}

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def skipped(self) -> list[Skipped]:
        """The checks that an unknown left undecided, by rule and entry."""
        return self.tally.skipped()

    @cached_property
    def source_only(self) -> "Catalog":
        """The same catalog without its packs: only what the games' authors state."""
        return replace(self, _pack=None, _has_usual_packs=False)

    def without(self, *packs: Game) -> "Catalog":
        """The same catalog less these packs, on which no other here may rest."""
        return replace(self, _left_out=self._left_out.union(packs)) if packs else self

    @cached_property
    def without_house_packs(self) -> "Catalog":
        return self.without(*(game for game in self.games.values() if game.is_house))

    @cached_property
    def as_stated(self) -> "Catalog":
        """Without house packs, and with no house modifier applied. Whatever differs from this is house."""
        book = self.without_house_packs
        may_have = any("with" in each.fields and each.game in book.games for each in self.documents)
        if may_have and any(entry.has_house_modifier for entry in book.entries.values()):
            return replace(book, _skips_house=True)
        return book

    def is_book_alone(self, game: Game) -> bool:
        """Whether a game has packs, and none of them applies here."""
        packs = [each.id for each in self.all_games.values() if each.extends and each.base is game.base]
        return bool(packs) and self.games.keys().isdisjoint(packs)

    @property
    def all_games(self) -> Mapping[str, Game]:
        """Every game and pack of the project, whether or not it applies here."""
        return self._views.games

    @property
    def documents(self) -> list[Document]:
        """Every entry's file that can be read, whether or not it applies here."""
        return self._views.documents

    def with_pack(self, id: str) -> "Catalog":
        """The same catalog with this pack and all that it extends, and no other pack of that game."""
        if id not in self.all_games:
            packs = [game.id for game in self.all_games.values() if game.extends]
            raise Refused(f"there is no pack {shown(id)}; {suggestion(id, packs)}")
        return replace(self, _pack=self.all_games[id], _has_usual_packs=True, _left_out=frozenset())

    def with_rulebook(self, rulebook: Rulebook) -> "Catalog":
        """The same catalog with other entries, such as those that stand `beside` a check's examples."""
        other = replace(self)
        vars(other)["rulebook"] = rulebook
        return other

    def home_of(self, game: str) -> "Catalog":
        """A catalog in which a game or pack applies: this one, if it does here."""
        return self.with_pack(game) if game in self.all_games and game not in self.games else self

    def stats(self, game: Game, kind: str) -> list[Stat]:
        """The derived stats of a kind."""
        return self.rulebook.stats(game, kind)

    def derived(self, entry: Entry, only: Container[str] | None = None) -> dict[str, Any]:
        """An entry's derived stats, or `only` those with some keys. One that cannot be known is absent."""
        runs = self.rulebook.runs(entry, only)
        values = ((stat.name, self.rulebook.value(stat, run)) for stat, run in runs)
        return {name: value for name, value in values if value is not None}

    def amounts(self, entry: Entry) -> dict[str, Amount]:
        """Those of an entry's derived stats and fields that are amounts, by key."""
        shape = entry.shape
        stats = self.stats(entry.game, entry.schema_key)
        measured = {stat.name for stat in stats if stat.shape.get("x-measure")}
        found = {name: self.rulebook.quantity(entry, name) for name in self.derived(entry, measured)}
        for key, raw in entry.fields.items():
            found[key] = self.entries.quantity(entry, (key,), raw, shape.field(key))
        return {key: each for key, each in sorted(found.items()) if isinstance(each, Amount)}

    def charts(self, entry: Entry) -> list[Plot]:
        return list(self.rulebook.plots(entry))

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {each.id: each for each in self.rulebook.library.questions.values() if not each.hidden}

    def question(self, id: str) -> Question:
        """A question by its id. A pack has those of its base game."""
        if (game := self.all_games.get(id.partition("/")[0])) and game.base in self.unmigrated:
            raise Lacks(f"{game.base.id} has no rules until you run `gearbook migrate`", broken=True)
        for taken in self.taken_names:
            raise _needs_migration(taken.problem)
        for each in self.outdated:
            if game and each.pack.base is game.base:
                raise _needs_migration(each.problem)
        return self.rulebook.question(id)

    def ask(self, id: str, /, **inputs: Any) -> dict[str, Any]:
        """Answer a rules question. An `entry`, by its id, stands for the inputs that it has."""
        return self.rulebook.answer(self.question(id), *self.run_question(id, inputs))

    def run_question(
        self, id: str, inputs: dict[str, Any], trace: Trace | None = None
    ) -> tuple[Run, list[str]]:
        question, game = self.question(id), self.games[id.partition("/")[0]]
        try:
            return ask(self.rulebook.runner, question, game, inputs, {}, trace)
        except Misfire as misfire:
            place = misfire.formula and misfire.formula.problem(misfire.rule, None, "", "")
            where = f"at {place.file}:{place.line}, " if place else ""
            raise Refused(f"the rules give no answer for these inputs: {where}{misfire}") from None
