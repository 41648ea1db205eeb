"""Range increments, and what distance does to a roll."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Chart, Fault
from gearbook.games.metaforce.ruleset import field, rules

ROLLS = {"advantage": "Advantage", "normal": "Normal", "disadvantage": "Disadvantage", "roll-1": "Roll 1"}
STARTING_ROLLS = {
    "advantage": "With Advantage",
    "normal": "Normal roll",
    "disadvantage": "With Disadvantage",
}
ROLL = {"title": "Roll", "type": "string", "x-labels": ROLLS}
BAND = {"title": "Band", "type": "string", "x-labels": {"too-far": "Too far"}}


def _bands(book: Book, increment: int) -> list[tuple[Answer, int | None]]:
    """Each row of the table with the feet that it reaches up to. The last has no end."""
    *bounded, last = book.table("range-increments")["rows"]
    return [*((row, row["increments"] * increment) for row in bounded), (last, None)]


def _squares(book: Book, feet: int) -> Fraction:
    return Fraction(feet, book.table("range-increments")["square"])


@rules.question(
    Input("increment", "Range increment (ft)", range(5, 151, 5), of={"weapons": field("range")}),
    Input("distance", "Distance (ft)", range(5, 601, 5)),
    Input("roll", "Roll before range", list(STARTING_ROLLS)),
    name="range",
    rule="range",
    answers={"roll": ROLL, "band": BAND, "squares": {"title": "Distance in squares", "type": "number"}},
)
def shoot(book: Book, increment: int, distance: int, roll: str) -> Answer:
    """What does distance do to this shot?"""
    bands = _bands(book, increment)
    row, reach = next((row, reach) for row, reach in bands if reach is None or distance <= reach)
    band = row["band"].replace("-", " ")
    if reach:
        book.step(f"With a {increment} ft increment, {distance} ft is {band} range (up to {reach} ft).")
    else:
        unlisted = distance < row["increments"] * increment
        furthest = max(reach or 0 for _, reach in bands)
        book.step(
            f"With a {increment} ft increment, {distance} ft is {band} (past {furthest} ft).",
            *["bands-are-upper-bounds"] * unlisted,
        )
    book.step(
        f"There, {ROLLS[roll]} {'stays' if row[roll] == roll else 'becomes'} {ROLLS[row[roll]]}.",
        *["starting-at-disadvantage"] * (roll == "disadvantage"),
        *["roll-1"] * (row[roll] == "roll-1"),
    )
    return {"band": row["band"], "roll": row[roll], "squares": _squares(book, distance)}


@rules.stat(
    "weapons",
    schema={
        "title": "Range bands",
        "type": "array",
        "items": {
            "properties": {
                "band": BAND,
                "up_to": {"title": "Up to", "type": "integer", "x-unit": "ft"},
                "squares": {"title": "Squares", "type": "number"},
            }
            | {roll: ROLL | {"title": title} for roll, title in STARTING_ROLLS.items()}
        },
    },
)
def range_bands(weapon: Entry, book: Book) -> list[Answer]:
    """How far each band reaches, and what a roll becomes there. The last band is everything further."""
    return [
        {"band": row["band"]}
        | ({"up_to": reach, "squares": _squares(book, reach)} if reach else {})
        | {roll: row[roll] for roll in STARTING_ROLLS}
        for row, reach in _bands(book, weapon["range"])
    ]


def _chart(book: Book, increment: int, unit: str) -> Chart:
    bands = [(row["band"].capitalize(), reach) for row, reach in _bands(book, increment) if reach]
    return Chart("Range bands", "bands", "Band", unit, {"Reaches up to": bands})


@rules.chart("weapons")
def bands_in_feet(weapon: Entry, book: Book) -> Chart:
    return _chart(book, weapon["range"], "Distance (ft)")


@rules.chart("rules/range")
def bands_in_increments(_: Entry, book: Book) -> Chart:
    return _chart(book, 1, "Distance in increments")


@rules.check("tables/range-increments")
def bands_out_of_order(table: Entry, book: Book) -> Iterator[Fault]:
    """A range band reaches no further than the one above it, so no shot could fall in it.

    Fails:
        # house/tables/range-increments.yaml
        amends: metaforce/tables/range-increments
        rows:
          - {band: close, increments: 2, advantage: advantage, normal: normal, disadvantage: disadvantage}
          - {band: medium, increments: 2, advantage: normal, normal: disadvantage, disadvantage: roll-1}
          - {band: far, increments: 4, advantage: disadvantage, normal: roll-1, disadvantage: roll-1}
          - {band: too-far, increments: 5, advantage: roll-1, normal: roll-1, disadvantage: roll-1}

    Passes:
        # house/tables/range-increments.yaml
        amends: metaforce/tables/range-increments
        rows:
          - {band: close, increments: 2, advantage: advantage, normal: normal, disadvantage: disadvantage}
          - {band: medium, increments: 3, advantage: normal, normal: disadvantage, disadvantage: roll-1}
          - {band: far, increments: 4, advantage: disadvantage, normal: roll-1, disadvantage: roll-1}
          - {band: too-far, increments: 5, advantage: roll-1, normal: roll-1, disadvantage: roll-1}
    """
    for index, (nearer, row) in enumerate(pairwise(table["rows"]), 1):
        if row["increments"] <= nearer["increments"]:
            yield Fault(
                ("rows", index, "increments"),
                f"the {row['band']} band must reach past the {nearer['band']} band's "
                f"{nearer['increments']} increments, not {row['increments']}",
                "list the bands from nearest to furthest, each with more increments than the last",
            )
