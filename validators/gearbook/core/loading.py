"""The one way through: files, documents, entries, checks, catalog."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from gearbook.core import reading
from gearbook.core.catalog import Catalog
from gearbook.core.checking import Checker
from gearbook.core.formulas import borrowing
from gearbook.core.formulas.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.games import Games
from gearbook.core.problems import CORRECTED, Problem, mended
from gearbook.core.resolving import Resolver
from gearbook.core.words import visible


def load(root: Path) -> Catalog:
    problems: list[Problem] = []
    found = Games(root, problems)
    games = {id: game for id, game in sorted(found.games.items()) if game}
    documents, unread = [], []
    for game in games.values():
        for id, item, schema in found.files(game):
            document, own = reading.load(item, id, schema, game.document.shipped) if item else (None, [])
            problems += own
            if document:
                documents.append(document)
            else:
                unread.append(id)

    checker, views = Checker(), []
    bases = {id: game for id, game in games.items() if not game.extends}
    borrowed = borrowing.entries(bases.values(), [*(document.id for document in documents), *unread])
    for view in [bases, games] if bases != games else [games]:
        resolver = Resolver(view, documents, unread)
        views.append(rulebook := Rulebook(resolver.entries, Library(resolver.entries, borrowed)))
        checker.check(rulebook)
        problems += resolver.problems
    return Catalog(root, tidied(problems + checker.problems), views[-1], views[0])


def tidied(problems: Iterable[Problem]) -> list[Problem]:
    """Problems in order and each once. A fix comes with its whole line, for those who cannot run `--fix`."""
    kept = []
    for _, group in groupby(sorted(set(problems)), lambda problem: (problem.file, problem.line)):
        on_line = list(group)
        # A warning beside an error is most often the same mistake, told twice.
        on_line = [problem for problem in on_line if problem.severity == "error"] or on_line
        line = on_line[0].source_line
        line = mended(line, on_line) if len(line) <= 300 else ""
        for problem in on_line:
            help = f"{problem.help}{CORRECTED}{line}" if problem.fix and line else problem.help
            kept.append(replace(problem, message=visible(problem.message), help=visible(help)))
    return kept
