"""The edits to files' text that give an entry another name: its `name`, its `formerly`, and each mention."""

import re
from collections.abc import Iterator

from gearbook.core.base.problems import value_at
from gearbook.core.base.words import in_quotes
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document, Node
from gearbook.core.reading.scalars import as_yaml
from gearbook.tools.files.mentions import Mention, in_files
from gearbook.tools.files.text_edits import Edit, line_end

LINK_TARGET = re.compile(r"\[\[\s*([^\[\]|]*?)\s*(?:\\*\||\])")


def replaced(document: Document, node: Node, text: str) -> Edit:
    """A scalar with another text, in the quotes that it had."""
    if node.style == "'":
        return node.start, node.end, "'" + text.replace("'", "''") + "'"
    raw = document.source.text[node.start : node.end]
    return node.start, node.start + len(raw.rstrip()), in_quotes(text) if node.style else as_yaml(text)


def _is_alias(document: Document, node: Node) -> bool:
    return document.source.text.startswith("*", node.start)


def respelt(document: Document, mention: Mention, name: str) -> Iterator[Edit]:
    """A mention with another NAME, KIND/NAME or id in its place."""
    node = document.root.at(mention.trail)
    text = value_at(document.fields, mention.trail)
    start, end = mention.at, mention.at + len(mention.name)
    if _is_alias(document, node):  # it follows the value that it repeats
        return
    if mention.form == "field":
        yield replaced(document, node, text[:start] + name + text[end:])
    elif mention.form != "link":
        yield *document.span_in(mention.trail, (start, end)), name
    else:
        # Indentation and escapes set a text apart from what was typed, but its links come in the same order.
        read, typed = LINK_TARGET.finditer(text), LINK_TARGET.finditer(document.source.text, *node.span)
        for link, place in zip([*read][::-1], [*typed][::-1], strict=False):
            if link.start(1) == start:
                yield place.start(1), place.end(1), name


def _line_after(document: Document, node: Node, line: str) -> Edit:
    end = line_end(document.source.text, node.end)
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
        former = document.fields.get("formerly", ())
        if name in former:
            node = document.root.at(("formerly", former.index(name)))
            yield document, replaced(document, node, entry.slug)
    if name not in entry.documents[0].fields.get("formerly", ()):
        yield entry.documents[0], _new_former_name(entry.documents[0], entry.slug)


def for_former_kind(entry: Entry, kind: str, name: str) -> Iterator[tuple[Document, Edit]]:
    """The same for a move to another kind. A NAME alone on the list is one that it had in the old kind."""
    old, new = f"{entry.kind}/{entry.slug}", f"{kind}/{name}"
    for document in entry.documents:
        for n, former in enumerate(document.fields.get("formerly", ())):
            whole = former if "/" in former else f"{entry.kind}/{former}"
            text = old if whole == new else whole.removeprefix(f"{kind}/")
            if text != former:
                yield document, replaced(document, document.root.at(("formerly", n)), text)
    if new not in entry.documents[0].fields.get("formerly", ()):
        yield entry.documents[0], _new_former_name(entry.documents[0], old)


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


def for_title(entry: Entry, title: str) -> tuple[Document, Edit]:
    """In the file that gives the entry its `name`, unless that is inherited or made by a modifier."""
    document = entry.set_by["name"]
    if document not in entry.documents or "name" in entry.edited:
        document = entry.documents[0]
    if "name" in document.fields:
        return document, replaced(document, document.root.at(("name",)), title)
    return document, _new_field(document, f"name: {as_yaml(title)}")


def for_file_name(views: list[Catalog], entry: Entry, name: str) -> Iterator[tuple[Document, Edit]]:
    yield from _former_names(entry, name)
    id = f"{entry.game.id}/{entry.kind}/{name}"
    for document, mention in in_files(views):
        if mention.id == entry.id and not document.shipped:
            yield from ((document, edit) for edit in respelt(document, mention, mention.respelt(id)))
