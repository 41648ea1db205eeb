import click

from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import is_name, shown, suggestion, visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Game
from gearbook.tools.common import changes
from gearbook.tools.common.naming import file_name, refuse_taken
from gearbook.tools.new import template


def _game(catalog: Catalog, id: str) -> Game:
    own = {game.id: game for game in catalog.games.values() if not game.document.shipped}
    if id in own:
        return own[id]
    if id in catalog.games:
        packs = [pack.id for pack in own.values() if catalog.games[id] in pack.lineage]
        raise Refused(f"{id} comes with Gearbook; for an entry of your own, {suggestion('', packs)}")
    if any(error.file.startswith(f"catalog/{id}/") for error in catalog.errors):
        raise Lacks(f"catalog/{id}/game.yaml has a mistake; run `gearbook check`", broken=True)
    raise Refused(f"there is no game {shown(id)}; {suggestion(id, own)}")


@click.command("new")
@click.argument("place", metavar="GAME/KIND")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.pass_obj
def command(workplace: Workplace, place: str, words: tuple[str, ...]) -> None:
    """Start an entry, from a template that explains each field.

    NAME is its title, such as "Miner's Pick", or its file's name, such as miners-pick.
    """
    catalog = workplace.load(workplace.project())
    game_id, _, kind = as_text(place).replace("\\", "/").removeprefix("catalog/").strip("/").partition("/")
    game, title = _game(catalog, game_id), " ".join(as_text(" ".join(words)).removesuffix(".yaml").split())
    name = file_name(title)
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
    if is_name(title):
        title = " ".join(word.capitalize() for word in title.split("-"))
    file = f"catalog/{game.id}/{kind}/{name}.yaml"
    # A game with a rule of its own borrows none, so it gets those that it borrowed as files.
    own = catalog.rulebook.library.borrowed_by(game) if kind in game.formula_kinds else []
    texts = {entry.documents[0].file: entry.documents[0].source.text for entry in own}
    if file in texts:
        raise Refused(f"{game.id} has a rule called {shown(name)} already; choose another name")
    texts[file] = template(game.schemas[key], title)
    changes.apply(catalog.root, {file: text.encode() for file, text in texts.items()})
    if own:
        click.echo(f"Wrote the {len(own)} rules that {game.id} had borrowed from Gearbook into its folder.")
    click.echo(f"Wrote {visible(file)}. Fill it in, then run `gearbook check`.")
    packs = [pack.id for pack in catalog.games.values() if pack.extends is game]
    if packs and not game.extends and kind in game.equipment:
        note = f"note: {game.id} holds only what its authors state; your own inventions go in {packs[0]}"
        click.echo(note, err=True)
