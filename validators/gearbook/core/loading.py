"""The one way through: files, documents, entries, checks, catalog."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from gearbook.core import reading
from gearbook.core.catalog import Catalog
from gearbook.core.checking import Checker
from gearbook.core.documents import Document
from gearbook.core.formulas import borrowing
from gearbook.core.formulas.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.games import Found, Games
from gearbook.core.problems import CORRECTED, Problem, Source, mended
from gearbook.core.resolving import Resolver
from gearbook.core.sharing import shared
from gearbook.core.words import visible


def _read(found: list[Found], processes: int) -> list[tuple[Document | None, list[Problem]]]:
    def pack(read: tuple[Document | None, list[Problem]]) -> tuple[str, dict[str, Any]] | None:
        document, problems = read
        return (document.source.text, document.fields) if document and not problems else None

    def unpack(found: Found, packed: tuple[str, dict[str, Any]]) -> tuple[Document | None, list[Problem]]:
        assert found.item
        return reading.clean(found.id, Source(found.item.file, packed[0]), packed[1], found.shipped), []

    def read(found: Found) -> tuple[Document | None, list[Problem]]:
        return reading.load(found.item, found.id, found.schema, found.shipped) if found.item else (None, [])

    return shared(read, found, processes, pack, unpack)


def load(root: Path, processes: int = 1) -> Catalog:
    problems: list[Problem] = []
    project = Games(root, problems)
    games = {id: game for id, game in sorted(project.games.items()) if game}
    found = [each for game in games.values() for each in project.files(game)]
    documents, unread = [], []
    for each, (document, own) in zip(found, _read(found, processes), strict=True):
        problems += own
        if document:
            documents.append(document)
        else:
            unread.append(each.id)

    checker, views = Checker(processes), []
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
