"""Where a schema names a rule's page or a derived stat: in `x-rule`, `x-repeats` and `x-columns`."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from gearbook.core.base.problems import Unreadable
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading import text_files
from gearbook.tools.files.mentions import SCHEMA_NOTE, stat_named
from gearbook.tools.files.text_edits import Edit
from gearbook.tools.files.trial import project_files

TEXT = re.compile(r'"(?:[^"\\]|\\.)*"')


def _finds(catalog: Catalog, game: Game, kind: str, keyword: str, name: str) -> Iterator[str | None]:
    """The id that a name stands for, with the game's packs and without, since one may withdraw it."""
    for view in (catalog.home_of(game.id), catalog.with_pack(game.id)):
        if keyword == "x-rule":
            yield view.entries.find_id(game.id, ["rules"], name)
        else:  # a file of definitions may serve any kind
            yield stat_named(view, game, [kind] if kind in game.schemas else game.equipment, name)


def edits(catalog: Catalog, entry: Entry, name: str) -> Iterator[tuple[str, Edit]]:
    if entry.kind != "rules" and not (entry.kind == "derived" and entry.is_formula):
        return
    name = name.replace("-", "_") if entry.is_formula else name
    for item in project_files(catalog.root, ["schemas"]):
        folder, _, kind = item.file.removeprefix("schemas/").removesuffix(".schema.json").partition("/")
        owner = catalog.all_games.get(folder)
        if not owner or not item.file.endswith(".json"):
            continue
        with suppress(Unreadable, ValueError):  # `check` reports a broken schema
            text = text_files.load(item.path, item.file).text
            for note in SCHEMA_NOTE.finditer(text):
                # A game's table may keep a column for a stat that only its pack has.
                game = entry.game if note[1] == "x-columns" and owner in entry.game.lineage else owner
                for word in TEXT.finditer(text, *note.span(2)):
                    if entry.id in _finds(catalog, game, kind, note[1], json.loads(word[0])):
                        start = word.start() + max(word[0].rfind("/"), 0) + 1
                        yield item.file, (start, word.end() - 1, name)
