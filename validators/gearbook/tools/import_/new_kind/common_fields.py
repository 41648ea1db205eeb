"""Columns that have the name of a field that every entry may have, but hold something else."""

from dataclasses import replace

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.words import slug
from gearbook.core.schema.shapes import Shape
from gearbook.tools.files.writer import path_of
from gearbook.tools.import_.column_types import lists
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout.columns import Column
from gearbook.tools.import_.layout.table import Table
from gearbook.tools.import_.name_index import NameIndex
from gearbook.tools.import_.sheets import Row


def as_note(column: Column) -> Column:
    return replace(column, key=f"{column.key}_note")


def has_pictures(column: Column, rows: list[Row], place: Destination, notes: list[str]) -> bool:
    """Whether an Image column names files in the kind's folder, rather than web addresses or the like."""
    names = {cell.text.strip() for cell in column.cells(rows)}
    files = [f"{place.folder}/{name}" for name in names if PICTURE_FILE.fullmatch(name)]
    if not names or any(path_of(place.catalog.root, file).is_file() for file in files):
        return True
    if files:
        notes.append(
            f"Image is kept as text, in `image_note`. To show those pictures, put them in {place.folder}/, "
            'and import the sheet again with --column "Image=image".'
        )
    return False


def with_own_key(column: Column, table: Table, names: NameIndex, common: Shape) -> Column:
    """A Requires column of `Str 13` and the like is not the common field of that name."""
    if column.key not in ("requires", "excludes", "needs", "takes"):
        return column
    items = {item for cell in column.cells(table.rows) for item in lists.items(cell.text) if slug(item)}
    if column.key == "needs":
        keys = [slug(other.key) for other in table.columns]
        is_common = any(slug(item) in keys for item in items)
    elif column.key == "takes":
        is_common = any(slug(item) in common.field("takes").choices for item in items)
    else:
        is_common = any(item in names for item in items)
    return column if is_common or not items else as_note(column)
