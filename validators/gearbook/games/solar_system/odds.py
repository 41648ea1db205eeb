"""The exact odds of an Ability check."""

from dataclasses import replace
from fractions import Fraction
from functools import cache

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Chart
from gearbook.games.solar_system.ratings import RATING, rating_values
from gearbook.games.solar_system.ruleset import fails, results, rules

EXTRA_DICE = range(-5, 6)
CHANCE = {"type": "number", "x-percent": True}


@cache
def _totals(faces: tuple[int, ...], kept: int, extra: int) -> list[tuple[int, Fraction]]:
    """Each total of the dice that count, with its chance."""
    import icepool  # type: ignore[import-untyped]

    pool = icepool.Die(faces).pool(kept + abs(extra))
    total = (pool.highest(kept) if extra >= 0 else pool.lowest(kept)).sum()
    return [(outcome, Fraction(ways, total.denominator())) for outcome, ways in total.items()]


def _abilities(book: Book) -> range:
    return range(book.table("ability-checks")["highest_ability"] + 1)


@rules.question(
    Input("ability", "Ability", lambda book, _: _abilities(book)),
    Input("dice", "Bonus dice less penalty dice", EXTRA_DICE, optional=True, default=0),
    replace(RATING, optional=True),
    rule="checks",
    answers={
        "success": CHANCE | {"title": "The roll succeeds"},
        "mean": {"title": "Average result", "type": "number"},
        "rating_helps": CHANCE | {"title": "The rating beats the roll", "type": ["number", "null"]},
    },
)
def odds(book: Book, ability: int, dice: int, rating: int | None) -> Answer:
    """What are the odds of this check?"""
    table, scale = book.table("ability-checks"), results(book, {})
    kept, faces = table["dice"], tuple(book.column("ability-checks", "value"))
    chances = [
        (min(max(ability + total, scale[0]), scale[-1]), chance)
        for total, chance in _totals(faces, kept, dice)
    ]
    keep = f", keep the {'best' if dice > 0 else 'worst'} {kept}," * bool(dice)
    book.step(
        f"Roll {kept + abs(dice)} Fudge dice{keep} and add Ability {ability}, for no less than {scale[0]}."
    )
    success = sum(chance for result, chance in chances if not fails(book, result))
    book.step(f"The chance of {table['success']} or more is {success}.")
    helps = None
    if rating is not None:
        helps = sum(chance for result, chance in chances if result < rating)
        book.step(
            f"A {rating:+} rating beats any result under {rating}, a chance of {helps}.", "rating-replaces"
        )
    return {
        "success": success,
        "mean": sum(result * chance for result, chance in chances),
        "rating_helps": helps,
    }


@rules.chart("rules/checks")
def odds_of_success(_: Entry, book: Book) -> Chart:
    series = {
        f"Ability {ability}": [
            (dice, float(odds(book, ability, dice, None)["success"])) for dice in EXTRA_DICE
        ]
        for ability in _abilities(book)
    }
    return Chart(
        "The odds of a check", "lines", "Bonus dice less penalty dice", "Success", series, percent=True
    )


@rules.chart("equipment")
def odds_of_helping(item: Entry, book: Book) -> Chart | None:
    series = {
        f"{value:+} rating": [
            (ability, float(odds(book, ability, 0, value)["rating_helps"])) for ability in _abilities(book)
        ]
        for value in rating_values(item)
    }
    title = "How often its ratings beat your roll"
    return Chart(title, "lines", "Ability", "Chance", series, percent=True) if series else None
