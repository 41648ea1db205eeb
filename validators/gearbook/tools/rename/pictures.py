"""A picture that is named after its entry moves with it."""

from collections.abc import Iterator
from pathlib import PurePosixPath

from gearbook.core.base.markup import picture_file
from gearbook.core.catalog import Catalog
from gearbook.core.checks.pictures import named
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.tools.files.text_edits import Edit


def moves(catalog: Catalog, entry: Entry, name: str) -> dict[str, str]:
    """One whose new name is taken stays as it is."""
    moved = {}
    for document in entry.documents:
        game = catalog.all_games[document.game]
        for *_, address in named(game, document):
            file = PurePosixPath(picture_file(document.file, address))
            is_its = file.parent == PurePosixPath(document.file).parent and file.stem == entry.slug
            if is_its and str(file) in game.pictures and str(file.with_stem(name)) not in game.pictures:
                moved[str(file)] = str(file.with_stem(name))
    return moved


def edits(catalog: Catalog, moved: dict[str, str], old: str, new: str) -> Iterator[tuple[Document, Edit]]:
    if not moved:
        return
    games = catalog.all_games
    for document in (*catalog.documents, *(game.document for game in games.values())):
        for trail, (start, _), address in named(games[document.game], document):
            if picture_file(document.file, address) in moved:
                start += address.rfind("/") + 1
                yield document, (*document.span_in(trail, (start, start + len(old))), new)
