import os

import click

from gearbook.cli import choosing, reports
from gearbook.cli.inert import COMMAND
from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import visible
from gearbook.tools.export.as_csv import kind_csv
from gearbook.tools.export.as_json import catalog_json, scope_of
from gearbook.tools.export.output import save


@click.command("export")
@click.argument("scope", metavar="[GAME[/KIND]]", default="")
@click.option("--format", "form", type=click.Choice(["json", "csv"]), default="json", help="What to print.")
@choosing.options
@click.option("--output", metavar="PATH", help="Save it in this file, in place of printing it.")
@click.pass_obj
def command(
    workplace: Workplace, scope: str, form: str, source_only: bool, pack: str | None, output: str | None
) -> None:
    """Print the catalog as JSON, or one kind as CSV.

    JSON is the resolved catalog, with derived stats, origins and licences. CSV is the kind's files as they
    are written, and `gearbook import` reads it back.
    """
    catalog = workplace.load(workplace.project_or_shipped())
    scope = as_text(scope).replace("\\", "/").removeprefix("catalog/").rstrip("/")
    catalog = choosing.chosen(catalog, source_only, pack, scope)
    id, _, kind = scope.partition("/")
    if form == "csv" and not kind:
        raise Refused("a CSV holds one kind; name it, as in `gearbook export GAME/KIND --format csv`")
    # A field with a mistake is not in the catalog, and an export must never lack one in silence.
    family = [
        game.id
        for game in catalog.games.values()
        if id in catalog.games and game.base is catalog.games[id].base
    ]
    needed = [f"{top}/{game}/" for top in ("catalog", "schemas") for game in family or [id]] if id else [""]
    if form == "csv":
        needed = [
            f"catalog/{scope}/",
            f"catalog/{id}/game.",
            *(n for n in needed if n.startswith("schemas/")),
        ]
    if errors := [error for error in catalog.errors if error.file.startswith(tuple(needed))]:
        reports.print_problems(errors, err=True)
        raise Lacks(f"nothing was exported, because of {reports.count(len(errors), 'error')}", broken=True)
    if form == "csv":
        content = kind_csv(catalog, *scope_of(catalog, scope))
    else:
        content = reports.json_bytes(catalog_json(catalog, scope))
    if output is not None and output != "-":
        save(content, form, workplace.folder, output)
        click.echo(f"Wrote {visible(as_text(output))}.", err=True)
    elif os.environ.get("GITHUB_ACTIONS") and COMMAND.search(content.decode()):
        raise Refused("a cell has text that GitHub Actions would obey if it were printed; use --output")
    else:
        click.echo(content, nl=False)
