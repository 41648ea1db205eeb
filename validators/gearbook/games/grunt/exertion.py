"""What Stamina allows: actions in a day, fatigue and rest."""

from fractions import Fraction
from math import ceil

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Chart
from gearbook.games.grunt.checks import scores, specific_check, specific_die, specific_roll, specific_score
from gearbook.games.grunt.ruleset import rules

BODY = Input("body", "Full Body", lambda book, _: scores(book.row("dice", check="overall")))
STAMINA = specific_score("stamina", "Stamina")
ROUNDS = range(1, 21)


@rules.question(
    STAMINA,
    Input("action", "Which Body action of the day", range(1, 13)),
    specific_score("strength", "Strength", optional=True),
    specific_roll("roll", "Strength roll", optional=True),
    rule="exertion",
    answers={
        "must_check": {"title": "Needs a Strength check", "type": "boolean"},
        "acts": {"title": "Acts", "type": ["boolean", "null"]},
        "hit_points_lost": {"title": "Hit points lost", "type": ["integer", "null"]},
    },
)
def daily_action(book: Book, stamina: int, action: int, strength: int | None, roll: int | None) -> Answer:
    """Can a character start another Body action today?"""
    limit = stamina * book.table("exertion")["daily_actions"]
    book.step(f"Stamina {stamina} sets a daily limit of {limit}, and this is action {action}.")
    if action <= limit:
        return {"must_check": False, "acts": True, "hit_points_lost": 0}
    if strength is None or roll is None:
        book.step("It takes a Strength check. Give the Strength and the roll to see how that goes.")
        return {"must_check": True, "acts": None, "hit_points_lost": None}
    rolled = specific_check(book, "Strength", strength, roll)
    lost = 0 if rolled["success"] else max(0, -rolled["margin"])
    book.step("The action goes ahead." if rolled["success"] else f"No action, and hit points drop by {lost}.")
    return {"must_check": True, "acts": rolled["success"], "hit_points_lost": lost}


@rules.question(
    BODY,
    STAMINA,
    Input("round", "Round of the action", ROUNDS),
    rule="exertion",
    answers={"body": {"title": "Body this round", "type": "integer"}},
)
def fatigue(book: Book, body: int, stamina: int, round: int) -> Answer:
    """How much Body is left in a given round of an action?"""
    table = book.table("exertion")
    fresh = stamina * table["fresh_rounds"]
    book.step(f"Stamina {stamina} keeps Body at {body} through round {fresh}.")
    if round <= fresh:
        return {"body": body}
    lost = (round - fresh) * table["body_lost"]
    left = max(body - lost, min(body, table["least_body"]))
    floor = f", and Body stops at {left}" if left > body - lost else f", which leaves {left}"
    book.step(f"By round {round}, fatigue has taken {lost}{floor}.", "fatigue")
    return {"body": left}


@rules.question(
    BODY,
    Input("current", "Body now", lambda _, earlier: range(earlier["body"] + 1)),
    STAMINA,
    Input("rounds", "Rounds of rest", range(1, 11), optional=True, default=1),
    rule="exertion",
    answers={
        "body": {"title": "Body after the rest", "type": "integer"},
        "rounds_to_full": {"title": "Rounds to recover it all", "type": "integer"},
    },
)
def recovery(book: Book, body: int, current: int, stamina: int, rounds: int) -> Answer:
    """How much Body comes back with rest?"""
    rate = stamina * book.table("exertion")["recovery"]
    rested = current + rate * rounds
    book.step(f"Stamina {stamina} gives back {rate} a round: {current} + {rate} × {rounds} = {rested}.")
    if rested > body:
        book.step(f"Body stops at its full {body}.", "fatigue")
    return {"body": min(body, rested), "rounds_to_full": ceil(Fraction(body - current, rate))}


@rules.chart("rules/exertion")
def tiring(_: Entry, book: Book) -> Chart:
    bodies, staminas = scores(book.row("dice", check="overall")), scores(specific_die(book))
    body = bodies[len(bodies) // 2]
    series = {
        f"Stamina {stamina}": [(round, fatigue(book, body, stamina, round)["body"]) for round in ROUNDS]
        for stamina in (staminas[0], staminas[len(staminas) // 2], staminas[-1])
    }
    return Chart(f"How Body {body} tires", "steps", "Round", "Body", series)
