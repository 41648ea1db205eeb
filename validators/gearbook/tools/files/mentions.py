"""Every place where a file names an entry."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

from gearbook.core.base import markup
from gearbook.core.base.problems import Trail
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import slug
from gearbook.core.catalog import Catalog
from gearbook.core.checks.formulas import examples
from gearbook.core.formulas.rules import Check
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.documents import Document
from gearbook.core.schema.shapes import Shape, kinds_of

SCHEMA_NOTE = re.compile(r'"(x-rule|x-repeats|x-columns)"\s*:\s*("[^"]*"|\[[^\]]*\])')
"""In a schema's text, a keyword that names a rule or derived stats, and its value."""
MODIFIERS = Shape([{"title": "Modifiers", "items": {"x-ref": "modifiers"}}])
"""The shape of `with`."""


@dataclass(frozen=True)
class Mention:
    """`name` is as written, at offset `at` of the text at `trail`. It finds the entry `id`.

    `form` is `link` in prose, and in a formula `quoted`, or `key` for a stat. `kinds` are all that its field
    can hold, where that is not any.
    """

    trail: Trail
    name: str
    at: int
    id: str
    form: Literal["field", "link", "quoted", "key"] = "field"
    kinds: tuple[str, ...] = ()

    def respelt(self, id: str) -> str:
        """What it would be written as, if it named that entry."""
        name = "/".join(id.split("/")[-1 - self.name.count("/") :])
        return name.replace("-", "_") if self.form == "key" else name


def _links(catalog: Catalog, game: str, trail: Trail, text: str) -> Iterator[Mention]:
    for link in markup.find_links(text):
        name = link["target"].strip()
        if id := catalog.entries.find_id(game, [], name):
            yield Mention(trail, name, text.index(name, link.start("target")), id, "link")


def _in_text(catalog: Catalog, game: str, trail: Trail, shape: Shape, text: str) -> Iterator[Mention]:
    if shape.get("x-ref"):
        name = split_reference(text)[0]
        for spelling in (name, name if "/" in name else slug(name)):
            if id := catalog.entries.find_id(game, kinds_of(shape), spelling):
                yield Mention(trail, name, text.index(name), id, kinds=tuple(kinds_of(shape)))
                return
    if shape.is_markdown:
        yield from _links(catalog, game, trail, text)


def _in_value(catalog: Catalog, game: str, trail: Trail, shape: Shape, value: Any) -> Iterator[Mention]:
    for inner, own, text in shape.walk(value, trail):
        if isinstance(text, str):
            yield from _in_text(catalog, game, inner, own, text)


def _in_removal(catalog: Catalog, game: str, trail: Trail, shape: Shape, given: Any) -> Iterator[Mention]:
    """`traits.heavy`, `rows: {trait: heavy, size: small}`, or that key alone."""
    if isinstance(given, dict):
        for key, field in shape.fields.items():
            if isinstance(given.get(key), dict):
                yield from _in_value(catalog, game, (*trail, key), field.item(), given[key])
            elif set(field.get("x-key", ())) == given.keys():
                yield from _in_value(catalog, game, trail, field.item(), given)
    elif isinstance(given, str) and given not in shape.fields:
        key, _, name = given.partition(".")
        item, keys = shape.field(key).item(), shape.field(key).get("x-key")
        for each in _in_text(catalog, game, trail, item.field(keys[0]) if keys else item, name):
            yield replace(each, at=each.at + len(key) + 1)


def _in_edits(catalog: Catalog, game: str, shape: Shape, edits: dict[str, Any]) -> Iterator[Mention]:
    """Those of a file, or the plain parts of a modifier. `shape` is that of the entry that they change."""
    yield from _in_value(catalog, game, ("becomes",), shape, edits.get("becomes"))
    for key, items in edits.get("adds", {}).items():
        yield from _in_value(catalog, game, ("adds", key), shape.field(key), items)
    for n, given in enumerate(edits.get("removes", ())):
        yield from _in_removal(catalog, game, ("removes", n), shape, given)
    yield from _in_value(catalog, game, ("with",), MODIFIERS, edits.get("with"))


def _kinds_of_rule(game: Game, rule: Entry) -> list[str]:
    kinds = rule.fields.get("for", [])
    if isinstance(kinds, str):
        kinds = [kinds]
    return [kind for kind in map(game.present_kind, kinds) if kind in game.schemas]


def stat_named(catalog: Catalog, game: Game, kinds: list[str], key: str) -> str | None:
    """The id of the derived stat that a key stands for, if the key is its file's name and no field's."""
    kinds = [kind for kind in kinds if key not in catalog.entries.schema(game, kind).shape.fields]
    stats = catalog.rulebook.library.stats_for(game, kinds).get(key, ())
    return next((stat.entry.id for stat in stats if stat.entry and "key" not in stat.entry.fields), None)


def _in_common_fields(
    catalog: Catalog, entry: Entry, fields: dict[str, Any], game_of: Callable[[Trail], str]
) -> Iterator[Mention]:
    """The fields that name entries without an `x-ref`."""

    def found(trail: Trail, name: Any, kinds: list[str], skip: str = "") -> Iterator[Mention]:
        if isinstance(name, str) and (id := catalog.entries.find_id(game_of(trail), kinds, name, skip)):
            yield Mention(trail, name, 0, id)

    yield from found(("based_on",), fields.get("based_on"), [entry.kind], entry.id)
    for key in ("requires", "excludes"):
        for index, name in enumerate(fields.get(key, ())):
            yield from found((key, index), name, [] if "/" in name else [entry.kind])
    if entry.kind == "examples" and (question := examples.question_of(catalog.rulebook, entry)):
        if name := fields.get("question"):
            yield Mention(("question",), name, 0, question.entry.id)
        kinds = sorted(question.kinds)
        for each in found(("inputs", "entry"), fields.get("inputs", {}).get("entry"), kinds):
            yield replace(each, kinds=tuple(kinds))
    if entry.is_formula and entry.kind == "derived":
        yield from found(("rule",), fields.get("rule"), ["rules"])
        for index, key in enumerate(fields.get("repeats", ())):
            game = catalog.games[game_of(("repeats", index))]
            if id := stat_named(catalog, game, _kinds_of_rule(game, entry), key):
                yield Mention(("repeats", index), key, 0, id, "key")
    if entry.is_formula and entry.kind == "modifiers":
        for key in fields.keys() & {"becomes", "adds", "removes"}:
            game = catalog.games[game_of((key,))]
            shapes = (catalog.entries.schema(game, kind).shape for kind in _kinds_of_rule(game, entry))
            yield from {each for s in shapes for each in _in_edits(catalog, game.id, s, {key: fields[key]})}


@lru_cache(maxsize=4)
def _in_formulas(catalog: Catalog) -> dict[Document, set[Mention]]:
    """A check's examples count too."""
    found: dict[Document, set[Mention]] = {}
    for naming in catalog.rulebook.library.namings:
        formula, (start, end) = naming.formula, naming.whole_span
        form: Literal["key", "quoted"] = "key" if naming.is_key else "quoted"
        mention = Mention(formula.trail, formula.text[start:end], start, naming.id, form)
        found.setdefault(formula.document, set()).add(mention)
    for check in (rule for rule in catalog.rulebook.library.kinds if isinstance(rule, Check)):
        rulebook, samples, _ = examples.samples(catalog.rulebook, check)
        for trail, sample in samples.items():
            for each in _in_file(catalog.with_rulebook(rulebook), sample.documents[0], sample):
                typed = sample.documents[0].root.at(each.trail).content
                if isinstance(typed, str) and typed.startswith(each.name, each.at):
                    inner = replace(each, trail=(*trail, *each.trail))
                    found.setdefault(check.entry.set_by[str(trail[0])], set()).add(inner)
    return found


def _in_file(catalog: Catalog, document: Document, entry: Entry) -> Iterator[Mention]:
    """What one of an entry's files names, even where a pack overrides it."""
    edits = {key: document.fields[key] for key in entry.schema.edits(document.fields)}
    fields, game = {key: value for key, value in document.fields.items() if key not in edits}, document.game
    shape = entry.schema.shape.given(entry.fields | fields)
    yield from _in_value(catalog, game, (), shape, fields)
    yield from _in_edits(catalog, game, shape, edits)
    yield from _in_common_fields(catalog, entry, fields, lambda _: game)
    for each in _in_common_fields(catalog, entry, edits.get("adds", {}), lambda _: game):
        yield replace(each, trail=("adds", *each.trail))
    if name := fields.get("amends"):
        yield Mention(("amends",), name, 0, entry.id)


def in_fields(catalog: Catalog, owner: Entry | Game) -> Iterator[Mention]:
    """What is named in the fields that an entry ends up with, or in a `game.yaml`."""
    if isinstance(owner, Game):
        yield from _links(catalog, owner.id, ("text",), owner.fields.get("text", ""))
        return
    yield from _in_common_fields(catalog, owner, owner.fields, owner.game_of)
    for trail, shape, text in owner.schema.shape.walk(owner.fields):
        if isinstance(text, str):
            origin = owner.origin(trail)
            yield from _in_text(catalog, origin.game, trail, shape, text)
            for each in _in_formulas(catalog).get(origin.document, ()):
                # What a `[[= formula]]` names is gone from the text, which has its value instead.
                if each.trail == origin.trail and text.startswith(each.name, each.at):
                    yield replace(each, trail=trail)


def in_files(views: list[Catalog]) -> Iterator[tuple[Document, Mention]]:
    """All that the files name. A formula may name another entry in each view, or be replaced in some."""
    seen = set[Document]()
    for view in views:
        for document, owner in files(view):
            if isinstance(owner, Game):
                yield from ((document, each) for each in in_fields(view, owner))
            elif owner.is_formula or document not in seen:
                found = (*_in_file(view, document, owner), *_in_formulas(view).get(document, ()))
                yield from ((document, each) for each in found)
            seen.add(document)


def files(catalog: Catalog) -> Iterator[tuple[Document, Entry | Game]]:
    """Every file that could be read, with what it is a part of."""
    yield from ((game.document, game) for game in catalog.games.values())
    yield from (
        (document, entry) for entry in with_withdrawn(catalog).values() for document in entry.documents
    )


def with_withdrawn(catalog: Catalog) -> dict[str, Entry]:
    return catalog.entries.current | {id: entry for id, (entry, _) in catalog.entries.withdrawn.items()}
