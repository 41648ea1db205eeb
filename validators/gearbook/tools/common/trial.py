"""Checking a project as it would be after some changes, without making them."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

import gearbook
from gearbook.core.catalog import Catalog
from gearbook.core.files.folders import Folders
from gearbook.tools.common.changes import Changes, path_of


def catalog_after(root: Path, changes: Changes) -> Catalog:
    """The catalog of a temporary copy, which is gone again: only what was loaded from it is of use."""
    with tempfile.TemporaryDirectory(prefix="gearbook-") as folder:
        copy, folders = Path(folder).resolve(), Folders(root)
        (copy / "catalog").mkdir()
        for top in (*folders.top("catalog"), *folders.top("schemas")):
            for item in folders.below(top) if top.is_folder else [top]:
                if item.file not in changes:
                    with suppress(OSError):  # `check` reports what cannot be read
                        path_of(copy, item.file).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copyfile(item.path, path_of(copy, item.file))
        for file, content in changes.items():  # `apply` waits for the disk, which a copy can do without
            if content is not None:
                path_of(copy, file).parent.mkdir(parents=True, exist_ok=True)
                path_of(copy, file).write_bytes(content)
        return gearbook.load(copy)
