"""Writing a set of files: all of them, or none."""

import os
import shutil
import signal
import stat
import threading
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from gearbook.core.problems import Refused

Changes = Mapping[str, bytes | None]
"""New contents by path from the project's root. None deletes the file."""


def path_of(root: Path, file: str) -> Path:
    """Where a file is. Its name is UTF-8 on disk, whatever the locale, and may have its accents apart."""
    for name in file.split("/"):
        spellings = [root / os.fsdecode(each.encode()) for each in (name, unicodedata.normalize("NFD", name))]
        root = spellings[0] if name.isascii() else next(filter(os.path.lexists, spellings), spellings[0])
    return root


@contextmanager
def _uninterrupted() -> Iterator[list[int]]:
    """Hold back Ctrl-C and its kin, and list those that came."""
    came: list[int] = []
    names = ("SIGINT", "SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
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


def _undo(step: Callable[..., None], *paths: Path) -> None:
    with suppress(OSError):
        step(*paths)


def apply(root: Path, changes: Changes) -> None:
    """Write everything beside its place first, then swap it all in. Any failure puts back what was there."""
    paths = {file: path_of(root, file) for file in changes}
    for file, path in paths.items():
        _refuse_unwritable(root, file, path)
    # Names that `check` takes for litter, in case the power fails half way.
    stem = f".#gearbook-{uuid4().hex[:8]}"
    staged, replaced = [], []
    with _uninterrupted() as signals:
        try:
            with ExitStack() as undo:
                for number, (file, content) in enumerate(changes.items()):
                    path = paths[file] if content is None else paths[file].resolve()
                    new = None if content is None else path.with_name(f"{stem}-{number}.new")
                    if new and content is not None:
                        for folder in reversed([folder for folder in path.parents if not folder.exists()]):
                            folder.mkdir()
                            undo.callback(_undo, os.rmdir, folder)
                        undo.callback(_undo, os.remove, new)
                        new.write_bytes(content)
                        if path.exists():
                            shutil.copymode(path, new)
                    staged.append((file, path, new, path.with_name(f"{stem}-{number}.old")))
                for file, path, new, old in staged:  # noqa: B007 (a failure names the file)
                    if signals:
                        raise KeyboardInterrupt
                    if os.path.lexists(path):
                        os.replace(path, old)
                        undo.callback(_undo, os.replace, old, path)
                        replaced.append(old)
                    if new:
                        os.replace(new, path)
                        undo.callback(_undo, os.remove, path)
                undo.pop_all()
        except OSError as error:
            raise Refused(f"{file} cannot be written ({error.strerror}), so nothing was changed") from None
        for old in replaced:
            _undo(os.remove, old)
