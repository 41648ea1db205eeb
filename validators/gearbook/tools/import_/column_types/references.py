"""A reference to an entry, by its title or its file's name, perhaps with a value or a count."""

import re

from gearbook.core.base.problems import Mistake
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import is_name, shown, slug
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.import_.cells import ratings
from gearbook.tools.import_.column_types.context import Context
from gearbook.tools.import_.name_index import NameIndex

COUNTED = re.compile(r"(\d+) ?[x×] (.+)|(.+?)(?: x| ?×) ?(\d+)")


def split_count(text: str) -> tuple[str, str | None]:
    """The name and the count of `Torch x10`, `10 x Torch` or `Torch (10)`."""
    if found := COUNTED.fullmatch(text):
        return found[2] or found[3], found[1] or found[4]
    return split_reference(text)


def split_value(text: str, shape: Shape) -> tuple[str, str | None]:
    """The name and the value of `Thrown (20/60)`; in a bundle, the name and the count."""
    return split_count(text) if shape.get("x-counts") else split_reference(text)


def _indexes(shape: Shape, context: Context) -> list[NameIndex]:
    return [context.names[kind] for kind in kinds_of(shape) or [""] if kind in context.names]


def find(name: str, shape: Shape, context: Context) -> str | None:
    """The NAME of the entry that a text names, among those that the field may refer to."""
    return next(filter(None, (index.find(name) for index in _indexes(shape, context))), None)


def _unknown(name: str, shape: Shape, context: Context) -> str:
    """The NAME for a title that no entry has, unless that would find one with other signs."""
    for index in _indexes(shape, context):
        if other := index.titles.get(slug(name)):
            help = f"a sign is part of a name. Add that entry, or write {shown(other)}"
            raise Mistake("unknown-reference", f"no entry is called {shown(name)}", help)
    return slug(name) or name


def _multiply_lots(name: str, count: str, shape: Shape, context: Context) -> tuple[str, str]:
    """`Arrows (20) x2` is 40 of the entry that the name `Arrows (20)` gave."""
    thing, lot = split_count(name)
    if lot and (lot + count).isdecimal() and find(thing, shape, context) and not find(name, shape, context):
        return thing, str(int(lot) * int(count))
    return name, count


def _with_rating(text: str, shape: Shape, context: Context) -> str | None:
    """`Pierce 2` is `pierce (2)`, unless it is an entry's whole name."""
    name, value = ratings.split(text)
    if value and not find(text, shape, context) and (known := find(name, shape, context)):
        return f"{known} ({value})"
    return None


def parse(text: str, shape: Shape, context: Context) -> str:
    if shape.get("x-ref") and not shape.get("x-counts") and (rated := _with_rating(text, shape, context)):
        return rated
    name, value = split_value(text, shape) if shape.get("x-ref") else (text, None)
    is_id = all(map(is_name, name.split("/")))
    # Brackets may be part of a name, as in `Oil (flask)`.
    if value and not (is_id and find(name, shape, context)) and (whole := find(text, shape, context)):
        return whole
    if value and shape.get("x-counts"):
        name, value = _multiply_lots(name, value, shape, context)
        if value == "1" and not is_id:
            value = None
    if known := find(name, shape, context):
        name = known
    elif not is_id:
        name = _unknown(name, shape, context)
    return name if value is None else f"{name} ({value})"
