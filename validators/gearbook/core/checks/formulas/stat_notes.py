"""What a field or a derived stat says of itself: the rule that explains it, and the stats that it repeats.

Nothing is computed from these, so a dead one is only a warning.
"""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.problems import Mistake, former_name
from gearbook.core.base.words import shown, suggestion
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.compiler.names import present_key
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.kinds import Kinds
from gearbook.core.views.views import Views


def _dead_rule(library: Library, game: Game, name: str) -> Iterator[tuple[str, str]]:
    if not library.entries.find_id(game.id, ["rules"], name):
        message = f"there is no {shown(name)} among this game's rules"
        yield message, library.entries.suggest(game.id, ["rules"], name)


def _dead_stats(library: Library, game: Game, names: list[Any]) -> Iterator[tuple[str, str]]:
    known = {key for kind in game.equipment for key in game.schemas[kind].shape.fields}
    known |= library.stats_for(game, game.equipment).keys()
    for name in map(str, names):
        if (
            name not in known
            and name not in game.former_keys
            and not library.is_lost(game, name)
            and not game.broken_kinds
        ):
            yield f"this game has no field or derived stat {shown(name)}", suggestion(name, sorted(known))


def of_derived(library: Library, entry: Entry) -> Iterator[Mistake]:
    for key, dead in (("rule", _dead_rule), ("repeats", _dead_stats)):
        if key in entry.fields:
            game = library.entries.games[entry.set_by[key].game]
            for message, help in dead(library, game, entry.fields[key]):
                yield Mistake("unknown-reference", message, help, (key,), severity="warning")
    for n, name in enumerate(entry.fields.get("repeats", ())):
        game = library.entries.games[entry.game_of(("repeats", n))]
        kinds = next((kinds for rule, kinds in library.kinds.items() if rule.entry is entry), ())
        if (present := present_key(library, game, kinds, name)) != name:
            yield former_name(name, present, ("repeats", n))


def check_schemas(views: Views, kinds: Kinds) -> None:
    for game, part in kinds.own_parts:
        for keyword, form, dead in (("x-rule", str, _dead_rule), ("x-repeats", list, _dead_stats)):
            if isinstance(part.get(keyword), form):
                for found in dead(views.of(game if game.optional else None).library, game, part[keyword]):
                    kinds.doubt(part, keyword, *found)
