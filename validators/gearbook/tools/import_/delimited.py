"""CSV and TSV, in whatever encoding and with whatever separator they were saved."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, slug
from gearbook.core.files import decoding
from gearbook.tools.import_.sheets import MAX_BYTES, MAX_COLUMNS, Row, Sheet, add_row, over_limit, text_cell

SEPARATORS = "\t;,|"
OTHER_ENCODINGS = ("cp1252", "mac-roman", "cp850", "cp1250", "cp1251", "shift-jis", "gbk")
NOT_WESTERN = re.compile(
    r"[¡-ÿ]{4}|[a-z][À-ÖØ-ÞŠŽŸŒ][a-z]|[A-Za-z][‚ƒ„†‡ˆ‰˜¡-¬¯±³¸¹¼-¿][a-z]|[ƒ‡ˆ˜¨¯¸]"
    r"|[a-z][ŠŽŸ]|[A-Z][ŠŽŸ][a-z]|[^\0-\x7f][ŒŠŽŸ•]|\ufffd"
    r"|[A-Za-z]‚(?! )|‚[a-z](?![^\n]*[‘’])|[A-Za-z][”“][a-zá]"
)
"""What another encoding looks like when it is read as Western Windows text."""


def _word_at(data: bytes, at: int) -> bytes:
    edge = rb"[^\x00-\x20,;\"]{0,20}"
    before, after = re.match(edge, data[max(0, at - 20) : at][::-1]), re.match(edge, data[at:])
    return (before[0][::-1] if before else b"") + (after[0] if after else b"")


def _western_note(data: bytes, at: int) -> str:
    """Many accented letters of DOS are signs in Windows, so only a reader can tell which was meant."""
    words = [
        word for word in dict.fromkeys(re.findall(rb"[A-Za-z\x80-\xff]{2,40}", data)) if not word.isascii()
    ]
    for word in sorted(words, key=lambda word: word.decode("cp1252").isalpha()):
        if (dos := word.decode("cp850")).isalpha() and dos[1:].islower():
            return (
                f"Read as Western Windows text, as in {shown(word.decode('cp1252'))}. If that should be "
                f"{shown(dos)}, the file has a DOS code page: give --encoding cp850."
            )
    sample = _word_at(data, at).decode("cp1252")
    return f"Read as Western Windows text, as in {shown(sample)}. If that is wrong, give --encoding."


def _decoded(data: bytes, name: str, encoding: str | None) -> tuple[str, tuple[str, ...]]:
    stated = encoding or decoding.encoding_of(data)
    try:
        return data.decode(stated), ()
    except LookupError:
        raise Refused(f"there is no encoding {shown(stated)}; try cp1252, cp1251 or mac-roman") from None
    except UnicodeError as error:
        at = getattr(error, "start", 0)
    if (
        encoding
        or stated != "utf-8"
        or re.search(rb"\A\xef\xbb\xbf|\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]", data)
    ):
        line = data.count(b"\n", 0, at) + 1
        raise Refused(f"line {line} of {name} is not {stated} text; save the sheet again as CSV UTF-8")
    text = data.decode("cp1252", "replace")
    if odd := NOT_WESTERN.search(text):
        word = _word_at(data, odd.start())
        readings = {word.decode(other, "replace"): other for other in reversed(OTHER_ENCODINGS)}
        choices = [f"{other} reads {shown(each)}" for each, other in readings.items() if "\ufffd" not in each]
        raise Refused(
            f"{name} is not UTF-8, and its encoding is unclear: {', '.join(reversed(choices))}. "
            "Give the right one with --encoding, or save the sheet as CSV UTF-8"
        )
    return text, (_western_note(data, at),)


def _records(text: str, separator: str, quotes: bool = True) -> Iterator[list[str]]:
    return csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )


def _separator(text: str) -> str:
    """The one that sets a `Name` heading apart soonest, or else the one that splits the most rows."""

    def merit(separator: str) -> tuple[int, int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows.extend(islice(filter(None, _records(text[:100_000], separator)), 50))
        for number, row in enumerate(rows):
            if "name" in map(slug, row):
                return -number, len(row), separator == ","
        split = sum(len(row) > 1 for row in rows)
        return -len(text), split, not split and separator == ","

    return max(SEPARATORS, key=merit)


def _rows(text: str, name: str, separator: str, quotes: bool = True) -> list[Row]:
    rows: list[Row] = []
    number = 0
    try:
        for number, record in enumerate(_records(text, separator, quotes), 1):
            if any(record[MAX_COLUMNS:]):
                raise over_limit(f"row {number} of {name}", f"{MAX_COLUMNS} columns")
            if any(record):
                add_row(rows, name, number, [text_cell(each) for each in record[:MAX_COLUMNS]])
    except csv.Error:
        if separator == "\t" and quotes:  # a table copied from a page has no quoting
            return _rows(text, name, separator, quotes=False)
        raise Refused(
            f'row {number + 1} of {name} has a `"` that is never closed, or text after a closing one; '
            'put the whole cell in quotes, and double each `"` inside it'
        ) from None
    return rows


def read(data: bytes, name: str, encoding: str | None) -> Sheet:
    text, notes = _decoded(data, name, encoding)
    text = decoding.LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a"))
    if text.count("\0") > 5:  # a stray one is reported at its cell
        raise Refused(f"{name} is not a spreadsheet that Gearbook reads; save it as .xlsx, .ods or CSV")
    csv.field_size_limit(MAX_BYTES)
    if stated := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text):  # Excel obeys this line, and hides it
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _separator(text)
    return Sheet(name, _rows(text, name, separator), separator, notes)
