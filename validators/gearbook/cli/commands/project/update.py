import click

from gearbook.cli import reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, visible
from gearbook.tools.editor import SETTINGS, editor_changes
from gearbook.tools.files.writer import Writer
from gearbook.tools.init import bases, copies


@click.command("update")
@click.argument("folder", required=False)
@click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
@click.pass_obj
def command(here: WorkingFolder, folder: str | None, dry_run: bool) -> None:
    """Bring the game that `init --extends FOLDER` copied up to date with that folder.

    A file that you have changed or added is never replaced. Give FOLDER only if the original has moved.
    """
    root = here.project()
    writer = Writer(root)
    record = copies.record_of(root)
    source = here.folder / folder if folder else root / record.folder
    if not folder and not source.is_dir():
        raise Refused(
            f"{visible(record.game)} was copied from {visible(record.folder)}, which is not there; "
            "get that repository, and run `gearbook update FOLDER`"
        )
    base = bases.in_folder(source, folder or record.folder, record.game)
    if base.folder == root:
        raise Refused("that is this repository; name the folder of the original")
    changed, kept = copies.updates(root, record, base)
    for file in kept:
        click.echo(f"note: your change to {visible(file)} stays; it is safer in your own pack", err=True)
    files = [file for file in changed if file != copies.RECORD]
    for file in files:
        verb = "delete" if changed[file] is None else "update" if file in record.files else "add"
        click.echo(f"  {verb:7} {visible(file)}")
    if not dry_run:
        writer.write(changed)
    if not files or dry_run:
        click.echo("Nothing was written." if files else f"The copy of {base.game.id} is up to date.")
        return
    click.echo(f"Updated {count(len(files), 'file')}. `gearbook diff HEAD` says what that changes.")
    catalog, writer = here.load_to_change()
    if (root / SETTINGS).exists() and not any(e.file.startswith("schemas/") for e in catalog.errors):
        writer.write(editor_changes(catalog))
    if catalog.problems:
        reports.print_problems(catalog.problems)
        click.echo(reports.summary(catalog.problems, catalog.tally))
    if catalog.errors:
        raise click.exceptions.Exit(1)
