"""The fields that a sheet's rows may have, on which import and export must agree."""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache

from gearbook.core.base.problems import Refused
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import shown, slug
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.sheets import Row

TEXT = Shape([{"type": "string"}])
RULE_HEADINGS = [{"answers"}, {"amends"}, *({"for", key} for key in ("value", "each", "message", "cases"))]
"""A sheet with all the headings of one of these sets holds rules."""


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


def _is_modifier(game: Game, row: Mapping[str, str]) -> bool:
    kinds = re.findall(r"[^\s,\[\]]+", row.get("for", ""))
    has_only_its_fields = row.keys() <= {*game.schemas["modifiers"].shape.fields, "file"}
    is_for_equipment = set(kinds) <= {*game.equipment} if kinds else "based_on" in row
    edits_name_fields = all(":" in row[key] for key in row.keys() & {"sets", "becomes", "adds"})
    return has_only_its_fields and is_for_equipment and edits_name_fields


def require_rules(game: Game | None, kind: str, header: Row, rows: list[Row]) -> None:
    """A sheet for a kind of formulas may instead have skill checks, sea charts or a rulebook's upgrades."""
    headings = [slug(cell.text).replace("-", "_") for cell in header.cells]
    if game and kind == "modifiers" and "amends" not in headings:
        filled = ({key: row.at(n).text for n, key in enumerate(headings) if row.at(n)} for row in rows)
        has_rules = any(_is_modifier(game, row) for row in filled)
    else:
        has_rules = any(each <= {*headings} for each in RULE_HEADINGS)
    if not (game and has_rules):
        message = f"every game has the kind {shown(kind)}, for its formulas, and this sheet has none for one"
        raise Refused(message, f"import it under another name, such as {shown(f'own-{kind}')}")
