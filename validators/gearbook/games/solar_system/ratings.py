"""Ratings: how many an item may have, and what using one does."""

from collections.abc import Iterator

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.games.solar_system.imbuements import imbued_with, place_of
from gearbook.games.solar_system.ruleset import QUALITY, counted, fails, named, results, rules


def rating_values(item: Entry) -> list[int]:
    return sorted({rating["value"] for rating in item.get("ratings", ())}, reverse=True)


def _best_rating(item: Entry, book: Book) -> int:
    """Which rating applies depends on the story, so where there is a choice the steps say which was taken."""
    if not item.get("ratings"):
        raise Lacks(f"{item.id} has no `ratings`")
    best = max(item["ratings"], key=lambda rating: rating["value"])
    if len(rating_values(item)) > 1:
        book.step(
            f"This takes its best rating, {best['value']:+} ({best['scope']}). Choose another if that fits."
        )
    return int(best["value"])


RATING = Input(
    "rating", "Rating", lambda book, _: book.column("rating-tiers", "value"), of={"equipment": _best_rating}
)


def mastered(book: Book, rating: int) -> int:
    raised: int = rating + book.table("rating-use")["mastery_bonus"]
    past_the_top = raised > max(book.column("rating-tiers", "value"))
    book.step(
        f"Equipment Mastery makes the {rating:+} act as {raised}.",
        *["mastery-passes-the-top-tier"] * past_the_top,
    )
    return raised


@rules.question(
    Input("result", "Result as rolled", results),
    RATING,
    QUALITY,
    Input("mastery", "Equipment Mastery is activated", YES_OR_NO, optional=True, default=False),
    rule="ratings",
    answers={
        "result": {"title": "Result", "type": "integer"},
        "quality": {"title": "Quality afterwards", "type": "integer"},
        "used": {"title": "The rating is used", "type": "boolean"},
    },
)
def use_rating(book: Book, result: int, rating: int, quality: int, mastery: bool) -> Answer:
    """What does a rating do for this roll?"""
    rating = mastered(book, rating) if mastery else rating
    if rating <= result:
        book.step(
            f"A rating of {rating} does not beat {named(book, result)}, so keep the roll.", "rating-replaces"
        )
        return {"result": result, "quality": quality, "used": False}
    book.step(f"The rating replaces {named(book, result)} with {named(book, rating)}.", "rating-replaces")
    left = quality
    if fails(book, result):
        left = max(0, quality - book.table("rating-use")["quality_lost"])
        book.step(f"The roll had failed, so quality goes from {quality} to {left}.")
        if not left:
            book.step("At quality 0 the item is broken.", "quality-counts-ratings")
    else:
        book.step(f"The roll had not failed, so quality stays at {quality}.")
    return {"result": rating, "quality": left, "used": True}


@rules.stat("equipment", schema={"title": "Grade", "type": "string"})
def grade(item: Entry, book: Book) -> str:
    """The name of its quality."""
    return str(book.row("results", result=item["quality"])["name"]) if item["quality"] else "Broken"


@rules.check("equipment")
def ratings_over_tier_cap(item: Entry, book: Book) -> Iterator[Fault]:
    """An item has more ratings of one value than that tier allows.

    The caps are in the table `rating-tiers`. They hold however high the item's quality is.

    Fails:
        name: Spyglass
        quality: 4
        ratings:
          - {value: +3, scope: reading signal flags at dawn}
          - {value: +3, scope: sighting the northern reef}

    Passes:
        name: Spyglass
        quality: 4
        ratings:
          - {value: +3, scope: reading signal flags at dawn}
          - {value: +2, scope: sighting land}
    """
    values = [rating["value"] for rating in item["ratings"]]
    caps = {row["value"]: row["most"] for row in book.table("rating-tiers")["rows"]}
    over = {value: cap for value, cap in caps.items() if values.count(value) > cap}
    excess = sum(values.count(value) - cap for value, cap in over.items())
    # Ratings that are too many for its quality as well are one mistake, which `over-maximum` reports.
    if "quality" in item and excess <= len(values) - item["quality"]:
        return
    spare = " or ".join(f"{value:+}" for value, cap in caps.items() if values.count(value) < cap)
    for value, cap in over.items():
        places = [index for index, each in enumerate(values) if each == value]
        yield Fault(
            ("ratings", places[cap], "value"),
            f"an item may have at most {counted(cap, 'rating')} of {value:+}, not {len(places)}",
            f"remove this one, or make it {spare} with a scope to match" if spare else "remove this one",
        )


@rules.check("equipment")
def null_rate_with_rating(item: Entry, book: Book) -> Iterator[Fault]:
    """An item has both the Null-rate Imbuement and a rating.

    Going without ratings is the price of Null-rate's discount.

    Fails:
        name: Ghost Bell
        quality: 2
        ratings:
          - {value: +1, scope: raising an alarm}
        imbuements:
          - {secret: null-rate, pool: reason}

    Passes:
        name: Ghost Bell
        quality: 2
        imbuements:
          - {secret: null-rate, pool: reason}
    """
    if item["ratings"] and imbued_with("null-rate")(item, book):
        yield Fault(
            place_of(item, book, "null-rate") or "imbuements",
            f"a Null-rate item has no ratings, but this one has {len(item['ratings'])}",
            "remove its ratings, or remove `null-rate`",
            also=["ratings"],
        )
