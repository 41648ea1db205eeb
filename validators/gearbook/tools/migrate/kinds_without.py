"""A project's kinds, as if Gearbook and its games lacked the names that the project has for its own."""

from collections.abc import Iterable

from gearbook.core.checks.migration.taken_names import GAINED_FIELDS, TakenName
from gearbook.core.model.games import Game
from gearbook.core.model.kinds import Kinds
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.parts import Part


def _without(part: Part, keys: set[str | None]) -> Part:
    return part | {
        "properties": {key: each for key, each in part.get("properties", {}).items() if key not in keys}
    }


class KindsWithout(Kinds):
    def __init__(self, taken: list[TakenName]) -> None:
        super().__init__([])
        self._taken = taken

    def _load(self, file: str) -> tuple[Schema | None, list[Part]]:
        schema, written = super()._load(file)
        if schema and (keys := {each.field for each in self._taken if each.rival == file and each.field}):
            own = _without(schema.own, {GAINED_FIELDS.get(file)} & keys)
            schema = Schema(file, own, _without(self._common, {*keys}))
        return schema, written

    def _inherited(self, game: Game) -> dict[str, Schema]:
        own = {each.kind for each in self._taken if each.game.id == game.id and not each.field}
        return {kind: schema for kind, schema in super()._inherited(game).items() if kind not in own}

    def give_to(self, games: Iterable[Game], in_use: set[str]) -> None:
        super().give_to(games, in_use)
        self.own_schemas.clear()  # so that no name is found taken again
