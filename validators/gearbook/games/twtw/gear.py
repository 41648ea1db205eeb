"""What holds for any item: readying, reliability and quality."""

from collections.abc import Iterator
from fractions import Fraction

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.notation import write_amount
from gearbook.core.problems import Refused
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.core.words import listing
from gearbook.games.twtw.ruleset import WEAPONS, number, rows, rules

ITEMS = ("gear", *WEAPONS, "accessories")
MONEY = {"type": "string", "x-measure": "money"}


@rules.check(*ITEMS, "mounts")
def readying_out_of_range(item: Entry, book: Book) -> Iterator[Fault]:
    """An item takes fewer or more AP to ready than the rules allow.

    The limits are in the table `readying`.

    Fails:
        name: Surveyor's Transit
        category: tools
        price: $40
        ready_ap: 5

    Passes:
        name: Surveyor's Transit
        category: tools
        price: $40
        ready_ap: 4
    """
    ap, table = item["ready_ap"], book.table("readying")
    least, most = table["least_ap"], table["most_ap"]
    if not least <= ap <= most:
        help = f"use {least} for something small and simple, up to {most} for something large or complex"
        yield Fault("ready_ap", f"readying an item takes {least} to {most} AP, not {ap}", help)


def _scale(book: Book, _: object = None) -> range:
    table = book.table("reliability")
    return range(table["best"], table["worst"] + 1)


@rules.check(*ITEMS)
def reliability_off_scale(item: Entry, book: Book) -> Iterator[Fault]:
    """An item's reliability is outside the game's scale.

    Rough use can take it higher in play, but an item's own rating stays within the table `reliability`.

    Fails:
        name: Rusty Lantern
        category: wilderness
        price: 25¢
        reliability: 13

    Passes:
        name: Rusty Lantern
        category: wilderness
        price: 25¢
        reliability: 12
    """
    reliability, scale = item["reliability"], _scale(book)
    if scale and reliability not in scale:
        message = f"reliability runs from {scale[0]} to {scale[-1]}, so it cannot be {reliability}"
        yield Fault(
            "reliability",
            message,
            f"use {scale[0]} for the sturdiest things, and {scale[-1]} for the frailest",
        )


@rules.question(
    Input("reliability", "Reliability", _scale, of=dict.fromkeys(ITEMS, lambda item, _: item["reliability"])),
    Input("wrench", "Number in the wrench", _scale),
    Input("heroic_one", "The heroic die shows 1", YES_OR_NO, optional=True, default=False),
    Input("use", "Use", lambda book, _: book.column("reliability", "use"), optional=True, default="normal"),
    Input("condition", "Condition", ("new", "average", "old"), optional=True, default="average"),
    Input("hazard", "Hazard", lambda book, _: range(book.table("reliability")["most_hazard"] + 1), True, 0),
    rule="reliability",
    answers={
        "fails": {"title": "Fails", "type": "boolean"},
        "reliability": number("Reliability in this use"),
    },
)
def malfunction(
    book: Book, reliability: int, wrench: int, heroic_one: bool, use: str, condition: str, hazard: int
) -> Answer:
    """Does an item fail when the card shows a broken wrench?"""
    scale = _scale(book)
    if rough := book.row("reliability", use=use)[condition]:
        reliability += rough
        text = f"{use.title()} use in {condition} condition adds {rough}, for reliability {reliability}."
        book.step(text, *["anticipated-use"] * (use == "anticipated"))
    if hazard:
        reliability += hazard
        book.step(f"The hazard adds {hazard}, for reliability {reliability}.")
    if reliability == wrench == scale.start:
        fails = heroic_one
        die = "matches them" if heroic_one else "does not match them"
        book.step(f"Reliability and wrench are both {wrench}, and the heroic die {die}.", "best-reliability")
    else:
        fails = reliability > wrench
        text = f"Reliability {reliability} is {'above' if fails else 'not above'} the wrench's {wrench}."
        rests = reliability not in scale or (heroic_one and reliability == scale.start)
        book.step(text, *["best-reliability"] * rests)
    book.step(
        "It fails: after its task if the toggle says yes, and before it if no." if fails else "It holds."
    )
    return {"fails": fails, "reliability": reliability}


def _priced(book: Book) -> list[str]:
    return [
        row["quality"] for row in book.table("tool-qualities")["rows"] if "least" in row and "most" in row
    ]


def _prices(book: Book, quality: str, listed: Fraction) -> tuple[Fraction, Fraction]:
    if quality not in _priced(book):
        raise Refused(f"the source gives no price for {quality} tools; use {listing(_priced(book))}")
    row = book.row("tool-qualities", quality=quality)
    times = f"{row['least']}" if row["least"] == row["most"] else f"{row['least']} to {row['most']}"
    book.step(f"{quality.title()} tools cost {times} × the listed {_money(book, listed)}.", "tool-prices")
    return listed * Fraction(str(row["least"])), listed * Fraction(str(row["most"]))


def _money(book: Book, dollars: Fraction) -> str:
    return write_amount(dollars, book.game.units["money"])


def _listed_cents(item: Entry, book: Book) -> Fraction:
    if (quality := item.get("quality", "standard")) != "standard":
        raise Refused(f"{item.id} is of {quality} quality; ask about the standard tool")
    return book.amount(item, "price") * 100


@rules.question(
    Input("quality", "Quality", lambda book, _: book.column("tool-qualities", "quality")),
    Input("cents", "Listed price, in cents", range(1, 5001), of={"gear": _listed_cents}),
    rule="tool-quality",
    answers={"least": {"title": "From"} | MONEY, "most": {"title": "To"} | MONEY},
    calculator=False,
)
def tool_price(book: Book, quality: str, cents: int | Fraction) -> Answer:
    """What does a tool of better quality cost?"""
    least, most = _prices(book, quality, Fraction(cents) / 100)
    return {"least": _money(book, least), "most": _money(book, most)}


@rules.stat(
    "gear",
    schema=rows(
        "Price by quality",
        quality={"title": "Quality", "type": "string"},
        least={"title": "From"} | MONEY,
        most={"title": "To"} | MONEY,
    ),
)
def prices_by_quality(item: Entry, book: Book) -> list[Answer] | None:
    """What a tool costs in other grades, if the Judge says that they are made."""
    if "tool" not in item.get("types", ()):
        return None
    cents, grades = _listed_cents(item, book), [grade for grade in _priced(book) if grade != "standard"]
    return [{"quality": grade} | tool_price(book, grade, cents) for grade in grades] or None


@rules.check("gear", severity="warning")
def price_unlike_quality(item: Entry, book: Book) -> Iterator[Fault]:
    """A better version of a standard tool does not cost what its quality calls for.

    This compares a variant with the tool that it is `based_on`, by the table `tool-qualities`.

    Fails:
        # house/gear/shovel.yaml
        name: Shovel
        category: tools
        price: $1
        # house/gear/good-shovel.yaml
        name: Good Shovel
        based_on: shovel
        quality: good
        price: $5

    Passes:
        # house/gear/shovel.yaml
        name: Shovel
        category: tools
        price: $1
        # house/gear/good-shovel.yaml
        name: Good Shovel
        based_on: shovel
        quality: good
        price: $4
    """
    quality, base = item["quality"], item.based_on
    if base and quality != "standard":
        least, most = _prices(book, quality, _listed_cents(base, book) / 100)
        if not least <= (price := book.amount(item, "price")) <= most:
            due = " to ".join(dict.fromkeys(_money(book, each) for each in (least, most)))
            message = f"{base.name} costs {due} in {quality} quality, not {_money(book, price)}"
            at = "price" if item.set_by["price"] in item.documents else "quality"
            yield Fault(at, message, f"set `price` to {due}, or change `quality`")
