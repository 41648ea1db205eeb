"""The schemas, the game.yaml and the stub entries that a new kind needs."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from gearbook.core.base.problems import Lacks
from gearbook.core.model.games import Game
from gearbook.core.model.project import FORMAT
from gearbook.core.reading.schema_files import DRAFT
from gearbook.core.schema.parts import Part
from gearbook.tools.editor import game_schema
from gearbook.tools.files import yaml_text
from gearbook.tools.files.field_edits import edited
from gearbook.tools.files.json_edits import format_json
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.new_kind.inferred_schema import InferredSchema, title_of


def _schema_text(title: str, fields: Mapping[str, Part]) -> str:
    head = {"$schema": DRAFT, "title": title, "type": "object", "additionalProperties": False}
    return format_json(head | {"properties": fields}) + "\n"


def _first_worth(game: Game | None, measure: str) -> Fraction:
    """What game.yaml says that a measure's first unit is worth, which need not be 1."""
    worths: dict[str, Any] = {}
    if game:
        for each in reversed(game.lineage):
            worths |= each.fields.get("units", {}).get(measure, {})
    return Fraction(str(next(iter(worths.values()), 1)))


def _game_file(place: Destination, units: Mapping[str, Mapping[str, Fraction]]) -> dict[str, bytes]:
    game = place.game
    own = dict(game.document.fields.get("units", {})) if game else {}
    for measure, worths in units.items():
        first = _first_worth(game, measure)
        scaled = {unit: worth * first for unit, worth in worths.items()}
        typed = {unit: int(n) if n.denominator == 1 else str(n) for unit, n in scaled.items()}
        own[measure] = own.get(measure, {}) | typed
    sets = {"units": own} if units else {}
    if not game:
        fields = {"format": FORMAT, "name": title_of(place.game_id).title(), "license": "unknown"}
        return {f"catalog/{place.game_id}/game.yaml": yaml_text.document(fields | sets).encode()}
    if not sets:
        return {}
    return {game.document.file: place.resaved(game.document, edited(game.document, game_schema(), sets))}


def files_for(
    place: Destination, schema: InferredSchema, fields: Mapping[str, Part] | None
) -> dict[str, bytes]:
    """`fields` are those of the kind or the table, if that is new itself."""
    texts = {}
    if fields is not None:
        texts[place.schema_file(place.schema_key)] = _schema_text(title_of(place.table or place.kind), fields)
    for kind, stubs in schema.stubs.items():
        if not (place.game and kind in place.game.schemas):
            texts[place.schema_file(kind)] = _schema_text(title_of(kind), {})
        for name, stub in stubs.items():
            texts[f"catalog/{place.game_id}/{kind}/{name}.yaml"] = yaml_text.document(stub)
    # What is there although the catalog does not have it is broken, and is not ours to replace.
    there = [file for file in texts if path_of(place.catalog.root, file).exists()]
    if schemas := [file for file in there if file.startswith("schemas/")]:
        raise Lacks(f"{schemas[0]} is there, but is not in use; run `gearbook check`", broken=True)
    files = {file: text.encode() for file, text in texts.items() if file not in there}
    return _game_file(place, schema.new_units) | files
