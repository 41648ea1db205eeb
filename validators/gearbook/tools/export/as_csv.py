"""One kind's files as a CSV that is safe to open, and that imports as the same files."""

import csv
import io
import re
from contextlib import suppress

from gearbook.core.base.ordering import name_key
from gearbook.core.base.problems import Mistake
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import entry_names, row_shapes, stamps
from gearbook.tools.import_.exported_cells import format_cell
from gearbook.tools.import_.layout import columns
from gearbook.tools.import_.sheets import Cell


def _heading(key: str, shape: Shape) -> str:
    with suppress(Mistake):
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
    language = game.base.language
    in_order = sorted(files, key=lambda name: (name_key(str(files[name].get("name", name)), language), name))
    used = {key for fields in files.values() for key in fields}
    shape = row_shapes.shape_of(game, kind, used)
    keys = [
        key for key in shape.fields | dict.fromkeys(sorted(used)) if key in used or key == "name" or not files
    ]
    table = [[_heading(key, shape) for key in keys]]
    table += [
        [format_cell(files[name][key], shape.field(key)) if key in files[name] else "" for key in keys]
        for name in in_order
    ]
    if any(name != entry_names.file_name(fields) for name, fields in files.items()):
        names = (format_cell(name, row_shapes.TEXT) for name in in_order)
        table = [[*row, name] for row, name in zip(table, [columns.FILE, *names], strict=True)]
    last = (str(stamps.stamp(game.id, kind, files[name], shape)) for name in in_order)
    return csv_bytes([[*row, stamp] for row, stamp in zip(table, [stamps.HEADING, *last], strict=True)])


def csv_bytes(table: list[list[str]]) -> bytes:
    stream = io.StringIO()
    plain, quoted = csv.writer(stream), csv.writer(stream, quoting=csv.QUOTE_ALL)
    for row in table:  # GitHub Actions takes a line that starts with `::` for a command
        (quoted if "".join(row).lstrip().startswith("::") else plain).writerow(row)
    # Without the mark, Excel takes UTF-8 for its own encoding.
    return stream.getvalue().encode("utf-8" if stream.getvalue().isascii() else "utf-8-sig")
