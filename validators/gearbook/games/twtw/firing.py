"""The Action Points to cock and to fire."""

from collections.abc import Callable
from functools import partial
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.games.twtw.ruleset import RANGED, action_in, as_action, has, number, printed, rules

FROM_WEAPON: dict[str, Callable[[Entry, Book], Any]] = {
    "action": partial(action_in, "firing"),
    "hammerless": lambda weapon, book: has(weapon, book, "hammerless"),
    "normal_ap": lambda weapon, _: weapon.get("normal_ap"),
    "cock_ap": lambda weapon, _: weapon.get("cock_ap"),
}
OF = {name: dict.fromkeys(RANGED, give) for name, give in FROM_WEAPON.items()}


def _cost(book: Book, act: str, own: int | None, row: Answer) -> int | None:
    usual = row.get(f"{act}_ap")
    if own is not None:
        book.step(
            f"The weapon's own cost to {act} is {own} AP.", *["firing-costs"] * (usual not in (None, own))
        )
        return own
    if usual is None:
        book.step(f"The cost to {act} it is unknown: neither the weapon nor its action gives one.")
    else:
        book.step(f"{printed(row['action'])} takes {usual} AP to {act}.")
    return usual


@rules.question(
    Input("action", "Action", lambda book, _: book.column("firing", "action"), of=OF["action"]),
    Input("cocked", "Already cocked", YES_OR_NO, optional=True, default=False),
    Input("hammerless", "Hammerless", YES_OR_NO, optional=True, default=False, of=OF["hammerless"]),
    Input("normal_ap", "Weapon's own normal AP", range(7), optional=True, of=OF["normal_ap"]),
    Input("cock_ap", "Weapon's own cock AP", range(7), optional=True, of=OF["cock_ap"]),
    rule="shooting",
    answers={
        "ap": number("In all", "AP", nullable=True),
        "cock_ap": number("To cock", "AP", nullable=True),
        "fire_ap": number("To fire", "AP", nullable=True),
        "downgrades": number("Downgrades beyond close range"),
    },
)
def fire(
    book: Book, action: str | None, cocked: bool, hammerless: bool, normal_ap: int | None, cock_ap: int | None
) -> Answer:
    """How many AP does it take to cock and fire a normal shot?"""
    row, downgrades = book.row("firing", action=action) if action else {}, 0
    cocking: int | None = 0
    if cocked or hammerless:
        book.step("It is already cocked." if cocked else "A Hammerless gun needs no cocking.")
    elif row.get("must_cock", True):
        cocking = _cost(book, "cock", cock_ap, row)
    elif action == "double-action":
        downgrades = book.table("firing")["heavy_trigger"]
        book.step(
            f"A Double Action fires uncocked, but beyond close range its downgrades go up by {downgrades}."
        )
    # Fanning is an action with its own speed, whatever the gun's normal shot costs.
    firing = _cost(book, "fire", None if action == "fan-fire" else normal_ap, row)
    total = None if cocking is None or firing is None else cocking + firing
    return {"ap": total, "cock_ap": cocking, "fire_ap": firing, "downgrades": downgrades}


def _fired(weapon: Entry, book: Book) -> Answer:
    return fire(book, cocked=False, **{name: give(weapon, book) for name, give in FROM_WEAPON.items()})


@rules.stat("firearms", schema=number("Cock and fire", "AP"))
def cock_and_fire_ap(gun: Entry, book: Book) -> int | None:
    """The cost of one normal shot from an uncocked gun."""
    ap: int | None = _fired(gun, book)["ap"]
    return ap


@rules.stat("firearms", schema=number("To cock", "AP"))
def cocking_ap(gun: Entry, book: Book) -> int | None:
    """What must be spent on cocking before each shot, by its own stats or else its action."""
    ap: int | None = _fired(gun, book)["cock_ap"]
    return ap


@rules.stat(*RANGED, schema=number("To fire", "AP"))
def fire_ap(weapon: Entry, book: Book) -> int | None:
    """The cost of a normal shot once it is cocked or ready, by its own stats or else its action."""
    ap: int | None = _fired(weapon, book)["fire_ap"]
    return ap


@rules.stat("firearms", schema=number("Each fanned shot", "AP"))
def fan_fire_ap(gun: Entry, book: Book) -> int | None:
    """The cost of a shot while fanning."""
    return book.row("firing", action="fan-fire").get("fire_ap") if has(gun, book, "fan-fire") else None


@rules.stat("attributes", name="fire_ap", schema=number("To fire", "AP"))
def action_fire_ap(attribute: Entry, book: Book) -> int | None:
    """The cost of a shot, for a weapon that has none of its own."""
    return book.row("firing", action=as_action("firing", attribute, book)).get("fire_ap")


@rules.stat("attributes", name="cock_ap", schema=number("To cock", "AP"))
def action_cock_ap(attribute: Entry, book: Book) -> int | None:
    """The cost of cocking, for a weapon that has none of its own."""
    return book.row("firing", action=as_action("firing", attribute, book)).get("cock_ap")
