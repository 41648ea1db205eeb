import os
from itertools import filterfalse

import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.tools.init import addresses, bases
from gearbook.tools.init.new_project import HARMLESS, start


@click.command("init")
@click.argument("folder", metavar="DIR")
@click.option(
    "--extends",
    metavar="GAME",
    help="Start house rules for a game or pack that comes with Gearbook, or for the one in this folder.",
)
@click.option(
    "--from",
    "address",
    metavar="ADDRESS",
    help="The public git repository, wheel or archive from which the workflows install Gearbook.",
)
@click.pass_obj
def command(here: WorkingFolder, folder: str, extends: str | None, address: str | None) -> None:
    """Start a rules repository in a new or empty folder.

    It has a small example game, editor settings, GitHub workflows and a README. The folder may be a fresh
    clone. Without --from, the workflows install Gearbook from the address that this one came from, or else
    from a copy that is kept in the repository.

    In a subfolder of a git repository, the workflows go into the repository's own .github/, and replace
    nothing there.

    --extends takes the folder of a rules repository, or FOLDER/catalog/GAME for one of its games or packs.
    That is copied, with all that it extends and its licence, and `gearbook update` keeps the copy current.
    """
    root, name = (here.folder / folder).resolve(), visible(normalized(folder))
    if root.exists() and not root.is_dir():
        raise Refused(f"{name} is a file; name a new or empty folder")
    if root.exists() and (found := sorted(filterfalse(HARMLESS.fullmatch, os.listdir(root)))):
        raise Refused(
            f"{name} is not empty: it has {visible(normalized(found[0]))}. Name a new or empty folder"
        )
    address = addresses.installed_from() if address is None else addresses.given(address)
    base = None if extends is None else bases.named(here.folder, extends)
    done = start(root, base, address)
    what = f"house rules for {base.game.id}" if base else "an example game"
    click.echo(f"Started {name}, with {what} in catalog/{done.game}/.")
    if base and base.folder:
        for credit in base.credits:
            click.echo(f"It has a copy of {visible(credit)}.")
        click.echo("Commit the copy too. To keep up with its repository, run `gearbook update`.")
    if base and base.game.optional:
        click.echo(f"{base.game.id} is optional, so your pack too is off until it is chosen.")
    if done.outside:
        click.echo("GitHub reads only the .github/ at the top of a repository, so these went there:")
        click.echo("\n".join(f"  {visible(file)}" for file in done.outside))
    for note in done.notes:
        click.echo(visible(note))
    click.echo(f"Its workflows install Gearbook from {done.source}.")
    if ".gitignore" not in done.files:
        click.echo("Your .gitignore is as it was. Add the line /build/ to it, to keep the site out of git.")
    click.echo(f"Its {done.guide} says more. Next, in that folder:")
    click.echo("  gearbook check\n  gearbook serve")
    if not base:
        click.echo("  gearbook import YOUR-SHEET.csv my-game/weapons")
