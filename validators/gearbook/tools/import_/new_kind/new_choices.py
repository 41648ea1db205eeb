"""The values in a column that are not among its field's choices yet."""

from contextlib import suppress
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.signs import signed_slug, signs
from gearbook.core.base.words import is_name, slug, typed
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape, type_of
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.column_types.parser import parse_cell
from gearbook.tools.import_.sheets import Cell


def _unknown_values(cells: list[Cell], field: Shape, shape: Shape, context: Context) -> list[Any]:
    found = []
    for cell in dict.fromkeys(cells):
        with suppress(Mistake):  # it is reported when its row is read
            value = parse_cell(cell, field, context)
            found += value if isinstance(value, list) else [value]
    return [
        each
        for each in found
        if each is not ABSENT and type_of(each) in shape.types and each not in shape.choices
    ]


def find(cells: list[Cell], field: Shape, context: Context) -> Part:
    """The `enum` and `x-labels` to add to a field, or to its items. New choices are spelt like the others."""
    shape = field if field.choices else field.item()
    if not shape.choices:
        return {}
    are_slugs = all(is_name(typed(choice)) for choice in shape.choices)
    labels: dict[Any, Any] = {}
    spellings = set()
    for value in _unknown_values(cells, field, shape, context):
        if (spelling := signed_slug(typed(value)) or value) not in spellings:
            spellings.add(spelling)
            is_word = isinstance(value, str) and value[:1].isalpha() and not signs(value)
            labels[slug(value) if are_slugs and is_word else value] = value
    if not labels:
        return {}
    part: Part = {"enum": list(labels)}
    if unusual := {c: label for c, label in labels.items() if label not in (c, typed(c).capitalize())}:
        part["x-labels"] = unusual
    return part
