"""The commented file that a new entry starts as.

It states nothing but the name. A required field is left empty, so that `check` points at its line until it
is filled in; an optional one is behind a `#`; examples are only ever in comments.
"""

from typing import Any

from gearbook.core.base.references import TAKES
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape
from gearbook.display.fields import allowed, on_one_line, one_is_required
from gearbook.tools.new.field_notes import comment_lines, field_lines

EVERYDAY = ("summary", "text", "source", "based_on", "also_called", "image")
OF_A_TRAIT = ("requires", "excludes", "needs", "takes")
OF_A_MODIFIER: dict[str, Any] = {
    "takes": {"description": "If it is given a value, as in `keen (2)`.", "enum": [*TAKES]},
    "requires": {"description": "Modifiers that must come before it.", "examples": [["masterwork"]]},
    "excludes": {"description": "Modifiers that cannot go with it.", "examples": [["crude"]]},
}


def entry_template(schema: Schema, name: str) -> str:
    shape = schema.shape.given({}) if schema.has_formulas else schema.shape
    own = Shape([schema.own]).fields
    is_modifier = schema.has_formulas and "sets" in own
    keys = [*shape.required, *own]
    if is_modifier:
        keys += [*OF_A_MODIFIER, "summary", "text", "source"]
    elif own:
        keys += EVERYDAY
    else:
        keys += [*EVERYDAY, *OF_A_TRAIT]
    if schema.has_modifiers and "with" in schema.possible_edits:
        keys.insert(keys.index("based_on") + 1, "with")
        shape = schema.editing(frozenset(["with"])).shape
    keys = [key for key in allowed(shape, keys) if key != "name"]
    lines = [
        "# Type each value after its colon. To use a line like `#summary:`, delete its #.",
        "# Leave out what is unknown. You may delete these notes.",
        *comment_lines(one_is_required(shape)),
        f"name: {on_one_line(name)}",
    ]
    for key in keys:
        field = Shape([OF_A_MODIFIER[key]]) if is_modifier and key in OF_A_MODIFIER else shape.field(key)
        lines += ["", *field_lines(key, field, required=key in shape.required)]
    if len(shape.required) > 1 and not schema.has_formulas:
        lines += ["", "# If the source lacks a required stat, delete that stat's line and write true here."]
        lines.append("#incomplete:")
    return "\n".join(lines) + "\n"
