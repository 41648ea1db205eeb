"""A picture's file: whether it is one that can be used, and how large."""

import hashlib
import io
import json
import re
import warnings
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.core.reading import picture_cache
from gearbook.core.reading.folders import Item

MAX_BYTES, MAX_PIXELS = 5_000_000, 25_000_000
FORMATS = ("PNG", "JPEG", "WEBP")
SMALLER = "save a smaller copy; 1,600 pixels on its long side is plenty"
CONVERT = "open it in a picture editor and export it as one; a new name does not convert a file"
ORIENTATION, GPS, LATITUDE, LONGITUDE = 0x112, 0x8825, 2, 4
"""Tags of EXIF."""
NOTE_MARKS = (b"Exif\0", b"eXIf", b"EXIF", b"Raw profile type", b"adobe", b"XMP ")
"""A picture with none of these has no EXIF or XMP, and need not be opened to look for them."""
XMP_POSITION = re.compile(rb"(?i)GPS(Latitude|Longt?itude|Coordinates)")


@dataclass(frozen=True)
class Picture:
    """`size` is in pixels, the right way up. One that cannot be used has a `mistake`."""

    item: Item
    mistake: Mistake | None = None
    size: tuple[int, int] = (0, 0)
    length: int = 0
    sha256: str = ""
    has_position: bool = False

    @property
    def digest(self) -> str:
        """Short enough for a file's name."""
        return self.sha256[:16]


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def opened(content: bytes) -> Any:
    from PIL import Image  # only a project with pictures waits for it

    with warnings.catch_warnings(action="ignore"):
        return Image.open(io.BytesIO(content), formats=FORMATS)


def has_position(content: bytes) -> bool:
    """Whether a camera noted in it where it was taken."""
    if not any(mark in content for mark in NOTE_MARKS):
        return False
    try:
        image = opened(content)
        if image.format == "PNG" and image.width * image.height <= MAX_PIXELS:
            image.load()  # its notes may come after its pixels
        elif image.format == "PNG" and "exif" not in image.info:
            return False
        with warnings.catch_warnings(action="ignore"):
            gps = image.getexif().get_ifd(GPS)
    except Exception:  # Pillow's decoders raise all sorts
        return False
    return LATITUDE in gps or LONGITUDE in gps or bool(XMP_POSITION.search(image.info.get("xmp", b"")))


def _unusable(item: Item, message: str, help: str) -> Picture:
    return Picture(item, Mistake("bad-picture", message, help))


def _examined(item: Item) -> Picture:
    try:
        with open(item.path, "rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        return _unusable(item, f"{shown(item.name, 120)} cannot be read: {error.strerror}", "put a copy here")
    sha256 = digest_of(content)
    key = picture_cache.key_for(__file__, sha256)
    if cached := picture_cache.get(key):  # these very bytes have been decoded whole before
        width, height, is_located = json.loads(cached)
        return Picture(item, None, (width, height), len(content), sha256, is_located)
    picture = replace(decode(item, content), has_position=has_position(content))
    if not picture.mistake:
        picture_cache.put(key, json.dumps([*picture.size, picture.has_position]).encode())
    return picture


def decode(item: Item, content: bytes, if_damaged: str = CONVERT) -> Picture:
    """`if_damaged` is the help for bytes that are no whole picture."""
    name = shown(item.name, 120)
    if len(content) > MAX_BYTES:
        return _unusable(item, f"{name} is over {MAX_BYTES // 10**6} MB", SMALLER)
    too_many = _unusable(item, f"{name} has over {MAX_PIXELS // 10**6} million pixels", SMALLER)
    try:
        image = opened(content)
        if image.width * image.height > MAX_PIXELS:
            return too_many
        size = image.size
        image.draft(None, (1, 1))
        image.load()
        is_turned = image.getexif().get(ORIENTATION) in (5, 6, 7, 8)
    except Exception as error:  # Pillow's decoders raise all sorts
        if type(error).__name__ == "DecompressionBombError":
            return too_many
        help = if_damaged
        if content.startswith(b"version https://git-lfs"):
            help = "it only stands for a file in Git LFS, so run `git lfs pull`"
        return _unusable(item, f"{name} is not a whole PNG, JPEG or WebP picture", help)
    return Picture(item, None, size[::-1] if is_turned else size, len(content), digest_of(content))


@lru_cache(maxsize=20_000)
def _unchanged(item: Item, _: tuple[int, ...]) -> Picture:
    return _examined(item)


def read(item: Item) -> Picture:
    return _unchanged(item, stamp) if (stamp := item.stamp()) else _examined(item)
