"""Renaming an entry: its files, every mention of it, and its list of former names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from operator import getitem
from pathlib import PurePosixPath
from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import in_quotes, is_name, shown
from gearbook.core.catalog import Catalog
from gearbook.core.files import decoding
from gearbook.core.files.documents import Document, Node
from gearbook.core.model.entries import Entry
from gearbook.core.values.scalars import as_yaml
from gearbook.tools.common.changes import path_of
from gearbook.tools.common.mentions import Mention, files, mentions
from gearbook.tools.common.naming import file_name, file_of, refuse_taken
from gearbook.tools.common.retyping import Edit, retyped
from gearbook.tools.rename import guards, links

LINK_TARGET = re.compile(r"\[\[\s*(?:[^\[\]|/]*/)*([^\[\]|/]*?)\s*[|\]]")


@dataclass(frozen=True)
class Renaming:
    """`changes` and `moved` go by each file's old path; `edited` are the files that only change inside."""

    id: str
    title: str
    changes: dict[str, bytes]
    moved: dict[str, str]
    edited: list[str]


def _replaced(document: Document, node: Node, text: str) -> Edit:
    """A scalar with another text, in the quotes that it had."""
    if node.style == "'":
        return node.start, node.end, "'" + text.replace("'", "''") + "'"
    raw = document.source.text[node.start : node.end]
    return node.start, node.start + len(raw.rstrip()), in_quotes(text) if node.style else as_yaml(text)


def _is_alias(document: Document, node: Node) -> bool:
    return document.source.text.startswith("*", node.start)


def _respelt(document: Document, mention: Mention, id: str) -> Iterator[Edit]:
    node = document.root.at(mention.trail)
    text: Any = reduce(getitem, mention.trail, document.fields)  # type: ignore[arg-type]
    start, end = mention.at + mention.name.rfind("/") + 1, mention.at + len(mention.name)
    name = mention.respelt(id).rpartition("/")[2]
    if _is_alias(document, node):  # it follows the value that it repeats
        return
    if mention.form == "field":
        yield _replaced(document, node, text[:start] + name + text[end:])
    elif mention.form != "link":
        yield *document.span_in(mention.trail, (start, end)), name
    else:
        # Indentation and escapes set a text apart from what was typed, but its links come in the same order.
        read, typed = LINK_TARGET.finditer(text), LINK_TARGET.finditer(document.source.text, *node.span)
        for link, place in zip([*read][::-1], [*typed][::-1], strict=False):
            if link.start(1) == start:
                yield place.start(1), place.end(1), name


def _columns(catalog: Catalog, stat: Entry, name: str) -> Iterator[tuple[str, Edit]]:
    """Where a kind's `x-columns` has a stat whose key is its file's name."""
    library = catalog.rulebook.library
    for schema in dict.fromkeys(catalog.entries.games[stat.game.id].schemas.values()):
        stats = library.stats.get((stat.game.base, schema.file), {})
        key = next(
            (key for key, each in stats.items() if each.entry is stat and "key" not in stat.fields), ""
        )
        if key in schema.own.get("x-columns", ()) and key not in schema.shape.fields:
            source = decoding.load(str(path_of(catalog.root, schema.file)), schema.file)
            if found := re.search(rf'"x-columns"\s*:[^\]]*?"({re.escape(key)})"', source.text):
                yield schema.file, (*found.span(1), name.replace("-", "_"))


def _line_after(document: Document, node: Node, line: str) -> Edit:
    end = document.source.text.find("\n", node.end)
    end = len(document.source.text) if end < 0 else end
    return end, end, f"\n{line}"


def _indent(document: Document, node: Node) -> str:
    return " " * (node.start - document.source.text.rfind("\n", 0, node.start) - 1)


def _new_field(document: Document, field: str) -> Edit:
    """A field put after `name`, or else first."""
    root, name = document.root, document.root.at(("name",))
    if root.style:
        return root.start + 1, root.start + 1, f"{field}, "
    if name.key and name.style not in ("|", ">"):
        return _line_after(document, name, _indent(document, root) + field)
    return root.start, root.start, f"{field}\n{_indent(document, root)}"


def _former_name(entry: Entry, name: str) -> tuple[Document, Edit]:
    """The old NAME joins `formerly`. Where the new one is on that list, the two trade places."""
    old = as_yaml(entry.slug)
    for document in entry.documents:
        if name in (former := document.fields.get("formerly", ())):
            node = document.root.at(("formerly", former.index(name)))
            return document, _replaced(document, node, entry.slug)
    document = entry.documents[0]
    if "formerly" not in document.fields:
        return document, _new_field(document, f"formerly: [{old}]")
    node = document.root.at(("formerly",))
    if not isinstance(node.content, list) or not node.content or _is_alias(document, node):
        names = ", ".join(map(as_yaml, [*document.fields["formerly"], entry.slug]))
        return document, (node.start, node.end, f"[{names}]")
    last = node.content[-1]
    if node.style:
        return document, (last.end, last.end, f", {old}")
    return document, _line_after(document, last, f"{_indent(document, node)}- {old}")


def _edits(catalog: Catalog, entry: Entry, name: str, title: str) -> Iterator[tuple[Document, Edit]]:
    if title != entry.name:
        document = entry.set_by["name"]
        if document in entry.documents:
            yield document, _replaced(document, document.root.at(("name",)), title)
        else:
            yield entry.documents[0], _new_field(entry.documents[0], f"name: {as_yaml(title)}")
    if name != entry.slug:
        yield _former_name(entry, name)
        id = f"{entry.game.id}/{entry.kind}/{name}"
        for document, owner in files(catalog):
            for mention in () if document.shipped else mentions(catalog, document, owner):
                if mention.id == entry.id:
                    yield from ((document, edit) for edit in _respelt(document, mention, id))


def _moves(catalog: Catalog, entry: Entry, name: str) -> dict[str, str]:
    """Its own file, the amendments that are named after it, and a table's schema."""
    for game in catalog.games.values():
        if entry.game in game.lineage:
            # An amendment that already has the new name is no rival.
            rival = file_of(catalog, game.id, entry.kind, name)
            if game is entry.game or rival not in [document.file for document in entry.documents]:
                refuse_taken(catalog, game, entry.kind, name, but_by=entry)
    moved = {
        document.file: str(PurePosixPath(document.file).with_stem(name))
        for document in entry.documents
        if document.id.endswith(f"/{entry.slug}") and not file_of(catalog, document.game, entry.kind, name)
    }
    if entry.kind == "tables":
        schema = moved[entry.schema.file] = f"{entry.schema.file.rpartition('/')[0]}/{name}.schema.json"
        if path_of(catalog.root, schema).exists():
            raise Refused(f"{schema} already exists; choose another name")
    return moved


def renaming(catalog: Catalog, entry: Entry, given: str) -> Renaming:
    """What renaming an entry takes. `given` is a file's name, or a title, which becomes its `name` too."""
    name, title = (given, entry.name) if is_name(given) else (file_name(given), given)
    file_name(name)
    if entry.documents[0].shipped:
        raise Refused(f"{entry.id} comes with Gearbook, so it cannot be renamed; a pack can amend its `name`")
    if (name, title) == (entry.slug, entry.name):
        raise Refused(f"{entry.id} is already called {shown(given)}")
    guards.refuse_hidden_mentions(catalog, entry)
    moved = {}
    if name != entry.slug:
        guards.refuse_built_in(catalog, entry)
        moved = _moves(catalog, entry, name)
    edits: dict[str, list[Edit]] = {file: [] for file in moved}
    for document, edit in _edits(catalog, entry, name, title):
        edits.setdefault(document.file, []).append(edit)
    for file, edit in _columns(catalog, entry, name) if name != entry.slug else ():
        edits.setdefault(file, []).append(edit)
    twins = links.twins(catalog.root)
    guards.refuse_shared(entry, twins)
    links.refuse_stranding(catalog.root, moved, twins)
    for file, own in list(edits.items()):  # an edit shows under each of a file's names
        for twin in twins[file]:
            edits[twin] = [*{*edits.get(twin, ()), *own}]
    changes = {file: retyped(path_of(catalog.root, file).read_bytes(), each) for file, each in edits.items()}
    id = f"{entry.game.id}/{entry.kind}/{name}"
    outcome = {moved.get(file, file): content for file, content in changes.items()} | dict.fromkeys(moved)
    guards.refuse_side_effects(catalog, outcome, entry, id)
    return Renaming(id, title, changes, moved, sorted(edits.keys() - moved.keys()))
