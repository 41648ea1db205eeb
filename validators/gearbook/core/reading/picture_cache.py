"""What was worked out from a picture, kept between runs in the user's cache folder.

The folder is outside every project, so nothing in it is committed or published. A record that is missing,
damaged or cannot be written only costs time.
"""

import hashlib
import os
import re
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

VARIABLE = "GEARBOOK_CACHE"
"""Names another folder for the cache."""
UNUSED_SECONDS = 30 * 24 * 60 * 60
"""A record that no run has used for this long is deleted."""
RECORD_NAME = re.compile("[0-9a-f]{64}")


@cache
def _version_of(module_file: str) -> str:
    """Any edit to the code that makes a record, or another Pillow, starts afresh."""
    import PIL

    return f"{hashlib.sha256(Path(module_file).read_bytes()).hexdigest()} {PIL.__version__}"


def key_for(module_file: str, sha256: str, *settings: object) -> str:
    """For what the code in a module makes of the picture with this digest, under these settings."""
    return hashlib.sha256(repr((_version_of(module_file), sha256, settings)).encode()).hexdigest()


def _folder() -> Path:
    if named := os.environ.get(VARIABLE):
        return Path(named, "pictures")
    import platformdirs

    try:
        folder = platformdirs.user_cache_path("gearbook", appauthor=False)
    except RuntimeError as error:
        raise FileNotFoundError("this user has no home folder") from error
    if not folder.is_absolute():  # it would be made inside the project
        raise FileNotFoundError("this user has no home folder")
    return folder / "pictures"


def _checksum(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def get(key: str) -> bytes | None:
    try:
        path = _folder() / key
        record = path.read_bytes()
    except OSError:
        return None
    checksum, content = record[:32], record[32:]
    if checksum != _checksum(key, content):
        return None
    with suppress(OSError):
        os.utime(path)
    return content


@cache
def _delete_unused(folder: Path) -> None:
    """Once in a run."""
    for path in folder.iterdir():
        with suppress(OSError):
            if RECORD_NAME.fullmatch(path.name) and time.time() - path.stat().st_mtime > UNUSED_SECONDS:
                path.unlink()


def put(key: str, content: bytes) -> None:
    """Two runs may write at once: a record that is half written fails its checksum."""
    with suppress(OSError):
        folder = _folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / key).write_bytes(_checksum(key, content) + content)
        _delete_unused(folder)
