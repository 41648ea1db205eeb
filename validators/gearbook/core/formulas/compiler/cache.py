"""Rules that one view has compiled, for the others: most packs leave most rules as they are."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from gearbook.core.formulas.compiler.sorts import Sort
from gearbook.core.formulas.rules import KindNaming, Naming, Procedure
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document

NAMING_KEYS = frozenset(["for", "key", "formerly"])
"""An amendment to one of these can change what a name stands for in any formula of its game."""


def files_of(entry: Entry) -> tuple[Document, ...]:
    """Entries of two views that have the same files have the same formulas, or the same rows."""
    return *entry.documents, *entry.set_by.values()


def renamings(entries: Entries) -> dict[Game, frozenset[Document]]:
    """For each base game, the amendments that have any of `NAMING_KEYS`."""
    found: dict[Game, set[Document]] = {game.base: set() for game in entries.games.values()}
    for entry in entries.values():
        for file in entry.documents[1:]:
            if not NAMING_KEYS.isdisjoint(file.fields) or (entry.is_formula and "adds" in file.fields):
                found[entry.game.base].add(file)
    return {game: frozenset(files) for game, files in found.items()}


@dataclass(frozen=True, eq=False)
class Compiled:
    """A rule without a mistake, and all that its tree rests on: other rules, entries, and tables' rows."""

    key: Hashable
    rule: Procedure
    sort: Sort
    uses: dict[Procedure, "Compiled"]
    namings: list[Naming]
    tables: list[Entry]
    kind_namings: list[KindNaming] = field(default_factory=list)

    def fits(self, entries: Entries) -> bool:
        if any(naming.id not in entries.known for naming in self.namings):
            return False
        return all(
            table.id in entries and files_of(entries[table.id]) == files_of(table) for table in self.tables
        )


CompiledRules = dict[Hashable, Compiled]
