"""Renaming an entry: its files, every mention of it, and its list of former names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import getitem
from pathlib import PurePosixPath
from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import in_quotes, is_name, shown
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document, Node
from gearbook.core.reading.scalars import as_yaml
from gearbook.tools.files.file_names import file_name, file_name_in, file_of, refuse_taken
from gearbook.tools.files.mentions import Mention, in_files, with_withdrawn
from gearbook.tools.files.text_edits import Edit, retyped
from gearbook.tools.files.writer import path_of
from gearbook.tools.rename import guards, linked_files, name_comparisons, pictures, schema_mentions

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


def _former_names(entry: Entry, name: str) -> Iterator[tuple[Document, Edit]]:
    """The old NAME joins `formerly`. Where the new one is on such a list, the two trade places."""
    for document in entry.documents:
        if name in (former := document.fields.get("formerly", ())):
            node = document.root.at(("formerly", former.index(name)))
            yield document, _replaced(document, node, entry.slug)
    if name not in entry.documents[0].fields.get("formerly", ()):
        yield entry.documents[0], _new_former_name(entry.documents[0], entry.slug)


def _new_former_name(document: Document, name: str) -> Edit:
    old = as_yaml(name)
    if "formerly" not in document.fields:
        return _new_field(document, f"formerly: [{old}]")
    node = document.root.at(("formerly",))
    if not isinstance(node.content, list) or not node.content or _is_alias(document, node):
        names = ", ".join(map(as_yaml, [*document.fields["formerly"], name]))
        return node.start, node.end, f"[{names}]"
    last = node.content[-1]
    if node.style:
        return last.end, last.end, f", {old}"
    return _line_after(document, last, f"{_indent(document, node)}- {old}")


def _views(catalog: Catalog) -> list[Catalog]:
    """Between them they have every file, and every formula, even one that a pack replaces or withdraws."""
    rules = (entry for entry in with_withdrawn(catalog).values() if entry.is_formula)
    covered = {document.game for entry in rules for document in entry.documents[:-1]}
    packs = (g.id for g in catalog.all_games.values() if g.optional or (g.extends and g.id in covered))
    views = (catalog, catalog.source_only, *map(catalog.with_pack, packs))
    return [*{view.rulebook: view for view in views}.values()]


def _edits(views: list[Catalog], entry: Entry, name: str, title: str) -> Iterator[tuple[Document, Edit]]:
    if title != entry.name:
        document = entry.set_by["name"]
        document = (
            document if document in entry.documents and "name" not in entry.edited else entry.documents[0]
        )
        if "name" in document.fields:
            yield document, _replaced(document, document.root.at(("name",)), title)
        else:
            yield document, _new_field(document, f"name: {as_yaml(title)}")
    if name != entry.slug:
        yield from _former_names(entry, name)
        id = f"{entry.game.id}/{entry.kind}/{name}"
        for document, mention in in_files(views):
            if mention.id == entry.id and not document.shipped:
                yield from ((document, edit) for edit in _respelt(document, mention, id))


def _moves(catalog: Catalog, entry: Entry, name: str) -> dict[str, str]:
    """Its own file, the amendments that are named after it, and a table's schemas."""
    schemas = set[str]()
    for game in catalog.all_games.values():
        if entry.game in game.lineage:
            if entry.kind == "tables" and (schema := game.schemas.get(entry.schema_key)):
                schemas |= {each.file for each in (schema, *schema.extensions)}
            # An amendment that already has the new name is no rival.
            rival = file_of(catalog, game.id, entry.kind, name)
            if game is entry.game or rival not in [document.file for document in entry.documents]:
                refuse_taken(catalog.home_of(game.id), game, entry.kind, name, but_by=entry)
    moved = {
        document.file: str(PurePosixPath(document.file).with_stem(name))
        for document in entry.documents
        if document.id.endswith(f"/{entry.slug}") and not file_of(catalog, document.game, entry.kind, name)
    }
    for file in sorted(schemas):
        moved[file] = f"{file.rpartition('/')[0]}/{name}.schema.json"
        if path_of(catalog.root, moved[file]).exists():
            raise Refused(f"{moved[file]} already exists; choose another name")
    return moved


def to_rename(catalog: Catalog, id: str) -> Entry:
    """The entry of an id, even if its pack is optional or a pack withdraws it."""
    entries = catalog.home_of(id.partition("/")[0]).entries
    withdrawn = entries.withdrawn.get(entries.former.get(id, id))
    return withdrawn[0] if withdrawn else entries.require(id)


def renaming(catalog: Catalog, entry: Entry, given: str) -> Renaming:
    """What renaming an entry takes. `given` is a file's name, or a title, which becomes its `name` too."""
    name, title = given, entry.name
    if not is_name(given):
        name, title = file_name_in(catalog, entry.game, entry.kind, given, entry), given
    file_name(name)
    if entry.documents[0].shipped:
        raise Refused(f"{entry.id} comes with Gearbook, so it cannot be renamed; a pack can amend its `name`")
    if (name, title) == (entry.slug, entry.name):
        raise Refused(f"{entry.id} is already called {shown(given)}")
    views = _views(catalog)
    selves = filter(None, (with_withdrawn(view).get(entry.id) for view in views))
    entry = replace(entry, documents=(*dict.fromkeys(file for each in selves for file in each.documents),))
    guards.refuse_hidden_mentions(views, entry)
    if title != entry.name:
        name_comparisons.refuse_compared(views, entry, title)
        guards.refuse_title_in_schema(catalog, entry)
    moved, its_pictures = {}, {}
    if name != entry.slug:
        guards.refuse_built_in(catalog, entry)
        its_pictures = pictures.moves(catalog, entry, name)
        moved = _moves(catalog, entry, name) | its_pictures
    edits: dict[str, list[Edit]] = {file: [] for file in moved}
    for document, edit in (
        *_edits(views, entry, name, title),
        *pictures.edits(catalog, its_pictures, entry.slug, name),
    ):
        edits.setdefault(document.file, []).append(edit)
    for file, edit in schema_mentions.edits(catalog, entry, name) if name != entry.slug else ():
        edits.setdefault(file, []).append(edit)
    twins = linked_files.twins(catalog.root)
    guards.refuse_shared(entry, twins)
    linked_files.refuse_stranding(catalog.root, moved, twins)
    for file, own in list(edits.items()):  # an edit shows under each of a file's names
        for twin in twins[file]:
            edits[twin] = [*{*edits.get(twin, ()), *own}]
    changes = {file: path_of(catalog.root, file).read_bytes() for file in edits}
    changes |= {file: retyped(changes[file], each) for file, each in edits.items() if each}
    id = f"{entry.game.id}/{entry.kind}/{name}"
    outcome = {moved.get(file, file): content for file, content in changes.items()} | dict.fromkeys(moved)
    guards.refuse_side_effects(catalog, outcome, entry, id)
    return Renaming(id, title, changes, moved, sorted(edits.keys() - moved.keys()))
