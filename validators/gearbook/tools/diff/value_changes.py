"""How two values differ, down to the cell of a table."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gearbook.core.model.entries import Origin
from gearbook.core.model.notation import Notation
from gearbook.core.schema.shapes import Shape
from gearbook.display.values import Leaf, leaf_with_names, present, title

WRAP = re.compile(r"(?<=\S) *\n *(?![-*+>|#`]|\d+[.)]|\s|\Z)")
"""A line break that Markdown reads as a space."""


@dataclass(frozen=True)
class Side:
    """A value as it is shown, and the same value with ids for its references, as it is compared."""

    shown: Any
    meant: Any
    origin: Origin | None = None

    def at(self, step: Any) -> "Side":
        try:
            return Side(self.shown[step], self.meant[step], self.origin and self.origin.at((step,)))
        except (LookupError, TypeError):
            return Side(None, None)

    def origins(self, other: "Side") -> list[Origin]:
        """Of what it has and the other has not."""
        if (
            self.origin
            and self.origin.inner
            and isinstance(self.meant, list)
            and isinstance(other.meant, list)
        ):
            return [self.origin.at((n,)) for n, item in enumerate(self.meant) if item not in other.meant]
        return [self.origin] if self.origin else []


def pack_of(origins: list[Origin]) -> str | None:
    """The first pack that amends one of these, be it by way of a modifier."""
    amended = (
        each for each in origins if "amends" in each.document.fields or each.game != each.document.game
    )
    return next((each.game for each in amended), None)


@dataclass(frozen=True)
class ValueChange:
    """One value that differs. None stands for absent. `path` has keys and indexes; `titles`, words for them.

    `origin` is the pack whose amendment sets it. `source_only` marks one that shows only without the packs.
    `hidden_by` has the optional packs with which it does not show. `names` are those of the entries in it.
    Where it is part of what a schema says as a sentence, `sentence` is the change to all of that.
    """

    path: tuple[str | int, ...]
    titles: tuple[str, ...]
    before: Any
    after: Any
    shape: Shape = field(compare=False)
    origin: str | None = field(default=None, compare=False)
    source_only: bool = field(default=False, compare=False)
    hidden_by: tuple[str, ...] = field(default=(), compare=False)
    names: Mapping[str, str] = field(default_factory=dict, compare=False)
    sentence: "ValueChange | None" = field(default=None, compare=False)

    @property
    def exchange(self) -> tuple[list[str], list[str]] | None:
        """What a list of references or texts gains and loses, if anything."""
        absent: list[str] | None = [] if self.shape.item().get("x-ref") else None
        old, new = (absent if side is None else side for side in (self.before, self.after))
        if isinstance(old, list) and isinstance(new, list) and all(isinstance(i, str) for i in old + new):
            gains, loses = [i for i in new if i not in old], [i for i in old if i not in new]
            return (gains, loses) if gains or loses else None
        return None

    @property
    def gist(self) -> str:
        """The same for the same edit, though a pack has other items in its list or rows in its table."""
        return repr((self.titles, self.exchange or (self.before, self.after)))


def _essence(value: Any, shape: Shape, notation: Notation) -> Any:
    """A value without what reformatting changes: the order of fields and references, wrapping, notation."""
    if isinstance(value, dict):
        return {key: _essence(inner, shape.given(value).field(key), notation) for key, inner in value.items()}
    if isinstance(value, list):
        items = [_essence(item, shape.item(index), notation) for index, item in enumerate(value)]
        return sorted(items, key=repr) if shape.item().get("x-ref") or shape.item().get("x-name") else items
    meaning = notation.meaning(value, shape)
    return re.sub(r"\n\s*\n", "\n\n", WRAP.sub(" ", meaning.strip())) if isinstance(meaning, str) else meaning


def _row_names(before: list[Any], after: list[Any], shape: Shape, leaf: Leaf) -> list[list[str]]:
    """Each row by its `x-key`, or by as many of its first cells as tell them apart; or else by number."""

    def name_of(row: dict[str, Any], keys: list[str]) -> str:
        return " ".join(present(row[key], shape.item().field(key), leaf).text for key in keys if key in row)

    columns = [*shape.item().fields] or [*(before + after)[0]]
    for keys in [shape.get("x-key", ()), *(columns[:count] for count in range(1, min(len(columns), 4)))]:
        names = [[name_of(row, keys) for row in rows] for rows in (before, after)]
        if all(len(set(each)) == len(each) and all(each) for each in names):
            # Where no row comes, goes or moves, another first cell is an edit to that cell.
            kept = set(names[0]) & set(names[1])
            if len(before) != len(after) or any(
                a != b and kept & {a, b} for a, b in zip(*names, strict=True)
            ):
                return names
            return [names[0], names[0]]
    return [[f"row {number + 1}" for number in range(len(rows))] for rows in (before, after)]


def _in_sentence(changes: Iterable[ValueChange], whole: ValueChange) -> Iterator[ValueChange]:
    """Marks the changes within an item, if its schema says that item as a sentence."""
    items = [side for side in (whole.before, whole.after) if isinstance(side, dict)]
    is_sentence = any(whole.shape.given(item).get("x-sentence") for item in items)
    for each in changes:
        yield replace(each, sentence=whole) if is_sentence else each


def compare_values(
    before: Side,
    after: Side,
    shape: Shape,
    names: Mapping[str, str],
    notation: Notation,
    path: tuple[str | int, ...] = (),
    titles: tuple[str, ...] = (),
) -> Iterator[ValueChange]:
    """`names` has what each reference in them is called."""
    if before.meant == after.meant and repr(before.meant) == repr(after.meant):
        return
    if _essence(before.meant, shape, notation) == _essence(after.meant, shape, notation):
        return
    old, new = before.shown, after.shown
    pack = pack_of(after.origins(before) + before.origins(after))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in dict.fromkeys([*shape.fields, *old, *new]):
            was, now, inner = before.at(key), after.at(key), shape.field(key)
            way, named = (*path, key), (*titles, title(inner, key))
            whole = ValueChange(way, named, was.shown, now.shown, inner, names=names)
            yield from _in_sentence(compare_values(was, now, inner, names, notation, way, named), whole)
    elif isinstance(old, list) and isinstance(new, list) and all(isinstance(row, dict) for row in old + new):
        row_names = _row_names(old, new, shape, leaf_with_names(names))
        first, second = ({name: index for index, name in enumerate(side)} for side in row_names)
        lead = () if path == ("rows",) else titles
        if first.keys() == second.keys() and first != second:
            yield ValueChange(path, (*titles, "Order"), [*first], [*second], Shape([]), pack)
        for name in first | second:
            index = second.get(name, first.get(name, 0))
            was, now, inner = before.at(first.get(name)), after.at(second.get(name)), shape.item(index)
            way, named = (*path, index), lead if len(old) == len(new) == 1 and lead else (*lead, name)
            whole = ValueChange(way, titles, was.shown, now.shown, inner, names=names)
            yield from _in_sentence(compare_values(was, now, inner, names, notation, way, named), whole)
    else:
        yield ValueChange(path, titles, old, new, shape, pack, names=names)
