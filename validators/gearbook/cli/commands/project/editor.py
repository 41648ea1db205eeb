import click

from gearbook.cli import reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks
from gearbook.core.base.words import visible
from gearbook.tools.editor import editor_changes


@click.command("editor")
@click.pass_obj
def command(here: WorkingFolder) -> None:
    """Write VS Code's schema mapping into .vscode/, for completion, tooltips and squiggles.

    Run it after changing a schema or adding a game. Your other settings are kept.
    """
    catalog, writer = here.load_to_change()
    if errors := [e for e in catalog.errors if e.file.startswith("schemas/") or e.file.count("/") == 2]:
        reports.print_problems(errors, err=True)
        raise Lacks("mend the games and their schemas first; nothing was changed", broken=True)
    changed = editor_changes(catalog)
    writer.write(changed)
    for file, content in changed.items():
        click.echo(f"{'Deleted' if content is None else 'Wrote'} {visible(file)}")
    if not changed:
        click.echo("The files in .vscode/ are up to date.")
