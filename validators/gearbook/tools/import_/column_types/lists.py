"""A list in one cell, with commas, semicolons, bars, bullets or line breaks between its items."""

import re

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types import references
from gearbook.tools.import_.column_types.context import Context

IN_BRACKETS = r"\([^()]*\)"
THOUSANDS_COMMA = r"(?<=\d),(?=\d{3}\b)"


def _separator(text: str) -> str:
    bare = re.sub(IN_BRACKETS, "", text)
    return next((sign for sign in "\n;|•" if sign in bare), ",")


def items(text: str) -> list[str]:
    """Nothing in brackets is split."""
    separator = _separator(text)
    kept_whole = f"{IN_BRACKETS}|{THOUSANDS_COMMA}" if separator == "," else IN_BRACKETS
    pieces = re.findall(f"(?:{kept_whole}|[^{separator}])+", text)
    found = (piece.strip().removeprefix("- ").strip(" •,;") for piece in pieces)
    return [item for item in found if item]


def _rejoin_names(pieces: list[str], item: Shape, context: Context) -> None:
    """A comma may be part of a name, as in `Lantern, hooded`."""

    def is_known(piece: str) -> bool:
        name = references.split_value(piece, item)[0]
        return bool(references.find(piece, item, context) or references.find(name, item, context))

    for index in reversed(range(1, len(pieces))):
        pair = pieces[index - 1 : index + 1]
        if not all(map(is_known, pair)) and is_known(", ".join(pair)):
            pieces[index - 1 : index + 1] = [", ".join(pair)]


def split(text: str, item: Shape, context: Context) -> list[str]:
    """The text of each item, in a list of items of this shape."""
    pieces, has_commas = items(text), _separator(text) == ","
    if has_commas and "integer" in item.types and re.search(r"\d,\d", text) and text.count(",") == 1:
        message = f"{shown(text)} may be one number or two"
        raise Mistake("unclear-number", message, "put `;` between the numbers of a list")
    if has_commas and item.get("x-ref"):
        _rejoin_names(pieces, item, context)
    if "array" in item.types and len(pieces) == 1:
        raise Mistake(
            "wrong-type", "this is a list of lists", "write it in brackets, as in `[[1, 2], [3, 4]]`"
        )
    if has_commas and "object" in item.types and (":" in text or "string" not in item.types):
        return [text]  # the commas are between the fields of one item
    return pieces
