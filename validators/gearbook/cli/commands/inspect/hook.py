import os
import re
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from gearbook.cli.commands.inspect import check
from gearbook.cli.working_folder import WorkingFolder
from gearbook.core.base.words import count, visible
from gearbook.core.reading import folders

GAME_FILE = re.compile(r"(.*/)?catalog/[^/]+/(?i:game\.ya?ml)")


def _listed(folder: Path, *arguments: str) -> list[str]:
    """What `git ls-files` lists, which outside a repository is nothing."""
    with suppress(FileNotFoundError):
        done = subprocess.run(["git", "ls-files", "-z", *arguments], cwd=folder, capture_output=True)
        return os.fsdecode(done.stdout).split("\0")[:-1]
    return []


def _projects(here: WorkingFolder, paths: tuple[str, ...]) -> dict[Path, list[str]]:
    """Each project's root, with the paths that are in it."""
    found: dict[Path, list[str]] = {}
    for path in (here.folder / path for path in paths):
        found.setdefault(WorkingFolder(path).project(), []).append(str(path))
    if found:
        return found
    files = _listed(here.folder, "--cached", "--others", "--exclude-standard")
    roots = {here.folder / (game[1] or "") for game in map(GAME_FILE.fullmatch, files) if game}
    roots = {root for root in (here.folder, *roots) if (root / "catalog").is_dir()}
    return {root: [] for root in sorted(roots) or [here.project()]}


def _note_untracked(folder: Path, root: Path) -> None:
    listed = _listed(folder, "--others", "--", *(f":(literal){root / top}" for top in ("catalog", "schemas")))
    if files := [file for file in listed if not any(map(folders.LITTER.fullmatch, Path(file).parts))]:
        number = count(len(files), "file")
        click.echo(
            f"note: this check counted {number} that git does not track, and a commit would lack:", err=True
        )
        click.echo("\n".join(f"  {visible(file)}" for file in files), err=True)


@click.command("hook", params=[*check.command.params])
@click.pass_context
def command(ctx: click.Context, /, paths: tuple[str, ...], **options: Any) -> None:
    """Check every project in a git repository, as the pre-commit hook does.

    It is `check` for each project in or under this folder, and it names the files that git does not track.
    """
    here, status = ctx.obj, 0
    for root, within in _projects(here, paths).items():
        if root != here.folder:
            click.echo(f"In {visible(Path(os.path.relpath(root, here.folder)).as_posix())}/:", err=True)
        ctx.obj = WorkingFolder(root)
        try:
            ctx.invoke(check.command, paths=tuple(within), **options)
        except click.exceptions.Exit as exit:
            status = exit.exit_code
        _note_untracked(here.folder, root)
    ctx.exit(status)
