"""What import and export must agree on: the shape of a kind's rows, and the name of each row's file."""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from gearbook.core.base.words import slug
from gearbook.core.files.folders import RESERVED, SHIPPED
from gearbook.core.model.entries import Game
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.sheets import Row

TEXT = Shape([{"type": "string"}])
OF_FORMULAS = [{"answers"}, {"amends"}, *({"for", key} for key in ("value", "each", "message", "cases"))]


@cache
def common() -> Part:
    """The schema of the fields that every entry may have."""
    schema: Part = json.loads((SHIPPED / "schemas/entry.schema.json").read_bytes())
    return schema


def schema_with(fields: Part) -> Schema:
    """That of a new kind with these fields of its own."""
    return Schema("", {"type": "object", "properties": fields, "additionalProperties": False}, common())


def shape_of(game: Game, kind: str, keys: Collection[object]) -> Shape:
    """Each table has a schema of its own, so the rows of `tables` share only the common fields.

    `adds` and the other edits are fields only in a sheet whose `keys` allow for variants or amendments.
    """
    schema = Schema("", {}, common()) if kind == "tables" else game.schemas[kind]
    return schema.for_file({key: "" for key in ("based_on", "amends") if key in keys}).shape


def _is_modifier(game: Game, cells: Mapping[str, str]) -> bool:
    kinds = re.findall(r"[^\s,\[\]]+", cells.get("for", ""))
    return (
        cells.keys() <= {*game.schemas["modifiers"].shape.fields, "file"}
        and (set(kinds) <= {*game.equipment} if kinds else "based_on" in cells)
        and all(":" in cells[key] for key in cells.keys() & {"sets", "becomes", "adds"})
    )


def has_formulas(game: Game | None, kind: str, header: Row, rows: list[Row]) -> bool:
    """Whether a sheet has rules, rather than skill checks, sea charts or a rulebook's list of upgrades."""
    headings = [slug(cell.text).replace("-", "_") for cell in header.cells]
    if game and kind == "modifiers" and kind in game.formula_kinds and "amends" not in headings:
        filled = ({key: row.at(n).text for n, key in enumerate(headings) if row.at(n)} for row in rows)
        return any(_is_modifier(game, cells) for cells in filled)
    return any(each <= {*headings} for each in OF_FORMULAS)


def file_name(fields: Mapping[str, Any]) -> str:
    """The NAME of a new file with these fields; empty if they give none."""
    name = slug(str(fields.get("amends", "")).rpartition("/")[2] or str(fields.get("name", "")))
    return f"{name}-1" if RESERVED.fullmatch(name) else name
