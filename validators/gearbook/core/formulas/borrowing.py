"""Format 1 had a game's rules in Python, so a copy of a shipped game from then has none. It borrows these.

`format-1/GAME.txt` has that game's rules as they were released, each file under a line with its path.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from gearbook.core.base.problems import Source
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document

FOLDER = Path(__file__).with_name("format-1")


def lenders() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))


def files(game: str) -> dict[str, str]:
    """Each rule's text, by its file."""
    text = (FOLDER / f"{game}.txt").read_text(encoding="utf-8") if game in lenders() else ""
    _, *parts = re.split(r"^# (catalog/\S+)\n", text, flags=re.M)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def documents(game: str, wanted: Callable[[str], bool] = bool) -> Iterator[Document]:
    for file, text in files(game).items():
        if wanted(id := file.removeprefix("catalog/").removesuffix(".yaml")):
            document, _ = entry_files.read(Source(file, text), id, formula_schemas()[id.split("/")[1]], True)
            assert document
            yield replace(document, borrowed=True)


def entries(games: Iterable[Game], ids: list[str]) -> list[Entry]:
    """The rules of each lender's namesake that has none of its own among the files with these ids."""
    folders = {id.rpartition("/")[0] for id in ids}
    return [
        Entry(d.id, d.fields, game, formula_schemas()[d.id.split("/")[1]], (d,), dict.fromkeys(d.fields, d))
        for game in games
        if folders.isdisjoint(f"{game.id}/{kind}" for kind in game.formula_kinds if kind != "modifiers")
        for d in documents(game.id)
    ]
