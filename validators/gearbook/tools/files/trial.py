"""Checking a project as it would be after some changes, without making them."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from gearbook.core.catalog import Catalog, load, read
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


def catalog_after(root: Path, changes: Changes, is_checked: bool = True, processes: int = 1) -> Catalog:
    """The catalog of a temporary copy, which is gone again: only what was loaded from it is of use."""
    with tempfile.TemporaryDirectory(prefix="gearbook-") as folder:
        copy = Path(folder).resolve()
        (copy / "catalog").mkdir()
        for item in project_files(root):
            if item.file not in changes:
                with suppress(OSError):  # `check` reports what cannot be read
                    path_of(copy, item.file).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(item.path, path_of(copy, item.file))
        for file, content in changes.items():  # the `Writer` waits for the disk, which a copy can do without
            if content is not None:
                path_of(copy, file).parent.mkdir(parents=True, exist_ok=True)
                path_of(copy, file).write_bytes(content)
        return load(copy, processes) if is_checked else read(copy, processes)
