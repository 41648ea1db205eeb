import os
from pathlib import Path

import click

import gearbook
from gearbook.cli import reports
from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.problems import Refused


def _within(workplace: Workplace, root: Path, path: str) -> str:
    """A path as problems name it, with a `/` at its end."""
    whole = Path(os.path.abspath(workplace.folder / path))
    whole = whole.parent.resolve() / whole.name
    if not os.path.lexists(whole):
        raise Refused(f"there is no file or folder {path}")
    if not whole.is_relative_to(root):
        raise Refused(f"{path} is outside the project at {root}")
    return as_text("".join(f"{part}/" for part in whole.relative_to(root).parts))


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print the report."
)
@click.pass_obj
def command(workplace: Workplace, paths: tuple[str, ...], strict: bool, form: str) -> None:
    """Report every problem in the catalog.

    With paths, the whole catalog is still resolved, but only the problems in those files and folders count.
    """
    root = workplace.project()
    wanted = tuple(_within(workplace, root, path) for path in paths) or ("",)
    catalog = gearbook.load(root)
    problems = [problem for problem in catalog.problems if f"{problem.file}/".startswith(wanted)]
    if form == "json":
        reports.print_json({"entries": len(catalog.entries), "problems": [*map(reports.as_json, problems)]})
    else:
        reports.print_problems(problems)
        click.echo(reports.summary(problems, len(catalog.entries)))
    if elsewhere := len(catalog.problems) - len(problems):
        click.echo(f"note: other files have {reports.count(elsewhere, 'problem')}", err=True)
    if any(strict or problem.severity == "error" for problem in problems):
        raise click.exceptions.Exit(1)
