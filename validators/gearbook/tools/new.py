"""The commented file that a new entry starts as.

It states nothing but the name. A required field is left empty, so that `check` points at its line until it
is filled in; an optional one is behind a `#`; examples are only ever in comments. An amendment starts with
nothing but `amends`.
"""

import json
import math
import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from gearbook.core.base.references import TAKES
from gearbook.core.base.words import visible
from gearbook.core.model.entries import Entry
from gearbook.core.reading.fields import CONTAINERS
from gearbook.core.reading.scalars import as_yaml
from gearbook.core.schema.file_schema import NOT_ADDED_TO, Schema
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.core.schema.verdict import fits
from gearbook.tools.files import yaml_text

EVERYDAY = ("summary", "text", "source", "based_on", "also_called", "image")
OF_A_TRAIT = ("requires", "excludes", "needs", "takes")
OF_A_MODIFIER: dict[str, Any] = {
    "takes": {"description": "If it is given a value, as in `keen (2)`.", "enum": [*TAKES]},
    "requires": {"description": "Modifiers that must come before it.", "examples": [["masterwork"]]},
    "excludes": {"description": "Modifiers that cannot go with it.", "examples": [["crude"]]},
}
WRITTEN = {"text/x-formula": "a formula", "text/x-sentence": "a sentence, with formulas in {braces}"}
MAX_DEPTH = 3
MAX_CHOICES = 40


def _flow(value: Any) -> str:
    """A value as YAML on one line."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return as_yaml(value) if str(value).isprintable() else json.dumps(value)


def _block(fields: dict[str, Any]) -> Iterator[str]:
    for key, inner in fields.items():
        typed = _flow(inner) if isinstance(inner, list) else inner
        yield f"{key}:" if isinstance(inner, dict) else f"{key}: {typed}"
        yield from (f"  {line}" for line in (_block(inner) if isinstance(inner, dict) else ()))


def _comments(text: str) -> list[str]:
    lines = textwrap.wrap(
        visible(" ".join(text.split())), 100, break_on_hyphens=False, break_long_words=False
    )
    return [f"# {line}" for line in lines]


def _example(shape: Shape) -> Any:
    """The schema's own example, or else one that fits it. None if there is neither."""
    if shape.get("examples"):
        return shape.get("examples")[0]
    least = math.floor(shape.get("minimum", shape.get("exclusiveMinimum", 0)))
    guesses = [2, least + 1, shape.get("multipleOf"), shape.get("maximum")] * ("integer" in shape.types)
    guesses += ["2d6+1"] * (shape.get("format") == "dice")
    return next((x for x in guesses if x is not None and all(fits(x, part) for part in shape.sure)), None)


def _form(shape: Shape) -> str:
    """What to type, in few words."""
    if choices := shape.choices:
        return "one of " + ", ".join(map(_flow, choices[:MAX_CHOICES])) + ", …" * (len(choices) > MAX_CHOICES)
    if form := WRITTEN.get(shape.get("contentMediaType")):
        return form
    if shape.get("x-ref"):
        return f"a file's name from {' or '.join(kinds_of(shape))}, without .yaml"
    if shape.get("x-measure"):
        return "a number and its unit"
    if shape.get("format") == "dice":
        return "dice"
    if "integer" in shape.types:
        limits = {"minimum": " from {}", "exclusiveMinimum": " above {}", "maximum": " up to {}"}
        bounds = "".join(
            words.format(shape.get(k)) for k, words in limits.items() if shape.get(k) is not None
        )
        unit = f", in {shape.get('x-unit')}" if shape.get("x-unit") else ""
        return f"a {'number' if 'number' in shape.types else 'whole number'}{bounds}{unit}"
    if "boolean" in shape.types:
        return "true or false"
    if shape.types == {"object"}:
        return "{name: value, name: value}" * (not shape.get("examples"))
    return str(shape.get("patternErrorMessage", "")).removeprefix("one line of text")


def _hint(shape: Shape) -> str:
    form, example = _form(shape), None if shape.choices and not shape.get("examples") else _example(shape)
    if (
        "array" in shape.types
        and not shape.choices
        and not (shape.types > {"array"} and shape.get("examples"))
    ):
        item = shape.item()
        form = "a list in [ ]" + f", each {_form(item)}" * bool(_form(item))
        if example is None and (one := item.choices[0] if item.choices else _example(item)) is not None:
            example = [one]
    shown = example if shape.get("contentMediaType") in WRITTEN else _flow(example)
    parts = [f"Write {form}." * bool(form), f"Example: {shown}" * (example is not None)]
    return " ".join(parts)


def _either(shape: Shape) -> str:
    """A note for fields of which one is required, though none is by itself."""
    for branches in (part.get(word, ()) for part in shape.sure for word in ("anyOf", "oneOf")):
        options = [[key for key in Shape([each]).required if key not in shape.required] for each in branches]
        if options and all(options):
            return f"Give {' or '.join(dict.fromkeys(' with '.join(keys) for keys in options))}."
    return ""


def _allowed(shape: Shape, keys: Iterable[str]) -> list[str]:
    """These fields, each once, less those that the schema names only to forbid."""
    return [key for key in dict.fromkeys(keys) if {"not": {}} not in shape.field(key).sure]


def _field(key: str, shape: Shape, above: tuple[int, ...], required: bool) -> Iterator[tuple[str, str]]:
    """A field's lines, each as its role and its text: a `note`, a line that is `on`, or one that is `off`."""
    inner = shape.item() if "array" in shape.types else shape
    owner = next((id(part["properties"]) for part in inner.parts if part.get("properties")), None)
    nested = owner is not None and owner not in above and len(above) < MAX_DEPTH
    about = shape.get("description", shape.get("title", ""))
    hint = "Start each with a dash. " * (inner is not shape) + _either(inner) if nested else _hint(shape)
    # Between braces a comma would end a formula, so an example of named ones is set out on lines.
    on_lines = not nested and isinstance(_example(shape), dict) and shape.field("").parts
    for line in _comments(
        re.sub(r"(?<=\w)\Z", ".", about.strip()) + (" Example:" if on_lines else f" {hint}")
    ):
        yield "note", line
    yield from (("note", f"# |  {line}") for line in (_block(_example(shape)) if on_lines else ()))
    # An empty field that may be null would pass, and so state something.
    on = required and (
        nested
        or (bool(shape.types) and "null" not in shape.types)
        or shape.get("contentMediaType") in WRITTEN
    )
    yield "on" if on else "off", f"{_flow(key)}:"
    if owner is not None and nested:
        dash = inner is not shape
        keys = sorted(_allowed(inner, inner.fields), key=lambda name: name not in inner.required)
        for name in keys:
            needed = name in inner.required or name == keys[0]
            for role, line in _field(name, inner.fields[name], (*above, owner), needed):
                indent = "    " if inner is not shape else "  "
                if dash and role != "note":
                    indent, dash = "  - ", False
                yield "off" if role == "on" and not on else role, indent + line


def template(schema: Schema, name: str) -> str:
    """The text of a new entry."""
    shape = schema.shape.given({}) if schema.has_formulas else schema.shape
    own = Shape([schema.own]).fields
    keys = [*shape.required, *own, *EVERYDAY, *(() if own else OF_A_TRAIT)]
    if is_modifier := schema.has_formulas and "sets" in own:
        keys = [*shape.required, *own, *OF_A_MODIFIER, "summary", "text", "source"]
    if schema.has_modifiers and "with" in schema.possible_edits:
        keys.insert(keys.index("based_on") + 1, "with")
        shape = schema.editing(frozenset(["with"])).shape
    keys = [key for key in _allowed(shape, keys) if key != "name"]
    lines = [
        "# Type each value after its colon. To use a line like `#summary:`, delete its #.",
        "# Leave out what is unknown. You may delete these notes.",
        *_comments(_either(shape)),
        f"name: {_flow(name)}",
    ]
    for key in keys:
        lines.append("")
        field = Shape([OF_A_MODIFIER[key]]) if is_modifier and key in OF_A_MODIFIER else shape.field(key)
        for role, line in _field(key, field, (), key in shape.required):
            lines.append("#" * (role == "off") + line)
    if len(shape.required) > 1 and not schema.has_formulas:
        lines += ["", "# If the source lacks a required stat, delete that stat's line and write true here."]
        lines.append("#incomplete:")
    return "\n".join(lines) + "\n"


def _as_it_is(key: str, value: Any, shape: Shape) -> list[str]:
    lines = yaml_text.field(key, value).split("\n")
    choices = _comments(_hint(shape)) if shape.choices else []
    return [*(f"# | {visible(line)}".rstrip() for line in lines), *choices, f"#{_flow(key)}:"]


def _edit_notes(entry: Entry, schema: Schema) -> dict[str, str]:
    """What each edit does, in terms of this entry's own fields where it has any that serve."""
    own = [key for key in Shape([schema.own]).fields if key not in (*NOT_ADDED_TO, "for", "value", "each")]
    held = {key: entry.fields[key] for key in own if key in entry.fields}
    lists = [key for key in dict.fromkeys([*held, *own]) if schema.shape.field(key).types & CONTAINERS]
    field = next(iter(lists), "FIELD")
    keys = schema.shape.field(field).get("x-key", ())
    item = "{" + "".join(f"{key}: …, " for key in keys) + "COLUMN: …}" if keys else "NAME"
    added = "{NAME: …}" if "object" in schema.shape.field(field).types else f"[{item}]"
    gone = [key for key in held if key not in (*schema.shape.required, field)][:1]
    gone += [f"{field}: {{{', '.join(f'{key}: …' for key in keys)}}}" if keys[1:] else f"{field}.NAME"]
    return {
        "adds": "Put items in a list, and keep those that it has. One that is there already is changed. "
        f"Example: {{{field}: {added}}}",
        "removes": f"Take away a field, or one item of a list. Example: [{', '.join(gone)}]",
        "withdrawn": "Write true to leave the entry out altogether, wherever this pack applies.",
    }


def amendment(entry: Entry, schema: Schema) -> str:
    """The text of a pack's change to an entry, which changes nothing yet. `schema` is the pack's."""
    lines = [
        *_comments(f"Our change to {entry.name}. All that this file leaves out stays as it is."),
        "# To use a line like `#name:`, delete its #, and type the new value after its colon.",
        "# The present values follow a |. You may delete these notes.",
        f"amends: {_flow(entry.id)}",
    ]
    for key, note in _edit_notes(entry, schema).items():
        lines += ["", *_comments(note), f"#{key}:"] * (key in schema.possible_edits)
    for key, value in entry.fields.items():
        lines += ["", *_as_it_is(key, value, schema.shape.field(key))] * (key != "formerly")
    absent = [key for key in Shape([schema.own]).fields if key not in entry.fields]
    for key in _allowed(schema.shape, absent):
        lines.append("")
        for role, line in _field(key, schema.shape.field(key), (), required=False):
            lines.append("#" * (role == "off") + line)
    return "\n".join(lines) + "\n"
