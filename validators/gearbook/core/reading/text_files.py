"""From a file's bytes to its text."""

import codecs
import os
import re
import stat
import unicodedata

from gearbook.core.base.problems import Source, Unreadable

MAX_BYTES = 1_000_000
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
DOCUMENTS = (b"PK\x03\x04", b"{\\rtf", b"%PDF", b"\xd0\xcf\x11\xe0")
# Emoji and several scripts need joiners and direction marks, so those pass beside such characters.
INVISIBLE = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\xad\u180e\u200b\u2028-\u202e\u2060-\u2069\ufeff\ufff9-\uffff\U000e0001]"
    "|(?<![^\0-\u036f\u2000-\u202f])[\u200c-\u200f\u034f\ufe0e\ufe0f](?!\u20e3)"
)
LINE_END = re.compile(r"\r{0,2}\n|\r")
"""Converting a Windows file's line ends a second time leaves two carriage returns."""
CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.M)


def encoding_of(data: bytes) -> str:
    """An encoding that keeps any byte order mark as a character, so that a file can be saved as it was."""
    if data.startswith(tuple(MARKS)):
        return next(encoding for mark, encoding in MARKS.items() if data.startswith(mark))
    if 0 in data[:2] and re.match(rb"([^\0]\0){2}|(\0[^\0]){2}", data):
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def character(found: str) -> str:
    """An invisible character by name: `zero width space (U+200B)`."""
    return f"{unicodedata.name(found, 'control character').lower()} (U+{ord(found):04X})"


def _source(file: str, text: str) -> Source:
    return Source(file, (LINE_END.sub("\n", text) if "\r" in text else text).lstrip("\ufeff"))


def _refusal(file: str, rule: str, message: str, help: str) -> Unreadable:
    return Unreadable(Source(file).problem(rule, (0, 0), message, help))


def load(path: str, file: str) -> Source:
    try:
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would wait for ever
            raise OSError(0, "it is not an ordinary file")
        with open(path, "rb", 0) as stream:
            data = stream.read(min(status.st_size, MAX_BYTES) + 1)
    except OSError as error:
        message = f"this file cannot be read: {error.strerror}"
        raise _refusal(file, "unreadable-file", message, "check it and its permissions") from None
    return decode(data, file)


def decode(data: bytes, file: str) -> Source:
    if len(data) > MAX_BYTES:
        raise _refusal(file, "over-limit", "this file is over the limit of 1 MB", "shorten it, or split it")
    if data.startswith(DOCUMENTS):
        message = "this is a word processor's document or the like, not plain text"
        raise _refusal(file, "wrong-encoding", message, "save it as plain text, in UTF-8")
    encoding = encoding_of(data)
    try:
        source = _source(file, data.decode(encoding))
    except UnicodeDecodeError as error:
        at = len(_source(file, data[: error.start].decode(encoding, "replace")).text)
        message = (
            f"this file is not saved as UTF-8: the byte {data[error.start]:#04x} here means nothing in it"
        )
        help = "save it again, with UTF-8 as the encoding"
        source = _source(file, data.decode(encoding, "replace"))
        raise Unreadable(source.problem("wrong-encoding", (at, at + 1), message, help)) from None
    if ("<<<" in source.text or ">>>" in source.text) and (found := CONFLICT.search(source.text)):
        message = "git left the markers of a merge conflict here"
        help = "keep the lines that are right, and delete the `<<<<<<<`, `=======` and `>>>>>>>` lines"
        raise Unreadable(source.problem("merge-conflict", found.span(1), message, help))
    all_plain = source.text.isascii() and source.text.replace("\n", "").isprintable()
    if not all_plain and (found := INVISIBLE.search(source.text)):
        if found[0] == "\ufffd":
            message = "a character was lost here when the text was saved in another encoding than UTF-8"
            raise Unreadable(source.problem("wrong-encoding", found.span(), message, "type it again"))
        more = source.text.count(found[0]) - 1
        name = "byte order mark (U+FEFF)" if found[0] == "\ufeff" else character(found[0])
        message = f"there is an invisible {name} here"
        if more:
            message += f", and {more} more after it"
        help = "delete it, or type this part again; it often comes with text pasted from a web page or a PDF"
        raise Unreadable(source.problem("invisible-character", found.span(), message, help))
    return source
