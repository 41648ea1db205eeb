import sys
from pathlib import Path

import click

from gearbook.cli import apply_reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.tools.apply.outcome import try_proposal
from gearbook.tools.apply.pasted_text import MAX_BYTES


@click.command("apply")
@click.argument("file")
@click.option("--dry-run", is_flag=True, help="Say what it would do, and write nothing.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown"]),
    default="text",
    help="How to print the answer. Markdown is for a pull request or a comment.",
)
@click.pass_obj
def command(here: WorkingFolder, file: str, dry_run: bool, form: str) -> None:
    """Write a proposal from the site's form into its entry's file, and say what it does to the game.

    FILE holds the proposal, with or without a code fence round it; - is standard input. Nothing is written
    if the result has a new error, or if the entry has changed since the proposal was made.

    A picture in the proposal is written beside the entry. Packs that only fill gaps give up their values for
    the fields that it sets.
    """
    here.project()  # before anyone pastes in vain
    if file == "-":
        if sys.stdin.isatty():
            click.echo("Paste the proposal, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", err=True)
        data = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with (here.folder / file).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    catalog, writer = here.load_to_change()
    outcome = try_proposal(catalog, data, "proposal" if file == "-" else Path(file).as_posix())
    if not dry_run:
        writer.write(outcome.changes)
    if form == "markdown":
        click.echo(apply_reports.as_markdown(outcome, dry_run))
    else:
        click.echo(apply_reports.as_text(outcome, dry_run))
    if outcome.is_refused:
        raise click.exceptions.Exit(1)
