"""Which games must be loaded along with another: its packs, and any game that names it or that it names."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from gearbook.core.base.problems import Unreadable
from gearbook.core.model.games import Game
from gearbook.core.reading import text_files
from gearbook.core.reading.folders import YAML, Folders, Item


def _texts(folders: Folders, folder: Item) -> Iterator[str]:
    for item in folders.below(folder):
        if YAML.fullmatch(item.name) or item.name.endswith(".json"):
            with suppress(Unreadable):
                yield text_files.load(item.path, item.file).text


def _is_named(game: Game, text: str) -> bool:
    """Another game's entry is named as `GAME/KIND/NAME`, and its schema as `../GAME/FILE`."""
    return bool(re.search(r"\W+".join(map(re.escape, game.id.split("-"))) + r"\W*?/", text))


def related(folders: Folders, games: Mapping[str, Game], ids: Collection[str]) -> set[str]:
    """The ids of these games and packs, and of all that could bear on them."""
    texts: dict[Game, str] = {game.base: "" for game in games.values()}
    if len(texts) > 1:
        for folder in (*folders.top("catalog"), *folders.top("schemas")):
            if folder.is_folder and folder.name in games:
                texts[games[folder.name].base] += "\n".join(_texts(folders, folder)).lower().replace("_", "-")

    def names(one: Game, other: Game) -> bool:
        return any(_is_named(game, texts[one]) for game in games.values() if game.base is other)

    bases = [*{games[id].base for id in ids}]
    for base in bases:
        bases += [
            other for other in texts if other not in bases and (names(base, other) or names(other, base))
        ]
    return {id for id, game in games.items() if game.base in bases}
