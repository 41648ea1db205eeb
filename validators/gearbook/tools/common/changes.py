"""Writing a set of files: all of them, or none."""

import os
import shutil
import signal
import stat
import threading
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from uuid import uuid4

from gearbook.core.base.problems import Refused

Changes = Mapping[str, bytes | None]
"""New contents by path from the project's root. None deletes the file."""


def path_of(root: Path, file: str) -> Path:
    """Where a file is. Its name is UTF-8 on disk, whatever the locale, and may have its accents apart."""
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


def _refuse_unwritable(root: Path, file: str, path: Path) -> None:
    if not path.resolve().is_relative_to(root.resolve()):
        raise Refused(f"{file} leads outside the project, so nothing was changed")
    if path.is_dir():
        raise Refused(f"{file} is a folder, so nothing was changed")
    # The mode is read too, because the system lets an administrator write to anything.
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise Refused(f"{file} is read-only, so nothing was changed")


def _quietly(step: Callable[[Path], None], path: Path) -> None:
    with suppress(OSError):
        step(path)


def _write(path: Path, content: bytes) -> None:
    with path.open("xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())  # some systems only now say that the disk is full


def _pour(source: Path, path: Path) -> None:
    shutil.copyfile(source, path)
    os.remove(source)


@dataclass(frozen=True)
class _Swap:
    """One file's place, the `new` contents beside it (none for a deletion), and room for the `old`."""

    file: str
    path: Path
    new: Path | None
    old: Path

    def stage(self, content: bytes, undo: ExitStack) -> None:
        assert self.new
        for folder in reversed([folder for folder in self.path.parents if not folder.exists()]):
            folder.mkdir()
            undo.callback(_quietly, os.rmdir, folder)
        undo.callback(_quietly, os.remove, self.new)
        _write(self.new, content)
        if self.path.exists():
            shutil.copymode(self.path, self.new)

    def make(self, undo: ExitStack, stranded: list["_Swap"]) -> None:
        """One step of the system's, so that the file is never missing or half written.

        Only a file with hard links is written where it is, since a swap would leave its other names behind.
        """
        if self.new and os.path.lexists(self.path):
            try:
                shutil.copy2(self.path, self.old)
                if not (linked := self.path.stat().st_nlink > 1):
                    os.replace(self.new, self.path)
            except OSError:
                _quietly(os.remove, self.old)
                raise
            undo.callback(self._restore, stranded, _pour if linked else os.replace)
            if linked:
                _pour(self.new, self.path)
        elif self.new:
            os.replace(self.new, self.path)
            undo.callback(_quietly, os.remove, self.path)
        elif os.path.lexists(self.path):
            os.replace(self.path, self.old)
            undo.callback(self._restore, stranded, os.replace)

    def _restore(self, stranded: list["_Swap"], put: Callable[[Path, Path], None]) -> None:
        try:
            put(self.old, self.path)
        except OSError:
            stranded.append(self)


def apply(root: Path, changes: Changes, moved: Mapping[str, str] | None = None) -> None:
    """Write everything beside its place first, then swap it all in. Any failure puts back what was there.

    `moved` has new names, each in the same folder, for some of the changed files. A link stays a link.
    """
    # Names that `check` takes for litter, and deletions last, in case the power fails half way.
    stem, swaps, stranded = f".#gearbook-{uuid4().hex[:8]}", list[_Swap](), list[_Swap]()
    for number, file in enumerate(sorted(changes, key=lambda file: changes[file] is None)):
        _refuse_unwritable(root, file, path := path_of(root, file))
        path = path if changes[file] is None else path.resolve()
        new, old = (path.with_name(f"{stem}-{number}.{ending}") for ending in ("new", "old"))
        swaps.append(_Swap(file, path, None if changes[file] is None else new, old))
    for file in moved.values() if moved else ():
        if os.path.lexists(path_of(root, file)):
            raise Refused(f"{file} already exists, so nothing was changed")
    with _uninterrupted() as signals:
        try:
            with ExitStack() as undo:
                for swap in swaps:
                    if (content := changes[swap.file]) is not None and not signals:
                        swap.stage(content, undo)
                for swap in swaps:
                    if not signals:
                        swap.make(undo, stranded)
                for swap in swaps:
                    if moved and swap.file in moved:
                        here, there = path_of(root, swap.file), path_of(root, moved[swap.file])
                        os.replace(here, there)
                        undo.callback(_quietly, partial(os.replace, there), here)
                if signals:
                    raise KeyboardInterrupt
                undo.pop_all()
        except OSError as error:
            lost = [f"{each.file} could not be put back; the original is {each.old}" for each in stranded]
            outcome = f"and {', and '.join(lost)}" if lost else "so nothing was changed"
            raise Refused(f"{swap.file} cannot be written ({error.strerror}), {outcome}") from None
        for swap in swaps:
            _quietly(os.remove, swap.old)
