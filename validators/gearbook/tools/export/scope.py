"""What `GAME[/KIND]` takes in, whatever the format."""

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.views.kind_tables import rows_of


def scope_of(catalog: Catalog, scope: str) -> tuple[Game, str]:
    """The game and the kind, if any, that `GAME[/KIND]` names."""
    id, _, kind = scope.partition("/")
    if id in catalog.all_games and id not in catalog.games:
        raise Refused(f"{id} is a pack that --pack or --source-only leaves out; try again without that")
    if id not in catalog.games:
        raise Refused(f"there is no game {shown(id)}; {suggestion(id, catalog.all_games)}")
    game = catalog.games[id]
    kind = game.present_kind(kind)
    kinds = sorted({name.split("/")[0] for name in game.schemas})
    if kind and kind not in kinds:
        raise Refused(f"{id} has no kind {shown(kind)}; {suggestion(kind, kinds)}")
    return game, kind


def own_entries(catalog: Catalog, game: Game, kind: str) -> list[Entry]:
    """The entries that a game or pack adds or amends; of one kind, or with none named of all."""
    return [
        e
        for e in entries_with_packs(catalog, game, kind)
        if any(file.game == game.id for file in e.documents)
    ]


def entries_with_packs(catalog: Catalog, game: Game, kind: str) -> list[Entry]:
    """Its own, and those of the packs that extend it."""
    above = {each.id for each in catalog.games.values() if game in each.lineage}
    entries = rows_of(catalog.entries, game, kind) if kind else catalog.entries.values()
    return [entry for entry in entries if any(document.game in above for document in entry.documents)]
