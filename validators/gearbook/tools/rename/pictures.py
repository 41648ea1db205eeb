"""A picture that is named after its entry moves with it."""

import posixpath
from collections.abc import Iterator, Mapping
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


def readdressed(
    catalog: Catalog, moved: Mapping[str, str], copied: Mapping[str, str] | None = None
) -> Iterator[tuple[Document, Edit]]:
    """Each address that no longer leads to its picture once files have moved. Those show any `copied` one."""
    if not moved:
        return
    games = catalog.all_games
    for document in (*catalog.documents, *(game.document for game in games.values())):
        home = moved.get(document.file, document.file)
        for trail, span, address in named(games[document.game], document):
            file = picture_file(document.file, address)
            if copied and file in copied and home != document.file:
                file = copied[file]
            file = moved.get(file, file)
            if picture_file(home, address) != file:
                new = posixpath.relpath(f"/{file}", f"/{posixpath.dirname(home)}")
                new = f"./{new}" if address.startswith("./") and "/" not in new else new
                new = new.replace(" ", "%20") if "%20" in address else new
                yield document, (*document.span_in(trail, span), new)
