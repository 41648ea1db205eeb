"""Formulas and columns that are typed on the command line. A slip in one is pointed at, as in a file."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from gearbook.core.base.problems import Lacks, Misfire, Mistake, Problem, Refused, Source, Span
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.compiler import syntax
from gearbook.core.formulas.compiler.rule_files import RuleCompiler
from gearbook.core.formulas.rules import Procedure
from gearbook.core.formulas.runner.run import Run
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document, Node
from gearbook.core.views import kind_tables
from gearbook.core.views.kind_tables import ColumnNames, Selection

KEY = "value"


class Rejected(Refused):
    """A request that cannot be carried out because of `problems`, which have their places."""

    def __init__(self, message: str, problems: Iterable[Problem]) -> None:
        super().__init__(message)
        self.problems = list(problems)


def slip(source: Source, mistake: Mistake) -> Rejected:
    """`source` is an argument, with the name of its option in place of a file's."""
    span = mistake.span or (0, len(source.text))
    problem = source.problem(mistake.rule, span, mistake.message, mistake.help, severity="error")
    return Rejected(f"{source.file} has a mistake", [problem])


@dataclass(frozen=True)
class TypedFormula:
    """It is the `span` of an argument."""

    source: Source
    span: Span
    rule: Procedure

    def failure(self, misfire: Misfire) -> Rejected:
        message = f"for {misfire.consulted[0]}, {misfire.message}"
        return slip(self.source, replace(misfire, message=message, span=self.span))


@dataclass
class TypedFormulas:
    """For the entries of one kind. A formula may name what the game has, or one of its packs here."""

    catalog: Catalog
    game: Game
    kind: str
    warnings: list[Problem] = field(default_factory=list)

    @cached_property
    def _games(self) -> list[Game]:
        kin = (each for each in self.catalog.games.values() if each.base is self.game.base)
        return [
            self.game,
            *(each for each in kin if each is not self.game and each.shares(self.kind, self.game)),
        ]

    @cached_property
    def columns(self) -> ColumnNames:
        return ColumnNames(self.catalog.rulebook, self._games, self.kind)

    def column(self, source: Source, word: re.Match[str]) -> str:
        try:
            return self.columns.key_of(word[0], word.span())
        except Mistake as mistake:
            raise slip(source, mistake) from None

    def _compiled_in(self, game: Game, source: Source, start: int) -> RuleCompiler:
        """The compiler reads entries, so the argument stands in for the file of one."""
        text, end = source.text[start:], len(source.text)
        root, fields = Node({KEY: Node(text, start, end)}, 0, end), {KEY: text}
        document = Document(f"{game.id}/derived/{source.file}", source, lambda: root, fields)
        entry = Entry(document.id, fields, game, game.schemas["rules"], (document,), {KEY: document})
        library, rule = self.catalog.rulebook.library, Procedure(entry=entry)
        draft, namings = RuleCompiler(library, entry, rule, (self.kind,)), len(library.namings)
        rule.tree = draft.read((KEY,), lambda binder, text: binder.bind(syntax.formula(text)))[0]
        del library.namings[namings:]  # it is no rule of the catalog, whose checks go through these
        library.uses.pop(rule, None)
        return draft

    def compile(self, source: Source, start: int = 0) -> TypedFormula:
        """The formula that an argument has from `start` on."""
        drafts = [self._compiled_in(game, source, start) for game in self._games]
        if draft := next((each for each in drafts if each.sound), None):
            self.warnings += draft.warnings
            return TypedFormula(source, (start, len(source.text)), draft.scope.rule)
        # The game that reads furthest knows most of its names.
        if problems := max(each.problems for each in drafts):
            raise Rejected(f"{source.file} has a mistake", problems)
        raise Lacks(f"{source.file} rests on a file that has a mistake; run `gearbook check`", broken=True)

    def runs(self, formula: TypedFormula, rows: list[Entry]) -> list[tuple[Entry, Run]]:
        try:
            return list(kind_tables.runs_on(self.catalog.rulebook, formula.rule, rows))
        except Misfire as misfire:
            raise formula.failure(misfire) from None

    def select(self, where: str | None) -> Selection:
        """The kind's entries for which `--where` holds, or without that all."""
        rows = kind_tables.rows_of(self.catalog.entries, self.game, self.kind)
        if where is None:
            return Selection(rows, {})
        formula = self.compile(Source("--where", where))
        formula.rule.tree = ("decided", formula.rule.tree)
        try:
            return kind_tables.select(self.catalog.rulebook, formula.rule, rows)
        except Misfire as misfire:
            raise formula.failure(misfire) from None
