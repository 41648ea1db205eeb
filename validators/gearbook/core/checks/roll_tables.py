"""Roll tables: the cells of an `x-roll` column cover each result of its dice exactly once."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from gearbook.core.base.dice import is_roll, parse_dice
from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.problems import Mistake, Trail
from gearbook.core.base.words import shown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries

CELL = re.compile(r"([-+]?\d{1,9})(?: ?(?:-|to) ?([-+]?\d{1,9})| ?(\+))?", re.ASCII)


def results(cell: Any, most: int) -> tuple[int, int] | None:
    """The first and last result of `4`, `1-3`, `91–00` or `19+`."""
    if not (found := CELL.fullmatch(plain_digits(str(cell)))):
        return None
    top = str(most).removeprefix("1")  # as the dice show it: 0 for 10, and 00 for 100
    first, last = (most if n == top and not int(n) else int(n) for n in (found[1], found[2] or found[1]))
    return (first, max(most, last) if found[3] else last) if first <= last else None


def is_by_digits(dice: str, lowest: int) -> bool:
    """Whether it is two d6, read as tens and units."""
    return dice.lower() == "d66" and lowest > 10


def _written(first: int, last: int) -> str:
    return str(first) if first == last else f"{first} to {last}"


def coverage_mistakes(dice: str, cells: dict[Trail, Any]) -> Iterator[tuple[Trail, str, str]]:
    least, most = (int(parse_dice(dice).stats[end]) for end in ("min", "max"))
    spans = {trail: results(cell, most) for trail, cell in cells.items()}
    if unread := [trail for trail, span in spans.items() if not span]:
        help = "write one result, such as `4`, or the lowest and the highest, such as `1-3`"
        yield from ((trail, f"{shown(cells[trail])} is not a result of {dice}", help) for trail in unread)
        return
    ordered = sorted((span, trail) for trail, span in spans.items() if span)
    by_digits = is_by_digits(dice, ordered[0][0][0])
    due = least = 11 if by_digits else least
    for (first, last), trail in ordered:
        if first < least or last > most:
            yield trail, f"{dice} gives only {least} to {most}", "keep to those, or change `x-roll`"
        elif first > due:
            yield trail, f"no row has {_written(due, first - 1)}", "add a row for it, or widen one"
        elif first < due:
            yield trail, f"another row has {_written(first, min(last, due - 1))} too", "give it to one row"
        due = max(due, last + (5 if by_digits and last % 10 == 6 else 1))
    if due <= most:
        message = f"no row has {_written(due, most)}, which {dice} can give"
        yield ordered[-1][1], message, "add a row for it, or widen one"


def uneven_roll_table(entry: Entry, _: Entries) -> Iterator[Mistake]:
    columns = defaultdict[tuple[Trail, str], dict[Trail, Any]](dict)
    for trail, shape, cell in entry.marked:
        dice = shape.get("x-roll")
        if isinstance(dice, str) and is_roll(dice) and len(trail) > 2 and isinstance(trail[-2], int):
            columns[(*trail[:-2], trail[-1]), dice][trail] = cell
    for (_column, dice), cells in columns.items():
        for trail, message, help in coverage_mistakes(dice, cells):
            yield Mistake("uneven-roll-table", message, help, trail)
