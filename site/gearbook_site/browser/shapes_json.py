"""What a schema says of each value, as `shapes.js` takes it: enough to read it, show it and ask for it."""

from functools import lru_cache
from itertools import islice, product
from typing import Any

from gearbook.core.formulas.values import ABSENT, left_out
from gearbook.core.schema import sentences
from gearbook.core.schema.shapes import Shape, kinds_of

BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf")
NOTES = ("title", "description", "x-measure", "x-unit", "x-signed", "x-percent", "x-labels")
MARKS = ("counts", "key", "lot", "container", "repeats", "name", "at-most", "help")
MAX_DEPTH, MAX_BRANCHES = 6, 64


def notes(shape: Shape) -> dict[str, Any]:
    """Only what it takes to label a plain value and to put it in words."""
    return {key.removeprefix("x-"): shape.get(key) for key in NOTES if shape.get(key)}


def _is_drawn(shape: Shape) -> bool:
    """Whether it is one plain value, a list of like items, or a set of fields that all have names."""
    if "array" in shape.types:
        return shape.types == {"array"} and bool(shape.get("items")) and not shape.get("prefixItems")
    if "object" in shape.types:
        is_keyed = shape.get("patternProperties") or isinstance(shape.get("additionalProperties"), dict)
        return shape.types == {"object"} and bool(shape.fields) and not is_keyed
    return bool(shape.types)


def _own(shape: Shape) -> dict[str, Any]:
    numeric = [part for part in shape.maybe if part.get("type") in ("integer", "number")]
    sure = [*shape.sure]
    if len(numeric) == 1 and not shape.sure_types:
        sure += numeric
    keywords = (*BOUNDS, "maxItems", "default")
    found = notes(shape) | {word: part[word] for part in reversed(sure) for word in keywords if word in part}
    more: dict[str, Any] = {
        "types": sorted(shape.types),
        "choices": shape.choices,
        "capital": shape.get("x-labels") is not None,
        "ref": kinds_of(shape),
        "format": shape.get("format"),
        "required": shape.required,
        "sentence": [*map(vars, sentences.usable(shape.get("x-sentence")))],
        "examples": shape.get("examples"),
        "unique": shape.get("uniqueItems"),
        "markdown": shape.is_markdown,
        "counter": shape.is_counter,
        "closed": shape.closed,
        "barred": any(part.get("not") == {} for part in shape.sure),
        "undrawn": not _is_drawn(shape),
    } | {word: shape.get(f"x-{word}") for word in MARKS}
    return found | {key: each for key, each in more.items() if each}


def _branch(branch: dict[str, Any], every: list[Any]) -> dict[str, Any]:
    """With only the fields in which it differs. One that only other branches describe is `barred` too."""
    fields = {key: {"title": field.get("title"), "barred": True, "undrawn": True} for key, field in every}
    fields |= dict(branch.get("fields", ()))
    return branch | {"fields": [[key, field] for key, field in fields.items() if [key, field] not in every]}


def _field(shape: Shape, key: str, within: tuple[object, ...]) -> dict[str, Any]:
    """Its `usual` value is what a formula reads where it is left out."""
    field, usual = shape_to_json(shape.fields[key], within), left_out(shape, key)
    return field if usual is ABSENT else field | {"usual": usual}


@lru_cache(maxsize=4096)  # each choice of packs asks again
def shape_to_json(shape: Shape, outer: tuple[object, ...] = (), has_branches: bool = True) -> dict[str, Any]:
    """Each of its `branches` is for some values of its fields. One that is `cut` goes deeper than this."""
    mark = tuple(map(id, shape.parts))
    within = (*outer, mark)
    if len(outer) >= MAX_DEPTH or outer.count(mark) > 1:
        return _own(shape) | ({"cut": True, "undrawn": True} if shape.types & {"array", "object"} else {})
    other = shape.field("\0")
    more: dict[str, Any] = {
        "item": shape.get("items") and shape_to_json(shape.item(), within),
        "first": [shape_to_json(shape.item(n), within) for n in range(len(shape.get("prefixItems", ())))],
        "other": other.parts and shape_to_json(other, within),
        "fields": [[key, _field(shape, key, within)] for key in shape.fields],
    }
    deciders = {key: each for key in shape.deciders if (each := shape.field(key).choices)}
    if deciders and has_branches:
        every = islice(product(*deciders.values()), MAX_BRANCHES)
        more["branches"] = [
            [known, _branch(shape_to_json(shape.narrowed(known), outer, False), more["fields"])]
            for known in (dict(zip(deciders, values, strict=True)) for values in every)
        ]
    return _own(shape) | {key: each for key, each in more.items() if each}
