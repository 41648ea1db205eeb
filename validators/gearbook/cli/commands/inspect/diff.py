from dataclasses import replace

import click

from gearbook.cli import diff_reports, reports
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, shown, visible
from gearbook.core.catalog import Catalog
from gearbook.tools.diff import revisions
from gearbook.tools.diff.differences import Differences, compare
from gearbook.tools.rename.fields import history


def _caution(catalog: Catalog, side: str) -> str:
    first, effect = catalog.errors[0], "what they hide is left out"
    if revisions.has_lost_games(catalog):
        effect = "nothing can be compared"
    errors = count(len(catalog.errors), "error")
    return f"{side} has {errors}, so {effect}. The first is at {first.file}:{first.line}: {first.message}"


# Unknown options pass, so that a revision such as `-x` is refused as a revision.
@click.command("diff", context_settings={"ignore_unknown_options": True})
@click.argument("revision", metavar="REV")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "markdown", "json"]),
    default="text",
    help="How to print the changes.",
)
@click.pass_obj
def command(here: WorkingFolder, revision: str, form: str) -> None:
    """Say what has changed in the game since a git revision, with the knock-on effects.

    REV is a branch, a tag or a commit. It is compared with the files as they are now, committed or not.
    """
    root = here.project()
    commit = revisions.commit_of(root, revision)
    after = here.load(root)
    before, renamings = history.catalog_at(after, commit)
    if not before:
        raise Refused(
            f"there was no catalog/ folder here at {shown(revision)}, so there is nothing to compare"
        )
    sides = {f"The catalog at {revision}": before, "The catalog as it is now": after}
    cautions = [_caution(catalog, side) for side, catalog in sides.items() if catalog.errors]
    comparable = not any(map(revisions.has_lost_games, sides.values()))
    differences = replace(compare(before, after), renamings=renamings) if comparable else Differences([], [])
    if form == "json":
        changes = [*map(diff_reports.as_json, differences.changes)]
        schemas = [each.file for each in differences.schemas]
        skipped = [*map(reports.skipped_json, differences.skipped)]
        found: dict[str, object] = {
            "changes": changes,
            "schemas": schemas,
            "skipped": skipped,
            "cautions": cautions,
        }
        if differences.kinds:
            found["kinds"] = [{"id": new, "former_id": old} for old, new in differences.kinds.items()]
        if differences.renamings:
            found["renamed"] = [{"id": f"{each.game}/{each.subject}", "to": each.new} for each in renamings]
        reports.print_json({"commit": commit} | found)
    elif form == "markdown":
        click.echo(diff_reports.as_markdown(differences, revision, cautions))
    elif comparable:
        click.echo(diff_reports.as_text(differences, revision, cautions))
    for caution in cautions:
        click.echo(f"error: {visible(caution)}", err=True)
    if cautions:
        raise click.exceptions.Exit(1)
