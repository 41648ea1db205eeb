"""Whether the row that would be a sheet's headings is an entry."""

import re

from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.signs import signed_slug
from gearbook.core.base.words import fold, same_word, typed
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import cells, footnotes, numbers
from gearbook.tools.import_.sheets import Cell, Row

STARTS_WITH_DICE = re.compile(r"\d*[dD]\d+\b")
SENTENCE = re.compile(r"(?:\S+\s+){3}.*[^\W\d_]{4}[.!]", re.S)
SAMPLE = 200
"""How many rows below it are looked at."""


def _is_value(cell: Cell) -> bool:
    """A number, an amount, dice, a yes or a sentence. `No.` and `X` can be headings."""
    text = plain_digits(footnotes.unmarked(cells.tidy(cell.text[:1000])))
    return bool(
        cell.type in ("number", "date")
        or numbers.parts(text)
        or STARTS_WITH_DICE.match(text)
        or SENTENCE.fullmatch(text)
        or fold(text) in ("yes", "true", "false", "✓", "✔")
    )


def _items(cell: Cell) -> set[str]:
    return {signed_slug(item) for item in cells.items(cell.text[:1000])[0]} - {""}


def recurring(row: Row, below: list[Row]) -> list[Cell]:
    """Its cells that come again further down their columns, whole or as items of a list."""
    below = [other for other in below[:SAMPLE] if other.filled != row.filled]
    return [
        cell
        for index, cell in enumerate(row.cells)
        if (own := _items(cell)) and any(own & _items(other.at(index)) for other in below)
    ]


def data_in(row: Row, below: list[Row], shape: Shape) -> list[Cell]:
    """Its cells that read as an entry's rather than as headings."""
    choices = {typed(c) for field in shape.fields.values() for c in (*field.choices, *field.item().choices)}
    again = recurring(row, below)
    return [cell for cell in row.filled if _is_value(cell) or cell in again or same_word(cell.text, choices)]
