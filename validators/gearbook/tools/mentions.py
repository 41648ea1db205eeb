"""Every place where a file names an entry."""

from collections.abc import Iterator
from dataclasses import dataclass

from gearbook.core import notation
from gearbook.core.catalog import Catalog
from gearbook.core.documents import Document
from gearbook.core.entries import Entry, kinds_of
from gearbook.core.problems import Trail


@dataclass(frozen=True)
class Mention:
    """`name` is as written, at offset `at` of the text at `trail`. It finds the entry `id`."""

    trail: Trail
    name: str
    at: int
    id: str
    is_link: bool = False


def _links(catalog: Catalog, game: str, trail: Trail, text: str) -> Iterator[Mention]:
    for link in notation.links(text):
        name = link["target"].strip()
        if id := catalog.entries.find_id(game, [], name):
            yield Mention(trail, name, text.index(name, link.start("target")), id, is_link=True)


def _named(catalog: Catalog, entry: Entry, document: Document) -> Iterator[tuple[Trail, str, str | None]]:
    """The fields that name entries without an `x-ref`."""
    find, fields, game = catalog.entries.find_id, document.fields, document.game
    if name := fields.get("based_on"):
        yield ("based_on",), name, find(game, [entry.kind], name, skip=entry.id)
    if name := fields.get("amends"):
        yield ("amends",), name, entry.id
    for key in ("requires", "excludes"):
        for index, name in enumerate(fields.get(key, ())):
            yield (key, index), name, find(game, [entry.kind], name)
    if entry.kind == "examples" and isinstance(name := fields.get("inputs", {}).get("entry"), str):
        asked = str(entry.fields.get("question")).rpartition("/")[2]
        question = catalog.questions.get(f"{entry.game.base.id}/{asked}")
        yield ("inputs", "entry"), name, find(game, sorted(question.kinds) if question else [], name)


def mentions(catalog: Catalog, document: Document, entry: Entry | None) -> Iterator[Mention]:
    """What one of an entry's files names, even where a pack overrides it. A `game.yaml` has no entry."""
    if not entry:
        yield from _links(catalog, document.game, ("text",), document.fields.get("text", ""))
        return
    for trail, shape, text in entry.schema.shape.walk(entry.fields | document.fields):
        if isinstance(text, str) and trail[0] in document.fields:
            name = notation.split_reference(text)[0]
            if shape.get("x-ref") and (id := catalog.entries.find_id(document.game, kinds_of(shape), name)):
                yield Mention(trail, name, text.index(name), id)
            elif shape.get("contentMediaType") == "text/markdown":
                yield from _links(catalog, document.game, trail, text)
    yield from (Mention(trail, name, 0, id) for trail, name, id in _named(catalog, entry, document) if id)


def files(catalog: Catalog) -> Iterator[tuple[Document, Entry | None]]:
    """Every file that could be read, with the entry that it is a part of."""
    yield from ((game.document, None) for game in catalog.games.values())
    yield from ((document, entry) for entry in catalog.entries.values() for document in entry.documents)
