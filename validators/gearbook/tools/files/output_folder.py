"""A folder that a build or an export fills. A record in it marks it as ours."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from gearbook.core.base.problems import Refused
from gearbook.tools.files import writer

SITE_RECORD = ".gearbook-site"
"""Lists the files that a build wrote."""
NOTES_RECORD = ".gearbook-notes"
"""Lists the files that exports of notes wrote, with each one's digest before its name."""


def require_ours(folder: Path, root: Path, record: str = SITE_RECORD, option: str = "--out") -> None:
    """Refuse a folder that holds other things, or that would become part of the catalog."""
    for name in ("catalog", "schemas"):
        if folder.resolve().is_relative_to(root.resolve() / name):
            raise Refused(f"the output cannot go inside {name}/; choose another folder with {option}")
    if folder.exists() and not folder.is_dir():
        raise Refused(f"{folder} is a file, not a folder")
    if folder.is_dir() and not (folder / record).is_file() and any(folder.iterdir()):
        raise Refused(
            f"{folder} is not empty, and Gearbook did not make it, so nothing was changed; "
            f"choose a new or empty folder with {option}"
        )


def remove_empty_folders(folder: Path, removed: Iterable[str]) -> None:
    for file in removed:
        with suppress(OSError):
            for parent in PurePosixPath(file).parents[:-1]:
                writer.path_of(folder, str(parent)).rmdir()


def is_output(folder: Path) -> bool:
    return any((folder / record).is_file() for record in (SITE_RECORD, NOTES_RECORD))
