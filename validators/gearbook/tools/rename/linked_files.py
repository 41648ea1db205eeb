"""Files that have more than one name: through a symbolic link, a hard link or a linked folder."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.tools.files.trial import project_files
from gearbook.tools.files.writer import path_of


def find_aliases(root: Path) -> dict[str, list[str]]:
    """For each file of the catalog and the schemas, its other names there."""
    names = defaultdict(list)
    for item in project_files(root):
        if os.path.exists(item.path):
            status = os.stat(item.path)
            # Some network drives number no file.
            names[status.st_dev, status.st_ino or os.path.realpath(item.path)].append(item.file)
    return {file: [other for other in same if other != file] for same in names.values() for file in same}


def _place(path: Path) -> Path:
    """Where a name is, which for a link is not where it leads."""
    return Path(os.path.realpath(path.parent), path.name)


def _links(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not name.startswith(".") and name != "node_modules"]
        yield from filter(Path.is_symlink, (Path(folder, name) for name in names))


def refuse_shared(file: str, aliases: dict[str, list[str]]) -> None:
    """A file holds its entry's name and former names, so it cannot go on being another entry's too."""
    for alias in aliases[file]:
        raise Refused(
            f"{file} and {alias} are one file, through a link, so renaming one would change the other; "
            "put a copy in place of the link first"
        )


def refuse_stranding(root: Path, moving: Iterable[str], aliases: dict[str, list[str]]) -> None:
    """Refuse to move a file that is also found by its present name from somewhere else."""
    places = {_place(path_of(root, file)): file for file in moving}
    for place, file in places.items():
        for alias in aliases[file]:
            if _place(path_of(root, alias)) == place:
                raise Refused(
                    f"{file} is also {alias}, through a linked folder, so both would move; "
                    "put a copy of the folder in place of the link first"
                )
    if not places:
        return
    for link in _links(root):
        if target := places.get(_place(link.parent / link.readlink())):
            raise Refused(
                f"{link.relative_to(root).as_posix()} is a link to {target}, and would lead nowhere; "
                "remove the link first, or put a copy in its place"
            )
