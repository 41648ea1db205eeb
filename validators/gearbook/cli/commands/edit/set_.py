from collections.abc import Iterator
from itertools import islice

import click

from gearbook.cli import diff_reports, kind_arguments, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.kind_arguments import entries, reasons
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import count, shown, visible
from gearbook.core.model.entries import Entry
from gearbook.tools.files.writer import Writer
from gearbook.tools.set_.guards import MOST_NAMED, named
from gearbook.tools.set_.plan import Plan, plan_set
from gearbook.tools.typed_formulas import TypedFormulas

MOST_LINES = 60


def _names(rows: list[Entry]) -> str:
    return named([row.name for row in dict.fromkeys(rows)])


def _heading(plan: Plan, dry_run: bool) -> str:
    if not plan.selected:
        return "Nothing to change: no entry is selected."
    if not plan.changes:
        return f"Nothing to change in {entries(plan.selected)}."
    files = count(len(plan.changes), "file")
    return f"This would change {files}. Nothing was written." if dry_run else f"Changed {files}."


def _story(plan: Plan, dry_run: bool) -> Iterator[str]:
    lines = diff_reports.text_lines(plan.differences)
    yield from islice(lines, MOST_LINES)
    if next(lines, None) or not plan.is_all_told:
        rest = "" if dry_run else "; `gearbook diff HEAD` tells them all"
        yield f"  … and more{rest}."


def _notes(plan: Plan, kind: str) -> Iterator[str]:
    if plan.undecided:
        yield f"{entries(len(plan.undecided))} left alone, as --where is unknown ({reasons(plan.undecided)})."
    for key, unknowns in plan.results.unknown.items():
        why = reasons(unknowns)
        yield f"{entries(len(unknowns))} left alone, as the new {shown(key)} is unknown ({why})."
    for pack in plan.fillers:
        yield f"The pack {pack} has values for some of those; to change them, run it on {pack}/{kind} too."
    for key, rows in plan.results.null.items():
        yield f"{entries(len(rows))} left alone, as the new {shown(key)} is null: {_names(rows)}."
    if plan.followers:
        number = count(len(plan.followers), "variant")
        yield f"{number} not set, but changed by inheriting: {_names(plan.followers)}."
    for pack, rows in plan.hidden.items():
        yield f"{count(len(rows), 'result')} hidden by the values of the pack {pack}: {_names(rows)}."
    if len(plan.warnings) > MOST_NAMED:
        yield f"{count(len(plan.warnings), 'new warning')} in all, which `gearbook check` tells."
    if plan.old_errors:
        yield f"The catalog has {count(plan.old_errors, 'error')} from before; run `gearbook check`."


@click.command("set")
@click.argument("scope", metavar="GAME/KIND")
@click.argument("assignments", metavar="'FIELD = FORMULA'...", nargs=-1, required=True)
@click.option("--where", metavar="FORMULA", help="Set only the entries for which this holds.")
@click.option("--dry-run", is_flag=True, help="Say what it would do, and write nothing.")
@click.pass_obj
def command(
    here: WorkingFolder, scope: str, assignments: tuple[str, ...], where: str | None, dry_run: bool
) -> None:
    """Write a formula's result into each entry's file, and say what that does to the game.

    Every formula sees the catalog as it was: a game without its packs, or a pack with what it extends. Only
    GAME's own files are written, which for a pack are amendments. Nothing is written if the result has a new
    error.
    """
    scope = kind_arguments.scope_in(scope)
    id = scope.partition("/")[0]
    writer = Writer(here.project())  # first, so that it knows of any edit that the catalog lacks
    whole = here.read(writer.root, [id])
    game, kind = kind_arguments.game_and_kind(whole.home_of(id), scope)
    with kind_arguments.problems_printed(formulas := TypedFormulas(whole.with_pack(game.id), game, kind)):
        texts = [*map(normalized, assignments)]
        plan = plan_set(whole, formulas, texts, where and normalized(where), here.processes)
    if not dry_run:
        writer.write(plan.changes)
    reports.print_problems(plan.warnings[:MOST_NAMED], err=True)
    click.echo("\n".join([_heading(plan, dry_run), *_story(plan, dry_run)]))
    if notes := [*map(visible, _notes(plan, kind))]:
        click.echo("\n".join(["", *notes]))
