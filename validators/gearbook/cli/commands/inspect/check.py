import os
from pathlib import Path

import click

from gearbook.cli import github, reports
from gearbook.cli.arguments import normalized
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.problems import Problem, Refused
from gearbook.core.base.words import count, visible
from gearbook.core.catalog import Catalog, read
from gearbook.core.reading.folders import Folders, is_within
from gearbook.tools.files.trial import project_files
from gearbook.tools.files.writer import Writer


def _as_on_disk(folder: Path, name: str) -> str:
    """Windows and macOS find a file under any capitals, but a problem names it as it is spelt."""
    names = os.listdir(folder)
    alike = (each for each in names if normalized(each).casefold() == normalized(name).casefold())
    return name if name in names else next(alike, name)


def _within(here: WorkingFolder, root: Path, path: str) -> str:
    """A path as problems name it, with a `/` at its end."""
    whole = Path(os.path.abspath(here.folder / path))
    whole = whole.parent.resolve() / whole.name
    if not os.path.lexists(whole):
        raise Refused(f"there is no file or folder {path}")
    if not whole.is_relative_to(root):
        raise Refused(f"{path} is outside the project at {root}")
    spelt = root
    for name in whole.relative_to(root).parts:
        spelt /= _as_on_disk(spelt, name)
    return normalized("".join(f"{part}/" for part in spelt.relative_to(root).parts))


def _are_entries(catalog: Catalog, wanted: tuple[str, ...]) -> bool:
    """A schema or a `game.yaml` bears on all the entries that were loaded with it."""
    has_game = any(is_within(game.document.file, wanted) for game in catalog.all_games.values())
    return not has_game and all(path.startswith("catalog/") for path in wanted)


def _load(here: WorkingFolder, root: Path, wanted: tuple[str, ...]) -> Catalog:
    """Only the games that the paths are in; and of those, only what some entries' files bear on."""
    parts = [path.split("/")[:-1] for path in wanted]
    games = [each[1] for each in parts] if all(len(each) > 1 for each in parts) else []
    catalog = read(root, here.processes, only=games)
    return catalog.checked(here.processes, wanted if _are_entries(catalog, wanted) else None)


def _entry_count(catalog: Catalog, wanted: tuple[str, ...]) -> int:
    if not _are_entries(catalog, wanted):
        return catalog.tally.entries()
    return sum(is_within(document.file, wanted) for document in catalog.documents)


def _require_files(catalog: Catalog, wanted: dict[str, str]) -> None:
    """A path that selects nothing would pass with nothing looked at."""
    files = [item.file for item in project_files(catalog.root, ["catalog"])]
    files += [item.file for item in project_files(catalog.root, ["schemas"]) if item.file.endswith(".json")]
    files += [problem.file for problem in catalog.problems]
    for path, start in wanted.items():
        if not any(is_within(file, (start,)) for file in files):
            raise Refused(
                f"{path} has nothing to check; name an entry, a schema or a folder of them, "
                "or give no path to check them all"
            )


def _among(catalog: Catalog, wanted: tuple[str, ...]) -> list[Problem]:
    """The problems in these paths; and every error, if one kept a file of theirs from being checked."""
    own = [problem for problem in catalog.problems if is_within(problem.file, wanted)]
    if len(own) == len(catalog.problems) or not catalog.errors:
        return own
    if catalog.unmigrated or catalog.outdated or catalog.taken_names:
        return sorted({*own, *catalog.errors})
    checked = {problem.file for problem in own if problem.severity == "error"}
    checked |= {game.document.file for game in catalog.all_games.values()}
    for entries in (view.entries for view in {*map(catalog.home_of, catalog.all_games)}):
        resolved = (*entries.values(), *(entry for entry, _ in entries.withdrawn.values()))
        checked |= {document.file for entry in resolved for document in entry.documents}
    folders = Folders(catalog.root)
    files = (item.file for top in folders.top("catalog") if top.is_folder for item in folders.below(top))
    unchecked = any(is_within(file, wanted) and file not in checked for file in files)
    return sorted({*own, *catalog.errors}) if unchecked else own


def _fix(catalog: Catalog, writer: Writer, problems: list[Problem]) -> bool:
    """Whether anything was mended."""
    from gearbook.tools import fix

    fixes = fix.fixes(catalog, problems)
    writer.write(fixes.changes)
    for file in fixes.changes:
        click.echo(f"Mended {visible(file)}", err=True)
    for file in fixes.unsafe:
        click.echo(f"note: {visible(file)} is left as it is, since a fix would change what it says", err=True)
    return bool(fixes.changes)


@click.command("check")
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--fix", is_flag=True, help="Mend what has only one meaning, in files without errors.")
@click.option(
    "--skipped", is_flag=True, help="List the checks that could not be decided, and what each lacks."
)
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    help="How to print the report.",
)
@click.pass_obj
def command(
    here: WorkingFolder, paths: tuple[str, ...], strict: bool, fix: bool, skipped: bool, form: str
) -> None:
    """Report every problem in the catalog.

    With paths, only the problems in those files and folders count. Their game is still read whole.
    """
    root = here.project()
    starts = {path: _within(here, root, path) for path in paths}
    wanted = tuple(starts.values()) or ("",)
    writer = Writer(root) if fix else None
    catalog = _load(here, root, wanted)
    if starts:
        _require_files(catalog, starts)
    if writer and _fix(catalog, writer, _among(catalog, wanted)):
        catalog = _load(here, root, wanted)
    problems, entries = _among(catalog, wanted), _entry_count(catalog, wanted)
    listed, totals = catalog.skipped if skipped else [], reports.summary(problems, catalog.tally, entries)
    if form == "json":
        reports.print_json(
            {
                "entries": entries,
                "checks": catalog.tally.checks(),
                "problems": [*map(reports.as_json, problems)],
                "skipped": [*map(reports.skipped_json, catalog.skipped)],
            }
        )
    elif form == "github":
        github.report(problems, listed, totals, root)
    else:
        for text in (*reports.texts(problems), *reports.skipped_texts(listed)):
            click.echo(text + "\n")
        click.echo(totals)
    if elsewhere := len(catalog.problems) - len(problems):
        click.echo(f"note: other files have at least {count(elsewhere, 'problem')}", err=True)
    if any(strict or problem.severity == "error" for problem in problems):
        raise click.exceptions.Exit(1)
