"""Where a file names a kind: the warning for a former name or an entry's former kind, and a game's order."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from gearbook.core.base import markup
from gearbook.core.base.problems import Problem, Span, Trail
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import shown, suggestion
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import BOOK_KINDS, FORMULA_KINDS, Game
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.shapes import kinds_of

Role = Literal["for", "from", "other"]
WORD = re.compile(r"(?<![\w&*/-])[\w-]+(?![\w/-])")
"""Not an anchor, an alias or a part of an id."""
BEFORE_SLASH = re.compile(r"[\w-]+(?=/)")
REMOVED = re.compile(r"(?<=for\.)[\w-]+")


class KindName(NamedTuple):
    """`span` is in the file's text. In a `for` or a `from`, `node` has it, and `holder` is the whole list."""

    document: Document
    span: Span
    role: Role = "other"
    node: Node | None = None
    holder: Node | None = None

    @property
    def typed(self) -> str:
        return self.document.source.text[slice(*self.span)]


def _field(node: Node | None, key: str) -> Node | None:
    return node.content.get(key) if node and isinstance(node.content, dict) else None


def _inner(node: Node | None) -> list[Node]:
    """The items of a list, the values of a mapping, or a text alone."""
    if not node:
        return []
    if isinstance(node.content, dict):
        return [*node.content.values()]
    return node.content if isinstance(node.content, list) else [node]


def _in_node(
    document: Document, node: Node | None, pattern: re.Pattern[str], role: Role, holder: Node | None = None
) -> Iterator[KindName]:
    if node and isinstance(node.content, str):
        for word in pattern.finditer(document.source.text, *node.span):
            yield KindName(document, word.span(), role, node, holder)


def _in_rule(document: Document) -> Iterator[KindName]:
    for top in (document.root, _field(document.root, "adds")):
        for part in (top, *_inner(_field(top, "notes"))):
            for node in _inner(listed := _field(part, "for")):
                yield from _in_node(document, node, WORD, "for", listed)
        for input in _inner(_field(top, "inputs")):
            for node in _inner(_field(input, "from")):
                yield from _in_node(document, node.key, WORD, "from")
        for node in _inner(_field(top, "beside")):
            yield from _in_node(document, node.key, BEFORE_SLASH, "other")
    for node in _inner(_field(document.root, "removes")):
        yield from _in_node(document, node, REMOVED, "other")


def _in_tables(document: Document) -> Iterator[KindName]:
    for link in markup.find_links(document.fields.get("text", "")):
        if link["embed"] and (table := markup.KIND_TABLE.fullmatch(link["target"])):
            start = link.start("target")
            span = start + table.start("kind"), start + table.end("kind")
            yield KindName(document, document.span_in(("text",), span))


def _entries_of(rulebook: Rulebook, game: Game) -> Iterator[Entry]:
    entries = rulebook.entries
    every = (*entries.values(), *(entry for entry, _ in entries.withdrawn.values()))
    return (entry for entry in every if entry.game.base is game.base)


def find(rulebook: Rulebook, game: Game) -> Iterator[KindName]:
    """Each kind that is named by itself, not as a part of an id, in the files of a game and its packs."""
    games = rulebook.entries.games
    for each in games.values():
        if each.base is game.base:
            for node in _inner(_field(each.document.root, "kinds")):
                yield from _in_node(each.document, node, WORD, "other")
    for entry in _entries_of(rulebook, game):
        for document in entry.documents:
            if entry.is_formula:
                yield from _in_rule(document)
            elif entry.kind == "rules":
                yield from _in_tables(document)
    for naming in rulebook.library.kind_namings:
        document = naming.formula.document
        if games[document.game].base is game.base:
            yield KindName(document, document.span_in(naming.formula.trail, naming.span))


class _Id(NamedTuple):
    """An entry's name at offset `at` of the text at `trail`, where it must be of one of the `kinds`."""

    trail: Trail
    at: int
    name: str
    kinds: tuple[str, ...] = ()


def _ids_in(document: Document, entry: Entry) -> Iterator[_Id]:
    for trail, shape, text in entry.schema.for_file(document.fields).shape.walk(document.fields):
        if not isinstance(text, str) or "/" not in text or trail[0] == "formerly":
            continue
        is_entry_of_example = entry.kind == "examples" and trail == ("inputs", "entry")
        if shape.get("x-ref") or shape.get("x-name") or is_entry_of_example:
            yield _Id(trail, 0, split_reference(text)[0], tuple(kinds_of(shape)))
        elif shape.is_markdown:
            yield from _links(trail, text)


def _links(trail: Trail, text: str) -> Iterator[_Id]:
    for link in markup.find_links(text):
        name = link["target"].strip()
        yield _Id(trail, text.index(name, link.start("target")), name)


def _ids(rulebook: Rulebook, game: Game, former: set[str]) -> Iterator[tuple[Document, _Id]]:
    """Those in the files that have any of the `former` kinds before a slash."""
    for each in rulebook.entries.games.values():
        if each.base is game:
            yield from ((each.document, id) for id in _links(("text",), each.fields.get("text", "")))
    for entry in _entries_of(rulebook, game):
        for document in entry.documents:
            if any(f"{kind}/" in document.source.text for kind in former):
                yield from ((document, id) for id in _ids_in(document, entry))
    for naming in rulebook.library.namings:
        if naming.formula.entry.game.base is game:
            start, end = naming.whole_span
            yield naming.formula.document, _Id(naming.formula.trail, start, naming.formula.text[start:end])


def _warning(document: Document, span: Span, typed: str, message: str, present: str) -> Problem:
    fix = present if document.source.text[slice(*span)] == typed else None
    return document.source.problem("former-name", span, message, f"write {shown(present, 120)}", fix)


def _of_id(rulebook: Rulebook, document: Document, named: _Id) -> Iterator[Problem]:
    steps = named.name.split("/")
    id = rulebook.entries.find_id(document.game, [*named.kinds], named.name) if steps[1:] else None
    if not id or (kind := id.split("/")[1]) == steps[-2]:
        return
    # An entry that has moved to a kind that this field cannot hold is found only by its former id.
    is_base = named.trail == ("based_on",)
    if (named.kinds and kind not in named.kinds) or (is_base and kind != document.id.split("/")[1]):
        return
    present = "/".join(id.split("/")[-len(steps) :])
    span = document.span_in(named.trail, (named.at, named.at + len(named.name)))
    message = f"{shown(named.name, 120)} is a former id of {id}"
    yield _warning(document, span, named.name, message, present)


def _of_order(game: Game) -> Iterator[Problem]:
    """In the `kinds` of its `game.yaml`."""
    listed = game.listed_kinds
    for n, kind in enumerate(listed):
        if kind in listed[:n]:
            rule, message, help = "repeated-item", f"the kind {shown(kind)} is listed twice", "take one out"
        elif kind in (*BOOK_KINDS, *FORMULA_KINDS):
            rule, message = "not-allowed", f"every game has the kind {shown(kind)}, and its place is fixed"
            help = "take it out; `kinds` orders a game's own kinds"
        elif kind not in game.equipment and kind not in game.broken_kinds:
            others = [each for each in game.equipment if each not in listed]
            rule, message = "unknown-reference", f"{game.id} has no kind {shown(kind)}"
            help = suggestion(kind, others) if others else "take it out"
        else:
            continue
        yield game.document.problem(rule, ("kinds", n), message, help)


def problems(rulebook: Rulebook) -> Iterator[Problem]:
    games, former = rulebook.entries.games, dict[Game, set[str]]()
    for game in games.values():
        if not game.document.shipped:
            yield from _of_order(game)
        former.setdefault(game.base, set()).update(game.former_kinds)
    for old, new in rulebook.entries.former.items():
        if (kind := old.split("/")[1]) != new.split("/")[1]:
            former[games[new.partition("/")[0]].base].add(kind)
    for base, kinds in former.items():
        if not kinds:
            continue
        for name in find(rulebook, base):
            present = games[name.document.game].present_kind(name.typed)
            if present != name.typed and not name.document.shipped:
                message = f"{shown(name.typed)} is a former name of the kind {shown(present)}"
                yield _warning(name.document, name.span, name.typed, message, present)
        for document, named in _ids(rulebook, base, kinds):
            if not document.shipped:
                yield from _of_id(rulebook, document, named)
