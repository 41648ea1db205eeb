"""Things that are sold by the lot: a column that says how many, or a name such as `Arrows (20)`."""

import re
from collections import Counter
from collections.abc import Iterable

from gearbook.core.base.signs import signed_slug
from gearbook.tools.import_ import cells
from gearbook.tools.import_.columns import Column
from gearbook.tools.import_.sheets import Row

LOT = re.compile(
    "(lot|pack|bundle|batch)(_size|_of)?|quantity|qty|per|(sold|price|cost)_(per|by|in)|menge|anzahl"
)
PRICED = re.compile("price|cost|value|worth|preis|kosten|prix|precio|weight|gewicht|poids|peso")
BY_THE_PIECE = re.compile(r"(?i)\b(each|ea|unit|total)\b")
"""Beside a heading such as `Cost each` or `Total`, a quantity is what somebody owns."""


def are_possible(columns: Iterable[Column]) -> bool:
    """Whether the sheet has a price or a weight that could be a lot's."""
    headings = " ".join(column.heading for column in columns).lower().replace("_", " ")
    return bool(PRICED.search(headings)) and not BY_THE_PIECE.search(headings)


def column_of(columns: list[Column], rows: list[Row]) -> Column | None:
    """The column whose heading and cells are those of a lot's size."""
    for column in columns:
        texts = [text for cell in column.cells(rows) if not cells.is_none(text := cells.tidy(cell.text))]
        if LOT.fullmatch(column.key) and all(re.fullmatch(r"[1-9]\d*(,\d{3})*", text) for text in texts):
            return column
    return None


def in_names(rows: list[Row], name: int) -> dict[int, tuple[str, str]]:
    """The thing and the count in each name that has both, by its row's number.

    `Wand (7)` and `Musket (1777)` are no lots: it takes a plural or a round number. Nor are names that
    only their numbers tell apart.
    """
    rows = [row for row in rows if not row.at(name).flaw]
    parts = {row.number: cells.named(cells.tidy(row.at(name).text), True) for row in rows}
    uses = Counter(signed_slug(thing) for thing, _ in parts.values())
    return {
        number: (thing, count)
        for number, (thing, count) in parts.items()
        if count and re.fullmatch("[2-9]|[1-9][0-9]{1,2}|1000", count) and uses[signed_slug(thing)] == 1
        if re.search(r"[^s']s(,|$)", thing) or int(count) % 10 == 0
    }
