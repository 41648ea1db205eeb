"""A file schema as plain JSON that stands alone, for editors and other validators."""

from typing import Any

from gearbook.core.reading.schema_files import DRAFT
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part, as_json

FORMS: dict[str, Part] = {
    "with": {"type": "array", "items": {"type": "string"}},
    "removes": {"type": "array", "items": {"type": ["string", "number", "boolean", "object"]}},
    "adds": {"type": "object", "additionalProperties": {"type": ["array", "object"]}},
    "withdrawn": {"type": "boolean"},
}
"""In an open kind, a key of any other form is data."""


def _has_base(edit: str) -> Part:
    """What a file must have for this edit to be allowed in it."""
    keys = ["amends"] if edit == "withdrawn" else ["amends", "based_on"]
    return {"anyOf": [{"required": [key]} for key in keys]}


def _with_edits(schema: Schema) -> Part:
    edits = sorted(schema.possible_edits)
    editing = schema.editing(schema.possible_edits)
    if schema.shape.closed:
        whole = editing.file_schema
        rules = [{"dependentSchemas": {key: _has_base(key) for key in edits}}]
    else:
        whole, rules = schema.file_schema, []
        for key in edits:
            edit = editing.complete["properties"][key]
            either = {"description": edit["description"], "anyOf": [edit, {"not": FORMS[key]}]}
            rules.append({"if": _has_base(key), "then": {"properties": {key: either}}})
    return whole | {"allOf": [*whole.get("allOf", ()), *rules]} if edits else whole


def portable(schema: Schema) -> dict[str, Any]:
    return {"$schema": DRAFT} | as_json(_with_edits(schema))
