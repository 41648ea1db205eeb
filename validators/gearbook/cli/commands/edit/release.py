import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import visible
from gearbook.tools.release.plan import find_game, plan_release


@click.command("release")
@click.argument("id", metavar="GAME")
@click.argument("version")
@click.option("--since", metavar="REV", required=True, help="The last release's git tag, branch or commit.")
@click.option("--dry-run", is_flag=True, help="Print the draft, and write nothing.")
@click.pass_obj
def command(here: WorkingFolder, id: str, version: str, since: str, dry_run: bool) -> None:
    """Give a game or pack a new version, and draft its changes in players' words.

    It sets `version` in game.yaml, and starts that version's part at the top of CHANGES.md, for you to edit.
    The site shows that file as "What's new".
    """
    catalog, writer = here.load_to_change()
    game = find_game(catalog, normalized(id).replace("\\", "/").removeprefix("catalog/").rstrip("/"))
    version = normalized(version).strip()
    if not (release := plan_release(catalog, game, version, since)):
        click.echo(visible(f"Nothing in {game.name} has changed for players since {since}."))
        click.echo("Nothing was written. To give it a version anyway, type `version` in its game.yaml.")
        return
    if not dry_run:
        writer.write(release.changes)
    for line in release.part.split("\n"):
        click.echo(visible(line))
    if release.caution:
        click.echo(visible(f"note: the draft may lack something, since {release.caution}"), err=True)
    if dry_run:
        click.echo(
            visible(f"Nothing was written. Without --dry-run, this goes at the top of {release.file}.")
        )
    else:
        click.echo(visible(f"{game.name} is now at version {version}. Edit the draft in {release.file}."))
