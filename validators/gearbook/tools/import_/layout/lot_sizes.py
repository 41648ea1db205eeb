"""Things that are sold by the lot: a column that says how many, or a name such as `Arrows (20)`."""

import re
from collections import Counter
from collections.abc import Iterable

from gearbook.core.base.numbers import NUMBER_PATTERN
from gearbook.core.base.signs import signed_slug
from gearbook.tools.import_.cells.cell_text import is_none, tidy
from gearbook.tools.import_.column_types import references
from gearbook.tools.import_.layout.columns import Column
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


def _is_count(text: str) -> bool:
    """`20` or `1,000`."""
    return bool(re.fullmatch(NUMBER_PATTERN, text)) and text.replace(",", "").isdigit() and text[0] != "0"


def _is_lot(thing: str, count: str) -> bool:
    """`Wand (7)` and `Musket (1777)` are no lots: it takes a plural or a round number."""
    if not (_is_count(count) and count.isdigit() and 2 <= int(count) <= 1000):
        return False
    is_plural = re.search(r"[^s']s(,|$)", thing)
    return bool(is_plural) or int(count) % 10 == 0


def column_of(columns: list[Column], rows: list[Row]) -> Column | None:
    """The column whose heading and cells are those of a lot's size."""
    for column in columns:
        texts = (tidy(cell.text) for cell in column.cells(rows))
        if LOT.fullmatch(column.key) and all(is_none(text) or _is_count(text) for text in texts):
            return column
    return None


def in_names(rows: list[Row], name: int) -> dict[int, tuple[str, str]]:
    """The thing and the count in each name that has both, by its row's number.

    Names that only their numbers tell apart are no lots.
    """
    rows = [row for row in rows if not row.at(name).mistake]
    parts = {row.number: references.split_count(tidy(row.at(name).text)) for row in rows}
    uses = Counter(signed_slug(thing) for thing, _ in parts.values())
    return {
        number: (thing, count)
        for number, (thing, count) in parts.items()
        if count and _is_lot(thing, count) and uses[signed_slug(thing)] == 1
    }
