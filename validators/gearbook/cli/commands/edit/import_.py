import csv

import click

from gearbook.cli import import_reports
from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, slug, visible
from gearbook.tools.import_.destination import find_destination
from gearbook.tools.import_.layout.table import Layout
from gearbook.tools.import_.plan import Options
from gearbook.tools.import_.planner import plan_import
from gearbook.tools.import_.readers.formats import read_sheet
from gearbook.tools.import_.readers.table_choice import Wanted

LONG_WORK = 20_000
"""A file of this many bytes takes long enough to want a progress bar."""


def _fields(renamed: tuple[str, ...], skipped: tuple[str, ...]) -> dict[str, str | None]:
    fields: dict[str, str | None] = dict.fromkeys(map(normalized, skipped))
    for pair in map(normalized, renamed):
        heading, _, key = (part.strip() for part in pair.rpartition("="))
        if not (heading and key):
            raise Refused('--column takes a heading and a field, as in --column "Wt.=weight"')
        fields[heading] = key
    return fields


def _splits(given: tuple[str, ...]) -> dict[str, str]:
    parts = (normalized(each).partition("=") for each in given)
    return {heading.strip(): key.strip() for heading, _, key in parts}


def _headings(given: str | None) -> tuple[str, ...]:
    if given is None:
        return ()
    record = next(csv.reader([" ".join(normalized(given).split())], skipinitialspace=True))
    if not any(record):
        raise Refused("--headings takes a heading for each column, as in --headings Name,Damage,Price")
    return tuple(record)


@click.command("import")
@click.argument("file")
@click.argument("target", metavar="GAME/KIND")
@click.option("--dry-run", is_flag=True, help="Show the plan, and write nothing.")
@click.option("--force", is_flag=True, help="Replace entries that differ from their rows.")
@click.option("--add-columns", is_flag=True, help="Add new columns, choices and traits.")
@click.option("--sheet", metavar="NAME", help="The sheet, table or list to read, in a file that has several.")
@click.option("--sections", metavar="FIELD", help="Give each row the subheading above it, in this field.")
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
@click.option("--encoding", metavar="NAME", help="For a text file that is not UTF-8: cp1252, cp1250…")
@click.option(
    "--rate",
    "rates",
    metavar="RATE",
    multiple=True,
    help='For a new kind, the worth of a coin: "1 crown = 12 bits".',
)
@click.pass_obj
def command(
    here: WorkingFolder,
    file: str,
    target: str,
    dry_run: bool,
    force: bool,
    add_columns: bool,
    sheet: str | None,
    sections: str | None,
    headings: str | None,
    renamed: tuple[str, ...],
    skipped: tuple[str, ...],
    splits: tuple[str, ...],
    kept: tuple[int, ...],
    decimal: str | None,
    encoding: str | None,
    rates: tuple[str, ...],
) -> None:
    """Make an entry of each row of a file: all rows, or none.

    It reads CSV, TSV, .xlsx and .ods, the tables in a Markdown file, and a JSON or YAML list of records.

    A game or kind that does not exist yet is started, with a schema inferred from the columns.
    GAME/tables/NAME makes one rule table of all the rows. In a pack, a row that has the name of an
    inherited entry amends it, with only the cells that differ.

    The limits are 10 MB (50 MB unpacked), 20,000 rows and 200 columns.
    """
    here.project()
    path = here.folder / file
    target = normalized(target).replace("\\", "/").removeprefix("catalog/").rstrip("/")
    mark = {"point": ".", "comma": ",", None: ""}[decimal]
    if sections is not None and not slug(sections):
        raise Refused("--sections takes a field, as in --sections category")
    section_field = normalized(sections or "").strip()
    layout = Layout(
        _fields(renamed, skipped), _splits(splits), kept, _headings(headings), section_field, add_columns
    )
    options = Options(force, mark, layout, tuple(map(normalized, rates)))
    is_long = path.is_file() and path.stat().st_size > LONG_WORK
    with import_reports.progress_bar(is_long) as progress:
        name = visible(normalized(file))
        wanted = Wanted(target.rpartition("/")[2], sheet and normalized(sheet), bool(section_field))
        read = read_sheet(path, name, wanted, encoding)
        catalog, writer = here.load_to_change()
        place = find_destination(catalog, target)
        plan = plan_import(place, read, options, progress)
    for note in plan.notes:
        click.echo(f"note: {visible(note)}", err=True)
    if plan.new_schema and not plan.errors:
        import_reports.print_schema(place, plan.new_schema)
    import_reports.print_problems(plan)
    if plan.errors:
        click.echo(f"Nothing was imported: {count(len(plan.errors), 'error')}.", err=True)
        raise click.exceptions.Exit(1)
    import_reports.print_files(place, plan, dry_run)
    if not dry_run:
        with import_reports.progress_bar(is_long) as progress:
            progress("Writing the entries", 0, None)
            writer.write(plan.changes)
    click.echo(import_reports.summary(place, plan, dry_run))
