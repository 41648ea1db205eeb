"""Every place where a file names an entry."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from gearbook.core.base import notation
from gearbook.core.base.problems import Trail
from gearbook.core.catalog import Catalog
from gearbook.core.checks import examples
from gearbook.core.files.documents import Document
from gearbook.core.formulas.trees import Check
from gearbook.core.model.entries import Entry, kinds_of


@dataclass(frozen=True)
class Mention:
    """`name` is as written, at offset `at` of the text at `trail`. It finds the entry `id`.

    `form` is `link` in prose, and in a formula `quoted`, or `key` for a stat.
    """

    trail: Trail
    name: str
    at: int
    id: str
    form: Literal["field", "link", "quoted", "key"] = "field"

    def respelt(self, id: str) -> str:
        """What it would be written as, if it named that entry."""
        name = "/".join(id.split("/")[-1 - self.name.count("/") :])
        return name.replace("-", "_") if self.form == "key" else name


def _links(catalog: Catalog, game: str, trail: Trail, text: str) -> Iterator[Mention]:
    for link in notation.links(text):
        name = link["target"].strip()
        if id := catalog.entries.find_id(game, [], name):
            yield Mention(trail, name, text.index(name, link.start("target")), id, "link")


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
    if entry.kind == "examples":
        question = examples.question_of(catalog.rulebook, entry)
        if question and (name := fields.get("question")):
            yield ("question",), name, question.entry.id
        if isinstance(name := fields.get("inputs", {}).get("entry"), str):
            yield ("inputs", "entry"), name, find(game, sorted(question.kinds) if question else [], name)


@lru_cache(maxsize=4)
def _in_formulas(catalog: Catalog) -> dict[Document, set[Mention]]:
    """With packs and without, since a pack may replace a formula. A check's examples count too."""
    found: dict[Document, set[Mention]] = {}
    for rulebook in (catalog.rulebook, catalog.source_only.rulebook):
        for naming in rulebook.library.namings:
            formula, (start, end) = naming.formula, naming.span
            form: Literal["key", "quoted"] = "key" if naming.is_key else "quoted"
            mention = Mention(formula.trail, formula.text[start:end], start, naming.id, form)
            found.setdefault(formula.document, set()).add(mention)
        for check in (rule for rule in rulebook.library.kinds if isinstance(rule, Check)):
            for trail, sample in examples.samples(rulebook, check)[1].items():
                for each in mentions(catalog, sample.documents[0], sample):
                    if sample.documents[0].root.at(each.trail).content[each.at :].startswith(each.name):  # type: ignore[index, union-attr]
                        inner = replace(each, trail=(*trail, *each.trail))
                        found.setdefault(check.entry.set_by[str(trail[0])], set()).add(inner)
    return found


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
    if entry.is_formula:
        yield from _in_formulas(catalog).get(document, ())


def files(catalog: Catalog) -> Iterator[tuple[Document, Entry | None]]:
    """Every file that could be read, with the entry that it is a part of."""
    yield from ((game.document, None) for game in catalog.games.values())
    yield from ((document, entry) for entry in catalog.entries.values() for document in entry.documents)
