"""An import as it is printed: its progress, its problems, and what it does."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from gearbook.cli import layout, reports
from gearbook.core.base.problems import Problem
from gearbook.core.base.words import count, visible
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout.columns import heading_of
from gearbook.tools.import_.new_kind.inferred_schema import InferredSchema
from gearbook.tools.import_.plan import Plan, Progress
from gearbook.tools.import_.sheets import letters

MOST_PLACES = 12


@contextmanager
def progress_bar(is_long: bool) -> Iterator[Progress]:
    if not (is_long and sys.stderr.isatty()):
        yield lambda *_: None
        return
    import rich.progress
    from rich.console import Console

    with rich.progress.Progress(console=Console(stderr=True), transient=True) as bar:
        tasks = {"": bar.add_task("Opening the sheet", total=None)}

        def show(doing: str, done: int, total: int | None) -> None:
            if doing not in tasks:
                bar.remove_task(tasks.popitem()[1])
                tasks[doing] = bar.add_task(doing, total=total)
            bar.update(tasks[doing], completed=done)

        yield show


def _column(index: int, plan: Plan) -> str:
    cell = plan.header.at(index)
    heading = heading_of(cell)[:60]
    if cell.type == "section":
        return f", its subheading (--sections {heading})"
    if plan.has_records:
        return f", key {heading}" if heading else ""
    return f", column {letters(index)} ({heading})" if heading else f", column {letters(index)}"


def _place(first: Problem, others: list[Problem], plan: Plan) -> str:
    noun = plan.header.noun
    place = f"{first.file}, {noun} {first.line}" if first.line else "--headings"
    if first.column:
        place += _column(first.column - 1, plan)
    if others:
        numbers = ", ".join(str(other.line) for other in others[:MOST_PLACES])
        place += f"; also {noun} {numbers}" if len(others) == 1 else f"; also {noun}s {numbers}"
    if len(others) > MOST_PLACES:
        place += f" and {len(others) - MOST_PLACES:,} more"
    return place


def print_problems(plan: Plan) -> None:
    """A problem that many rows share is printed once, with all of them."""
    groups: dict[tuple[int, str, str], list[Problem]] = {}
    for problem in plan.problems:
        groups.setdefault((problem.column, problem.message, problem.help), []).append(problem)
    for first, *others in groups.values():
        severity = click.style(first.severity, fg=reports.COLOURS[first.severity], bold=True)
        place = _place(first, others, plan)
        click.echo(f"{severity}: {visible(first.message)}", err=True)
        click.echo(f"  {click.style('-->', fg='blue')} {visible(place)}", err=True)
        click.echo(f"  {click.style('help:', fg='cyan', bold=True)} {visible(first.help)}\n", err=True)
    if plan.elsewhere:
        click.echo("After the import there would be errors that no cell of the sheet has:\n", err=True)
        reports.print_problems(plan.elsewhere, err=True)


def print_schema(place: Destination, schema: InferredSchema) -> None:
    if schema.is_new:
        click.echo(
            f"{place.game_id}/{place.schema_key} has no schema yet. This one is inferred from the columns:"
        )
    else:
        click.echo(f"These are added to {place.game_id}/{place.schema_key}:")
    fields = [("name", "text"), *schema.in_words] if schema.is_new and not place.table else schema.in_words
    click.echo(layout.labelled([(key, [visible(words)]) for key, words in fields]))
    for measure, units in schema.new_units.items():
        first = next(iter(schema.declared[measure]))
        rates = [
            f"{worth.denominator} {unit} = {worth.numerator} {first}"
            for unit, worth in units.items()
            if unit != first
        ]
        if rates:
            click.echo(
                visible(f"For {measure}, game.yaml gets {', '.join(rates)}. Change that if yours differ.")
            )
    for kind in schema.stubs:
        click.echo(
            f"Each of the {kind} shows its `summary` as a tooltip. Type them in, or import a sheet of "
            f"Name and Summary into {place.game_id}/{kind} with --force."
        )
    click.echo()


def print_files(place: Destination, plan: Plan, dry_run: bool) -> None:
    """Only a dry run lists each new entry."""
    files = [file for file in plan.changes if not file.startswith((f"{place.folder}/", ".vscode/"))]
    if not dry_run:
        files = [file for file in files if file.startswith("schemas/") or file.count("/") < 3]
    if dry_run or place.table:
        files += plan.added
    for file in files:
        verb = "update" if path_of(place.catalog.root, file).exists() else "add"
        click.echo(f"  {verb:7} {visible(file)}")
    for file, difference in plan.amended.items():
        click.echo(visible(f"  amend   {file}: {difference}"))
    for file, difference in plan.replaced.items():
        click.echo(visible(f"  replace {file}: {difference}"))


def summary(place: Destination, plan: Plan, dry_run: bool) -> str:
    counts = {
        "new": len(plan.added),
        "amended": len(plan.amended),
        "replaced": len(plan.replaced),
        "unchanged": plan.unchanged,
        "passed over": len(plan.passed_over),
    }
    each = ", ".join(f"{number:,} {word}" for word, number in counts.items() if number)
    rows = f"{count(sum(counts.values()), 'row')} into {place.folder}/: {each}"
    if place.table:
        outcome = next(word for word, number in counts.items() if number)
        rows = f"{count(plan.table_rows, 'row')} into the table {place.game_id}/{place.schema_key}: {outcome}"
    return f"Would import {rows}. Nothing was written." if dry_run else f"Imported {rows}."
