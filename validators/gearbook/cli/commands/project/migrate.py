import click

from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import count, visible
from gearbook.core.catalog import read
from gearbook.tools.files.writer import Writer
from gearbook.tools.init import copies
from gearbook.tools.migrate.plan import plan


@click.command("migrate")
@click.option("--dry-run", is_flag=True, help="Say what it would do, and write nothing.")
@click.pass_obj
def command(here: WorkingFolder, dry_run: bool) -> None:
    """Bring a project from an earlier release up to date, once, in its files.

    It says what it changes, and what it has to leave out. Other commands name it when it is needed.
    """
    root = here.project()
    writer = Writer(root)
    migrated = plan(read(root, here.processes))
    if not migrated.changes:
        click.echo("There is nothing to migrate: this project is up to date.")
        return
    changes = {**migrated.changes, **copies.record_after_migration(root, migrated.changes)}
    if not dry_run:
        writer.write(changes)
    for line in migrated.report:
        click.echo(visible(line))
    files = count(len(changes), "file")
    if dry_run:
        click.echo(f"Nothing was written. Without --dry-run, this writes {files}.")
    else:
        click.echo(f"Wrote {files}. Commit the change, and have any workflows install this Gearbook too.")
    if errors := migrated.catalog.errors:
        click.echo(f"After that, `gearbook check` still finds {count(len(errors), 'error')} to mend.")
