"""Where each note of a vault goes. Obsidian shows a file's name as its title, so a path is made of names."""

import re
from collections import defaultdict
from collections.abc import Mapping

from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.folders import RESERVED
from gearbook.display.kinds import kind_title, reading_order

UNFIT = re.compile(r'[\0-\x1f\\/:*?"<>|#^\[\]%$=~`]')
"""In a link, or in a file's name on some system."""
LONGEST = 50


def is_aside(entry: Entry) -> bool:
    """Whether it is a formula that a player has no use for."""
    return entry.is_formula and entry.kind != "modifiers"


def places(
    catalog: Catalog, games: list[Game], owners: Mapping[str, str]
) -> tuple[dict[tuple[Game, str], list[Entry]], dict[object, str]]:
    """The entries of each game's kinds; and the path, without `.md`, of each game, kind and entry.

    `owners` has the folders that the vault has already, each with the id of its game.
    """
    shelves, paths, taken = defaultdict[tuple[Game, str], list[Entry]](list), dict[object, str](), set[str]()
    claimed = {folder.casefold(): id for folder, id in owners.items()}

    def free(folder: str, name: str, slug: str) -> str:
        stem = " ".join(UNFIT.sub(" ", name).split())[:LONGEST].strip(". ") or slug[:LONGEST]
        if RESERVED.fullmatch(stem.casefold().partition(".")[0]):
            stem = f"_{stem}"
        path, count = (first := f"{folder}/{stem}".lstrip("/")), 1
        while path.casefold() in taken or claimed.get(path.casefold(), slug) != slug:
            path = f"{first} ({(count := count + 1)})"
        taken.add(path.casefold())
        return path

    homes = {game: free("", game.name, game.id) for game in games}
    paths |= {game: free(home, game.name, game.id) for game, home in homes.items()}
    # The authors' own entries have the first claim on a name.
    for entry in sorted(catalog.entries.values(), key=lambda entry: len(entry.game.lineage)):
        if entry.is_house_modifier and catalog.is_book_alone(entry.game):
            continue
        if (base := entry.game.base) in homes:
            if (shelf := (base, entry.kind)) not in paths:
                folder = f"{homes[base]}/Formulas" if is_aside(entry) else homes[base]
                paths[shelf] = free(folder, kind_title(catalog.entries, entry.game, entry.kind), entry.kind)
            paths[entry] = free(paths[shelf], entry.name, entry.slug)
            shelves[shelf].append(entry)
    return {shelf: sorted(entries, key=reading_order) for shelf, entries in shelves.items()}, paths
