import os

import click

from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.tools.init.starting import start


@click.command("init")
@click.argument("folder", metavar="DIR")
@click.option(
    "--extends", metavar="GAME", help="Start house rules for a game or pack that comes with Gearbook."
)
@click.pass_obj
def command(workplace: Workplace, folder: str, extends: str | None) -> None:
    """Start a rules repository in a new or empty folder.

    It has a small example game, editor settings, GitHub workflows and a README.
    """
    root, name = (workplace.folder / folder).resolve(), visible(as_text(folder))
    if root.exists() and not root.is_dir():
        raise Refused(f"{name} is a file; name a new or empty folder")
    if root.exists() and (found := sorted(os.listdir(root))):
        raise Refused(f"{name} is not empty: it has {visible(as_text(found[0]))}. Name a new or empty folder")
    files = start(root, extends and as_text(extends))
    game = next(file.rpartition("/")[0] for file in files if file.endswith("/game.yaml"))
    what = f"house rules for {extends}" if extends else "an example game"
    click.echo(f"Started {name}, with {what} in {game}/. Its README.md says more. Next, in that folder:")
    click.echo("  gearbook check\n  gearbook serve")
    if not extends:
        click.echo("  gearbook import YOUR-SHEET.csv my-game/weapons")
