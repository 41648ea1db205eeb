"""Formulas that know an entry by its `name`, which a new one would switch off without a word."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import fold, shown
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import ENTRY, Formula, Procedure, Tree
from gearbook.core.model.entries import Entry

COMPARING = ("==", "!=", "in", "not in", "has", "same", "index")


def _items(collection: Any) -> Iterable[Any]:
    return collection.values() if isinstance(collection, dict) else collection


def _inner(tree: Any) -> Iterator[Tree]:
    """The trees directly inside one, or inside a list or a mapping of them."""
    for part in _items(tree):
        if isinstance(part, tuple):
            yield part
        elif isinstance(part, list | dict):
            yield from _inner(part)


def _walk(tree: Tree, formula: Formula | None = None) -> Iterator[tuple[Tree, Formula | None]]:
    """Every tree in it, with the formula that it is part of."""
    yield tree, formula
    for inner in _inner(tree):
        yield from _walk(inner, tree[2] if tree[0] == "formula" else formula)


def _operands(tree: Tree) -> list[Tree]:
    """What a tree compares, if it is a comparison."""
    if tree[0] in ("chain", "row") or (tree[0] == "call" and tree[1] in COMPARING):
        return [*_inner(tree)]
    return []


def _texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for part in _items(value):
            yield from _texts_in(part)


@dataclass(frozen=True)
class _Search:
    """`is_for_it` says whether the rule runs on entries of the kind of the one that is renamed."""

    catalog: Catalog
    rule: Procedure
    is_for_it: bool
    old: str
    new: str

    def trees(self) -> Iterator[tuple[Tree, Formula | None]]:
        for tree in (self.rule.tree, *self.rule.parts.values()):
            yield from _walk(tree)

    def sources(self, side: Tree) -> list[Tree]:
        """All that goes into a value, through `let` and the lists of loops too."""
        loops = (loop for tree, _ in self.trees() if tree[0] == "for" for loop in tree[2])
        named = self.rule.parts | {slot: source for slot, source, _ in loops}
        found = [side]
        for tree in found:
            if tree[0] in ("part", "item") and tree[1] in named:
                found.append(named.pop(tree[1]))
            found += _inner(tree)
        return found

    def is_name(self, tree: Tree) -> bool:
        if tree[0] == "get" and tree[2] == "name":
            return tree[1] is not ENTRY or self.is_for_it
        return tree == ("call", "text", ENTRY) and self.is_for_it

    def texts(self, side: Tree) -> Iterator[str]:
        """Those in quotes, and those in the tables that it reads."""
        for tree in self.sources(side):
            if tree[0] == "value":
                yield from _texts_in(tree[1])
            elif tree[0] == "named" and (table := self.catalog.entries.get(tree[1])):
                yield from _texts_in(table.fields.get("rows"))

    def would_change(self, tree: Tree, name: Tree, text: str) -> bool:
        if not any(character.isalnum() for character in text):
            return False
        if not self.is_name(name):  # some part of it is compared
            return fold(text) in fold(self.old)
        holder = {"in": 3, "not in": 3, "has": 2}.get(tree[1]) if tree[0] == "call" else None
        if holder and tree[holder] is name:
            return text in self.old and text not in self.new
        return fold(text) == fold(self.old)

    def found(self) -> Iterator[tuple[Formula, str]]:
        for tree, formula in self.trees():
            sides = _operands(tree)
            for name in (side for side in sides if any(map(self.is_name, self.sources(side)))):
                texts = (text for side in sides if side is not name for text in self.texts(side))
                for text in texts:
                    if formula and self.would_change(tree, name, text):
                        yield formula, text


def refuse_compared(views: list[Catalog], entry: Entry, title: str) -> None:
    for view in views:
        library = view.rulebook.library
        filters = {table.where: (table.kind,) for table in library.kind_tables.values()}
        for rule, kinds in (library.kinds | filters).items():
            if not rule.entry or rule.entry.game.base is not entry.game.base:
                continue
            for formula, text in _Search(view, rule, entry.schema_key in kinds, entry.name, title).found():
                line = formula.document.source.line_of(formula.document.root.at(formula.trail).start)
                raise Refused(
                    f"{formula.document.file}:{line} compares a name with {shown(text)}, so it would stop "
                    f"applying to {entry.id}; nothing was changed. Write it like "
                    f"`entry == '{entry.slug}'`, which follows a rename"
                )
