"""The checks that every game has on how its fields agree with each other, its units and its tables."""

from collections.abc import Iterator

from gearbook.core.base.problems import Malformed, Misfire, Mistake, former_name
from gearbook.core.base.words import did_you_mean, listing, nearest, shown
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.schema.shapes import Shape


def unreadable_value(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    """An amount or dice, by the notation of the game or pack that writes it."""
    for trail, shape, value in entry.marked:
        if not isinstance(value, str) or not (shape.get("x-measure") or shape.get("format") == "dice"):
            continue
        notation, measure = entries.games[entry.game_of(trail)].notation, shape.get("x-measure")
        if entry.edited and entry.origin(trail).modifier:
            notation = entries.notation(entry.game)
        try:
            notation.read(value, shape)
        except Misfire as misfire:
            yield Mistake(misfire.rule, misfire.message, "write it more simply", trail)
        except Malformed as malformed:
            if not measure:
                yield Mistake("wrong-form", f"{shown(value)} is not dice notation", str(malformed), trail)
            elif measure in notation.units:
                message = f"{shown(value)} is not an amount of {measure}"
                yield Mistake("unreadable-amount", message, str(malformed), trail)


def unknown_needed_field(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    if not (needs := entry.get("needs")):
        return
    family = [game for game in entries.games.values() if game.base is entry.game.base]
    if any(game.broken_kinds for game in family):  # it may be a field of that kind
        return
    fields = sorted(
        {name for game in family for schema in game.schemas.values() for name in schema.shape.fields}
    )
    for index, key in enumerate(needs):
        if key not in fields and (present := entry.game.former_keys.get(key)):
            yield former_name(key, present[0], ("needs", index))
        elif key not in fields and (meant := nearest(key, fields)):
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
        for part in schema.tied_to_rows
        if part["x-rows"].partition(".")[0] == table.slug
    }
    for schema in (entries.schema(table.game, kind) for kind in table.game.schemas):
        for change in (change for change in schema.changes if change.keyword == "enum"):
            name, _, column = schema.shape.at(change.trail).get("x-rows", "").partition(".")
            if name == table.slug and column in tied:
                choices, file = tied[column]
                tied[column] = [*choices, *(each for each in change.value if each not in choices)], file
    rows = (
        [row for row in table["rows"] if isinstance(row, dict)]
        if tied and isinstance(table["rows"], list)
        else []
    )
    for column, (choices, file) in tied.items():
        help = f"keep the rows equal to the choices in {file}"
        if "rows" in table.edited:
            help = "each row is a choice, which a pack can add in its schema but cannot take away"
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


CHECKS = (unreadable_value, unknown_needed_field, rows_differ_from_choices, repeated_row)
