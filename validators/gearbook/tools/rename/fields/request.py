"""Which field or choice is to be renamed, and to what."""

import re
from dataclasses import dataclass

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.compiler.syntax import HABITS, JOINERS
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.tools.export.scope import scope_of
from gearbook.tools.rename.fields.places import Place

KEPT_WORDS = {*JOINERS, *HABITS, "not", "true", "false", "null", "entry"}


@dataclass(frozen=True)
class Request:
    """`old` is the field at `place`, or else one of its choices."""

    game: Game
    place: Place
    old: str
    new: str
    is_choice: bool


def shape_at(game: Game, place: Place) -> Shape:
    shape = game.schemas[place.kind].shape if place.kind in game.schemas else Shape([])
    for key in place.keys:
        shape = items_of(shape).fields.get(key, Shape([]))
    return shape


def items_of(shape: Shape) -> Shape:
    """A list's items, or else the value itself."""
    return shape.item() if shape.item().parts else shape


def _meant(catalog: Catalog, game: Game, holder: Place, key: str) -> str:
    """The help for a word that is none of the holder's fields."""
    shape = items_of(shape_at(game, holder))
    if key in shape.former_fields:
        return f"it is called {shown(shape.former_fields[key])} now"
    for stat in catalog.home_of(game.id).stats(game, holder.kind):
        if stat.entry and stat.name == key:
            return f"it is a derived stat, so rename its entry, {stat.entry.id}"
    choice = key.rpartition(":")[2]
    for name, field in shape.fields.items():
        if choice in items_of(field).choices:
            return f"for the choice, write {game.id}/{holder.within(name)}={choice}"
    return suggestion(key, shape.fields)


def _place(catalog: Catalog, game: Game, kind: str, path: str) -> Place:
    """A table's columns may be named without the `rows.` in front."""
    place, shape = Place(kind), Shape([game.schemas[kind].own])
    keys = [path] if path in shape.fields else path.split(".")
    if "/" in kind and keys[0] not in shape.fields:
        keys.insert(0, "rows")
    if keys[0] in game.schemas[kind].shared or ("/" in kind and keys == ["rows"]):
        raise Refused(f"{shown(keys[0])} is Gearbook's own field, so it cannot be renamed")
    for key in keys:
        holder = items_of(shape)
        if key not in holder.fields:
            help = _meant(catalog, game, place, key)
            raise Refused(f"{game.id}/{kind} has no field {shown('.'.join((*place.keys, key)))}", help)
        place, shape = place.within(key), holder.fields[key]
    return place


def refuse_missing_colon(catalog: Catalog, id: str, name: str) -> None:
    """A field after a dot, a slash or a space would be taken for a kind, an entry or the new name."""
    typed = re.fullmatch(r"([^/ ]+)/([^/. ]+)[./ ](\w+) (.+)", f"{id} {name}")
    if not typed or not (game := catalog.all_games.get(typed[1])):
        return
    _, kind, key, new = typed.groups()
    entries = catalog.home_of(game.id).entries
    is_entry = id in entries.known or id in entries.former
    if kind in game.equipment and key in game.schemas[kind].shape.fields and not is_entry:
        help = f"put a colon before it: `gearbook rename {game.id}/{kind}:{key} {new}`"
        raise Refused(f"{shown(key)} is a field", help)


def parse(catalog: Catalog, subject: str, new: str) -> Request:
    """`subject` is `GAME/KIND:FIELD`, or that with `=CHOICE`."""
    scope, _, rest = subject.partition(":")
    id, _, kind = scope.partition("/")
    game = scope_of(catalog.home_of(id), id)[0]
    kind = game.present_kind(kind)
    own = [*game.equipment, *(each for each in game.schemas if "/" in each)]
    if kind not in own:
        raise Refused(f"{id} has no kind {shown(kind)} with fields of its own", suggestion(kind, own))
    path, is_choice, choice = rest.partition("=")
    place = _place(catalog, game, kind, path)
    old = choice if is_choice else place.keys[-1]
    new = new.removeprefix(f"{scope}:").removeprefix(f"{path}=")
    if new == old:
        raise Refused(f"it is already called {shown(new)}")
    if is_choice:
        field = items_of(shape_at(game, place))
        choices = [each for each in field.choices if isinstance(each, str)]
        if not choices:
            raise Refused(f"{shown(path)} has no choices that are texts", "`gearbook set` changes values")
        if choice not in choices:
            present = field.former_choices.get(choice)
            help = f"it is called {shown(present)} now" if present else suggestion(choice, choices)
            raise Refused(f"{shown(choice)} is no choice of {shown(path)}", help)
        if not re.fullmatch(r"[^\W\d_][\w -]{0,59}(?<! )", new) or new.lower() in ("true", "false", "null"):
            help = "start with a letter, and use letters, digits, hyphens and spaces; `x-labels` has the rest"
            raise Refused(f"{shown(new)} cannot be a choice", help)
    elif not re.fullmatch(r"[^\W\d_]\w{0,59}", new) or new in KEPT_WORDS:
        help = "use letters, digits and `_`, as in `hit_points`; its `title` in the schema may be any words"
        raise Refused(f"a formula could not name a field {shown(new)}", help)
    return Request(game, place, old, new, bool(is_choice))
