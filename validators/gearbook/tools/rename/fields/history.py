"""An earlier revision with the fields and choices renamed that have been since, so that each is told once."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.catalog import Catalog, read
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.values import present, title
from gearbook.tools.diff import revisions
from gearbook.tools.diff.schemas import Renaming
from gearbook.tools.files.writer import Writer
from gearbook.tools.rename.fields.places import Place
from gearbook.tools.rename.fields.plan import draft
from gearbook.tools.rename.fields.request import Request, items_of, shape_at

MOST_NESTED = 4


def _recorded(game: Game, place: Place, shape: Shape) -> Iterator[tuple[Request, Shape]]:
    """Each rename that a schema tells of, with the field as it is now. A field comes before what is in it."""
    holder = items_of(shape)
    for old, new in holder.former_fields.items():
        yield Request(game, place.within(old), old, new, False), holder.fields[new]
    for old, new in holder.former_choices.items():
        yield Request(game, place, old, new, True), holder
    if len(place.keys) < MOST_NESTED:
        for key, field in holder.fields.items():
            yield from _recorded(game, place.within(key), field)


def _in_words(request: Request, was: Shape, now: Shape) -> Renaming:
    game, place, old, new = request.game.id, request.place, request.old, request.new
    if request.is_choice:
        return Renaming(game, f"{place}={old}", new, present(old, was).text, present(new, now).text)
    return Renaming(game, str(place), new, title(was, old), title(now, new))


def _replay(now: Catalog, told: list[Renaming], root: Path) -> None:
    """One that cannot be made there is left to show in each entry."""
    then = None
    for game in now.all_games.values():
        for kind, schema in game.schemas.items():
            for recorded, field in _recorded(game, Place(kind), schema.shape):
                then = then or read(root)
                if not (earlier := then.all_games.get(game.id)):
                    continue
                kinds = (each for each in (kind, *schema.shape.former_names) if each in earlier.schemas)
                place = recorded.place._replace(kind=next(kinds, kind))
                was = shape_at(earlier, place)
                if recorded.is_choice:
                    was = items_of(was)
                if recorded.old in was.choices if recorded.is_choice else was.parts:
                    request = Request(earlier, place, recorded.old, recorded.new, recorded.is_choice)
                    with suppress(Refused, Lacks):
                        Writer(root).write(draft(then, request).changes)
                        told.append(_in_words(recorded, was, field))
                        then = None


def catalog_at(now: Catalog, commit: str) -> tuple[Catalog | None, list[Renaming]]:
    told: list[Renaming] = []
    return revisions.catalog_at(now.root, commit, partial(_replay, now, told)), told
