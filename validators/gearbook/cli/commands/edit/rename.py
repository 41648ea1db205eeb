import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import visible
from gearbook.tools.rename.plan import find_entry, plan_rename


@click.command("rename")
@click.argument("id")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.pass_obj
def command(here: WorkingFolder, id: str, words: tuple[str, ...]) -> None:
    """Rename an entry and every reference and link to it. Its old id keeps working.

    NAME is its new file name, such as war-spear. A title, such as "War Spear", becomes its `name` as well.
    """
    catalog, writer = here.load_to_change()
    id = normalized(id).replace("\\", "/").removeprefix("catalog/").removesuffix(".yaml").removesuffix(".yml")
    entry = find_entry(catalog, id)
    name = " ".join(normalized(" ".join(words)).removesuffix(".yaml").split())
    name = name.removeprefix(f"{entry.game.id}/{entry.kind}/")
    if "/" in name and name.partition("/")[0] in catalog.all_games:
        raise Refused("an entry keeps its game and its kind, so give the new NAME alone")
    plan = plan_rename(catalog, entry, name)
    writer.write(plan.changes, plan.moved)
    click.echo(visible(f"Renamed {entry.id} to {plan.id} ({plan.title})."))
    for old, new in plan.moved.items():
        click.echo(visible(f"  moved {old} → {new}"))
    for file in plan.edited:
        click.echo(visible(f"  edited {file}"))
    if entry.schema.file in plan.moved and (catalog.root / ".vscode/schemas").is_dir():
        click.echo("note: a schema moved, so run `gearbook editor`", err=True)
