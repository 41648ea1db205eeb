"""Finding a project, and the files in it that are entries."""

import os
import re
import time
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Problem, Refused, Source
from gearbook.core.base.words import is_name, shown, slug

LITTER = re.compile(
    r"(?i)\.[#_].*|\.(?!.*\.ya?ml$).*|~\$.*|#.*#|.*(~|\.(bak|orig|rej|sw[a-p]|tmp|crswap)|.zone\.identifier)"
    r"|(eh)?thumbs\.db|desktop\.ini|icon\r|__macosx|@eadir|4913|(readme|licen[cs]e|notice)(\.md|\.txt)?"
)
TOOLS_FOLDER = re.compile(
    r"(?i)\.(git|svn|hg|vs|idea|history|ipynb|st[fv]|sync|trash|apple|dropbox|obsidian)"
)
YAML = re.compile(r"(?is)(.*)\.ya?ml")
OTHER_PICTURE = re.compile(r"(?is).*\.(gif|svg|hei[cf]|avif|bmp|tiff?|psd)")
RESERVED = re.compile("con|prn|aux|nul|com[1-9]|lpt[1-9]")
"""Names that Windows cannot give to a file."""


def find(start: Path) -> Path | None:
    """The nearest folder, going up, that has `catalog/`."""
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / "catalog").is_dir()), None)


def root_of(path: str | os.PathLike[str]) -> Path:
    if not Path(path).exists() or not (root := find(Path(path))):
        raise Refused(f"{path} is not in a Gearbook project: no folder there or above has a catalog/ folder")
    return root


def is_within(file: str, paths: tuple[str, ...]) -> bool:
    """Each of the `paths` is from the project's root, and ends with `/` whether it is a file or a folder."""
    return f"{file}/".startswith(paths)


SETTLING = 2
"""Seconds in which a second edit could leave a file's times as they are, on some file systems."""


@dataclass(frozen=True, slots=True)
class Item:
    """A file or a folder. `file` is its path from the project's root, whatever the system and locale."""

    path: str
    file: str
    is_folder: bool

    @property
    def name(self) -> str:
        return self.file.rpartition("/")[2]

    def stamp(self) -> tuple[int, ...]:
        """What changes whenever the file does. Empty if that cannot be told, as for a file just saved."""
        with suppress(OSError):
            status = os.stat(self.path)
            if abs(time.time() - status.st_ctime) > SETTLING:
                return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return ()


def _hides_entries(folder: Item) -> bool:
    """Whether a hidden folder has YAML files, and is not one where a tool keeps its own or old copies."""
    if not folder.name.startswith(".") or TOOLS_FOLDER.match(folder.name) or os.path.islink(folder.path):
        return False
    return any(YAML.fullmatch(name) for _, _, names in os.walk(folder.path) for name in names)


@dataclass(frozen=True)
class Folders:
    """Walks one project, and keeps a problem for each thing that it cannot read."""

    root: Path
    problems: list[Problem] = field(default_factory=list)

    def report(self, rule: str, file: str, message: str, help: str) -> None:
        self.problems.append(Source(file).problem(rule, (0, 0), message, help))

    def top(self, name: str) -> list[Item]:
        folder = Item(str(self.root / name), name, True)
        names = os.listdir(self.root) if os.path.isdir(folder.path) else []
        for twin in (each for each in names if each != name and each.lower() == name and name in names):
            message = f"only {name}/ is read, and this is in {twin}/"
            self.stray(
                Item(str(self.root / twin), twin, (self.root / twin).is_dir()), message, f"move it to {name}/"
            )
        return self.within(folder) if os.path.isdir(folder.path) and self._stays_inside(folder) else []

    def within(self, folder: Item) -> list[Item]:
        try:
            found = list(os.scandir(folder.path))
        except OSError as error:
            message = f"this folder cannot be read: {error.strerror}"
            self.report("unreadable-file", folder.file, message, "check its permissions")
            return []
        items = []
        for each in found:
            name = unicodedata.normalize("NFC", os.fsencode(each.name).decode("utf-8", "replace"))
            is_folder = os.path.isdir(each.path) if each.is_symlink() else each.is_dir()
            item = Item(each.path, f"{folder.file}/{name}", is_folder)
            litter = LITTER.fullmatch(name) and not (is_folder and _hides_entries(item))
            if not litter and (not each.is_symlink() or self._stays_inside(item)):
                items.append(item)
        return sorted(items, key=lambda item: item.file)

    def below(self, folder: Item) -> Iterator[Item]:
        """Every file in a folder and the folders under it."""
        for item in self.within(folder):
            if not item.is_folder:
                yield item
            elif not os.path.islink(item.path):  # a link to a folder above would never end
                yield from self.below(item)

    def _stays_inside(self, item: Item) -> bool:
        target = Path(os.path.realpath(item.path))
        # In CI, .git/ can hold a token, which a message would then quote.
        if not (inside := target.is_relative_to(self.root) and not target.is_relative_to(self.root / ".git")):
            message = "this is a link to something outside the project, so it is not followed"
            self.report("unreadable-file", item.file, message, "put a copy here instead")
        return inside

    def stray(self, item: Item, message: str, help: str) -> None:
        """Report something that would not be read; a folder is reported once, at its first file."""
        if first := next(self.below(item), None) if item.is_folder else item:
            self.report("stray-file", first.file, message, help)

    def name_of(self, item: Item, stem: str) -> str:
        """The NAME that a file or folder stands for. A slip in it is reported, and read as what was meant."""
        name = stem if is_name(stem) else slug(re.sub(r"(?i)(\.ya?ml)+$", "", stem)) or "unnamed"
        if name != stem:
            message = f"{shown(item.name)} is not named with lower-case letters, digits and hyphens only"
            help = f"rename it to {shown(name if item.is_folder else f'{name}.yaml', 120)}"
            self.report("bad-file-name", item.file, message, help)
        elif RESERVED.fullmatch(name):
            message = f"Windows cannot have a file called {shown(name)}"
            self.report("bad-file-name", item.file, message, f"rename it, say to `{name}-1`")
        return name

    def entries(self, folder: Item, pictures: list[Item]) -> dict[str, Item | None]:
        """A kind's files by NAME. None holds the name of one that is not read, so nothing cascades.

        Its `pictures` are gathered apart.
        """
        named: dict[str, Item | None] = {}
        for item in sorted(
            self.within(folder), key=lambda item: not is_name(item.name.removesuffix(".yaml"))
        ):
            if item.is_folder:
                help = f"move what is in it up into {folder.file}/"
                self.stray(
                    item, f"{shown(item.name)} is a folder inside a kind's folder, so it is not read", help
                )
            elif PICTURE_FILE.fullmatch(item.name):
                pictures.append(item)
            elif OTHER_PICTURE.fullmatch(item.name):
                message = f"{shown(item.name)} is a sort of picture that cannot be shown"
                self.stray(item, message, "export it as a PNG, JPEG or WebP in its place")
            elif not (found := YAML.fullmatch(item.name)):
                meant = slug(re.sub(r"(?i)(\.ya?ml)*(\.[a-z]\w*)?$", "", item.name, count=1))
                help = f"if it is an entry, rename it to {shown(meant + '.yaml', 120)}; if not, move it out"
                self.stray(item, f"{shown(item.name)} does not end in .yaml, so it is not read", help)
                named.setdefault(meant, None)
            elif first := named.get(found[1] if is_name(found[1]) else slug(found[1])):
                message = f"{shown(first.name)} and {shown(item.name)} would both be the same entry"
                self.report("duplicate-entry", item.file, message, "delete one, or rename it")
            else:
                named[self.name_of(item, found[1])] = item
        return named
