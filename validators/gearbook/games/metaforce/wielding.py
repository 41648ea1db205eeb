"""What a weapon is in the hands of a wielder of any size."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.games.metaforce.ruleset import CHOICE, column, field, flag, rules

INEFFECTIVE = "ineffective"
HANDS = {1: ("one hand", "one_hand", "one_handed"), 2: ("two hands", "two_hands", "two_handed")}
"""For each number of hands: its words, its column in `grips`, and its column in `handedness`."""
HANDEDNESS = CHOICE | {
    "title": "Handedness",
    "x-labels": {"one-handed": "One-handed", "two-handed": "Two-handed"},
}


def _place(book: Book, size: str) -> int:
    sizes = book.column("sizes", "size")
    if size not in sizes:
        raise Lacks(f"tables/sizes has no row for `{size}`")
    return sizes.index(size)


def _held_as(book: Book, size: str, handedness: str, wielder: str) -> str:
    sizes, printed = book.column("sizes", "size"), book.table("handedness")["weapon_size"]
    grip = book.row("grips", handedness=handedness)
    shift, heading = grip["size_shift"], HANDS[grip["hands"]][2]
    if shift:
        book.step(
            f"A {handedness} weapon is read as a {heading.replace('_', '-')} weapon {_sizes(shift)}.",
            "size-difference",
        )
    gap = _place(book, wielder) - _place(book, size) - shift
    place = _place(book, printed) + gap
    compared = f"A {wielder} wielder is {_sizes(gap)} than" if gap else f"A {wielder} wielder is as large as"
    compared += " that" if shift else f" a {size} weapon's intended wielder"
    if not 0 <= place < len(sizes):
        book.step(f"{compared}, which is off the table: it is ineffective.", "size-difference")
        return INEFFECTIVE
    held: str = book.row("handedness", wielder=sizes[place])[heading]
    book.step(
        f"{compared}, so read the {sizes[place]} row: it is {held}.", *["size-difference"] * (size != printed)
    )
    return held


def _sizes(gap: int) -> str:
    return f"{abs(gap)} size{'s' * (abs(gap) != 1)} {'larger' if gap > 0 else 'smaller'}"


@rules.question(
    Input("size", "Weapon's size", column("sizes", "size"), of={"weapons": field("size")}),
    Input("wielder", "Wielder's size", column("sizes", "size")),
    Input("handedness", "Handedness", column("grips", "handedness"), of={"weapons": field("handedness")}),
    Input("hands", "Hands used", list(HANDS), optional=True),
    Input(
        "matching_size",
        "Needs a matching size",
        YES_OR_NO,
        optional=True,
        default=False,
        of={"weapons": flag("matching_size")},
    ),
    rule="handedness",
    answers={
        "handedness": HANDEDNESS,
        "usable": {"title": "Usable", "type": "boolean"},
        "complication": {"title": "Complication", "type": "boolean"},
        "hands": {"title": "Hands", "type": ["integer", "null"]},
    },
)
def wield(
    book: Book, size: str, wielder: str, handedness: str, hands: int | None, matching_size: bool
) -> Answer:
    """How does a wielder of this size hold this weapon?"""
    if matching_size and size != wielder:
        book.step(f"It works only for a {size} wielder, and this one is {wielder}.", "matching-size")
        held = INEFFECTIVE
    else:
        held = _held_as(book, size, handedness, wielder)
    if held == INEFFECTIVE:
        return {"handedness": held, "usable": False, "complication": False, "hands": None}
    grip = book.row("grips", handedness=held)
    hands = hands or grip["hands"]
    words, heading, _ = HANDS[hands]
    outcome = grip[heading]
    told = {"fine": "is no trouble", "complication": "brings a Complication", "unusable": "cannot be used"}
    book.step(f"In {words}, a {held} weapon {told[outcome]}.", *["complications"] * (outcome != "fine"))
    return {
        "handedness": held,
        "usable": outcome != "unusable",
        "complication": outcome == "complication",
        "hands": hands,
    }


@rules.stat(
    "weapons",
    schema={
        "title": "Handedness by size",
        "type": "array",
        "items": {
            "properties": {
                "wielder": CHOICE | {"title": "Wielder"},
                "handedness": HANDEDNESS,
                "complication": {"title": "Complication", "type": "boolean"},
            }
        },
    },
)
def handedness_by_size(weapon: Entry, book: Book) -> list[Answer]:
    """What it is to a wielder of each size, who uses as many hands as it needs."""
    rows = []
    for wielder in book.column("sizes", "size"):
        held = wield(book, weapon["size"], wielder, weapon["handedness"], None, weapon.get("matching_size"))
        rows.append({"wielder": wielder} | {key: held[key] for key in ("handedness", "complication")})
    return rows
