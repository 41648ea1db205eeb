"""The name of a file that is about to be written."""

from collections.abc import Callable
from itertools import chain, count

from gearbook.core.base.problems import Refused
from gearbook.core.base.signs import name_among
from gearbook.core.base.words import shown, slug
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.folders import RESERVED, YAML, Folders, Item
from gearbook.tools.files.writer import path_of

MAX_BYTES = 200


def file_name(title: str) -> str:
    """The NAME for a title, if every system can have such a file."""
    name = slug(title)
    if not title.isprintable():
        raise Refused(f"{shown(title)} has an invisible character in it; type it again")
    if not name:
        raise Refused(f"{shown(title)} cannot be a name, because it has no letter or digit")
    if RESERVED.fullmatch(name):
        raise Refused(f"Windows cannot have a file called {shown(name)}; add a word to the name")
    if len(name.encode()) > MAX_BYTES:
        raise Refused(f"{shown(name)} is too long for a file's name; shorten it")
    return name


def titles_in(catalog: Catalog, game: Game, kind: str) -> dict[str, str]:
    """By NAME, former ones too, the titles that a new entry of this game and kind would stand beside."""
    entries = catalog.home_of(game.id).entries
    every = [*entries.values(), *(entry for entry, _ in entries.withdrawn.values())]
    kin = [e for e in every if e.kind == kind and (e.game in game.lineage or game in e.game.lineage)]
    return {name: entry.name for entry in kin for name in entry.slugs}


def file_name_in(catalog: Catalog, game: Game, kind: str, title: str, but_for: Entry | None = None) -> str:
    """The NAME for a title, apart from any entry that only a sign tells it from."""
    titles = titles_in(catalog, game, kind)
    if but_for:
        titles = {name: other for name, other in titles.items() if name not in but_for.slugs}
    return file_name(name_among(title, file_name(title), titles))


def amendment_name(entry: Entry, is_taken: Callable[[str], object]) -> str:
    """The NAME for a pack's new file that amends an entry."""
    names = chain([entry.slug], (f"{entry.slug}-amended-{number}" for number in count(2)))
    return next(name for name in names if not is_taken(name))


def file_of(catalog: Catalog, game: str, kind: str, name: str) -> str | None:
    """The file that has this NAME, whatever its ending and capitals, and whether or not it can be read."""
    former = catalog.all_games[game].former_kinds if game in catalog.all_games else {}
    items = []
    for each in (kind, *(old for old in former if former[old] == kind)):
        folder = f"catalog/{game}/{each}"
        items += Folders(catalog.root).within(Item(str(path_of(catalog.root, folder)), folder, True))
    stems = ((item.file, YAML.fullmatch(item.name)) for item in items)
    return next((file for file, stem in stems if stem and name in (stem[1], slug(stem[1]))), None)


def refuse_taken(catalog: Catalog, game: Game, kind: str, name: str, but_by: Entry | None = None) -> None:
    """Refuse a name that is in use in this game: by a file, an inherited entry or a former name."""
    if file := file_of(catalog, game.id, kind, name):
        packs = [
            pack.id
            for pack in catalog.all_games.values()
            if pack.extends is game and pack.is_house and not but_by
        ]
        how = f". For a house rule, run `gearbook new {packs[0]}/{kind} {name}`" if packs else ""
        raise Refused(f"{file} already exists; edit it, or choose another name{how}")
    id = catalog.entries.find_id(game.id, [kind], name)
    if not id or (but_by and id == but_by.id):
        return
    if not id.endswith(f"/{name}"):
        raise Refused(f"{shown(name)} is a former name of {id}, and still finds it; choose another name")
    how = "" if but_by else f", or change that one from a file that says `amends: {id}`"
    raise Refused(f"{id} already exists; choose another name{how}")
