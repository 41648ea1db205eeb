import os

import click

from gearbook.cli import kind_arguments, layout, pack_options, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.escaping import COMMAND
from gearbook.cli.kind_arguments import entries, reasons
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import count, visible
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.facts import Fact
from gearbook.tools import listing
from gearbook.tools.typed_formulas import TypedFormulas

LONGEST = 40
"""The most letters of a cell, unless its column is asked for."""
SIGNS = "*†‡§¶"
"""They stand for marks, such as `house`, which would crowd the figures."""


def _cell(fact: Fact | None, is_whole: bool) -> tuple[str, str]:
    """Its words and its mark."""
    if not fact:
        return "—", ""
    text = "—" if fact.raw == [] else layout.one_line(fact.value)
    if len(text) > LONGEST and not is_whole:
        text = f"{text[: LONGEST - 1].rstrip()}…"
    return text, fact.mark


def _signed(cells: list[tuple[str, str]], signs: dict[str, str]) -> list[str]:
    """A column's cells, with room for a sign after each, so that their figures line up."""
    width = max(len(signs.get(mark, "")) for _, mark in cells)
    return [text + signs.get(mark, "").ljust(width) for text, mark in cells]


def _table(view: WordedView, game: Game, kind: str, rows: list[Entry], asked: listing.Listing) -> list[str]:
    """The column that it is sorted by joins the usual ones."""
    keys = asked.columns
    if keys is None:
        usual = (column.key for column in view.columns(game, kind, rows))
        keys = [key for key in dict.fromkeys([*usual, asked.sort_column]) if key != "name"]
    columns = view.columns(game, kind, rows, keys) if keys else []
    cells = [[(row.name, row.mark) for row in rows]]
    cells += ([_cell(view.cell(row, key), asked.columns is not None) for row in rows] for key in keys)
    marks = sorted({mark for column in cells for _, mark in column} - {""})
    signs = {mark: SIGNS[n % len(SIGNS)] * (1 + n // len(SIGNS)) for n, mark in enumerate(marks)}
    body = zip(*(_signed(column, signs) for column in cells), strict=True)
    table = [["Name", *(column.label for column in columns)], *map(list, body)]
    numbers = [n for n, column in enumerate(columns, 1) if column.style == "number"]
    return layout.in_columns(table, numbers) + [f"{sign} {visible(mark)}" for mark, sign in signs.items()]


def _print_csv(content: bytes) -> None:
    if os.environ.get("GITHUB_ACTIONS") and COMMAND.search(content.decode()):
        raise Refused("a cell has text that GitHub Actions would obey if it were printed; use --format json")
    click.echo(content, nl=False)


@click.command("list")
@click.argument("scope", metavar="GAME/KIND")
@click.option("--where", metavar="FORMULA", help="List only the entries for which this holds.")
@click.option(
    "--sort",
    metavar="[-]COLUMN",
    default="name",
    help="Sort by this column; with a hyphen, the largest first.",
)
@click.option("--columns", metavar="A,B", help="Show these fields and derived stats, by key or by title.")
@click.option(
    "--format", "form", type=click.Choice(["text", "csv", "json"]), default="text", help="How to print it."
)
@pack_options.options
@click.pass_obj
def command(
    here: WorkingFolder,
    scope: str,
    where: str | None,
    sort: str,
    columns: str | None,
    form: str,
    source_only: bool,
    pack: str | None,
) -> None:
    """Print a kind's table, with derived stats: all of it, or the entries for which a formula holds.

    It says how many entries are left out because the formula is unknown for them.
    """
    scope = kind_arguments.scope_in(scope)
    games = [scope.partition("/")[0], pack] if pack else [scope.partition("/")[0]]
    catalog = pack_options.chosen(here.read(here.project_or_shipped(), games), source_only, pack, scope)
    game, kind = kind_arguments.game_and_kind(catalog, scope)
    errors = listing.errors_behind(catalog, game, kind, here.processes)
    reports.print_problems(errors, err=True)
    with kind_arguments.problems_printed(formulas := TypedFormulas(catalog, game, kind)):
        asked = listing.ask(
            formulas, where and normalized(where), normalized(sort), columns and normalized(columns)
        )
    for_sorting = listing.with_totals([asked.sort_column])
    if form == "csv":
        from gearbook.tools.export import as_resolved_csv

        rows = listing.in_order(as_resolved_csv.view_of(catalog, for_sorting), asked)
        view = as_resolved_csv.view_of(catalog)
        _print_csv(as_resolved_csv.table_csv(view, game, kind, rows, asked.columns, here.processes))
    elif form == "json":
        rows = listing.in_order(WordedViews(only=for_sorting).of(catalog), asked)
        reports.print_json(listing.listing_json(catalog, asked, rows, here.processes))
    else:
        view = listing.view_of(catalog, game, kind, asked)
        if rows := listing.in_order(view, asked):
            click.echo("\n".join(_table(view, game, kind, rows, asked)) + "\n")
        click.echo(f"{entries(len(rows))}.")
    if asked.undecided:
        note = (
            f"{entries(len(asked.undecided))} left out, as --where is unknown ({reasons(asked.undecided)})."
        )
        click.echo(visible(note if form == "text" else f"note: {note}"), err=form != "text")
    if errors:
        raise Lacks(
            f"entries or values may be missing, because of {count(len(errors), 'error')}", broken=True
        )
