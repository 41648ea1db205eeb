"""Putting a finished site in its folder. Only files that an earlier build wrote there are ever removed."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from gearbook.core.base.problems import Refused
from gearbook.tools.common import changes

RECORD = ".gearbook-site"
"""Marks a folder as ours, and lists the files that we wrote in it."""


def require_ours(folder: Path, root: Path) -> None:
    """Refuse a folder that holds other things, or that would become part of the catalog."""
    for name in ("catalog", "schemas"):
        if folder.resolve().is_relative_to(root.resolve() / name):
            raise Refused(f"the site cannot go inside {name}/; choose another folder with --out")
    if folder.exists() and not folder.is_dir():
        raise Refused(f"{folder} is a file, not a folder")
    if folder.is_dir() and not (folder / RECORD).is_file() and any(folder.iterdir()):
        raise Refused(
            f"{folder} is not empty, and Gearbook did not make it, so nothing was changed; "
            "choose a new or empty folder with --out"
        )


def _remove(folder: Path, files: Iterable[str]) -> None:
    """Remove files, and the folders that this leaves empty."""
    for file in files:
        with suppress(OSError):
            changes.path_of(folder, file).unlink(missing_ok=True)
            for parent in PurePosixPath(file).parents[:-1]:
                changes.path_of(folder, str(parent)).rmdir()


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    """Change what differs: all of it, or none.

    Files that are new harm no earlier site, so they are simply written, which is much the quicker way.
    """
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    record.touch()
    stale = set(record.read_text(encoding="utf-8", errors="replace").splitlines()) - files.keys()
    added, replaced = [], {RECORD: "\n".join(sorted(files)).encode()}
    try:
        for file, content in files.items():
            if not os.path.lexists(path := changes.path_of(folder, file)):
                added.append(file)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
            elif path.read_bytes() != content:
                replaced[file] = content
        changes.apply(folder, replaced | dict.fromkeys(stale))
    except BaseException:
        _remove(folder, added)
        raise
    _remove(folder, stale)
