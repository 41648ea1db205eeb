"""Imbuements, and what it costs to bring them into a scene."""

from collections import Counter
from collections.abc import Callable, Iterator

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Trail
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.core.words import fold
from gearbook.games.solar_system.ruleset import counted, fails, imbuement_count, named, results, rules

POOL_COSTS = {
    "type": "array",
    "items": {
        "properties": {
            "pool": {"title": "Pool", "type": "string", "x-labels": {}},
            "cost": {"title": "Cost", "type": "integer"},
        }
    },
}


def place_of(item: Entry, book: Book, name: str) -> Trail | None:
    """Where an item lists this Secret, which may have been renamed since."""
    secret = book.entries.find(book.game.id, ["secrets"], name)
    return next(
        (each.trail for each in book.listed(item, "imbuements").values() if each.entry is secret), None
    )


def imbued_with(name: str) -> Callable[[Entry, Book], bool]:
    return lambda item, book: place_of(item, book, name) is not None


def _expert_check(item: Entry, book: Book) -> None:
    """An entry cannot give a roll, but it can say that one is due."""
    if imbued_with("expert")(item, book):
        book.step(f"{item.name} calls for an Expert check. This is its cost before that result is taken off.")


@rules.question(
    Input(
        "imbuements",
        "Imbuements",
        lambda book, earlier: range(max(results(book, earlier)) + 1),
        of={"equipment": imbuement_count},
    ),
    Input(
        "null_rate",
        "One is Null-rate",
        YES_OR_NO,
        optional=True,
        default=False,
        of={"equipment": imbued_with("null-rate")},
    ),
    Input("signature", "It is the user's Signature Equipment", YES_OR_NO, optional=True, default=False),
    Input("expert", "Result of its Expert check", results, optional=True, of={"equipment": _expert_check}),
    rule="imbuements",
    answers={
        "cost": {"title": "Pool to pay", "type": "integer"},
        "quality_lost": {"title": "Quality lost", "type": "integer"},
    },
)
def introduction_cost(
    book: Book, imbuements: int, null_rate: bool, signature: bool, expert: int | None
) -> Answer:
    """What does it cost to bring this item into a scene?"""
    table, lost = book.table("introduction-cost"), 0
    cost = imbuements * table["per_imbuement"]
    book.step(
        f"With {counted(imbuements, 'imbuement')}, the cost is {cost}.",
        *["discounts-count-as-imbuements"] * (null_rate or expert is not None),
    )
    order = ["order-of-discounts"] * (sum((null_rate, signature, bool(expert))) > 1)
    if null_rate:
        cost //= table["null_rate_divisor"]
        book.step(f"Null-rate divides it by {table['null_rate_divisor']}, rounding down: {cost}.", *order)
    if signature:
        cost = max(0, cost - table["signature_discount"])
        book.step(f"Signature Equipment takes off {table['signature_discount']}, leaving {cost}.", *order)
    if expert is not None and fails(book, expert):
        lost = table["expert_quality_lost"]
        book.step(
            f"The Expert check fails: no discount, and the item loses {lost} quality.", "failed-expert-check"
        )
    elif expert is not None:
        cost = max(0, cost - expert)
        book.step(f"The Expert check is {named(book, expert)}, which leaves {cost}.", *order)
    return {"cost": cost, "quality_lost": lost}


@rules.stat("equipment", name="introduction_cost", schema={"title": "Introduction cost", "type": "integer"})
def cost_of_introducing(item: Entry, book: Book) -> int:
    """The Pool that its first use in a scene costs: after Null-rate, but before Signature and Expert."""
    null_rate = imbued_with("null-rate")(item, book)
    return int(introduction_cost(book, imbuement_count(item, book), null_rate, False, None)["cost"])


@rules.stat("equipment", schema=POOL_COSTS | {"title": "Pools drained"})
def introduction_cost_by_pool(item: Entry, book: Book) -> list[Answer] | None:
    """Its introduction cost by Pool, before any discount. The player chooses which Pools one spares."""
    drains = Counter(imbuement["pool"] for imbuement in item["imbuements"])
    return [
        {"pool": pool, "cost": introduction_cost(book, drains[pool], False, False, None)["cost"]}
        for pool in book.column("pools", "pool")
        if drains[pool]
    ] or None


@rules.check("equipment", severity="warning")
def repeated_imbuement(item: Entry, book: Book) -> Iterator[Fault]:
    """An item has the same imbuement twice, which raises its cost and gives it nothing.

    One Secret with two different subjects is two imbuements.

    Fails:
        name: Sextant
        quality: 2
        imbuements:
          - {secret: expert (Sailing), pool: reason}
          - {secret: expert (Sailing), pool: instinct}

    Passes:
        name: Sextant
        quality: 2
        imbuements:
          - {secret: expert (Sailing), pool: reason}
          - {secret: expert (Astronomy), pool: instinct}
    """
    seen = set()
    for reference in book.entries.references(item):
        if secret := reference.target:
            if (imbuement := (secret.id, fold(reference.value or ""))) in seen:
                yield Fault(
                    reference.trail,
                    f"this item already has {secret.name}, and a second only raises its introduction cost",
                    "remove one, or choose another Secret",
                )
            seen.add(imbuement)
