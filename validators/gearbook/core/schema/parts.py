"""Going through the schemas inside a schema."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from gearbook.core.base.dice import DICE_PATTERN

Part = dict[str, Any]
"""A schema that is not just `true` or `false`."""

ANNOTATIONS = {"title", "description", "examples", "default", "$comment", "deprecated", "patternErrorMessage"}
ONE = {"not", "if", "then", "else", "items", "contains", "additionalProperties", "propertyNames"}
ONE |= {"unevaluatedItems", "unevaluatedProperties", "contentSchema"}
LISTED = {"allOf", "anyOf", "oneOf", "prefixItems"}
NAMED = {"properties", "patternProperties", "dependentSchemas", "$defs", "definitions"}
IN_PLACE = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "dependentSchemas"}
"""Keywords whose schemas describe the value itself, not something inside it."""
HOLDERS = ONE | LISTED | NAMED


def map_inner(schema: Part, change: Callable[[Any], Any], keywords: set[str] = HOLDERS) -> Part:
    """A copy of a schema, with `change` applied to the schemas directly under these keywords."""
    copy = dict(schema)
    for keyword in filter(keywords.__contains__, schema):
        inner = schema[keyword]
        if keyword in NAMED:
            copy[keyword] = {name: change(each) for name, each in inner.items()}
        else:
            copy[keyword] = [change(each) for each in inner] if keyword in LISTED else change(inner)
    return copy


def mentioned(schema: Any) -> list[str]:
    """The fields that a schema names, itself or in its branches."""
    if not isinstance(schema, dict):
        return []
    keys = [*schema.get("properties", ()), *schema.get("required", ())]
    map_inner(schema, lambda inner: keys.extend(mentioned(inner)), IN_PLACE)
    return list(dict.fromkeys(keys))


def parts_of(schema: Any) -> Iterator[Part]:
    """A schema and every one inside it, once for each place where it is used."""
    opened, waiting = set(), [schema]
    while waiting:
        if isinstance(part := waiting.pop(), dict):
            yield part
            if id(part) not in opened and not HOLDERS.isdisjoint(part):
                opened.add(id(part))
                map_inner(part, waiting.append)


def as_json(schema: Part) -> Part:
    """An inlined schema as plain JSON for any validator: its cycles and shared parts become `$defs` again."""
    uses, names, definitions = Counter(map(id, parts_of(schema))), dict[int, str](), {}

    def copy(part: Part) -> Part:
        copied = map_inner(part, refer)
        if copied.get("format") == "dice":  # no one else knows this format
            dice = {"pattern": DICE_PATTERN, "patternErrorMessage": "dice, such as d6 or 2d6+1"}
            copied |= {"allOf": [*copied.get("allOf", ()), dice]} if "pattern" in copied else dice
        return copied

    def refer(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if uses[id(part)] == 1 or not part.keys() & HOLDERS:
            return copy(part)
        if id(part) not in names:
            name = names[id(part)] = f"shared-{len(names) + 1}"
            definitions[name] = copy(part)
        return {"$ref": f"#/$defs/{names[id(part)]}"}

    return copy(schema) | ({"$defs": definitions} if definitions else {})
