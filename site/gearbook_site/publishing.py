"""Putting a finished site in its folder. Only files that an earlier build wrote there are ever removed."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from gearbook.core.base.problems import Refused
from gearbook.tools.files import writer

RECORD = ".gearbook-site"
"""Marks a folder as ours, and lists the files that we wrote in it."""
NOTES_RECORD = ".gearbook-notes"
"""The same for a folder of exported notes, with each file's digest before its name."""


def require_ours(folder: Path, root: Path, record: str = RECORD, option: str = "--out") -> None:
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


def publish(site: Mapping[str, bytes], folder: Path) -> None:
    """Change what differs: all of it, or none.

    Files that are new harm no earlier ones, so they are simply written, which is much the quicker way.
    """
    folder.mkdir(parents=True, exist_ok=True)
    (folder / RECORD).touch()
    stale = {*(folder / RECORD).read_text("utf-8", "replace").splitlines()} - site.keys()
    files = {**site, RECORD: "\n".join(sorted(site)).encode()}
    added, replaced = [], {}
    try:
        for file, content in files.items():
            if not os.path.lexists(path := writer.path_of(folder, file)):
                added.append(file)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            elif path.read_bytes() != content:
                replaced[file] = content
        writer.Writer(folder, [*replaced, *stale]).write(replaced | dict.fromkeys(stale))
    except BaseException:
        for file in added:
            with suppress(OSError):
                writer.path_of(folder, file).unlink()
        remove_empty_folders(folder, added)
        raise
    remove_empty_folders(folder, stale)
