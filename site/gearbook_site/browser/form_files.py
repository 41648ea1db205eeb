"""The files that the entry form can write, and what each holds as it is typed."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.tools.export.pictures import SMALL, Version
from gearbook_site.packs.choices import Choices
from gearbook_site.pages.colours import accent
from gearbook_site.pages.kinds import Shelf


def _home(game: Game) -> dict[str, Any]:
    return {
        "id": game.id,
        "name": game.name,
        "extends": game.extends and game.extends.id,
        "mark": game.mark,
        "optional": game.optional,
        "fillsGaps": bool(game.fields.get("fills_gaps")),
        "shipped": game.document.shipped,
    }


def _documents(choices: Choices, entry: Entry) -> Iterator[Document]:
    """With those that withdraw it, which no choice shows."""
    yield from choices.files(entry)
    for _, view in choices.regions(entry):
        if entry.id in view.entries.withdrawn:
            yield from view.entries.withdrawn[entry.id][0].documents


def _file(entry: Entry, file: Document, game: Game) -> dict[str, Any]:
    """`game` is the one that the file is in."""
    found = {"of": entry.id, "path": file.file, "holds": file.fields}
    name = file.fields.get("image")
    if isinstance(name, str) and "/" not in name and (picture := game.picture(file.file, name)):
        small = Version(picture, SMALL)
        return found | {"picture": {"file": small.file, "size": small.size}}
    return found


def of_kind(choices: Choices, shelf: Shelf, homes: list[Game]) -> dict[str, Any]:
    """`shelf` is a kind's widest, and `homes` are the game and the packs that have that kind."""
    games = {game.id: game for game in (shelf.game.base, *choices.packs(shelf.game.base))}
    return {
        "game": shelf.game.base.id,
        "gameName": shelf.game.base.name,
        "accent": accent(shelf.game),
        "titles": choices.for_browser(shelf.titles),
        "carried": shelf.carried,
        "homes": [*map(_home, homes)],
        "files": {
            file.id: _file(entry, file, games[file.game])
            for entry in shelf.entries
            for file in _documents(choices, entry)
        },
    }
