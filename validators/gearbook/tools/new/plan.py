"""Which file a new entry gets, and whether it is an entry of its own or an amendment."""

from dataclasses import dataclass

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.signs import signed_slug, signs
from gearbook.core.base.words import is_name, shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files.file_names import file_name, file_name_in, file_of, refuse_taken
from gearbook.tools.files.mentions import with_withdrawn
from gearbook.tools.new.amendment_template import amendment_template
from gearbook.tools.new.entry_template import entry_template


@dataclass(frozen=True)
class Plan:
    """`amends` is the id of the entry that the file changes, if it is an amendment."""

    file: str
    text: str
    amends: str | None = None


def find_game(catalog: Catalog, id: str) -> Game:
    own = {game.id: game for game in catalog.all_games.values() if not game.document.shipped}
    if id in own:
        return own[id]
    if id in catalog.all_games:
        packs = [pack.id for pack in own.values() if catalog.all_games[id] in pack.lineage]
        raise Refused(
            f"{id} comes with Gearbook; for an entry or a house rule of your own, {suggestion('', packs)}"
        )
    if any(error.file.startswith(f"catalog/{id}/") for error in catalog.errors):
        raise Lacks(f"catalog/{id}/game.yaml has a mistake; run `gearbook check`", broken=True)
    raise Refused(f"there is no game {shown(id)}; {suggestion(id, own)}")


def _inherited(catalog: Catalog, game: Game, kind: str, name: str, title: str) -> Entry | None:
    """The entry of a game or pack beneath this one that has this NAME, or else this title."""
    view = catalog.with_pack(game.id)
    every = with_withdrawn(view)
    kin = (entry for entry in every.values() if entry.kind == kind and entry.game in game.lineage)
    titled = (entry for entry in kin if signed_slug(entry.name) == signed_slug(title))
    id = view.entries.find_id(game.id, [kind], name)
    entry = every.get(id) if id else next(titled, None)
    return entry if entry and entry.game is not game and entry.game.shares(entry.schema_key, game) else None


def _plan_amendment(catalog: Catalog, game: Game, entry: Entry) -> Plan:
    own = (document.file for document in entry.documents if document.game == game.id)
    if taken := next(own, file_of(catalog, game.id, entry.kind, entry.slug)):
        raise Refused(f"{taken} already exists; edit it, or choose another name")
    file = f"catalog/{game.id}/{entry.kind}/{entry.slug}.yaml"
    return Plan(file, amendment_template(entry, game.schemas[entry.schema_key]), entry.id)


def _find_schema(catalog: Catalog, game: Game, kind: str, name: str) -> Schema:
    key = f"tables/{name}" if kind == "tables" else kind
    if key in game.schemas:
        return game.schemas[key]
    files = [f"schemas/{each.id}/{key}.schema.json" for each in game.lineage]
    if broken := [error.file for error in catalog.errors if error.file in files]:
        raise Lacks(f"{broken[0]} has a mistake; run `gearbook check`", broken=True)
    if kind == "tables":
        raise Refused(f"each table has a schema of its own, so add {files[0]} first")
    kinds = sorted({each.partition("/")[0] for each in game.schemas})
    lead = f"{game.id} has no kind {shown(kind)}" if kind else "give a kind too, as in GAME/KIND"
    raise Refused(f"{lead}; {suggestion(kind, kinds)}")


def plan_entry(catalog: Catalog, game: Game, kind: str, given: str) -> Plan:
    """`given` is the entry's title, or its file's name."""
    kind = game.present_kind(kind)
    if is_name(given) and not signs(given):
        name, title = file_name(given), " ".join(word.capitalize() for word in given.split("-"))
    else:
        name, title = file_name_in(catalog, game, kind, given), given
    if entry := _inherited(catalog, game, kind, name, given):
        return _plan_amendment(catalog, game, entry)
    schema = _find_schema(catalog, game, kind, name)
    refuse_taken(catalog.home_of(game.id), game, kind, name)
    return Plan(f"catalog/{game.id}/{kind}/{name}.yaml", entry_template(schema, title))
