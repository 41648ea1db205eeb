"""Taking the GPS position out of a photo's file. Its pixels are not decoded, so they lose nothing."""

import re
import warnings
import zlib
from collections.abc import Iterator

from gearbook.core.reading.pictures import GPS, XMP_POSITION, has_position, opened

EXIF_START = b"Exif\0\0"
JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
"""The start of a segment that has a length, or the end of the picture."""
JPEG_END, JPEG_NOTES, JPEG_INDEX = b"\xff\xd9", b"\xff\xe1", b"\xff\xe2"
PNG_START = b"\x89PNG\r\n\x1a\n"
PNG_TEXTS = (b"tEXt", b"zTXt", b"iTXt")
WEBP_HAS_XMP = 0x04


def _jpeg(content: bytes, exif: bytes) -> Iterator[bytes]:
    """What follows the first picture is left out: a phone's previews and clips have the position too."""
    done = 0
    while (marker := JPEG_MARKER.search(content, done)) and marker[0] != JPEG_END:
        yield content[done : marker.start()]
        done = marker.end() + int.from_bytes(content[marker.end() : marker.end() + 2])
        body = content[marker.end() + 2 : done]
        if marker[0] == JPEG_NOTES and body.startswith(EXIF_START):
            yield JPEG_NOTES + (len(exif) + 2).to_bytes(2) + exif
        elif marker[0] == JPEG_NOTES and XMP_POSITION.search(body):
            continue
        elif not (marker[0] == JPEG_INDEX and body.startswith(b"MPF\0")):
            yield content[marker.start() : done]
    yield content[done : marker.end() if marker else None]


def _png(content: bytes, exif: bytes) -> Iterator[bytes]:
    def chunk(name: bytes, body: bytes) -> bytes:
        return len(body).to_bytes(4) + name + body + zlib.crc32(name + body).to_bytes(4)

    yield PNG_START
    at = len(PNG_START)
    while at < len(content):
        end = at + 12 + int.from_bytes(content[at : at + 4])
        name, body = content[at + 4 : at + 8], content[at + 8 : end - 4]
        is_notes = name in PNG_TEXTS and body.startswith((b"XML:com.adobe.xmp", b"Raw profile type"))
        if name != b"eXIf" and not is_notes:
            yield content[at:end]
        if name == b"IHDR":
            yield chunk(b"eXIf", exif.removeprefix(EXIF_START))
        at = end


def _webp(content: bytes, exif: bytes) -> Iterator[bytes]:
    chunks, at = [b"WEBP"], 12
    while at < len(content):
        name, length = content[at : at + 4], int.from_bytes(content[at + 4 : at + 8], "little")
        body = content[at + 8 : at + 8 + length]
        at += 8 + length + length % 2
        if name == b"EXIF":
            body = exif.removeprefix(EXIF_START)
        elif name == b"VP8X":
            body = bytes([body[0] & ~WEBP_HAS_XMP]) + body[1:]
        if name != b"XMP ":
            chunks.append(name + len(body).to_bytes(4, "little") + body + bytes(len(body) % 2))
    yield b"RIFF" + sum(map(len, chunks)).to_bytes(4, "little")
    yield from chunks


def without_position(content: bytes) -> bytes | None:
    """The rest of its EXIF stays, such as which way is up. None if its notes are too damaged to rewrite."""
    if not has_position(content):
        return content
    image = opened(content)
    rewrite = {"PNG": _png, "WEBP": _webp}.get(image.format, _jpeg)
    try:
        with warnings.catch_warnings(action="ignore"):
            exif = image.getexif()
            exif.pop(GPS, None)
            cleared = b"".join(rewrite(content, exif.tobytes()))
    except Exception:  # Pillow raises all sorts over a tag of the wrong type
        return None
    return None if has_position(cleared) else cleared
