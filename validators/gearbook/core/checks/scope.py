"""Which entries of a view need checking: those that its packs reach, or that some files bear on."""

from collections.abc import Iterator

from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.folders import is_within
from gearbook.core.views.reach import Reach
from gearbook.core.views.views import Views


def stages(views: Views) -> Iterator[tuple[Rulebook, list[Game], Rulebook | None]]:
    """Each view to check, with the games that it is the first to have, and the nearest view before it."""
    book = views.of(usual=False)
    yield book, views.bases, None
    if packs := [game for game in views.games.values() if game.extends and not game.optional]:
        yield views.of(), packs, book
    optional = (game for game in views.games.values() if game.optional)
    for pack in sorted(optional, key=lambda pack: len(pack.lineage)):
        assert pack.extends
        if pack.extends.optional:
            yield views.of(pack), [pack], views.of(pack.extends)
        else:
            yield views.of(pack), [pack], views.of() if pack.extends.extends else book


def _changes_shapes(pack: Game) -> bool:
    """Whether it has schemas or a notation of its own, which may bear on any entry of its game."""
    return bool(
        pack.extends and (pack.schemas != pack.extends.schemas or pack.notation is not pack.extends.notation)
    )


class PackReach:
    """An entry that no pack reaches is as it was in the view before, where it has been checked."""

    def __init__(self) -> None:
        self._of_game: dict[Game, Reach] = {}

    def __call__(self, view: Rulebook, games: list[Game], before: Rulebook) -> set[str]:
        differing = {*view.entries.games.values()} ^ {*before.entries.games.values()}
        found = set[str]()
        for base in {game.base for game in games}:
            if any(_changes_shapes(pack) for pack in differing if pack.base is base):
                found |= {entry.id for entry in view.entries.values() if entry.game.base is base}
                continue
            if base not in self._of_game:
                self._of_game[base] = Reach(base, before)
            found |= self._of_game[base].of(before, view)
        return found


def _bears_on_others(view: Rulebook, entry: Entry, paths: tuple[str, ...]) -> bool:
    """Only a formula's file and a pack's can be blamed for what is wrong with another entry."""
    files = (file for file in entry.documents if is_within(file.file, paths))
    return entry.is_formula or any(view.entries.games[file.game].extends for file in files)


def of_files(view: Rulebook, paths: tuple[str, ...]) -> set[str]:
    """The entries whose mistakes could be laid at these files."""
    every = (*view.entries.values(), *(entry for entry, _ in view.entries.withdrawn.values()))
    own = [entry for entry in every if any(is_within(file.file, paths) for file in entry.documents)]
    found = {entry.id for entry in own}
    wide = [entry for entry in own if _bears_on_others(view, entry, paths)]
    for base in {entry.game.base for entry in wide}:
        found |= Reach(base, view).resting_on(wide, view)
    return found
