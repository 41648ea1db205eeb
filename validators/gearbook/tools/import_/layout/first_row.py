"""Whether the row that would be a sheet's headings is an entry."""

import re

from gearbook.core.base.numbers import plain_digits
from gearbook.core.base.signs import signed_slug
from gearbook.core.base.words import fold, same_word, typed
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells import figures, footnotes
from gearbook.tools.import_.cells.cell_text import tidy
from gearbook.tools.import_.column_types import dice, lists
from gearbook.tools.import_.sheets import Cell, Row

SENTENCE = re.compile(r"(?:\S+\s+){3}.*[^\W\d_]{4}[.!]", re.S)
SAMPLE = 200
"""How many rows below it are looked at."""


def _starts_with_dice(text: str) -> bool:
    """`DF` and `d%` can be headings."""
    word = re.split(r"\W", text, maxsplit=1)[0]
    return word[-1:].isdigit() and dice.has_die(word)


def _is_value(cell: Cell) -> bool:
    """A number, an amount, dice, a yes or a sentence. `No.` and `X` can be headings."""
    text = plain_digits(footnotes.unmarked(tidy(cell.text[:1000])))
    return bool(
        cell.type in ("number", "date")
        or figures.with_units(text)
        or _starts_with_dice(text)
        or SENTENCE.fullmatch(text)
        or fold(text) in ("yes", "true", "false", "✓", "✔")
    )


def _items(cell: Cell) -> set[str]:
    return {signed_slug(item) for item in lists.items(cell.text[:1000])} - {""}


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
