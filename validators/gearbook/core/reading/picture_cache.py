"""What was worked out from a picture, kept between runs in the user's cache folder.

The folder is outside every project, so nothing in it is committed or published. A record that is missing,
damaged or cannot be written only costs time.
"""

import hashlib
import os
import re
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

VARIABLE = "GEARBOOK_CACHE"
"""Names another folder for the cache."""
UNUSED_SECONDS = 30 * 24 * 60 * 60
"""A record that no run has used for this long is deleted."""
CHECKSUM_BYTES = 4
RECORD_NAME = re.compile("[0-9a-f]{64}")


@cache
def _version_of(module_file: str) -> str:
    """Any edit to the code that makes a record, or another Pillow, starts afresh."""
    import PIL

    return f"{hashlib.sha256(Path(module_file).read_bytes()).hexdigest()} {PIL.__version__}"


def key_for(module_file: str, sha256: str, *settings: object) -> str:
    """For what the code in a module makes of the picture with this digest, under these settings."""
    return hashlib.sha256(repr((_version_of(module_file), sha256, settings)).encode()).hexdigest()


@cache
def _users_folder() -> Path:
    import platformdirs

    with suppress(RuntimeError):
        folder = platformdirs.user_cache_path("gearbook", appauthor=False)
        if folder.is_absolute():  # or it would be made inside the project
            return folder
    raise FileNotFoundError("this user has no home folder")


def _folder() -> Path:
    return Path(os.environ.get(VARIABLE) or _users_folder(), "pictures")


def _checksum(key: str, content: bytes) -> bytes:
    """It covers the key, so that one record cannot pass for another."""
    return zlib.crc32(content, zlib.crc32(key.encode())).to_bytes(CHECKSUM_BYTES)


def get(key: str) -> bytes | None:
    try:
        path = _folder() / key
        record = path.read_bytes()
    except OSError:
        return None
    checksum, content = record[:CHECKSUM_BYTES], record[CHECKSUM_BYTES:]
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
