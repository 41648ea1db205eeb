"""What import and export must agree on: the shape of a kind's rows, their cells, and their files' names."""

import json
import re
from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.signs import name_among, signed_slug, signs
from gearbook.core.base.words import slug, typed
from gearbook.core.model.games import Game
from gearbook.core.reading.folders import RESERVED
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files import yaml_text
from gearbook.tools.import_ import cells
from gearbook.tools.import_.sheets import Cell, Row, Unclear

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


def cell_text(value: Any, shape: Shape) -> str:
    """A list is written with commas wherever that reads back the same, and otherwise in brackets."""
    if isinstance(value, str):
        return cells.exactly(value, shape)
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        text = ", ".join(map(typed, value))
        with suppress(Unclear):
            back = cells.meaning(Cell(text), shape, cells.Context())
            same = isinstance(back, list) and json.dumps(back) == json.dumps(value)
            if same and not cells.RETYPED.fullmatch(text):
                return text
    return yaml_text.inline(value)


def _is_modifier(game: Game, row: Mapping[str, str]) -> bool:
    kinds = re.findall(r"[^\s,\[\]]+", row.get("for", ""))
    return (
        row.keys() <= {*game.schemas["modifiers"].shape.fields, "file"}
        and (set(kinds) <= {*game.equipment} if kinds else "based_on" in row)
        and all(":" in row[key] for key in row.keys() & {"sets", "becomes", "adds"})
    )


def has_formulas(game: Game | None, kind: str, header: Row, rows: list[Row]) -> bool:
    """Whether a sheet has rules, rather than skill checks, sea charts or a rulebook's list of upgrades."""
    headings = [slug(cell.text).replace("-", "_") for cell in header.cells]
    if game and kind == "modifiers" and kind in game.formula_kinds and "amends" not in headings:
        filled = ({key: row.at(n).text for n, key in enumerate(headings) if row.at(n)} for row in rows)
        return any(_is_modifier(game, row) for row in filled)
    return any(each <= {*headings} for each in OF_FORMULAS)


def _amended(fields: Mapping[str, Any]) -> str:
    return slug(str(fields.get("amends", "")).rpartition("/")[2])


def identity(fields: Mapping[str, Any]) -> str:
    """What a row has in common with its entry, however each spells the name."""
    return _amended(fields) or signed_slug(str(fields.get("name", "")))


def file_name(fields: Mapping[str, Any]) -> str:
    """The usual NAME of a file with these fields; empty if they give none."""
    name = _amended(fields) or slug(str(fields.get("name", "")))
    return f"{name}-1" if RESERVED.fullmatch(name) else name


def file_names(new: Collection[str], titles: Mapping[str, str]) -> dict[str, str]:
    """The NAME for each `new` title, beside the `titles` that files have.

    Where only signs tell new ones apart, all are spelled out, so that the order of rows does not matter.
    """
    usual = {title: file_name({"name": title}) for title in new}
    rivals = Counter({signed_slug(title): name for title, name in usual.items()}.values())
    return {
        title: name_among(title, signed_slug(title) if rivals[name] > 1 and signs(title) else name, titles)
        for title, name in usual.items()
    }
