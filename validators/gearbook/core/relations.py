"""The checks that every game has on how its fields agree with each other, its units and its tables."""

from collections.abc import Iterator
from functools import reduce
from operator import getitem
from typing import Any

from gearbook.core import notation
from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.findings import label
from gearbook.core.problems import Trail
from gearbook.core.rulesets import Fault, Ruleset
from gearbook.core.shapes import Shape
from gearbook.core.subschemas import parts_of
from gearbook.core.words import listing, shown, suggestion

rules = Ruleset()


def _limit(entry: Entry, book: Book, holder: Trail, way: str) -> tuple[Any, str]:
    """The value that `x-at-most` names, if it is known, and what to call it."""
    value: Any = reduce(getitem, holder, entry.fields)  # type: ignore[arg-type]
    trail, owner = holder, ""
    for key in way.split("."):
        if isinstance(value, str):
            target = next((ref.target for ref in book.entries.references(entry) if ref.trail == trail), None)
            if not target:
                return None, ""
            entry = book.consulted[target.id] = target
            value, trail, owner = target.fields, (), f" of {target.name}"
        value, trail = value.get(key) if isinstance(value, dict) else None, (*trail, key)
    return value, f"{shown(trail[-1])}{owner}"


@rules.check()
def over_maximum(entry: Entry, book: Book) -> Iterator[Fault]:
    """A number, or the length of a list, is above the field that its schema names in `x-at-most`.

    Fails:
        name: Wand
        capacity: 3
        charges: 4

    Passes:
        name: Wand
        capacity: 3
        charges: 3
    """
    for trail, shape, value in entry.marked:
        if way := shape.get("x-at-most"):
            last_key = max(index for index, step in enumerate(trail) if isinstance(step, str))
            limit, name = _limit(entry, book, trail[:last_key], way)
            size, most = (len(each) if isinstance(each, list) else each for each in (value, limit))
            if type(size) in (int, float) and type(most) in (int, float) and size > most:
                has = f"has {size} item{'s' * (size != 1)}" if isinstance(value, list) else f"is {size}"
                message = f"{label(trail)} {has}, but {name} allows at most {most}"
                help = (
                    shape.get("x-help")
                    or f"bring it down to {most}, or change {shown(way.partition('.')[0])}"
                )
                yield Fault(trail, message, help, also=[way.partition(".")[0]])


@rules.check()
def unreadable_amount(entry: Entry, book: Book) -> Iterator[Fault]:
    """A price or a measure is not a number with one of the units that `game.yaml` declares.

    Fails:
        name: Lantern
        price: 5 gold

    Passes:
        name: Lantern
        price: 5 gp 2 sp
    """
    for trail, shape, value in entry.marked:
        units = book.entries.games[entry.set_by[str(trail[0])].game].units.get(shape.get("x-measure"))
        if units and isinstance(value, str):
            try:
                notation.amount(value, units)
            except notation.Malformed as malformed:
                yield Fault(
                    trail, f"{shown(value)} is not an amount of {shape.get('x-measure')}", str(malformed)
                )


@rules.check()
def unknown_needed_field(entry: Entry, book: Book) -> Iterator[Fault]:
    """`needs` names a field that no kind of this game has, so nothing could list this entry.

    Fails:
        # example/traits/bulky.yaml
        name: Bulky
        needs: [wieght]

    Passes:
        # example/traits/bulky.yaml
        name: Bulky
        needs: [weight]
    """
    for index, key in enumerate(entry.get("needs", ())):
        shapes = [
            schema.shape
            for game in book.entries.games.values()
            if game.base is entry.game.base
            for schema in game.schemas.values()
        ]
        fields = sorted({name for shape in shapes for name in shape.fields})
        if key not in fields and suggestion(key, fields).startswith("did"):
            yield Fault(("needs", index), f"no kind has a field {shown(key)}", suggestion(key, fields))


@rules.check("tables")
def rows_differ_from_choices(table: Entry, book: Book) -> Iterator[Fault]:
    """A schema's choices are the rows of a table (`x-rows`), and one has changed without the other.

    Fails:
        # example/tables/sizes.yaml
        name: Sizes
        rows:
          - {size: small}

    Passes:
        # example/tables/sizes.yaml
        name: Sizes
        rows:
          - {size: small}
          - {size: large}
    """
    tied = {
        part["x-rows"].partition(".")[2]: (Shape([part]).choices, schema.file)
        for schema in table.game.schemas.values()
        for part in parts_of(schema.own)
        if part.get("x-rows", "").partition(".")[0] == table.slug
    }
    rows = (
        [row for row in table["rows"] if isinstance(row, dict)]
        if tied and isinstance(table["rows"], list)
        else []
    )
    for column, (choices, file) in tied.items():
        help = f"keep the rows equal to the choices in {file}"
        if table.set_by["rows"] is not table.documents[0]:
            help = "an amendment replaces all the rows, so give the same rows as the table that it amends"
        for index, row in enumerate(rows):
            if column in row and row[column] not in choices:
                message = f"{shown(row[column])} has a row here, but is not a choice in the schema"
                yield Fault(("rows", index, column), message, help)
                return
        if any(repeated_row(table, book)):  # most likely one row has another's name, which that check says
            return
        if absent := [choice for choice in choices if all(row.get(column) != choice for row in rows)]:
            yield Fault("rows", f"there is no row for {listing(absent)}, which the schema allows", help)
            return


@rules.check()
def repeated_row(entry: Entry, book: Book) -> Iterator[Fault]:
    """Two rows of a list agree in the fields that should tell them apart (`x-key`).

    The rules would read the first and pass over the other.

    Fails:
        # example/tables/sizes.yaml
        name: Sizes
        rows:
          - {size: small, slots: 1}
          - {size: large, slots: 2}
          - {size: large, slots: 3}

    Passes:
        # example/tables/sizes.yaml
        name: Sizes
        rows:
          - {size: small, slots: 1}
          - {size: large, slots: 3}
    """
    for trail, shape, rows in entry.marked:
        if (keys := shape.get("x-key")) and isinstance(rows, list):
            first: dict[str, int] = {}
            for index, row in enumerate(rows):
                values = [row.get(key) for key in keys] if isinstance(row, dict) else [row]
                if first.setdefault(repr(values), index) != index:
                    yield Fault(
                        (*trail, index), f"there is a row for {listing(values, 'with')} already", "keep one"
                    )
