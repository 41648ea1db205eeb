import re

import click

from gearbook.cli.arguments import as_text
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.signs import signed_slug, signs
from gearbook.core.base.words import is_name, shown, suggestion, visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.tools.files.file_names import file_name, file_name_in, file_of, refuse_taken
from gearbook.tools.files.writer import Writer
from gearbook.tools.new import amendment, template


def _game(catalog: Catalog, id: str) -> Game:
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
    entries = catalog.with_pack(game.id).entries
    every = {**entries, **{id: entry for id, (entry, _) in entries.withdrawn.items()}}
    kin = (entry for entry in every.values() if entry.kind == kind and entry.game in game.lineage)
    titled = (entry for entry in kin if signed_slug(entry.name) == signed_slug(title))
    id = entries.find_id(game.id, [kind], name)
    entry = every.get(id) if id else next(titled, None)
    return entry if entry and entry.game is not game and entry.game.shares(entry.schema_key, game) else None


def _amend(catalog: Catalog, writer: Writer, game: Game, entry: Entry) -> None:
    own = (document.file for document in entry.documents if document.game == game.id)
    if file := next(own, file_of(catalog, game.id, entry.kind, entry.slug)):
        raise Refused(f"{file} already exists; edit it, or choose another name")
    file = f"catalog/{game.id}/{entry.kind}/{entry.slug}.yaml"
    writer.write({file: amendment(entry, game.schemas[entry.schema_key]).encode()})
    click.echo(f"Wrote {visible(file)}, which amends {entry.id}. Fill it in, then run `gearbook check`.")


# A word of a name may start with a minus, as in `Sword -1`.
@click.command("new", context_settings={"ignore_unknown_options": True})
@click.argument("place", metavar="GAME/KIND")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.pass_obj
def command(workplace: WorkingFolder, place: str, words: tuple[str, ...]) -> None:
    """Start an entry, from a template that explains each field.

    NAME is its title, such as "Miner's Pick", or its file's name, such as miners-pick. In a pack, the
    name of an entry that it inherits starts an amendment to that entry.
    """
    for word in (place, *words):
        if re.match(r"-+[^\W\d]", word):
            raise click.NoSuchOption(word)
    catalog, writer = workplace.load_to_change()
    game_id, _, kind = as_text(place).replace("\\", "/").removeprefix("catalog/").strip("/").partition("/")
    game, title = _game(catalog, game_id), " ".join(as_text(" ".join(words)).removesuffix(".yaml").split())
    is_title = not is_name(title) or bool(signs(title))
    name = file_name_in(catalog, game, kind, title) if is_title else file_name(title)
    if entry := _inherited(catalog, game, kind, name, title):
        return _amend(catalog, writer, game, entry)
    catalog = catalog.home_of(game.id)
    key = f"tables/{name}" if kind == "tables" else kind
    if key not in game.schemas:
        files = [f"schemas/{each.id}/{key}.schema.json" for each in game.lineage]
        if broken := [error.file for error in catalog.errors if error.file in files]:
            raise Lacks(f"{broken[0]} has a mistake; run `gearbook check`", broken=True)
        if kind == "tables":
            raise Refused(f"each table has a schema of its own, so add {files[0]} first")
        kinds = sorted({each.partition("/")[0] for each in game.schemas})
        lead = f"{game.id} has no kind {shown(kind)}" if kind else "give a kind too, as in GAME/KIND"
        raise Refused(f"{lead}; {suggestion(kind, kinds)}")
    refuse_taken(catalog, game, kind, name)
    if not is_title:
        title = " ".join(word.capitalize() for word in title.split("-"))
    file = f"catalog/{game.id}/{kind}/{name}.yaml"
    writer.write({file: template(game.schemas[key], title).encode()})
    click.echo(f"Wrote {visible(file)}. Fill it in, then run `gearbook check`.")
    packs = [pack.id for pack in catalog.games.values() if pack.extends is game]
    if packs and not game.extends and kind in game.equipment:
        note = f"note: {game.id} holds only what its authors state; your own inventions go in {packs[0]}"
        click.echo(note, err=True)
