"""The four Masteries, which spend an overflow die to get more from a rating."""

from gearbook.core.book import Book
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.games.solar_system.imbuements import imbued_with
from gearbook.games.solar_system.ratings import RATING, mastered
from gearbook.games.solar_system.ruleset import counted, rules

GAINS = {
    "weapon": ("penalty_dice", "Penalty dice for the opponent"),
    "armor": ("harm_reduction", "Harm is lowered by"),
    "tool": ("pool", "Pool points gained"),
    "equipment": ("rating", "The rating acts as"),
}
"""Each Mastery, with the key and the title of what it gives."""


@rules.question(
    Input("secret", "Mastery", list(GAINS)),
    RATING,
    Input(
        "die",
        "The overflow die shows",
        lambda book, _: book.column("ability-checks", "face"),
        optional=True,
        default="plus",
    ),
    Input(
        "overflow_control",
        "With Overflow Control",
        YES_OR_NO,
        optional=True,
        default=False,
        of={"equipment": imbued_with("overflow-control")},
    ),
    rule="masteries",
    answers={"activated": {"title": "Activated", "type": "boolean"}}
    | {key: {"title": title, "type": ["integer", "null"]} for key, title in GAINS.values()},
)
def mastery(book: Book, secret: str, rating: int, die: str, overflow_control: bool) -> Answer:
    """What does this Mastery make of a rating?"""
    name = f"{secret.capitalize()} Mastery"
    nothing = dict.fromkeys(key for key, _ in GAINS.values())
    if die != "plus" and not (die == "blank" and overflow_control):
        takes = "a plus or a blank" if overflow_control else "a plus"
        book.step(f"{name} takes an overflow die that shows {takes}, so a {die} does nothing.")
        return {"activated": False} | nothing
    thanks = ", thanks to Overflow Control" * (die == "blank")
    book.step(f"The {die} overflow die is spent to activate {name}{thanks}.")
    if secret == "equipment":
        rating = mastered(book, rating)
    elif secret == "weapon":
        book.step(f"The opponent's check takes {rating} penalty {'die' if rating == 1 else 'dice'}.")
    elif secret == "armor":
        book.step(f"The incoming Harm is lowered by {rating}.")
    else:
        book.step(f"You gain {counted(rating, 'Pool point')}; what you do not spend becomes a free Effect.")
    return {"activated": True} | nothing | {GAINS[secret][0]: rating}
