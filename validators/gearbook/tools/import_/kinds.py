"""What import and export must agree on: the shape of a kind's rows, and the name of each row's file."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any

from gearbook.core.base.words import slug
from gearbook.core.files.folders import RESERVED, SHIPPED
from gearbook.core.model.entries import Game
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape

TEXT = Shape([{"type": "string"}])


@cache
def common() -> Part:
    """The schema of the fields that every entry may have."""
    schema: Part = json.loads((SHIPPED / "schemas/entry.schema.json").read_bytes())
    return schema


def schema_with(fields: Part) -> Schema:
    """That of a new kind with these fields of its own."""
    return Schema("", {"type": "object", "properties": fields, "additionalProperties": False}, common())


def shape_of(game: Game, kind: str) -> Shape:
    """Each table has a schema of its own, so the rows of `tables` share only the common fields."""
    return Schema("", {}, common()).shape if kind == "tables" else game.schemas[kind].shape


def file_name(fields: Mapping[str, Any]) -> str:
    """The NAME of a new file with these fields; empty if they give none."""
    name = slug(str(fields.get("amends", "")).rpartition("/")[2] or str(fields.get("name", "")))
    return f"{name}-1" if RESERVED.fullmatch(name) else name
