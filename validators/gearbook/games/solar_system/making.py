"""What an item costs to make and to own."""

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer
from gearbook.games.solar_system.imbuements import POOL_COSTS
from gearbook.games.solar_system.ruleset import (
    IMBUEMENTS_WITHIN_QUALITY,
    QUALITY,
    imbuement_count,
    rules,
    within_quality,
)


@rules.question(
    QUALITY,
    IMBUEMENTS_WITHIN_QUALITY,
    rule="creation",
    answers={
        "vigor": {"title": "Vigor", "type": "integer"},
        "reason": {"title": "Reason", "type": "integer"},
    },
)
def creation_cost(book: Book, quality: int, imbuements: int) -> Answer:
    """What does it cost to make this item with the Secret of Creation?"""
    within_quality(quality, imbuements, "imbuement")
    table = book.table("creation-cost")
    vigor, reason = quality * table["vigor_per_quality"], imbuements * table["reason_per_imbuement"]
    book.step(
        f"Quality {quality}, at {table['vigor_per_quality']} Vigor a point, costs {vigor}.", "creation-cost"
    )
    book.step(f"Imbuements cost {table['reason_per_imbuement']} Reason each: {reason} for {imbuements}.")
    return {"vigor": vigor, "reason": reason}


@rules.stat("equipment", name="creation_cost", schema=POOL_COSTS | {"title": "Creation cost"})
def cost_of_creating(item: Entry, book: Book) -> list[Answer] | None:
    """What making it costs with the Secret of Creation. A magical item also needs the Story Guide's leave."""
    if not item["quality"]:
        return None
    costs = creation_cost(book, item["quality"], imbuement_count(item, book))
    return [{"pool": pool, "cost": cost} for pool, cost in costs.items()]


@rules.stat("equipment", schema={"title": "Advances to own", "type": "integer"})
def advances(item: Entry, book: Book) -> int:
    """What owning it costs. Only an item with ratings or imbuements costs anything."""
    return book.table("ownership")["advances"] if item.get("ratings") or item.get("imbuements") else 0
