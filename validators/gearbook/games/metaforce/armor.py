"""Armor: Deflection bought with Reflex, up to a template's cap, for a wearer whom it fits."""

import math
from collections.abc import Iterator
from fractions import Fraction

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.notation import write_number
from gearbook.core.problems import Refused
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Chart, Fault
from gearbook.games.metaforce.enhancements import fixed_bonus
from gearbook.games.metaforce.ruleset import column, field, flag, rules

REFLEX = {"title": "Reflex", "type": "number"}
SPEED = {"title": "Speed", "type": "integer", "x-unit": "ft"}
WEIGHT = {"title": "Weight", "type": "number"}
TOTAL_DEFLECTION = {"title": "Total Deflection", "type": "integer"}


def _template(book: Book, template: str) -> Answer:
    return book.row("armor-templates", template=template)


def _called(template: str) -> str:
    return template if template == "clothing" else f"{template} armor"


def _over_cap(book: Book, template: str, deflection: int) -> str | None:
    """Why a template cannot hold this much Deflection, if it cannot."""
    cap = _template(book, template)["maximum"]
    if deflection <= cap:
        return None
    holds = f"at most {cap} Deflection, not" if cap else "no Deflection of its own, so it cannot have"
    return f"{_called(template)} holds {holds} {deflection}"


def _own_deflection(suit: Entry, book: Book) -> int:
    """Clothing may leave it out, and then has none. For other armor, absent is unknown."""
    deflection: int = suit.get("deflection", 0) if suit["template"] == "clothing" else suit["deflection"]
    return deflection


def _added_deflection(suit: Entry, book: Book) -> int:
    return fixed_bonus(suit, book, "deflection")


def _eased_reflex(suit: Entry, book: Book) -> int:
    return fixed_bonus(suit, book, "less-reflex-penalty")


def _reflex(book: Book, template: str, deflection: int, eased: int = 0) -> Fraction:
    if refusal := _over_cap(book, template, deflection):
        raise Refused(refusal)
    row, reflex = _template(book, template), Fraction(0)
    if "step" in row:
        steps, cost = math.ceil(Fraction(deflection, row["step"])), Fraction(str(row["reflex"]))
        reflex = steps * cost
        book.step(
            f"{_called(template).capitalize()} costs {write_number(cost)} Reflex for each {row['step']} "
            f"Deflection: {deflection} takes {steps} step{'s' * (steps != 1)}, for {write_number(reflex)}.",
            *["part-of-a-step"] * bool(deflection % row["step"] or reflex % 1),
        )
    else:
        book.step(
            f"{_called(template).capitalize()} costs no Reflex.",
            *["clothing-has-no-deflection"] * (not row["maximum"]),
        )
    if eased:
        reflex = min(Fraction(0), reflex + eased)
        book.step(f"An enhancement eases that by {eased}, to {write_number(reflex)}.", "enhanced-armor")
    return reflex


def _speed(book: Book, template: str) -> int:
    table, factor = book.table("armor-templates"), Fraction(str(_template(book, template)["speed"]))
    base, rounding = table["base_speed"], table["speed_rounding"]
    exact = base * factor
    speed: int = math.floor(exact / rounding + Fraction(1, 2)) * rounding
    rounded = f", which rounds to {speed} ft" * (speed != exact)
    book.step(f"Speed is {write_number(factor)} × {base} = {write_number(exact)} ft{rounded}.", "base-speed")
    return speed


def _weight(book: Book, template: str) -> Fraction:
    weight = Fraction(str(_template(book, template)["weight"]))
    book.step(f"Its typical weight is {write_number(weight)}, at any size.", "weight-has-no-unit")
    return weight


@rules.question(
    Input("template", "Template", column("armor-templates", "template"), of={"armor": field("template")}),
    Input(
        "deflection",
        "Deflection",
        lambda book, earlier: range(_template(book, earlier["template"])["maximum"] + 1),
        of={"armor": _own_deflection},
    ),
    Input(
        "added_deflection",
        "Deflection enhancement",
        range(11),
        optional=True,
        default=0,
        of={"armor": _added_deflection},
    ),
    Input(
        "eased_reflex",
        "Reflex penalty eased by",
        range(6),
        optional=True,
        default=0,
        of={"armor": _eased_reflex},
    ),
    rule="armor",
    answers={"reflex": REFLEX, "speed": SPEED, "weight": WEIGHT, "total_deflection": TOTAL_DEFLECTION},
)
def armor(book: Book, template: str, deflection: int, added_deflection: int, eased_reflex: int) -> Answer:
    """What does this armor cost in Reflex and speed?"""
    reflex, total = _reflex(book, template, deflection, eased_reflex), deflection + added_deflection
    if added_deflection:
        book.step(
            f"An enhancement adds {added_deflection} Deflection, for {total}, and costs no Reflex.",
            "enhanced-armor",
        )
    return {
        "reflex": reflex,
        "speed": _speed(book, template),
        "weight": _weight(book, template),
        "total_deflection": total,
    }


@rules.question(
    Input("size", "Outfit's size", column("sizes", "size"), of={"armor": field("size")}),
    Input("wearer", "Wearer's size", column("sizes", "size")),
    Input("resizes", "It resizes", YES_OR_NO, optional=True, default=False, of={"armor": flag("resizes")}),
    rule="outfits",
    answers={"fits": {"title": "Fits", "type": "boolean"}},
    calculator=False,
)
def fit(book: Book, size: str, wearer: str, resizes: bool) -> Answer:
    """Does this outfit fit this wearer?"""
    if size == wearer:
        book.step(f"The outfit and its wearer are both {size}.")
    elif resizes:
        book.step(f"The outfit resizes from {size} to {wearer}.")
    else:
        book.step(f"A {size} outfit cannot be worn by a {wearer} wearer, and gives no benefit.")
    return {"fits": size == wearer or resizes}


@rules.stat("armor", schema=TOTAL_DEFLECTION)
def total_deflection(suit: Entry, book: Book) -> int:
    """Its own Deflection and that of its enhancements."""
    return _own_deflection(suit, book) + _added_deflection(suit, book)


@rules.stat("armor", schema=REFLEX)
def reflex(suit: Entry, book: Book) -> Fraction:
    """The wearer's penalty to Reflex, after enhancements."""
    return _reflex(book, suit["template"], _own_deflection(suit, book), _eased_reflex(suit, book))


@rules.stat("armor", schema=SPEED)
def speed(suit: Entry, book: Book) -> int:
    """How far a wearer of ordinary speed moves in it."""
    return _speed(book, suit["template"])


@rules.stat("armor", schema=WEIGHT)
def weight(suit: Entry, book: Book) -> Fraction:
    """Its template's typical weight, for which the source gives no unit."""
    return _weight(book, suit["template"])


@rules.chart("rules/armor")
def deflection_against_reflex(_: Entry, book: Book) -> Chart:
    series = {
        row["template"].capitalize(): [
            (deflection, float(-_reflex(book, row["template"], deflection)))
            for deflection in range(row["maximum"] + 1)
        ]
        for row in book.table("armor-templates")["rows"]
        if row["maximum"]
    }
    return Chart("What Deflection costs in Reflex", "lines", "Deflection", "Reflex lost", series)


@rules.check("armor")
def deflection_over_cap(suit: Entry, book: Book) -> Iterator[Fault]:
    """Armor has more Deflection than its template can hold.

    The caps are in the table `armor-templates`, and clothing holds none. Anything more is written as a
    Deflection enhancement, which costs no Reflex.

    Fails:
        name: Padded Coat
        size: medium
        template: light
        deflection: 6

    Passes:
        name: Padded Coat
        size: medium
        template: light
        deflection: 4
        enhancements:
          - {enhancement: deflection, by: 2}
    """
    deflection = suit["deflection"]
    if message := _over_cap(book, suit["template"], deflection):
        cap = _template(book, suit["template"])["maximum"]
        roomy = [row for row in book.table("armor-templates")["rows"] if row["maximum"] >= deflection]
        ways = [f"lower it to {cap}" if cap else "remove it"]
        ways += [f"use the {row['template']} template" for row in roomy[:1]]
        yield Fault(
            "deflection", message, f"{', '.join(ways)}, or add a Deflection enhancement", also=["template"]
        )
