"""The one writer: all of a set of files or none, and never over an edit that was saved meanwhile."""

import hashlib
import os
import shutil
import signal
import stat
import threading
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from pathlib import Path
from uuid import uuid4

from gearbook.core.base.problems import Refused

Changes = Mapping[str, bytes | None]
"""New contents by path from the project's root. None deletes the file."""
Fingerprint = tuple[int, bytes] | None
"""A file's size and digest, or None where there is no file."""
PROJECT = ("catalog", "schemas", ".vscode", "licences", "copied.json")
"""All that a command may change in a project."""
DIGESTED = 20_000_000
"""In bytes. No file that Gearbook reads is longer, and a stray one that is must not hold a command up."""


def path_of(root: Path, file: str) -> Path:
    """Where a file is. Its name is UTF-8 on disk, whatever the locale, and may have its accents apart."""
    if file.isascii():
        return root.joinpath(*file.split("/"))
    for name in file.split("/"):
        forms = (name, unicodedata.normalize("NFD", name))
        spellings = [root / os.fsdecode(each.encode(errors="surrogateescape")) for each in forms]
        root = spellings[0] if name.isascii() else next(filter(os.path.lexists, spellings), spellings[0])
    return root


@contextmanager
def _uninterrupted() -> Iterator[list[int]]:
    """Hold back Ctrl-C and its kin, and list those that came."""
    came: list[int] = []
    names: tuple[str, ...] = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
    names = names if threading.current_thread() is threading.main_thread() else ()
    with ExitStack() as restore:
        for number in (getattr(signal, name) for name in names if hasattr(signal, name)):
            restore.callback(signal.signal, number, signal.signal(number, lambda got, _: came.append(got)))
        yield came


def _refuse_outside(real_root: Path, file: str, real_path: Path) -> None:
    if not real_path.is_relative_to(real_root):
        raise Refused(f"{file} leads outside the project, so nothing was changed")


def _refuse_unwritable(file: str, path: Path) -> None:
    if path.is_dir():
        raise Refused(f"{file} is a folder, so nothing was changed")
    # The mode is read too, because the system lets an administrator write to anything.
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise Refused(f"{file} is read-only, so nothing was changed")


def _quietly(step: Callable[[Path], None], path: Path) -> None:
    with suppress(OSError):
        step(path)


def _make_folders(path: Path, undo: ExitStack) -> None:
    for folder in reversed([*takewhile(lambda folder: not folder.exists(), path.parents)]):
        folder.mkdir()
        undo.callback(_quietly, os.rmdir, folder)


def _write(path: Path, content: bytes) -> None:
    with path.open("xb") as stream:
        stream.write(content)


def _sync(path: Path) -> None:
    with path.open("ab") as stream:
        os.fsync(stream.fileno())  # some systems only now say that the disk is full


def _pour(source: Path, path: Path) -> None:
    shutil.copyfile(source, path)
    os.remove(source)


def _fingerprint(content: bytes | None) -> Fingerprint:
    return None if content is None else (len(content), hashlib.sha256(content[:DIGESTED]).digest())


def _fingerprint_at(path: Path) -> Fingerprint:
    """By its contents, since two saves in quick succession can leave a file's times as they were."""
    if not os.path.isfile(path):  # opening a pipe would wait for ever
        return None
    try:
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            return size, hashlib.sha256(stream.read(min(size, DIGESTED))).digest()
    except OSError:
        return 0, b"unreadable"


def _files_in(root: Path, places: Iterable[str]) -> set[Path]:
    """The real path of each file in these files and folders, and behind their links within the root."""
    top, found = root.resolve(), set[Path]()
    waiting = [Path(os.path.realpath(path_of(root, place))) for place in places]
    while waiting:
        path = waiting.pop()
        if path in found or path.name == ".git" or not path.is_relative_to(top):
            continue
        found.add(path)
        with suppress(OSError):  # a file, or a folder that `check` reports
            for each in list(os.scandir(path)):
                waiting.append(Path(os.path.realpath(each.path) if each.is_symlink() else each.path))
    return found


class _Edited(Exception):
    """Someone else has saved the file."""


@dataclass(frozen=True)
class _Swap:
    """One file's place and its next `content`, with room beside it for the `new` and the `old`."""

    file: str
    path: Path
    content: bytes | None
    seen: Fingerprint
    new: Path
    old: Path

    @property
    def is_idle(self) -> bool:
        """Whether the file has that content already, as one may that is only to be moved."""
        return self.seen is not None and self.seen == _fingerprint(self.content)

    def is_edited(self) -> bool:
        """It may have its next content already, through a link from another file of the same set."""
        return _fingerprint_at(self.path) not in (self.seen, _fingerprint(self.content))

    def require_unedited(self) -> None:
        if self.is_edited():
            raise _Edited

    def stage(self, undo: ExitStack) -> None:
        if self.content is None or self.is_idle:
            return
        _make_folders(self.path, undo)
        undo.callback(_quietly, os.remove, self.new)
        _write(self.new, self.content)
        if self.path.exists():
            shutil.copymode(self.path, self.new)

    def sync(self) -> None:
        if self.content is not None and not self.is_idle:
            _sync(self.new)

    def make(self, undo: ExitStack, stranded: list["_Swap"]) -> None:
        """One step of the system's, so that the file is never missing or half written."""
        if self.is_idle:
            return
        if not os.path.lexists(self.path):
            self.require_unedited()
            if self.content is not None:
                os.replace(self.new, self.path)
                undo.callback(self._take_back)
        elif self.content is None:
            self.require_unedited()
            os.replace(self.path, self.old)
            undo.callback(self._restore, stranded, os.replace)
        elif self.path.stat().st_nlink > 1:
            self._overwrite(undo, stranded)
        else:
            self._replace(undo, stranded)

    def _replace(self, undo: ExitStack, stranded: list["_Swap"]) -> None:
        try:
            shutil.copy2(self.path, self.old)
            self.require_unedited()
            os.replace(self.new, self.path)
        except (OSError, _Edited):
            _quietly(os.remove, self.old)
            raise
        undo.callback(self._restore, stranded, os.replace)

    def _overwrite(self, undo: ExitStack, stranded: list["_Swap"]) -> None:
        """A file with hard links is written where it is, since a swap would leave its other names behind."""
        self.require_unedited()
        shutil.copy2(self.path, self.old)
        try:
            _pour(self.new, self.path)
        except OSError:
            self._put_back(stranded, _pour)
            raise
        undo.callback(self._restore, stranded, _pour)

    def _take_back(self) -> None:
        if not self.is_edited():
            _quietly(os.remove, self.path)

    def _restore(self, stranded: list["_Swap"], put: Callable[[Path, Path], None]) -> None:
        if self.is_edited():
            stranded.append(self)
        else:
            self._put_back(stranded, put)

    def _put_back(self, stranded: list["_Swap"], put: Callable[[Path, Path], None]) -> None:
        try:
            put(self.old, self.path)
        except OSError:
            stranded.append(self)


class Writer:
    """Made before a command reads what it may change: the `places`, which are files or folders of `root`.

    It remembers them as they are then, and replaces no file that has changed since, or that it has not seen.
    """

    def __init__(self, root: Path, places: Iterable[str] = PROJECT) -> None:
        self.root, self._real_root = root, root.resolve()
        self._seen = {path: _fingerprint_at(path) for path in _files_in(root, places)}

    def _swaps(self, changes: Changes) -> Iterator[_Swap]:
        # Names that `check` takes for litter, and deletions last, in case the power fails half way.
        stem = f".#gearbook-{uuid4().hex[:8]}"
        for number, file in enumerate(sorted(changes, key=lambda file: changes[file] is None)):
            named = path_of(self.root, file)
            real = named.resolve()
            _refuse_outside(self._real_root, file, real)
            _refuse_unwritable(file, real)
            path = named if changes[file] is None else real
            new, old = (path.with_name(f"{stem}-{number}.{ending}") for ending in ("new", "old"))
            yield _Swap(file, path, changes[file], self._seen.get(real), new, old)

    def _move(self, file: str, target: str, undo: ExitStack) -> None:
        here, there = path_of(self.root, file), path_of(self.root, target)
        if os.path.lexists(there):
            raise FileExistsError(0, f"{target} already exists")
        _make_folders(there, undo)
        os.replace(here, there)
        undo.callback(_quietly, partial(os.replace, there), here)

    def write(self, changes: Changes, moved: Mapping[str, str] | None = None) -> None:
        """Write everything beside its place first, then swap it all in. Any failure puts back what was there.

        `moved` has new paths for some of the changed files. A link stays a link, and a folder that this
        leaves empty is removed.
        """
        swaps, stranded, moved = list(self._swaps(changes)), list[_Swap](), moved or {}
        for target in moved.values():
            _refuse_outside(self._real_root, target, path_of(self.root, target).parent.resolve())
        with _uninterrupted() as signals:
            try:
                with ExitStack() as undo:
                    for swap in swaps:
                        if not signals:
                            swap.stage(undo)
                    for swap in swaps:  # the disk takes many files faster together than one by one
                        if not signals:
                            swap.sync()
                    for swap in swaps:  # staging is the slow part, and so far there is nothing to put back
                        swap.require_unedited()
                    for swap in swaps:
                        if not signals:
                            swap.make(undo, stranded)
                    for swap in swaps:
                        if swap.file in moved:
                            self._move(swap.file, moved[swap.file], undo)
                    if signals:
                        raise KeyboardInterrupt
                    undo.pop_all()
            except _Edited:
                cause = f"{swap.file} was changed while this command ran"
                raise Refused(f"{cause}, {_outcome(stranded)}; try again") from None
            except OSError as error:
                cause = f"{swap.file} cannot be written ({error.strerror})"
                raise Refused(f"{cause}, {_outcome(stranded)}") from None
            for swap in swaps:
                _quietly(os.remove, swap.old)
            homes = {path_of(self.root, file).parent for file in moved}
            left = {folder for home in homes for folder in (home, *home.parents)}
            for folder in sorted(left - {self.root, *self.root.parents}, reverse=True):
                _quietly(os.rmdir, folder)


def _outcome(stranded: list[_Swap]) -> str:
    lost = [f"{swap.file} could not be put back; the original is {swap.old}" for swap in stranded]
    return f"and {', and '.join(lost)}" if lost else "so nothing was changed"
