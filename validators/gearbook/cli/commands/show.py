import click

from gearbook.cli import reports, values
from gearbook.cli.workplace import Workplace, as_text
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry


def _print(catalog: Catalog, entry: Entry) -> None:
    click.echo(f"{click.style(visible(entry.name), bold=True)}  ({entry.id})")
    rows, shape = [], entry.schema.shape
    for key in dict.fromkeys([*shape.fields, *entry.fields]):
        if key in entry.fields and key != "name":
            text = values.lines(entry.fields[key], shape.field(key))
            if entry.origins[key] != entry.game.id:
                text[-1] += click.style(f"  [{entry.origins[key]}]", dim=True)
            rows.append((shape.field(key).get("title", key), text))
    if entry.wanted:
        rows.append(("Wanted", [", ".join(shape.field(key).get("title", key) for key in entry.wanted)]))
    click.echo(values.labelled(rows))
    if derived := catalog.derived(entry):
        shapes = {stat.name: stat.shape for stat in catalog.stats(entry.game, entry.schema_key)}
        click.secho("Derived", bold=True)
        click.echo(
            values.labelled(
                [(shapes[k].get("title", k), values.lines(v, shapes[k])) for k, v in derived.items()]
            )
        )


def _print_unknown(catalog: Catalog, entry: Entry) -> None:
    unknown = [
        (stat.shape.get("title"), [str(run.lacks).replace(f"{run.entry.id} ", "it ")])
        for stat, run in catalog.rulebook.runs(entry)
        if stat.entry and run.entry and type(run.lacks) is Lacks
    ]
    if unknown:
        click.secho("Not known", bold=True)
        click.echo(values.labelled(unknown))


@click.command("show")
@click.argument("id")
@click.option(
    "--format", "form", type=click.Choice(["text", "json"]), default="text", help="How to print the entry."
)
@click.option("--source-only", is_flag=True, help="Leave out all that packs add or amend.")
@click.option("--unknown", is_flag=True, help="Also say what each derived stat that is absent lacks.")
@click.pass_obj
def command(workplace: Workplace, id: str, form: str, source_only: bool, unknown: bool) -> None:
    """Show one entry, with its derived stats and the origin of each field.

    ID is GAME/KIND/NAME.
    """
    whole = workplace.load(workplace.project_or_shipped())
    catalog = whole.source_only if source_only else whole
    id = as_text(id).replace("\\", "/").removeprefix("catalog/").removesuffix(".yaml")
    entry = catalog.entries.get(id)
    if not entry and id in whole.entries:
        raise Refused(f"{id} belongs to a pack, which --source-only leaves out")
    files = {document.file for document in (*entry.documents, *entry.set_by.values())} if entry else set()
    stats = catalog.rulebook.runner.stats_of(entry).values() if entry else ()
    files |= {document.file for stat in stats if stat.entry for document in stat.entry.documents}
    errors = [
        error for error in catalog.errors if error.file in files or error.file.startswith(f"catalog/{id}.")
    ]
    reports.print_problems(errors, err=True)
    entry = catalog.entries.require(id)
    if form == "json":
        reports.print_json(
            {
                "id": entry.id,
                "fields": entry.fields,
                "derived": catalog.derived(entry),
                "origins": entry.origins,
            }
        )
    else:
        _print(catalog, entry)
        if unknown:
            _print_unknown(catalog, entry)
    if errors or entry.faulty:
        raise click.exceptions.Exit(1)
