"""Checking a project as it would be after some changes, without making them."""

import os
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from gearbook.core.catalog import Catalog, read_project
from gearbook.core.model.kinds import Kinds
from gearbook.core.model.project import Project
from gearbook.core.reading.folders import Folders, Item
from gearbook.tools.files.writer import Changes, path_of

DEPTH = 3
"""A file is read from GAME/KIND/ at the deepest, which also ends a link to a folder above."""


def project_files(root: Path, tops: Iterable[str] = ("catalog", "schemas")) -> Iterator[Item]:
    """Every file in these folders, those in linked folders too."""
    folders = Folders(root)
    waiting = [item for top in tops for item in folders.top(top)]
    for item in waiting:
        if not item.is_folder:
            yield item
        elif item.file.count("/") < DEPTH or not os.path.islink(item.path):
            waiting += folders.within(item)


def save_scratch(folder: Path, changes: Changes) -> None:
    """Into a temporary folder. The `Writer` waits for the disk, which that can do without."""
    for parent in {file.rpartition("/")[0] for file, content in changes.items() if content is not None}:
        path_of(folder, parent).mkdir(parents=True, exist_ok=True)
    for file, content in changes.items():
        if content is not None:
            path_of(folder, file).write_bytes(content)


@dataclass(frozen=True)
class _ChangedFolders(Folders):
    """A project's folders without the `changed` files, and with what `scratch` has in their place."""

    scratch: Path = field(kw_only=True)
    changed: Changes = field(kw_only=True)

    def top(self, name: str) -> list[Item]:
        return super().top(name) or Folders(self.scratch).top(name)

    def within(self, folder: Item) -> list[Item]:
        twin = Item(str(path_of(self.scratch, folder.file)), folder.file, True)
        new = Folders(self.scratch).within(twin)
        kept = [item for item in super().within(folder) if item.file not in self.changed]
        return sorted({item.file: item for item in (*new, *kept)}.values(), key=lambda item: item.file)


def project_after(root: Path, changes: Changes, scratch: Path, kinds: Kinds | None = None) -> Project:
    """`scratch` is an empty folder, which must outlast the reading of the project's files."""
    save_scratch(scratch, changes)
    kinds = kinds or Kinds([])
    return Project(_ChangedFolders(root, kinds.problems, scratch=scratch, changed=changes), kinds)


def catalog_after(
    root: Path, changes: Changes, is_checked: bool = True, processes: int = 1, kinds: Kinds | None = None
) -> Catalog:
    """Its files on disk are still as they were: only what was loaded is of use."""
    with tempfile.TemporaryDirectory(prefix="gearbook-") as scratch:
        catalog = read_project(project_after(root, changes, Path(scratch), kinds), processes)
        return catalog.checked(processes) if is_checked else catalog
