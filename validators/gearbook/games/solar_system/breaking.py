"""Destroying equipment, and what a drop in quality takes with it."""

from gearbook.core.book import Book
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.games.solar_system.ruleset import (
    IMBUEMENTS_WITHIN_QUALITY,
    QUALITY,
    counted,
    named,
    results,
    rules,
    within_quality,
)

AFTERWARDS = {"title": "Quality afterwards", "type": "integer"}


def _extended_damage(book: Book, damage: int, pool: int) -> int:
    book.step(f"In extended conflict, the action does {damage} damage to the item.")
    if pool and damage:
        damage += pool * book.table("shattering")["damage_per_pool"]
        book.step(f"Shattering spends {pool} Pool to raise that to {damage}.", "shattering-rate")
    elif pool:
        book.step("There is no damage for Pool to increase.", "shattering-rate")
    return damage


def _normal_damage(book: Book, quality: int, result: int, secret: bool) -> int:
    if result > quality:
        book.step(f"{named(book, result)} beats quality {quality}.")
        return quality
    told = f"{named(book, result)} does not beat quality {quality}"
    if secret:
        book.step(f"{told}, but Shattering takes {result} off all the same.")
        return result
    book.step(f"{told}, so the item is unharmed.", "destroying-takes-a-win")
    return 0


@rules.question(
    QUALITY,
    Input("result", "Attacker's result, or damage in extended conflict", results),
    Input("secret", "The attacker has Shattering", YES_OR_NO, optional=True, default=True),
    Input("extended", "In extended conflict", YES_OR_NO, optional=True, default=False),
    Input(
        "pool",
        "Pool spent (Shattering in extended conflict)",
        lambda book, earlier: results(book, earlier) if earlier["secret"] and earlier["extended"] else [0],
        optional=True,
        default=0,
    ),
    rule="damage",
    answers={"quality": AFTERWARDS, "destroyed": {"title": "Destroyed", "type": "boolean"}},
)
def shattering(book: Book, quality: int, result: int, secret: bool, extended: bool, pool: int) -> Answer:
    """What does an attack on an item leave of it?"""
    damage = (
        _extended_damage(book, result, pool) if extended else _normal_damage(book, quality, result, secret)
    )
    left = max(0, quality - damage)
    if damage:
        book.step(f"Its quality falls from {quality} to {left}." if left else "The item is destroyed.")
    return {"quality": left, "destroyed": not left}


@rules.question(
    QUALITY,
    Input(
        "ratings",
        "Ratings",
        lambda book, earlier: range(min(earlier["quality"], sum(book.column("rating-tiers", "most"))) + 1),
        of={"equipment": lambda item, _: len(item.get("ratings", ()))},
    ),
    IMBUEMENTS_WITHIN_QUALITY,
    Input("lost", "Quality lost", lambda _, earlier: range(1, earlier["quality"] + 1)),
    rule="damage",
    answers={
        "ratings_lost": {"title": "Ratings to remove", "type": "integer"},
        "imbuements_lost": {"title": "Imbuements to remove", "type": "integer"},
        "quality": AFTERWARDS,
        "broken": {"title": "Broken", "type": "boolean"},
    },
)
def quality_drop(book: Book, quality: int, ratings: int, imbuements: int, lost: int) -> Answer:
    """What does an item lose along with its quality?"""
    left = quality - lost
    answer: Answer = {"quality": left, "broken": not left}
    book.step(
        f"Quality falls from {quality} to {left}{', so the item is broken' * (not left)}.",
        *["quality-counts-ratings"] * (not left),
    )
    for thing, number in (("rating", ratings), ("imbuement", imbuements)):
        within_quality(quality, number, thing)
        gone = answer[f"{thing}s_lost"] = max(0, number - left)
        if number:
            choice = ", of its user's choosing" * (0 < gone < number)
            book.step(
                f"Of its {counted(number, thing)}, it loses {gone or 'none'}{choice}.",
                *["what-lost-quality-removes"] * (thing == "rating" and number < quality),
            )
    return answer
