"""Text, which a column is when it is nothing more."""

import re

from gearbook.core.base.dice import is_dice
from gearbook.core.base.words import listing
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.cells import figures
from gearbook.tools.import_.column_types.context import Inferred


def parse(text: str, shape: Shape) -> str:
    is_one_line = "[^\\n]" in shape.get("pattern", "")
    return re.sub(r"\s*\n\s*", " ", text) if is_one_line else text


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(figures.FIGURE, text))


def _is_amount(text: str) -> bool:
    return any(unit for _, unit in figures.with_units(text))


def infer(texts: list[str]) -> Inferred:
    """Its words name the cells that kept it from being something that sorts better."""
    for what, fits in (("numbers", _is_number), ("dice", is_dice), ("amounts", _is_amount)):
        odd = [text for text in texts if not fits(text)]
        if odd and len(odd) * 2 <= len(texts):
            return {"type": "string"}, f"text; it would be {what} but for {listing(odd, 'and', 3)}"
    return {"type": "string"}, "text" if texts else "text, since the column is empty"
