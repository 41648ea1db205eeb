"""The rows of the manual's pages that are made from schemas."""

from collections.abc import Iterator
from dataclasses import dataclass

from gearbook.core.base.words import typed
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.new.field_notes import FORMULA_FORMS

TYPES = {
    "integer": "a whole number",
    "number": "a number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "object": "fields",
    "null": "nothing",
}
LIMITS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "over",
    "exclusiveMaximum": "under",
    "x-at-most": "at most",
    "x-unit": "in",
}


@dataclass(frozen=True)
class Field:
    path: str
    required: bool
    holds: str
    choices: list[str]
    description: str
    examples: list[str]


def _holds(shape: Shape, depth: int = 0) -> str:
    if kinds := kinds_of(shape):
        name = f"the name of one of the {' or '.join(kinds)}"
        return f"{name}, with a count" if shape.get("x-counts") else name
    if shape.choices:
        return "one of"
    if form := FORMULA_FORMS.get(shape.get("contentMediaType")):
        return form
    if measure := shape.get("x-measure"):
        return f"an amount of {measure}"
    if shape.get("format") == "dice":
        return "dice"
    if shape.get("contentMediaType") == "text/markdown":
        return "Markdown"
    types = shape.types - {"integer"} if "number" in shape.types else shape.types
    words = [TYPES[each] for each in TYPES if each in types]
    if types == {"array"} and shape.item().parts and depth < 2:
        words = [f"a list, each {_holds(shape.item(), depth + 1)}"]
    limits = [f"{word} {shape.get(key)}" for key, word in LIMITS.items() if shape.get(key) is not None]
    return ", ".join([shape.get("patternErrorMessage") or " or ".join(words) or "anything", *limits])


def fields(shape: Shape, prefix: str = "", seen: set[tuple[int, ...]] | None = None) -> Iterator[Field]:
    """Every field at every depth. Fields that recur, or that several share, are spelled out once."""
    seen = {tuple(map(id, shape.fields.values()))} if seen is None else seen
    for key, field in shape.fields.items():
        if not field.fields and field.field("").fields:
            inner, path = field.field(""), f"{prefix}{key}.NAME."
        elif field.item().parts:
            inner, path = field.item(), f"{prefix}{key}[]."
        else:
            inner, path = field, f"{prefix}{key}."
        choices = [typed(choice) for choice in field.choices or inner.choices]
        examples = [typed(example) for example in field.get("examples", ())]
        description = field.get("description", "")
        yield Field(prefix + key, key in shape.required, _holds(field), choices, description, examples)
        mark = tuple(id(part["properties"]) for part in inner.parts if "properties" in part)
        if mark not in seen:
            seen.add(mark)
            yield from fields(inner, path, seen)
