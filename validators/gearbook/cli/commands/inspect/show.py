from collections.abc import Iterator
from typing import Any

import click

from gearbook.cli import pack_options, reports, values
from gearbook.cli.arguments import as_text
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import typed, visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry, Origin
from gearbook.tools.export.as_json import edits_json


def _parts(origin: Origin, value: Any, way: str = "") -> Iterator[tuple[str, str]]:
    """The game or pack of each item or cell, and a name for that."""
    if not origin.inner:
        yield origin.game, way
    for step, part in (
        (value.items() if isinstance(value, dict) else enumerate(value)) if origin.inner else ()
    ):
        name = (
            step
            if isinstance(step, str)
            else next(iter(part.values()), "")
            if isinstance(part, dict)
            else part
        )
        yield from _parts(origin.at((step,)), part, f"{way} {typed(name)}".strip())


def _whose(entry: Entry, key: str) -> str:
    """Nothing, for a field that is all its own game's."""
    setter, parts = entry.origins[key], dict[str, list[str]]()
    for game, name in _parts(entry.origin((key,)), entry.fields[key]):
        parts.setdefault(game, []).append(name)
    said = [
        f"{game}: {', '.join(names)}".rstrip(": ") for game, names in parts.items() if game != entry.game.id
    ]
    return "; ".join(said + [f"less what {setter} removes"] * (setter not in (*parts, entry.game.id)))


def _print(catalog: Catalog, entry: Entry) -> None:
    click.echo(f"{click.style(visible(entry.name), bold=True)}  ({entry.id})")
    rows, shape = [], entry.schema.shape
    for key in dict.fromkeys([*shape.fields, *entry.fields]):
        if key in entry.fields and key != "name":
            text = values.lines(entry.fields[key], shape.field(key))
            if whose := _whose(entry, key):
                text[-1] += click.style(f"  [{visible(whose)}]", dim=True)
            rows.append((shape.field(key).get("title", key), text))
    if entry.modifiers:
        rows.append(
            (
                "With",
                [
                    visible(
                        ", ".join(
                            each.modifier.name + f" ({each.value})" * bool(each.value)
                            for each in entry.modifiers
                        )
                    )
                ],
            )
        )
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
@pack_options.options
@click.option("--unknown", is_flag=True, help="Also say what each derived stat that is absent lacks.")
@click.pass_obj
def command(
    workplace: WorkingFolder, id: str, form: str, source_only: bool, pack: str | None, unknown: bool
) -> None:
    """Show one entry, with its derived stats and the origin of each field.

    ID is GAME/KIND/NAME.
    """
    id = as_text(id).replace("\\", "/").removeprefix("catalog/").removesuffix(".yaml")
    games = [id.partition("/")[0], pack] if pack else [id.partition("/")[0]]
    whole = workplace.read(workplace.project_or_shipped(), games)
    catalog = pack_options.chosen(whole, source_only, pack, id)
    entry, game = catalog.entries.get(id), id.partition("/")[0]
    if game in whole.all_games and game not in catalog.games:
        raise Refused(
            f"{id} belongs to a pack, which {'--source-only' if source_only else '--pack'} leaves out"
        )
    files = {document.file for document in (*entry.documents, *entry.set_by.values())} if entry else set()
    catalog = catalog.checked(workplace.processes, (f"catalog/{id}.yaml/", *(f"{file}/" for file in files)))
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
            | edits_json(entry)
        )
    else:
        _print(catalog, entry)
        if unknown:
            _print_unknown(catalog, entry)
    if errors or entry.faulty:
        raise click.exceptions.Exit(1)
