import os
from collections import Counter

import click

from gearbook.cli import pack_options, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.escaping import COMMAND
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import count, visible
from gearbook.core.catalog import Catalog
from gearbook.tools.export import as_json
from gearbook.tools.export.as_csv import kind_csv
from gearbook.tools.export.output import Output
from gearbook.tools.export.scope import entries_with_packs, own_entries, scope_of


def _refuse_errors(catalog: Catalog, scope: str, only_files: bool) -> None:
    """A field with a mistake is not in the catalog, and an export must never lack one in silence."""
    id = scope.partition("/")[0]
    family = [
        g.id for g in catalog.games.values() if id in catalog.games and g.base is catalog.games[id].base
    ]
    needed = [f"{top}/{game}/" for top in ("catalog", "schemas") for game in family or [id]] if id else [""]
    if only_files:
        needed = [
            f"catalog/{scope}/",
            f"catalog/{id}/game.",
            *(n for n in needed if n.startswith("schemas/")),
        ]
    if errors := [error for error in catalog.errors if error.file.startswith(tuple(needed))]:
        reports.print_problems(errors, err=True)
        raise Lacks(f"nothing was exported, because of {count(len(errors), 'error')}", broken=True)


def _note_left_out(catalog: Catalog, scope: str) -> None:
    game, kind = scope_of(catalog, scope)
    others = {*entries_with_packs(catalog, game, kind)} - {*own_entries(catalog, game, kind)}
    for pack, number in sorted(Counter(entry.documents[-1].game for entry in others).items()):
        click.echo(f"note: this leaves out {number:,} from {pack}; --resolved has them", err=True)


def _notes(here: WorkingFolder, catalog: Catalog, scope: str, output: str) -> None:
    from gearbook.tools.export.as_markdown import vault

    game = scope_of(catalog, scope)[0] if scope else None
    done = vault.export(catalog, game, here.folder / output)
    for file in done.kept:
        click.echo(f"note: {visible(file)} is not as it was exported, so it stays as it is", err=True)
    for folder in done.mistyped:
        advice = "has a property of two types, which Obsidian cannot sort; export that game again"
        click.echo(f"note: {visible(folder)} {advice}", err=True)
    click.echo(f"Wrote {count(done.notes, 'note')} in {visible(normalized(output))}.", err=True)


@click.command("export")
@click.argument("scope", metavar="[GAME[/KIND]]", default="")
@click.option(
    "--format", "form", type=click.Choice(["json", "csv", "markdown"]), default="json", help="What to make."
)
@click.option(
    "--resolved",
    is_flag=True,
    help="Give what the site shows: every entry, its packs' too, with derived stats.",
)
@pack_options.options
@click.option("--output", metavar="PATH", help="Save it in this file, or Markdown in this folder.")
@click.option("--force", is_flag=True, help="Replace that file, though it has other contents.")
@click.pass_obj
def command(
    here: WorkingFolder,
    scope: str,
    form: str,
    resolved: bool,
    source_only: bool,
    pack: str | None,
    output: str | None,
    force: bool,
) -> None:
    """Print the catalog as JSON or one kind as CSV, or write a folder of notes for Obsidian.

    JSON has derived stats, origins and licences. Without --resolved, CSV is the kind's files as they are
    written, and `gearbook import` reads it back.
    """
    scope = normalized(scope).replace("\\", "/").removeprefix("catalog/").rstrip("/")
    id, _, kind = scope.partition("/")
    if form == "csv" and not kind:
        raise Refused("a CSV holds one kind; name it, as in `gearbook export GAME/KIND --format csv`")
    if form == "markdown" and kind:
        raise Refused(f"notes link to each other, so they are of a whole game; export {visible(id)}")
    if form == "markdown" and output in (None, "", "-"):
        raise Refused("notes go in a folder; name one, as in `--output vault`")
    if form == "markdown" and force:
        raise Refused("a note that you have changed is never replaced; delete it, and leave out --force")
    file = None if form == "markdown" or output in (None, "-") else Output(form, here.folder, str(output))
    catalog = pack_options.chosen(here.load(here.project_or_shipped()), source_only, pack, scope)
    _refuse_errors(catalog, scope, only_files=form == "csv" and not resolved)
    if form == "markdown":
        return _notes(here, catalog, scope, str(output))
    if form == "json":
        content = reports.json_bytes(as_json.catalog_json(catalog, scope, resolved))
    elif resolved:
        from gearbook.tools.export import as_resolved_csv

        content = as_resolved_csv.kind_csv(as_resolved_csv.view_of(catalog), *scope_of(catalog, scope))
    else:
        content = kind_csv(catalog, *scope_of(catalog, scope))
    if file:
        file.save(content, force)
        click.echo(f"Wrote {visible(normalized(file.name))}.", err=True)
    elif os.environ.get("GITHUB_ACTIONS") and COMMAND.search(content.decode()):
        raise Refused("a cell has text that GitHub Actions would obey if it were printed; use --output")
    else:
        click.echo(content, nl=False)
    if scope and not resolved:
        _note_left_out(catalog, scope)
