"""A file schema as plain JSON that stands alone, for editors and other validators."""

from collections import Counter
from typing import Any

from gearbook.core.file_schema import Schema, map_inner
from gearbook.core.notation import DICE
from gearbook.core.schemas import DRAFT


def portable(schema: Schema) -> dict[str, Any]:
    """Inlining leaves cycles and shared parts; they become `$defs` again."""
    root, uses = schema.file_schema, Counter[int]()
    names: dict[int, str] = {}
    definitions: dict[str, Any] = {}

    def count(part: Any) -> None:
        if isinstance(part, dict):
            uses[id(part)] += 1
            if uses[id(part)] == 1:
                map_inner(part, count)

    def copy(part: dict[str, Any]) -> dict[str, Any]:
        copied = map_inner(part, refer)
        if copied.get("format") == "dice" and "pattern" not in copied:  # no one else knows this format
            copied |= {"pattern": DICE, "patternErrorMessage": "dice, such as d6 or 2d6+1"}
        return copied

    def refer(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if uses[id(part)] == 1 or not any(
            isinstance(value, dict | list)
            for key, value in part.items()
            if key not in ("enum", "examples", "type")
        ):
            return copy(part)
        if id(part) not in names:
            name = names[id(part)] = f"shared-{len(names) + 1}"
            definitions[name] = copy(part)
        return {"$ref": f"#/$defs/{names[id(part)]}"}

    count(root)
    body = copy(root)
    return {"$schema": DRAFT} | body | ({"$defs": definitions} if definitions else {})
