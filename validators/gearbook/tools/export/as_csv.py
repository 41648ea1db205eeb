"""One kind's files as a CSV that is safe to open, and that imports as the same files."""

import csv
import io
import json
import re
from contextlib import suppress
from typing import Any

from gearbook.core.base.words import typed
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Game
from gearbook.core.schema.shapes import Shape
from gearbook.tools.common import yaml_text
from gearbook.tools.import_ import cells, columns, kinds
from gearbook.tools.import_.sheets import Cell, Unclear


def _cell(value: Any, shape: Shape) -> str:
    """A list is written with commas wherever that reads back the same, and otherwise in brackets."""
    if isinstance(value, str):
        return cells.exactly(value, shape)
    if isinstance(value, list) and not any(isinstance(item, list | dict) for item in value):
        text = ", ".join(map(typed, value))
        with suppress(Unclear):
            back = cells.meaning(Cell(text), shape, cells.Context())
            same = isinstance(back, list) and json.dumps(back) == json.dumps(value)
            if same and not cells.RETYPED.fullmatch(text):
                return text
    return yaml_text.inline(value)


def _heading(key: str, shape: Shape) -> str:
    with suppress(Unclear):
        is_plain = re.fullmatch(r"[^\W\d]\w*", key) and columns.column_for(0, Cell(key), shape).key == key
        if is_plain and (key in shape.fields or not any(key in o for o in columns.OTHER_NAMES.values())):
            return key
    return f"'{key}'"


def kind_csv(catalog: Catalog, game: Game, kind: str) -> bytes:
    """Each file's own fields, with nothing inherited, amended or derived."""
    files = {
        document.id.rpartition("/")[2]: document.fields
        for document in catalog.documents
        if document.id.startswith(f"{game.id}/{kind}/")
    }
    used = {key for fields in files.values() for key in fields}
    shape = kinds.shape_of(game, kind, used)
    keys = [
        key for key in shape.fields | dict.fromkeys(sorted(used)) if key in used or key == "name" or not files
    ]
    table = [[_heading(key, shape) for key in keys]]
    table += [
        [_cell(files[name][key], shape.field(key)) if key in files[name] else "" for key in keys]
        for name in sorted(files)
    ]
    if any(name != kinds.file_name(fields) for name, fields in files.items()):
        names = (cells.exactly(name, kinds.TEXT) for name in sorted(files))
        table = [[*row, name] for row, name in zip(table, [columns.FILE, *names], strict=True)]
    return csv_bytes(table)


def csv_bytes(table: list[list[str]]) -> bytes:
    stream = io.StringIO()
    plain, quoted = csv.writer(stream), csv.writer(stream, quoting=csv.QUOTE_ALL)
    for row in table:  # GitHub Actions takes a line that starts with `::` for a command
        (quoted if "".join(row).lstrip().startswith("::") else plain).writerow(row)
    # Without the mark, Excel takes UTF-8 for its own encoding.
    return stream.getvalue().encode("utf-8" if stream.getvalue().isascii() else "utf-8-sig")
