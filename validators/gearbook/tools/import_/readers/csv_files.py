"""CSV and TSV, with whatever separator they were saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown, slug
from gearbook.core.reading import text_files
from gearbook.tools.import_.sheets import MAX_BYTES, MAX_COLUMNS, Row, Sheet, add_row, over_limit, text_cell

SEPARATORS = "\t;,|"
MARKS = text_files.MARKS | {codecs.BOM_UTF8: "utf-8"}
ENCODINGS = (
    "Try --encoding cp1252 (Western), with --dry-run to see that the names look right. Others are cp1250 "
    "(Czech, Polish) and cp1251 (Cyrillic). Or save the sheet again as CSV UTF-8"
)


def _undecodable(data: bytes, at: int, name: str, encoding: str) -> str:
    """Names the line that has the byte `at`, and shows it."""
    lines = text_files.LINE_END.split(data[:at].decode(encoding, "replace").lstrip("\ufeff"))
    rest = text_files.LINE_END.split(data[at : at + 400].decode(encoding, "replace"))[0]
    start = lines[-1] if len(lines[-1]) <= 40 else f"…{lines[-1][-40:]}"
    return f"line {len(lines)} of {name} is not {encoding} text: {shown(start + rest, 80)}"


def _decoded(data: bytes, name: str, given: str | None) -> str:
    marked = next((encoding for mark, encoding in MARKS.items() if data.startswith(mark)), None)
    encoding = marked or given or "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        help = "Mend that line, or save the sheet again as CSV UTF-8" if marked else ENCODINGS
        if given and not marked:
            help = "Try another --encoding, or save the sheet again as CSV UTF-8"
        raise Refused(f"{_undecodable(data, error.start, name, encoding)}. {help}") from None
    except (LookupError, UnicodeError):
        raise Refused(f"there is no encoding {shown(encoding)}; try cp1252, cp1250 or cp1251") from None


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
            if separator == "|" and record[1:] and not record[0].strip() and not record[-1].strip():
                record.pop()  # the bar that closes a row starts no cell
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
    text = text_files.LINE_END.sub("\n", _decoded(data, name, encoding).lstrip("\ufeff").rstrip("\x1a"))
    if text.count("\0") > 5:  # a stray one is reported at its cell
        raise Refused(
            f"{name} is not a spreadsheet that Gearbook reads; save it as .xlsx, .ods or CSV UTF-8. "
            "If it is UTF-16 text, give --encoding utf-16-le"
        )
    csv.field_size_limit(MAX_BYTES)
    if stated := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text):  # Excel obeys this line, and hides it
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _separator(text)
    return Sheet(name, _rows(text, name, separator), separator)
