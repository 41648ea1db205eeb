"""One view of a catalog: some of its games and packs, resolved, with their rules read and applied."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import listing
from gearbook.core.formulas.compiler.cache import CompiledRules
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.resolver import Resolver
from gearbook.core.reading.documents import Document
from gearbook.core.views.kind_tables import embed
from gearbook.core.views.modifiers import ModifierApplier
from gearbook.core.views.text_formulas import fill

MAX_PASSES = 10
"""A modifier's formula may read an entry that has modifiers itself, as a bundle's total does."""


def _named_by(entries: Entries, library: Library) -> Iterator[tuple[str, str]]:
    """The id of each entry that names another, and that other's."""
    for entry in entries.values():
        named = [entry.based_on, *(each.modifier for each in entry.modifiers)]
        named += [reference.target for reference in entries.references(entry)]
        for key in entry.fields.keys() & {"requires", "excludes"}:
            for n, name in enumerate(entry.fields[key]):
                kinds = [] if "/" in name else [entry.kind]
                named.append(entries.find(entry.game_of((key, n)), kinds, name))
        yield from ((entry.id, each.id) for each in named if each)
    yield from ((naming.formula.entry.id, naming.id) for naming in library.namings)
    for rule, used in library.uses.items():
        yield from ((rule.entry.id, each.entry.id) for each in used if rule.entry and each.entry)


def _unsettled(entries: Entries, changed: set[str]) -> Problem:
    entry = entries[min(changed)]
    file = next((each for each in entry.documents if "with" in each.fields), entry.documents[0])
    message = f"this is past the limit of {MAX_PASSES} modified entries that rest on each other"
    return file.problem(
        "over-limit", ("with",), message, "let a modifier read an entry that has no modifiers"
    )


def _withdraw(entries: Entries, library: Library, files: Mapping[str, Document]) -> Iterator[Problem]:
    users: dict[str, set[str]] = {}
    for user, id in _named_by(entries, library):
        if id in files and user not in files:
            users.setdefault(id, set()).add(user)
    for id, ids in users.items():
        message = f"{id} is withdrawn, but is still named by {listing(sorted(ids), 'and', 5)}"
        help = (
            f"withdraw {'those' if len(ids) > 1 else 'that'} too, or amend {'them' if len(ids) > 1 else 'it'}"
        )
        yield files[id].problem("still-needed", ("withdrawn",), message, f"{help} to do without it")
    entries.withdraw(files)
    library.drop({entry for entry, _ in entries.withdrawn.values()})


@dataclass
class Views:
    """`games` are all that a project has. `unread` has the ids of files too broken to be documents."""

    games: dict[str, Game]
    documents: list[Document]
    unread: set[str]
    problems: list[Problem] = field(default_factory=list)
    _compiled: CompiledRules = field(default_factory=dict)
    _made: dict[tuple[frozenset[str], bool], Rulebook] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.bases = [game for game in self.games.values() if not game.extends]

    def games_of(self, pack: Game | None = None, *, usual: bool = True) -> dict[str, Game]:
        """The games with their `usual` packs or without; but a `pack`'s game with just what that extends."""
        return {
            id: game
            for id, game in self.games.items()
            if (game in pack.lineage if pack and game.base is pack.base else not game.optional)
            and (usual or not game.extends)
        }

    def of(self, pack: Game | None = None, *, usual: bool = True) -> Rulebook:
        return self.of_games(self.games_of(pack, usual=usual))

    def of_games(self, games: Mapping[str, Game], skips_house: bool = False) -> Rulebook:
        """With `skips_house`, no entry is given a modifier that says `house: true`."""
        if (key := (frozenset(games), skips_house)) not in self._made:
            self._made[key] = self._resolved(games, skips_house)
        return self._made[key]

    def _resolved(self, games: Mapping[str, Game], skips_house: bool) -> Rulebook:
        resolver = Resolver(games, self.documents, self.unread)
        entries = resolver.entries
        library = Library(entries, self._compiled)
        applier = ModifierApplier(Rulebook(entries, library).runner, library.modifiers, skips_house)
        for _ in range(MAX_PASSES):
            changed = resolver.modify(applier)
            if changed.isdisjoint(applier.consulted):
                break
            applier = ModifierApplier(Rulebook(entries, library).runner, library.modifiers, skips_house)
        else:
            self.problems.append(_unsettled(entries, changed))
        fill(rulebook := Rulebook(entries, library))
        embed(rulebook)
        self.problems += resolver.problems
        if resolver.withdrawals:
            self.problems += _withdraw(entries, library, resolver.withdrawals)
        return Rulebook(entries, library, applier.modifier_mistakes)
