"""The folder that a built site goes in. Only files that an earlier build wrote there are ever removed."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gearbook.tools.files import writer
from gearbook.tools.files.output_folder import SITE_RECORD, remove_empty_folders


def publish(site: Mapping[str, bytes], folder: Path) -> None:
    """Change what differs: all of it, or none.

    Files that are new harm no earlier ones, so they are simply written, which is much the quicker way.
    """
    folder.mkdir(parents=True, exist_ok=True)
    (folder / SITE_RECORD).touch()
    stale = {*(folder / SITE_RECORD).read_text("utf-8", "replace").splitlines()} - site.keys()
    files = {**site, SITE_RECORD: "\n".join(sorted(site)).encode()}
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
