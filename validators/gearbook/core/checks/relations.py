"""The checks that every game has on how its fields agree with each other, its units and its tables."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.amounts import parse_amount
from gearbook.core.base.problems import Malformed, Mistake, Trail, value_at
from gearbook.core.base.words import count, did_you_mean, listing, nearest, shown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.schema.messages import label
from gearbook.core.schema.parts import parts_of
from gearbook.core.schema.shapes import Shape


def _limit(entry: Entry, entries: Entries, holder: Trail, way: str) -> tuple[Any, str, str]:
    """The value that `x-at-most` names, if it is known, what to call it, and the id of its entry."""
    value = value_at(entry.fields, holder)
    trail, owner = holder, ""
    for key in way.split("."):
        if isinstance(value, str):
            target = next((ref.target for ref in entries.references(entry) if ref.trail == trail), None)
            if not target:
                return None, "", ""
            entry = target
            value, trail, owner = target.fields, (), f" of {target.name}"
        value, trail = value.get(key) if isinstance(value, dict) else None, (*trail, key)
    return value, f"{shown(trail[-1])}{owner}", entry.id


def over_maximum(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for trail, shape, value in entry.marked:
        if way := shape.get("x-at-most"):
            last_key = max(index for index, step in enumerate(trail) if isinstance(step, str))
            limit, name, id = _limit(entry, entries, trail[:last_key], way)
            size, most = (len(each) if isinstance(each, list) else each for each in (value, limit))
            if type(size) in (int, float) and type(most) in (int, float) and size > most:
                has = f"has {count(len(value), 'item')}" if isinstance(value, list) else f"is {size}"
                message = f"{label(trail)} {has}, but {name} allows at most {most}"
                help = (
                    shape.get("x-help")
                    or f"bring it down to {most}, or change {shown(way.partition('.')[0])}"
                )
                yield Mistake(
                    "over-maximum", message, help, trail, also=[way.partition(".")[0]], consulted=[id]
                )


def unreadable_amount(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for trail, shape, value in entry.marked:
        units = entries.games[entry.game_of(trail)].units.get(shape.get("x-measure"))
        if units and isinstance(value, str):
            try:
                parse_amount(value, units)
            except Malformed as malformed:
                yield Mistake(
                    "unreadable-amount",
                    f"{shown(value)} is not an amount of {shape.get('x-measure')}",
                    str(malformed),
                    trail,
                )


def unknown_needed_field(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for index, key in enumerate(entry.get("needs", ())):
        shapes = [
            schema.shape
            for game in entries.games.values()
            if game.base is entry.game.base
            for schema in game.schemas.values()
        ]
        fields = sorted({name for shape in shapes for name in shape.fields})
        if key not in fields and (meant := nearest(key, fields)):
            yield Mistake(
                "unknown-needed-field",
                f"no kind has a field {shown(key)}",
                did_you_mean(meant),
                ("needs", index),
            )


def rows_differ_from_choices(table: Entry, entries: Entries) -> Iterator[Mistake]:
    if table.kind != "tables":
        return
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
        if "rows" in table.edited:
            help = "a pack cannot change the choices, so it can change this table's cells but not its rows"
        elif table.set_by["rows"] is not table.documents[0]:
            help = "`rows` replaces all the rows; to change one, put it under `adds: {rows: […]}`"
        for index, row in enumerate(rows):
            if column in row and row[column] not in choices:
                message = f"{shown(row[column])} has a row here, but is not a choice in the schema"
                if "rows" in table.edited and (meant := nearest(str(row[column]), map(str, choices), 0.8)):
                    help = f"did you mean {shown(meant)}?"
                yield Mistake("rows-differ-from-choices", message, help, ("rows", index, column))
                return
        if any(repeated_row(table, entries)):  # most likely one row has another's name, which that check says
            return
        if absent := [choice for choice in choices if all(row.get(column) != choice for row in rows)]:
            yield Mistake(
                "rows-differ-from-choices",
                f"there is no row for {listing(absent)}, which the schema allows",
                help,
                ("rows",),
            )
            return


def repeated_row(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    for trail, shape, rows in entry.marked:
        if (keys := shape.get("x-key")) and isinstance(rows, list):
            first: dict[str, int] = {}
            for index, row in enumerate(rows):
                values = [row.get(key) for key in keys] if isinstance(row, dict) else [row]
                if first.setdefault(repr(values), index) != index:
                    yield Mistake(
                        "repeated-row",
                        f"there is a row for {listing(values, 'with')} already",
                        "keep one",
                        (*trail, index),
                    )


CHECKS = (over_maximum, unreadable_amount, unknown_needed_field, rows_differ_from_choices, repeated_row)
