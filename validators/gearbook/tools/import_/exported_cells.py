"""A value as the cell that `export` writes for it, which is imported as the same value."""

import json
from contextlib import suppress
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import typed
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import yaml_text
from gearbook.tools.import_.cells.cell_text import RETYPED
from gearbook.tools.import_.column_types.context import Context
from gearbook.tools.import_.column_types.parser import needs_apostrophe, parse_cell
from gearbook.tools.import_.sheets import Cell


def _protected(text: str, shape: Shape) -> str:
    if text.strip("'")[-1:].isspace():
        return f"'{text}'"
    return f"'{text}" if needs_apostrophe(text, shape) else text


def format_cell(value: Any, shape: Shape) -> str:
    """A list is written with commas wherever that reads back the same, and otherwise in brackets."""
    if isinstance(value, str):
        return _protected(value, shape)
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        text = ", ".join(map(typed, value))
        with suppress(Mistake):
            back = parse_cell(Cell(text), shape, Context())
            same = isinstance(back, list) and json.dumps(back) == json.dumps(value)
            if same and not RETYPED.fullmatch(text):
                return text
    return yaml_text.inline(value)
