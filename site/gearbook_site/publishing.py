"""Putting a finished site in its folder. Only files that an earlier build wrote there are ever removed."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from gearbook.core.problems import Refused
from gearbook.tools import changes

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


def _holds(path: Path, content: bytes) -> bool:
    with suppress(OSError):
        return path.read_bytes() == content
    return False


def publish(files: Mapping[str, bytes], folder: Path) -> None:
    """Change what differs: all of it, or none."""
    folder.mkdir(parents=True, exist_ok=True)
    record = folder / RECORD
    record.touch()
    before = set(record.read_text(encoding="utf-8", errors="replace").splitlines())
    stale = sorted(before - files.keys() - {""})
    fresh = {
        file: content
        for file, content in files.items()
        if file not in before or not _holds(changes.path_of(folder, file), content)
    }
    changes.apply(folder, {RECORD: "\n".join(sorted(files)).encode()} | fresh | dict.fromkeys(stale))
    for file in stale:
        with suppress(OSError):
            for parent in PurePosixPath(file).parents[:-1]:
                os.rmdir(changes.path_of(folder, str(parent)))
