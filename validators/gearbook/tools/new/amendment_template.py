"""The commented file that a pack's change to an entry starts as. It states nothing but `amends`."""

from typing import Any

from gearbook.core.base.words import visible
from gearbook.core.model.entries import Entry
from gearbook.core.reading.fields import CONTAINERS
from gearbook.core.schema.file_schema import NOT_ADDED_TO, Schema
from gearbook.core.schema.shapes import Shape
from gearbook.display.fields import allowed, on_one_line
from gearbook.tools.files import yaml_text
from gearbook.tools.new.field_notes import comment_lines, field_lines, how_to_write


def _present_value(key: str, value: Any, shape: Shape) -> list[str]:
    lines = yaml_text.field(key, value).split("\n")
    choices = comment_lines(how_to_write(shape)) if shape.choices else []
    return [*(f"# | {visible(line)}".rstrip() for line in lines), *choices, f"#{on_one_line(key)}:"]


def _blanks(keys: list[str]) -> str:
    return "{" + ", ".join(f"{key}: …" for key in keys) + "}"


def _edit_notes(entry: Entry, schema: Schema) -> dict[str, str]:
    """What each edit does, in terms of this entry's own fields where it has any that serve."""
    own = [key for key in Shape([schema.own]).fields if key not in (*NOT_ADDED_TO, "for", "value", "each")]
    held = {key: entry.fields[key] for key in own if key in entry.fields}
    lists = [key for key in dict.fromkeys([*held, *own]) if schema.shape.field(key).types & CONTAINERS]
    field = next(iter(lists), "FIELD")
    keys = schema.shape.field(field).get("x-key", ())
    item = _blanks([*keys, "COLUMN"]) if keys else "NAME"
    added = "{NAME: …}" if "object" in schema.shape.field(field).types else f"[{item}]"
    gone = [key for key in held if key not in (*schema.shape.required, field)][:1]
    gone.append(f"{field}: {_blanks(keys)}" if len(keys) > 1 else f"{field}.NAME")
    return {
        "adds": "Put items in a list, and keep those that it has. One that is there already is changed. "
        f"Example: {{{field}: {added}}}",
        "removes": f"Take away a field, or one item of a list. Example: [{', '.join(gone)}]",
        "withdrawn": "Write true to leave the entry out altogether, wherever this pack applies.",
    }


def amendment_template(entry: Entry, schema: Schema) -> str:
    """`schema` is the pack's."""
    lines = [
        *comment_lines(f"Our change to {entry.name}. All that this file leaves out stays as it is."),
        "# To use a line like `#name:`, delete its #, and type the new value after its colon.",
        "# The present values follow a |. You may delete these notes.",
        f"amends: {on_one_line(entry.id)}",
    ]
    for key, note in _edit_notes(entry, schema).items():
        if key in schema.possible_edits:
            lines += ["", *comment_lines(note), f"#{key}:"]
    for key, value in entry.fields.items():
        if key != "formerly":
            lines += ["", *_present_value(key, value, schema.shape.field(key))]
    absent = [key for key in Shape([schema.own]).fields if key not in entry.fields]
    for key in allowed(schema.shape, absent):
        lines += ["", *field_lines(key, schema.shape.field(key), required=False)]
    return "\n".join(lines) + "\n"
