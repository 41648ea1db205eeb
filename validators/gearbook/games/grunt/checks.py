"""Rolling against an ability: margins, Grunt checks and odds."""

from fractions import Fraction
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Chart
from gearbook.games.grunt.ruleset import rules

Die = dict[str, Any]
"""A row of the table of dice."""

SUCCESS = {"title": "Success", "type": "boolean"}


def faces(die: Die) -> range:
    return range(1, int(die["die"].removeprefix("d")) + 1)


def scores(die: Die) -> range:
    return range(die["lowest"], die["highest"] + 1)


def specific_die(book: Book) -> Die:
    return book.row("dice", check="specific")


def specific_score(name: str, title: str, optional: bool = False) -> Input:
    return Input(name, title, lambda book, _: scores(specific_die(book)), optional)


def specific_roll(name: str, title: str, optional: bool = False) -> Input:
    return Input(name, title, lambda book, _: faces(specific_die(book)), optional)


def _abilities(book: Book, earlier: Answer) -> range:
    """Fatigue can take an overall ability below its lowest score."""
    die = book.row("dice", die=earlier["die"])
    tired = book.table("exertion")["least_body"] if die["check"] == "overall" else die["lowest"]
    return range(min(tired, die["lowest"]), die["highest"] + 1)


DIE = Input("die", "Die", lambda book, _: book.column("dice", "die"))
ABILITY = Input("ability", "Ability", _abilities)


def _critical(die: Die, roll: int) -> str | None:
    return next((name for name in ("miraculous", "disastrous") if die.get(name) == roll), None)


def _succeeds(die: Die, ability: int, roll: int) -> bool:
    critical = _critical(die, roll)
    return critical == "miraculous" if critical else roll <= ability


def roll_against(book: Book, die: Die, name: str, ability: int, roll: int) -> Answer:
    margin, success, critical = ability - roll, _succeeds(die, ability, roll), _critical(die, roll)
    working, outcome = f"{name} {ability} − roll {roll} = margin {margin}", "succeeds" if success else "fails"
    if critical:
        book.step(f"{working}.")
        book.step(f"A {roll} on the {die['die']} is {critical}, and always {outcome}.", "margins")
    else:
        book.step(f"{working}, so the check {outcome}.", *["margins"] * (margin == 0))
    return {"success": success, "margin": margin, "critical": critical}


def specific_check(book: Book, name: str, ability: int, roll: int) -> Answer:
    return roll_against(book, specific_die(book), name, ability, roll)


@rules.question(
    DIE,
    ABILITY,
    Input("roll", "Roll", lambda book, earlier: faces(book.row("dice", die=earlier["die"]))),
    rule="checks",
    answers={
        "success": SUCCESS,
        "margin": {"title": "Margin", "type": "integer", "x-signed": True},
        "critical": {"title": "Critical", "enum": ["miraculous", "disastrous", None]},
    },
)
def check(book: Book, die: str, ability: int, roll: int) -> Answer:
    """Does a check succeed, and by how much?"""
    answer = roll_against(book, book.row("dice", die=die), "Ability", ability, roll)
    if answer["critical"] == "disastrous":
        book.step("On a Body action, check Strength, Stamina and Agility for the blunder.", "blunder-trigger")
    return answer


@rules.question(
    specific_score("ability", "First side's ability"),
    specific_roll("roll", "First side's roll"),
    specific_score("other_ability", "Second side's ability"),
    specific_roll("other_roll", "Second side's roll"),
    rule="grunt-checks",
    answers={
        "winner": {"title": "Winner", "enum": ["first", "second", None]},
        "rerolls": {"title": "Re-rolls", "type": "integer"},
    },
)
def contest(book: Book, ability: int, roll: int, other_ability: int, other_roll: int) -> Answer:
    """Who wins a Grunt check, and how many re-rolls is it worth?"""
    first = specific_check(book, "First side: ability", ability, roll)["margin"]
    second = specific_check(book, "Second side: ability", other_ability, other_roll)["margin"]
    if first == second:
        book.step("The margins are equal, so nobody gains a re-roll.", "grunt-checks")
        return {"winner": None, "rerolls": 0}
    winner, lead = "first" if first > second else "second", abs(first - second)
    book.step(f"The {winner} side leads by {lead}, and each point is a re-roll in its favor.", "grunt-checks")
    return {"winner": winner, "rerolls": lead}


def _chance(book: Book, die: Die, ability: int, net: int) -> Fraction:
    """The chance of success with `net` advantages, or disadvantages if it is negative."""
    good = sum(_succeeds(die, ability, roll) for roll in faces(die))
    once, rolls = Fraction(good, len(faces(die))), abs(net) + 1
    book.step(
        f"Against {ability}, the {die['die']} succeeds on {good} of {len(faces(die))} faces.", "margins"
    )
    if not net:
        return once
    if net > 0:
        chance = 1 - (1 - once) ** rolls
        book.step(f"Any one of {rolls} rolls may succeed: 1 − ({1 - once})^{rolls} = {chance}.", "re-rolls")
    else:
        chance = once**rolls
        book.step(f"All {rolls} rolls must succeed: ({once})^{rolls} = {chance}.", "re-rolls")
    return chance


@rules.question(
    DIE,
    ABILITY,
    Input("advantages", "Advantages", range(6), optional=True, default=0),
    Input("disadvantages", "Disadvantages", range(6), optional=True, default=0),
    rule="re-rolls",
    answers={"success": {"title": "Chance of success", "type": "number", "x-percent": True}},
)
def odds(book: Book, die: str, ability: int, advantages: int, disadvantages: int) -> Answer:
    """What is the chance that a check succeeds?"""
    if pairs := min(advantages, disadvantages):
        book.step(f"Advantages and disadvantages cancel in pairs, which removes {pairs} of each.", "re-rolls")
    return {"success": _chance(book, book.row("dice", die=die), ability, advantages - disadvantages)}


def _odds_chart(book: Book, sort: str) -> Chart:
    die = book.row("dice", check=sort)
    series = {
        name: [(ability, float(_chance(book, die, ability, net))) for ability in scores(die)]
        for name, net in {"One advantage": 1, "Plain roll": 0, "One disadvantage": -1}.items()
    }
    title = f"Odds of {sort} checks ({die['die']})"
    return Chart(title, "lines", "Ability", "Chance of success", series, percent=True)


@rules.chart("rules/checks")
@rules.chart("rules/re-rolls")
def overall_odds(_: Entry, book: Book) -> Chart:
    return _odds_chart(book, "overall")


@rules.chart("rules/re-rolls")
def specific_odds(_: Entry, book: Book) -> Chart:
    return _odds_chart(book, "specific")
