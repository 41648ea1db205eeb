import re

import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import visible
from gearbook.tools.new.plan import find_game, plan_entry


# A word of a name may start with a minus, as in `Sword -1`.
@click.command("new", context_settings={"ignore_unknown_options": True})
@click.argument("place", metavar="GAME/KIND")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.pass_obj
def command(here: WorkingFolder, place: str, words: tuple[str, ...]) -> None:
    """Start an entry, from a template that explains each field.

    NAME is its title, such as "Miner's Pick", or its file's name, such as miners-pick. In a pack, the
    name of an entry that it inherits starts an amendment to that entry.
    """
    for word in (place, *words):
        if re.match(r"-+[^\W\d]", word):
            raise click.NoSuchOption(word)
    catalog, writer = here.load_to_change()
    game_id, _, kind = normalized(place).replace("\\", "/").removeprefix("catalog/").strip("/").partition("/")
    game = find_game(catalog, game_id)
    title = " ".join(normalized(" ".join(words)).removesuffix(".yaml").split())
    plan = plan_entry(catalog, game, kind, title)
    writer.write({plan.file: plan.text.encode()})
    if plan.amends:
        click.echo(
            f"Wrote {visible(plan.file)}, which amends {plan.amends}. Fill it in, then run `gearbook check`."
        )
        return
    click.echo(f"Wrote {visible(plan.file)}. Fill it in, then run `gearbook check`.")
    packs = [pack.id for pack in catalog.games.values() if game in pack.lineage[1:] and pack.is_house]
    if packs and not game.is_house and kind in game.equipment:
        note = f"note: {game.id} holds only what its authors state; your own inventions go in {packs[0]}"
        click.echo(note, err=True)
