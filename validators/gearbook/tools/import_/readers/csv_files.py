"""CSV and TSV, with whatever separator they were saved."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import slug
from gearbook.tools.import_.sheets import MAX_BYTES, MAX_COLUMNS, Row, Sheet, add_row, over_limit, text_cell

SEPARATORS = "\t;,|"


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


def read(text: str, name: str) -> Sheet:
    csv.field_size_limit(MAX_BYTES)
    if stated := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text):  # Excel obeys this line, and hides it
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = _separator(text)
    return Sheet(name, _rows(text, name, separator), separator)
