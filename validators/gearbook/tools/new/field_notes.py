"""A field in a template: the comments that say how to fill it in, and its empty line."""

import math
import re
import textwrap
from collections.abc import Iterator
from typing import Any, Literal

from gearbook.core.base.words import visible
from gearbook.core.schema.shapes import Shape
from gearbook.core.schema.verdict import fits
from gearbook.display.fields import (
    FORMULA_FORMS,
    allowed,
    example_as_typed,
    on_one_line,
    one_is_required,
    what_to_type,
)

MAX_DEPTH = 3
MAX_CHOICES = 40

Role = Literal["note", "on", "off"]
"""A line is a comment, a field to fill in, or a field behind a `#`."""


def _on_lines(fields: dict[str, Any]) -> Iterator[str]:
    for key, value in fields.items():
        if isinstance(value, dict):
            yield f"{key}:"
            yield from (f"  {line}" for line in _on_lines(value))
        else:
            yield f"{key}: {on_one_line(value) if isinstance(value, list) else value}"


def comment_lines(text: str) -> list[str]:
    lines = textwrap.wrap(
        visible(" ".join(text.split())), 100, break_on_hyphens=False, break_long_words=False
    )
    return [f"# {line}" for line in lines]


def _example(shape: Shape) -> Any:
    """The schema's own example, or else one that fits it. None if there is neither."""
    if shape.get("examples"):
        return shape.get("examples")[0]
    guesses: list[Any] = []
    if "integer" in shape.types:
        least = math.floor(shape.get("minimum", shape.get("exclusiveMinimum", 0)))
        guesses += [2, least + 1, shape.get("multipleOf"), shape.get("maximum")]
    if shape.get("format") == "dice":
        guesses.append("2d6+1")
    return next((x for x in guesses if x is not None and all(fits(x, part) for part in shape.sure)), None)


def how_to_write(shape: Shape) -> str:
    form, example = what_to_type(shape), None
    if shape.get("examples") or not shape.choices:
        example = _example(shape)
    if example is None and "array" in shape.types and not shape.choices:
        item = shape.item()
        one = item.choices[0] if item.choices else _example(item)
        example = None if one is None else [one]
    sentences = [] if form.is_free else [f"Write {form.phrase(MAX_CHOICES)}."]
    if example is not None:
        sentences.append(f"Example: {example_as_typed(example, shape)}")
    return " ".join(sentences)


def _notes(shape: Shape, hint: str) -> list[str]:
    about = shape.get("description", shape.get("title", "")).strip()
    sentence = re.sub(r"(?<=\w)\Z", ".", about)
    return comment_lines(f"{sentence} {hint}")


def _notes_on_value(shape: Shape) -> list[str]:
    example = _example(shape)
    # Between braces a comma would end a formula, so an example of named ones is set out on lines.
    if isinstance(example, dict) and shape.field("").parts:
        return _notes(shape, "Example:") + [f"# |  {line}" for line in _on_lines(example)]
    return _notes(shape, how_to_write(shape))


def _lines(key: str, shape: Shape, above: tuple[int, ...], required: bool) -> Iterator[tuple[Role, str]]:
    """`above` identifies the sets of fields that it is nested in, since a schema may be recursive."""
    is_list = "array" in shape.types
    inner = shape.item() if is_list else shape
    owner = next((id(part["properties"]) for part in inner.parts if part.get("properties")), None)
    is_formula = shape.get("contentMediaType") in FORMULA_FORMS
    if is_formula or owner is None or owner in above or len(above) >= MAX_DEPTH:
        yield from (("note", line) for line in _notes_on_value(shape))
        # An empty field that may be null would pass, and so state something.
        fails_empty = is_formula or (shape.types and "null" not in shape.types)
        yield "on" if required and fails_empty else "off", f"{on_one_line(key)}:"
        return
    hint = f"Start each with a dash. {one_is_required(inner)}" if is_list else one_is_required(inner)
    yield from (("note", line) for line in _notes(shape, hint))
    yield "on" if required else "off", f"{on_one_line(key)}:"
    keys = sorted(allowed(inner, inner.fields), key=lambda name: name not in inner.required)
    needs_dash = is_list
    for name in keys:
        is_needed = required and (name in inner.required or name == keys[0])
        for role, line in _lines(name, inner.fields[name], (*above, owner), is_needed):
            indent = "    " if is_list else "  "
            if needs_dash and role != "note":
                indent, needs_dash = "  - ", False
            yield role, indent + line


def field_lines(key: str, shape: Shape, required: bool) -> list[str]:
    return [f"#{line}" if role == "off" else line for role, line in _lines(key, shape, (), required)]
