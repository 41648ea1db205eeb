from collections.abc import Iterator, Mapping
from itertools import groupby
from posixpath import dirname

import click

from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, is_name, visible
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.tools.files.writer import Writer, path_of
from gearbook.tools.rename.fields import request
from gearbook.tools.rename.fields.plan import plan_field
from gearbook.tools.rename.kinds.move import plan_move
from gearbook.tools.rename.kinds.whole_kind import plan_kind
from gearbook.tools.rename.plan import Plan, find_entry, plan_rename

MOST_LISTED = 5
"""More files than this, of one folder, are told in one line."""


def _moves(moved: Mapping[str, str]) -> Iterator[str]:
    for (old, new), group in groupby(moved.items(), lambda pair: (dirname(pair[0]), dirname(pair[1]))):
        pairs = list(group)
        if old != new and len(pairs) > MOST_LISTED:
            yield f"moved {old}/ → {new}/ ({count(len(pairs), 'file')})"
        else:
            yield from (f"moved {file} → {target}" for file, target in pairs)


def _edits(writer: Writer, plan: Plan) -> Iterator[str]:
    def verb(file: str) -> str:
        if plan.changes[file] is None:
            return "deleted"
        return "edited" if path_of(writer.root, file).exists() else "added"

    for (done, folder), group in groupby(plan.edited, lambda file: (verb(file), dirname(file))):
        if len(files := list(group)) > MOST_LISTED:
            yield f"{done} {count(len(files), 'file')} in {folder}/"
        else:
            yield from (f"{done} {file}" for file in files)


def _carry_out(writer: Writer, plan: Plan, old: str, dry_run: bool) -> None:
    """Write a plan and print it. `old` is what it renames."""
    lines = [*_moves(plan.moved), *_edits(writer, plan)]
    if not dry_run:
        writer.write(plan.changes, plan.moved)
    title = f" ({plan.title})" if plan.title else ""
    click.echo(visible(f"{'Would rename' if dry_run else 'Renamed'} {old} to {plan.id}{title}."))
    for line in lines:
        click.echo(visible(f"  {line}"))
    for note in plan.notes:
        click.echo(visible(f"note: {note}"))
    if dry_run:
        click.echo("This was a dry run, so nothing was written.")
    elif (
        any(file.startswith("schemas/") for file in plan.changes)
        and (writer.root / ".vscode/schemas").is_dir()
    ):
        click.echo("note: a schema changed, so run `gearbook editor`", err=True)


def _kind_and_name(catalog: Catalog, entry: Entry, typed: str) -> tuple[str, str]:
    game, steps = entry.game, typed.removeprefix("catalog/").split("/")
    if steps[1:] and steps[0] in catalog.all_games and (steps[2:] or steps[0] not in game.equipment):
        if steps[0] == game.id and len(steps) == 2 and steps[1] in game.equipment:
            return steps[1], entry.slug
        if steps[0] != game.id or len(steps) != 3:
            raise Refused(f"an entry keeps its game, so give the new NAME alone, or {game.id}/KIND/NAME")
        steps = steps[1:]
    elif len(steps) != 2 or not (steps[0] in game.equipment or all(map(is_name, steps))):
        return entry.kind, typed  # a title may have a slash in it
    return game.present_kind(steps[0]), steps[1] or entry.slug


def _plan_for_entry(catalog: Catalog, id: str, typed: str, processes: int) -> tuple[Plan, str]:
    entry = find_entry(catalog, id)
    kind, name = _kind_and_name(catalog, entry, typed)
    if kind == entry.kind:
        return plan_rename(catalog, entry, name, processes), entry.id
    return plan_move(catalog, entry, kind, name, processes), entry.id


@click.command("rename")
@click.argument("id")
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@click.option("--dry-run", is_flag=True, help="Say what it would do, and write nothing.")
@click.pass_obj
def command(here: WorkingFolder, id: str, words: tuple[str, ...], dry_run: bool) -> None:
    """Rename an entry, a kind, a field or a choice, and all that names it. The old name keeps working.

    For an entry, NAME is its new file name, such as war-spear. A title, such as "War Spear", becomes its
    `name` as well. GAME/KIND/NAME moves it to another kind; a new one starts as a copy of the old.

    For a whole kind, ID is GAME/KIND. For a field it is GAME/KIND:FIELD, and for a choice
    GAME/KIND:FIELD=CHOICE. Nothing is written if a stat, a verdict or an answer would change.
    """
    writer = Writer(here.project())  # first, so that it knows of any edit that the catalog lacks
    catalog = here.read(writer.root)
    id = normalized(id).replace("\\", "/").removeprefix("catalog/").removesuffix(".yaml").removesuffix(".yml")
    id = id.removesuffix("/")
    name = " ".join(normalized(" ".join(words)).removesuffix(".yaml").split())
    game = id.partition("/")[0]
    request.refuse_missing_colon(catalog, id, name)
    if ":" in id:
        plan = plan_field(catalog, request.parse(catalog, id, name), here.processes)
    elif id.count("/") == 1 and game in catalog.all_games:
        name = name.removeprefix("catalog/").removeprefix(f"{game}/").removesuffix("/")
        plan = plan_kind(catalog, id, name, here.processes)
    else:
        plan, id = _plan_for_entry(catalog.checked(here.processes), id, name, here.processes)
    _carry_out(writer, plan, id, dry_run)
