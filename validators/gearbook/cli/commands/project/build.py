from pathlib import Path

import click

from gearbook.cli import reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import count, visible
from gearbook.core.reading import folders
from gearbook.tools.files import output_folder


@click.command("build")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="Where the site goes: a new or empty folder, or one from an earlier build. [default: build/site]",
)
@click.pass_obj
def command(here: WorkingFolder, out: Path | None) -> None:
    """Check the catalog, and build its site.

    A catalog with errors is not built, and the last good site stays as it is.
    """
    from gearbook_site import builder, settings, site_folder
    from gearbook_site.pages import docs_folder

    root = here.project_or_shipped()
    chosen = settings.read(root)
    home = folders.find(here.folder) or here.folder
    folder = here.folder / out if out else home / chosen.site_dir
    output_folder.require_ours(folder, root)
    catalog = here.load(root)
    reports.print_problems(catalog.problems)
    click.echo(reports.summary(catalog.problems, catalog.tally))
    if catalog.errors:
        click.echo("error: the catalog has errors, so the site was not built", err=True)
        raise click.exceptions.Exit(1)
    for note in docs_folder.read(root, chosen).notes:
        click.echo(f"note: {visible(note)}", err=True)
    files = builder.render(catalog, chosen, here.processes)
    site_folder.publish(files, folder)
    click.echo(f"Built {count(sum(file.endswith('.html') for file in files), 'page')} in {folder}.")
