from collections.abc import Iterator

import click

from gearbook.cli import layout, pack_options, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Applied, Entry
from gearbook.core.schema.shapes import Shape
from gearbook.display import origins
from gearbook.display.entries import WordedView, WordedViews
from gearbook.display.values import format_reference, title
from gearbook.tools.export.as_json import entry_json


def _modifier(applied: Applied) -> str:
    name = visible(format_reference(applied.modifier.name, applied.value, Shape([])))
    return name + click.style("  [house]", dim=True) if applied.modifier.is_house_modifier else name


def _fields(view: WordedView, entry: Entry) -> Iterator[tuple[str, list[str]]]:
    shape = entry.schema.shape
    for key in shape.fields | entry.fields:
        if key in entry.fields and key != "name":
            fact = view.field(entry, key)
            lines = layout.lines(fact.value)
            if whose := origins.other_hands(view, entry, fact):
                lines[-1] += click.style(f"  [{visible(whose)}]", dim=True)
            yield fact.label, lines
    if entry.modifiers:
        yield "With", [", ".join(map(_modifier, entry.modifiers))]
    if entry.wanted:
        yield "Wanted", [visible(", ".join(title(shape.field(key), key) for key in entry.wanted))]


def _print(catalog: Catalog, entry: Entry) -> None:
    view = WordedViews().of(catalog)
    click.echo(f"{click.style(visible(entry.name), bold=True)}  ({entry.id})")
    click.echo(layout.labelled(list(_fields(view, entry))))
    if derived := view.derived(entry):
        click.secho("Derived", bold=True)
        click.echo(layout.labelled([(fact.label, layout.lines(fact.value)) for fact in derived.values()]))


def _print_unknown(catalog: Catalog, entry: Entry) -> None:
    unknown = [
        (title(stat.shape, stat.name), [visible(lack.describe(run.entry)) for lack in run.unknown.lacks])
        for stat, run in catalog.rulebook.runs(entry)
        if stat.entry and run.unknown and run.unknown.cause in ("absent", "mistake")
    ]
    if unknown:
        click.secho("Not known", bold=True)
        click.echo(layout.labelled(unknown))


@click.command("show")
@click.argument("id")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print the entry."
)
@pack_options.options
@click.option("--unknown", is_flag=True, help="Also say what each derived stat that is absent lacks.")
@click.pass_obj
def command(
    here: WorkingFolder, id: str, form: str, source_only: bool, pack: str | None, unknown: bool
) -> None:
    """Show one entry, with its derived stats and the origin of each field.

    ID is GAME/KIND/NAME.
    """
    id = normalized(id).replace("\\", "/").removeprefix("catalog/").removesuffix(".yaml")
    games = [id.partition("/")[0], pack] if pack else [id.partition("/")[0]]
    whole = here.read(here.project_or_shipped(), games)
    catalog = pack_options.chosen(whole, source_only, pack, id)
    entry, game = catalog.entries.get(id), id.partition("/")[0]
    if game in whole.all_games and game not in catalog.games:
        raise Refused(
            f"{id} belongs to a pack, which {'--source-only' if source_only else '--pack'} leaves out"
        )
    files = {document.file for document in (*entry.documents, *entry.set_by.values())} if entry else set()
    catalog = catalog.checked(here.processes, (f"catalog/{id}.yaml/", *(f"{file}/" for file in files)))
    stats = catalog.rulebook.runner.stats_of(entry).values() if entry else ()
    files |= {document.file for stat in stats if stat.entry for document in stat.entry.documents}
    errors = [
        error for error in catalog.errors if error.file in files or error.file.startswith(f"catalog/{id}.")
    ]
    reports.print_problems(errors, err=True)
    entry = catalog.entries.require(id)
    if form == "json":
        reports.print_json(entry_json(catalog, entry))
    else:
        _print(catalog, entry)
        if unknown:
            _print_unknown(catalog, entry)
    if errors or entry.faulty:
        raise click.exceptions.Exit(1)
