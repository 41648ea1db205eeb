"""How two values differ, down to the cell of a table."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.base.words import typed
from gearbook.core.schema.shapes import Shape

WRAP = re.compile(r"(?<=\S) *\n *(?![-*+>|#`]|\d+[.)]|\s|\Z)")
"""A line break that Markdown reads as a space."""


@dataclass(frozen=True)
class Side:
    """A value as it is shown, and the same value with ids for its references, as it is compared."""

    shown: Any
    meant: Any

    def at(self, step: Any) -> "Side":
        try:
            return Side(self.shown[step], self.meant[step])
        except (LookupError, TypeError):
            return Side(None, None)


@dataclass(frozen=True)
class Contrast:
    """One value that differs. None stands for absent. `path` has keys and indexes; `titles`, words for them.

    `origin` is the pack whose amendment sets it. `source_only` marks one that shows only without the packs.
    """

    path: tuple[str | int, ...]
    titles: tuple[str, ...]
    before: Any
    after: Any
    shape: Shape = field(compare=False)
    origin: str | None = field(default=None, compare=False)
    source_only: bool = field(default=False, compare=False)


def _essence(value: Any, shape: Shape) -> Any:
    """A value without what reformatting changes: the order of fields and of references, and wrapping."""
    if isinstance(value, dict):
        return sorted((key, _essence(inner, shape.field(key))) for key, inner in value.items())
    if isinstance(value, list):
        items = [_essence(item, shape.item(index)) for index, item in enumerate(value)]
        return sorted(items, key=repr) if shape.item().get("x-ref") or shape.item().get("x-name") else items
    if isinstance(value, str):
        return re.sub(r"\n\s*\n", "\n\n", WRAP.sub(" ", value.strip()))
    return isinstance(value, bool), value


def _row_names(before: list[Any], after: list[Any], shape: Shape) -> list[list[str]]:
    """Each row by its `x-key`, or by as many of its first cells as tell them apart; or else by number."""
    columns = [*shape.item().fields] or [*(before + after)[0]]
    for keys in [shape.get("x-key", ()), *(columns[:count] for count in range(1, min(len(columns), 4)))]:
        names = [
            [" ".join(typed(row[key]) for key in keys if key in row) for row in rows]
            for rows in (before, after)
        ]
        if all(len(set(each)) == len(each) and all(each) for each in names):
            # With the same number of rows, another first cell is an edit to that cell.
            if len(before) != len(after) or set(names[0]) == set(names[1]):
                return names
            return [names[0], names[0]]
    return [[f"row {number + 1}" for number in range(len(rows))] for rows in (before, after)]


def contrasts(
    before: Side, after: Side, shape: Shape, path: tuple[str | int, ...] = (), titles: tuple[str, ...] = ()
) -> Iterator[Contrast]:
    if before.meant == after.meant and repr(before.meant) == repr(after.meant):
        return
    if _essence(before.meant, shape) == _essence(after.meant, shape):
        return
    old, new = before.shown, after.shown
    if isinstance(old, dict) and isinstance(new, dict):
        for key in dict.fromkeys([*shape.fields, *old, *new]):
            inner = shape.field(key)
            title = inner.get("title") or key.replace("_", " ").capitalize()
            yield from contrasts(before.at(key), after.at(key), inner, (*path, key), (*titles, title))
    elif isinstance(old, list) and isinstance(new, list) and all(isinstance(row, dict) for row in old + new):
        first, second = ({name: i for i, name in enumerate(n)} for n in _row_names(old, new, shape))
        lead = () if path == ("rows",) else titles
        if first.keys() == second.keys() and first != second:
            yield Contrast(path, (*titles, "Order"), [*first], [*second], Shape([]))
        for name in first | second:
            index = second.get(name, first.get(name, 0))
            sides = before.at(first.get(name)), after.at(second.get(name))
            named = lead if len(old) == len(new) == 1 and lead else (*lead, name)
            yield from contrasts(*sides, shape.item(index), (*path, index), named)
    else:
        yield Contrast(path, titles, old, new, shape)
