"""The other places that must be renamed along with one, since they share a formula, a total or a schema."""

from collections.abc import Iterable, Iterator

from gearbook.core.catalog import Catalog
from gearbook.core.formulas.rules import Check, Modifier, Procedure, Stat
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.rename.fields.places import Place, Places, Written
from gearbook.tools.rename.fields.request import Request, items_of, shape_at


def _names_plainly(rule: Procedure, key: str) -> bool:
    """Whether a rule has the field in a part that is no formula, or is a stat of that name."""
    if isinstance(rule, Modifier):
        fields = rule.entry.fields
        removed = (
            next(iter(each), "") if isinstance(each, dict) else each for each in fields.get("removes", ())
        )
        named = (*fields.get("sets", ()), *fields.get("becomes", ()), *fields.get("adds", ()), *removed)
        return key in (each.partition(".")[0] for each in named)
    if isinstance(rule, Check):
        return any(key in rule.entry.fields.get(part, ()) for part in ("also", "fails", "passes"))
    return isinstance(rule, Stat) and rule.name == key


def _by_rules(view: Catalog, game: Game, key: str) -> Iterator[Iterable[str]]:
    for rule, kinds in view.rulebook.library.kinds.items():
        if rule.entry and rule.entry.game.base is game.base:
            yield from (read for name, read in rule.read_together if name == key)
            if _names_plainly(rule, key):
                yield kinds


def _by_totals(view: Catalog, game: Game, key: str) -> set[str]:
    """A loadout adds up the things of any kind, by their field or their stat of that name."""
    found, with_stat = set[str](), set[str]()
    for each in (each for each in view.games.values() if each.base is game.base):
        for kind in each.equipment:
            if key in bundles.totalled(each.schemas[kind].shape):
                found.add(kind)
            elif key in view.rulebook.library.stats_for(each, [kind]):
                with_stat.add(kind)
    return found | with_stat if found else found


def _by_needs(view: Catalog, game: Game, key: str) -> Iterator[Iterable[str]]:
    """An entry that `needs` the field needs it in each kind that can list that entry."""

    def can_list(shape: Shape, entry: Entry) -> bool:
        return any(entry.kind in kinds_of(each) for f in shape.fields.values() for each in (f, f.item()))

    for entry in view.entries.values():
        if entry.game.base is game.base and key in entry.fields.get("needs", ()):
            yield [kind for kind, schema in entry.game.schemas.items() if can_list(schema.shape, entry)]


def _by_schemas(places: Places, request: Request) -> Iterator[Iterable[Place]]:
    users: dict[Written, list[Place]] = {}
    for place, parts in places.items():
        for part in parts:
            if not request.is_choice:
                if request.old in part.named("properties"):
                    users.setdefault(part, []).append(place.within(request.old))
                beside = (*part.texts("x-at-most"), *part.texts("x-repeats"))
                if any(str(each.content).partition(".")[0] == request.old for each in beside):
                    users.setdefault(part, []).append(place.holder.within(request.old))
            elif any(each.content == request.old for each in (*part.texts("enum"), *part.texts("const"))):
                users.setdefault(part, []).append(place)
                for tie in part.texts("x-rows"):
                    table, _, column = str(tie.content).partition(".")
                    users[part].append(Place(f"tables/{table}", ("rows", column)))
    yield from users.values()


def _places_by_shape(view: Catalog, game: Game, places: Places) -> dict[Shape, Place]:
    family = (each for each in view.games.values() if each.base is game.base)
    return {items_of(shape_at(each, place)): place for each in family for place in places}


def naming_kind(views: list[Catalog], game: Game, places: Places, kind: str) -> list[Place]:
    """Those that have a kind's name as a choice, which a formula holds against a `kind_of`."""
    found = set[Place]()
    for view in views:
        compared = {shape for rule in view.rulebook.library.kinds for shape in rule.compared_with_kinds}
        shapes = _places_by_shape(view, game, places).items()
        found |= {place for shape, place in shapes if shape in compared and kind in shape.choices}
    return sorted(found)


def _by_comparisons(view: Catalog, places: Places, request: Request) -> Iterator[set[Place]]:
    """As in `class in attribute.classes`, where each has a list of choices of its own."""
    shapes = _places_by_shape(view, request.game, places).items()
    place_of = {shape: place for shape, place in shapes if request.old in shape.choices or not shape.choices}
    for rule in view.rulebook.library.kinds:
        yield from ({place_of[shape] for shape in each if shape in place_of} for each in rule.compared)


def shared_with(views: list[Catalog], places: Places, request: Request) -> list[Place]:
    """The place of the request, and then the others. At some, the name may be a stat's and not a field's."""
    game, groups = request.game, [{*each} for each in _by_schemas(places, request)]
    first = request.place.keys[0]
    for view in views:
        kinds = [*_by_rules(view, game, first)]
        if request.is_choice:
            groups += _by_comparisons(view, places, request)
        elif not request.place.keys[1:]:
            kinds += [_by_totals(view, game, first), *_by_needs(view, game, first)]
        groups += ({Place(kind, request.place.keys) for kind in each} for each in kinds)
    found = [request.place]
    for place in found:
        found += sorted({each for group in groups if place in group for each in group}.difference(found))
    return found
