"""A copy of a shipped game that has none of its formulas would pass with all of its checks missing."""

import json
from collections.abc import Iterable, Iterator

from gearbook.core.base.problems import Problem
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.model.games import FORMULA_KINDS, Game

LEAST_ALIKE = 3
"""With fewer of the same fields, a kind is taken for someone's own that only has the same name."""


def _is_copy(game: Game) -> bool:
    """Whether it has a table, or a kind with several fields, of the shipped game of its name."""
    if not (SHIPPED / "catalog" / game.id / "checks").is_dir():
        return False
    for kind, schema in game.schemas.items():
        original = SHIPPED / "schemas" / game.id / f"{kind}.schema.json"
        if original.is_file():
            fields = json.loads(original.read_bytes()).get("properties", {})
            if kind.startswith("tables/") or len(fields.keys() & schema.shape.fields.keys()) >= LEAST_ALIKE:
                return True
    return False


def unmigrated(games: Iterable[Game], ids: Iterable[str]) -> list[Game]:
    """`ids` are those of all the project's files."""
    folders = {id.rpartition("/")[0] for id in ids}
    return [
        game
        for game in games
        if not game.extends
        and "formulas" not in {*game.fields, *game.document.faulty}
        and folders.isdisjoint(f"{game.id}/{kind}" for kind in FORMULA_KINDS if kind != "modifiers")
        and _is_copy(game)
    ]


def problems(games: Iterable[Game]) -> Iterator[Problem]:
    for game in games:
        message = f"{game.id} is from before a game's rules were formulas, so it has none of its checks"
        help = "run `gearbook migrate`, which writes them into its folder"
        yield game.document.problem("needs-migration", ("format",), message, help)
