"""A field in a template: the comments that say how to fill it in, and its empty line."""

import json
import math
import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any, Literal

from gearbook.core.base.words import visible
from gearbook.core.reading.scalars import as_yaml
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.core.schema.verdict import fits

FORMULA_FORMS = {"text/x-formula": "a formula", "text/x-sentence": "a sentence, with formulas in {braces}"}
MAX_DEPTH = 3
MAX_CHOICES = 40
ONE_LINE = r"^[ \t]*\S[^\n]*\n?$"
"""The pattern of `name` and `summary`, which goes without saying."""

Role = Literal["note", "on", "off"]
"""A line is a comment, a field to fill in, or a field behind a `#`."""


def on_one_line(value: Any) -> str:
    """A value as YAML on one line."""
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{on_one_line(key)}: {on_one_line(inner)}" for key, inner in value.items()) + "}"
        )
    if isinstance(value, list):
        return "[" + ", ".join(map(on_one_line, value)) + "]"
    return as_yaml(value) if str(value).isprintable() else json.dumps(value)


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


def _number_form(shape: Shape) -> str:
    form = "a number" if "number" in shape.types else "a whole number"
    for keyword, word in (("minimum", "from"), ("exclusiveMinimum", "above"), ("maximum", "up to")):
        if shape.get(keyword) is not None:
            form += f" {word} {shape.get(keyword)}"
    if unit := shape.get("x-unit"):
        form += f", in {unit}"
    return form


def _form(shape: Shape) -> str:
    """What to type, in few words."""
    if choices := shape.choices:
        words = [on_one_line(choice) for choice in choices[:MAX_CHOICES]]
        if len(choices) > MAX_CHOICES:
            words.append("…")
        return f"one of {', '.join(words)}"
    if form := FORMULA_FORMS.get(shape.get("contentMediaType")):
        return form
    if shape.get("x-ref"):
        return f"a file's name from {' or '.join(kinds_of(shape))}, without .yaml"
    if shape.get("x-measure"):
        return "a number and its unit"
    if shape.get("format") == "dice":
        return "dice"
    if "integer" in shape.types:
        return _number_form(shape)
    if "boolean" in shape.types:
        return "true or false"
    if shape.types == {"object"}:
        return "" if shape.get("examples") else "{name: value, name: value}"
    if shape.get("pattern") == ONE_LINE:
        return ""
    return str(shape.get("patternErrorMessage", ""))


def how_to_write(shape: Shape) -> str:
    form, example = _form(shape), None
    if shape.get("examples") or not shape.choices:
        example = _example(shape)
    # Where a list is one form of several, the schema's example shows the usual one.
    has_other_forms = shape.types > {"array"} and shape.get("examples")
    if "array" in shape.types and not shape.choices and not has_other_forms:
        item = shape.item()
        form = f"a list in [ ], each {_form(item)}" if _form(item) else "a list in [ ]"
        one = item.choices[0] if item.choices else _example(item)
        if example is None and one is not None:
            example = [one]
    sentences = []
    if form:
        sentences.append(f"Write {form}.")
    if example is not None:
        is_formula = shape.get("contentMediaType") in FORMULA_FORMS
        sentences.append(f"Example: {example if is_formula else on_one_line(example)}")
    return " ".join(sentences)


def one_is_required(shape: Shape) -> str:
    """A note for fields of which one is required, though none is by itself."""
    for branches in (part.get(word, ()) for part in shape.sure for word in ("anyOf", "oneOf")):
        options = [[key for key in Shape([each]).required if key not in shape.required] for each in branches]
        if options and all(options):
            return f"Give {' or '.join(dict.fromkeys(' with '.join(keys) for keys in options))}."
    return ""


def allowed(shape: Shape, keys: Iterable[str]) -> list[str]:
    """These fields, each once, less those that the schema names only to forbid."""
    return [key for key in dict.fromkeys(keys) if {"not": {}} not in shape.field(key).sure]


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
