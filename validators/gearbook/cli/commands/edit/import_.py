import csv
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction

import click

from gearbook.cli import reports, values
from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, visible
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_ import importing
from gearbook.tools.import_.columns import heading_of
from gearbook.tools.import_.destination import Destination, destination
from gearbook.tools.import_.importing import Plan
from gearbook.tools.import_.proposing import Proposal
from gearbook.tools.import_.sheets import Mistake, letters
from gearbook.tools.import_.tables import Layout

LONG_WORK = 20_000
"""A file of this many bytes takes long enough to want a progress bar."""
MOST_PLACES = 12


@contextmanager
def _progress(is_long: bool) -> Iterator[importing.Progress]:
    if not (is_long and sys.stderr.isatty()):
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        tasks = {"": bar.add_task("Opening the sheet", total=None)}

        def show(doing: str, done: int, total: int | None) -> None:
            if doing not in tasks:
                bar.remove_task(tasks.popitem()[1])
                tasks[doing] = bar.add_task(doing, total=total)
            bar.update(tasks[doing], completed=done)

        yield show


def _print_mistakes(plan: Plan, sheet: str) -> None:
    """A mistake that many rows share is told once, with all of them."""
    groups: dict[tuple[object, ...], list[Mistake]] = {}
    for mistake in plan.mistakes:
        groups.setdefault((mistake.column, mistake.message, mistake.help), []).append(mistake)
    for first, *others in groups.values():
        place = f"{sheet}, row {first.row}" if first.row else "--headings"
        if first.column is not None:
            heading = heading_of(plan.header.at(first.column))[:60]
            place += f", column {letters(first.column)}" + f" ({heading})" * bool(heading)
        if others:
            place += (
                f"; also row{'s' * (len(others) > 1)} {', '.join(str(m.row) for m in others[:MOST_PLACES])}"
            )
            place += f" and {len(others) - MOST_PLACES:,} more" * (len(others) > MOST_PLACES)
        severity = click.style(first.severity, fg=reports.COLOURS[first.severity], bold=True)
        click.echo(f"{severity}: {visible(first.message)}", err=True)
        click.echo(f"  {click.style('-->', fg='blue')} {visible(place)}", err=True)
        click.echo(f"  {click.style('help:', fg='cyan', bold=True)} {visible(first.help)}\n", err=True)
    if plan.elsewhere:
        click.echo("After the import there would be errors that no cell of the sheet has:\n", err=True)
        reports.print_problems(plan.elsewhere, err=True)


def _rate(unit: str, worth: Fraction, first: str) -> str:
    return f"{worth.denominator} {unit} = {worth.numerator} {first}"


def _print_proposal(place: Destination, proposal: Proposal) -> None:
    click.echo(f"{place.game_id}/{place.kind} has no schema yet. This one is inferred from the columns:")
    click.echo(
        values.labelled([(key, [visible(words)]) for key, words in [("name", "text"), *proposal.told]])
    )
    for measure, units in proposal.units.items():
        first = next(iter(proposal.declared[measure]))
        if rates := [_rate(unit, worth, first) for unit, worth in units.items() if unit != first]:
            click.echo(
                visible(f"For {measure}, game.yaml gets {', '.join(rates)}. Change that if yours differ.")
            )
    for kind in proposal.stubs:
        click.echo(
            f"Each of the {kind} shows its `summary` as a tooltip. Type them in, or import a sheet of "
            f"Name and Summary into {place.game_id}/{kind} with --force."
        )
    click.echo()


def _print_plan(place: Destination, plan: Plan, dry_run: bool) -> None:
    others = [file for file in plan.changes if not file.startswith((f"{place.folder}/", ".vscode/"))]
    for file in [*others, *plan.added] if dry_run else [f for f in others if f.count("/") < 3]:
        verb = "update" if path_of(place.catalog.root, file).exists() else "add"
        click.echo(f"  {verb:7} {visible(file)}")
    for file, difference in plan.replaced.items():
        click.echo(visible(f"  replace {file}: {difference}"))


def _fields(renamed: tuple[str, ...], skipped: tuple[str, ...]) -> dict[str, str | None]:
    fields: dict[str, str | None] = dict.fromkeys(map(as_text, skipped))
    for pair in map(as_text, renamed):
        heading, _, key = (part.strip() for part in pair.rpartition("="))
        if not (heading and key):
            raise Refused('--column takes a heading and a field, as in --column "Wt.=weight"')
        fields[heading] = key
    return fields


def _splits(given: tuple[str, ...]) -> dict[str, str]:
    parts = (as_text(each).partition("=") for each in given)
    return {heading.strip(): key.strip() for heading, _, key in parts}


def _headings(given: str | None) -> tuple[str, ...]:
    if given is None:
        return ()
    record = next(csv.reader([" ".join(as_text(given).split())], skipinitialspace=True))
    if not any(record):
        raise Refused("--headings takes a heading for each column, as in --headings Name,Damage,Price")
    return tuple(record)


@click.command("import")
@click.argument("file")
@click.argument("target", metavar="GAME/KIND")
@click.option("--dry-run", is_flag=True, help="Show the plan, and write nothing.")
@click.option("--force", is_flag=True, help="Replace entries that differ from their rows.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook that has several.")
@click.option("--headings", metavar="A,B,C", help="The headings, for a sheet that has none.")
@click.option(
    "--column", "renamed", metavar="HEADING=FIELD", multiple=True, help="Read a column as this field."
)
@click.option("--skip", "skipped", metavar="HEADING", multiple=True, help="Leave a column out.")
@click.option(
    "--split",
    "splits",
    metavar="HEADING[=FIELD]",
    multiple=True,
    help="Make two fields of a column such as `1d12 slashing`.",
)
@click.option(
    "--keep-row",
    "kept",
    metavar="NUMBER",
    type=int,
    multiple=True,
    help="Read a row as an entry, with its name as it stands.",
)
@click.option("--decimal", type=click.Choice(["point", "comma"]), help="How the sheet writes decimals.")
@click.option("--encoding", metavar="NAME", help="For a CSV or TSV file that is not UTF-8: cp1252, cp1250…")
@click.option(
    "--rate",
    "rates",
    metavar="RATE",
    multiple=True,
    help='For a new kind, the worth of a coin: "1 crown = 12 bits".',
)
@click.pass_obj
def command(
    workplace: Workplace,
    file: str,
    target: str,
    dry_run: bool,
    force: bool,
    sheet: str | None,
    headings: str | None,
    renamed: tuple[str, ...],
    skipped: tuple[str, ...],
    splits: tuple[str, ...],
    kept: tuple[int, ...],
    decimal: str | None,
    encoding: str | None,
    rates: tuple[str, ...],
) -> None:
    """Make an entry of each row of a CSV, TSV, .xlsx or .ods file: all rows, or none.

    A game or kind that does not exist yet is started, with a schema inferred from the columns.

    The limits are 10 MB (50 MB unpacked), 20,000 rows and 200 columns.
    """
    workplace.project()
    path = workplace.folder / file
    target = as_text(target).replace("\\", "/").removeprefix("catalog/").rstrip("/")
    mark = {"point": ".", "comma": ",", None: ""}[decimal]
    layout = Layout(_fields(renamed, skipped), _splits(splits), kept, _headings(headings))
    options = importing.Options(force, mark, layout, tuple(map(as_text, rates)))
    is_long = path.is_file() and path.stat().st_size > LONG_WORK
    with _progress(is_long) as progress:
        name = visible(as_text(file))
        read = importing.read_sheet(path, name, target.rpartition("/")[2], sheet and as_text(sheet), encoding)
        catalog, writer = workplace.load_to_change()
        place = destination(catalog, target)
        plan = importing.plan(place, read, options, progress)
    for note in plan.notes:
        click.echo(f"note: {visible(note)}", err=True)
    if plan.proposal and plan.is_sound:
        _print_proposal(place, plan.proposal)
    _print_mistakes(plan, read.name)
    if not plan.is_sound:
        errors = sum(mistake.severity == "error" for mistake in plan.mistakes) + len(plan.elsewhere)
        click.echo(f"Nothing was imported: {count(errors, 'error')}.", err=True)
        raise click.exceptions.Exit(1)
    _print_plan(place, plan, dry_run)
    if not dry_run:
        with _progress(is_long) as progress:
            progress("Writing the entries", 0, None)
            writer.write(plan.changes)
    counts = {"new": len(plan.added), "replaced": len(plan.replaced), "unchanged": plan.unchanged}
    counts["passed over"] = len(plan.passed_over)
    click.echo(
        f"{'Would import' if dry_run else 'Imported'} {count(sum(counts.values()), 'row')} "
        f"into {place.folder}/: {', '.join(f'{n:,} {word}' for word, n in counts.items() if n)}."
        + " Nothing was written."
        * dry_run
    )
