"""The schema by which a stat, a part, a column, an answer or an input is shown."""

from typing import Any

from gearbook.core.schema.shapes import Shape

FORMATS: dict[str, dict[str, Any]] = {
    "sign": {"x-signed": True},
    "chance": {"x-percent": True},
    "title": {"x-labels": {}},
    "dice": {"format": "dice"},
}


def schema_of(fields: dict[str, Any]) -> dict[str, Any]:
    schema: dict[str, Any] = {
        key: fields[key] for key in ("title", "description", "type", "enum") if key in fields
    }
    schema |= {f"x-{key}": fields[key] for key in ("measure", "unit", "labels") if key in fields}
    schema |= {key: value for key, value in fields.items() if key.startswith("x-")}
    if "labels" in fields:
        schema.setdefault("enum", [*fields["labels"]])
    return FORMATS.get(fields.get("format", ""), {}) | schema


def titled_schema(key: str, fields: dict[str, Any]) -> dict[str, Any]:
    return {"title": key.replace("_", " ").capitalize()} | schema_of(fields)


def shape_of(key: str, fields: dict[str, Any]) -> Shape:
    return Shape([titled_schema(key, fields)])
