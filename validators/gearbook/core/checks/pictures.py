"""The pictures that files name, and those that none does."""

import posixpath
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from gearbook.core.base import markup
from gearbook.core.base.problems import Mistake, Problem, Severity, Source, Span, Trail
from gearbook.core.base.words import nearest, shown
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema


def _schema(game: Game, document: Document) -> Schema | None:
    _, kind, *name = document.id.split("/")
    return game.schemas.get(f"tables/{name[0]}" if kind == "tables" else kind) if name else None


def _texts(schema: Schema | None, document: Document) -> Iterator[tuple[Trail, str]]:
    if not schema:
        yield ("text",), document.fields.get("text", "")
    elif "![" in document.source.text:
        found = schema.for_file(document.fields).shape.walk(document.fields)
        yield from ((trail, text) for trail, shape, text in found if shape.is_markdown and type(text) is str)


def named(game: Game, document: Document) -> Iterator[tuple[Trail, Span, str]]:
    """Each picture in a file of this game: the way to its text, its place in that, and its address."""
    schema, name = _schema(game, document), document.fields.get("image")
    if schema and isinstance(name, str) and markup.PICTURE_FILE.fullmatch(name):
        yield ("image",), (0, len(name)), name
    for trail, text in _texts(schema, document):
        yield from ((trail, found.span("file"), found["file"]) for found in markup.find_pictures(text))


def _missing(game: Game, file: str) -> tuple[str, str | None]:
    """The help, and the picture that was most likely meant."""
    folder, name = posixpath.split(file)
    beside = [
        picture.item.name for path, picture in game.pictures.items() if posixpath.dirname(path) == folder
    ]
    if elsewhere := next((path for path in game.pictures if path.endswith(f"/{name}")), None):
        return f"move or copy {elsewhere} there", elsewhere
    stem = posixpath.splitext(name)[0]
    if meant := next((each for each in beside if each.startswith(f"{stem}.")), nearest(name, beside, 0.8)):
        return f"did you mean {shown(meant, 120)}?", f"{folder}/{meant}"
    return "put the file there, or correct its name", None


def _of_game(game: Game, documents: list[Document], is_whole: bool) -> Iterator[Problem]:
    unused = dict(game.pictures)
    for document in documents:
        for trail, span, address in named(game, document):
            file = markup.picture_file(document.file, address)
            if picture := game.pictures.get(file):
                mistake = picture.mistake
            else:
                help, meant = _missing(game, file)
                mistake = Mistake("missing-picture", f"there is no picture {shown(file, 200)}", help)
                file = meant or file
            unused.pop(file, None)
            # A text, and the `image` of an open schema, may only look as if they named a picture.
            is_sure = trail == ("image",) and (schema := _schema(game, document)) and schema.shape.closed
            if mistake:
                severity: Severity = "error" if is_sure else "warning"
                yield document.locate(replace(mistake, trail=trail, span=span, severity=severity))
    if not is_whole:
        return
    for file, picture in unused.items():
        name = picture.item.name
        help = f"write {shown(f'image: {name}', 120)} in an entry beside it, or delete it"
        yield Source(file).problem("unused-picture", (0, 0), f"nothing shows {shown(name, 120)}", help)


def _positions(game: Game) -> Iterator[Problem]:
    for file, picture in game.pictures.items():
        if picture.has_position and not game.document.shipped:
            message = f"{shown(picture.item.name, 120)} has the GPS position of the place where it was taken"
            help = "`gearbook check --fix` takes it out; do that before you commit the file"
            yield Source(file).problem("photo-position", (0, 0), message, help, fix="")


def problems(games: Mapping[str, Game], documents: Iterable[Document], unread: set[str]) -> Iterator[Problem]:
    """A file with a mistake may name any picture, so its game has none that is unused."""
    own = {id: [game.document] for id, game in games.items()}
    for document in documents:
        own[document.game].append(document)
    broken = {id.partition("/")[0] for id in unread}
    for id, files in own.items():
        yield from _positions(games[id])
        yield from _of_game(games[id], files, id not in broken and not any(file.faulty for file in files))
