"""Blunders, and shooting by day and by night."""

from gearbook.core.book import Book
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.games.grunt.checks import SUCCESS, specific_check, specific_roll, specific_score
from gearbook.games.grunt.ruleset import rules


@rules.question(
    Input("check", "Which of the three checks", ("strength", "stamina", "agility")),
    specific_score("ability", "That ability"),
    specific_roll("roll", "Roll"),
    rule="blunders",
    answers={
        "success": SUCCESS,
        "hit_points_lost": {"title": "Hit points lost", "type": ["integer", "null"]},
        "carries_on": {"title": "Carries on", "type": ["boolean", "null"]},
        "alerted": {"title": "Enemies alerted", "type": ["integer", "null"]},
    },
)
def blunder(book: Book, check: str, ability: int, roll: int) -> Answer:
    """What does one of the three checks after a blunder cost?"""
    book.step("A disastrous roll calls for checks of Strength, Stamina and Agility.", "blunder-trigger")
    rolled = specific_check(book, check.title(), ability, roll)
    success = rolled["success"]
    missed_by = 0 if success else max(0, -rolled["margin"])
    key, value, passed, failed = {
        "strength": ("hit_points_lost", missed_by, "You are unhurt.", f"Hit points drop by {missed_by}."),
        "stamina": ("carries_on", success, "You can carry on.", "You must take up a different action."),
        "agility": ("alerted", missed_by, "Nobody notices.", f"The enemies alerted number {missed_by}."),
    }[check]
    book.step(passed if success else failed)
    return {"success": success, "hit_points_lost": None, "carries_on": None, "alerted": None, key: value}


@rules.question(
    specific_score("agility", "Agility"),
    specific_score("knit", "Knit"),
    specific_score("kit", "Kit"),
    Input("skilled", "Skilled", YES_OR_NO),
    Input("dark", "In darkness", YES_OR_NO),
    rule="skill-and-darkness",
    answers={
        "ability": {"title": "Score to roll against", "type": "integer"},
        "disadvantage": {"title": "Disadvantage", "type": "boolean"},
    },
)
def archery(book: Book, agility: int, knit: int, kit: int, skilled: bool, dark: bool) -> Answer:
    """Which score does an archer roll against?"""
    archer, light = "skilled" if skilled else "unskilled", "darkness" if dark else "daylight"
    row = book.row("archery", archer=archer, light=light)
    own = {"agility": agility, "knit": knit, "kit": kit}
    ranked = sorted(own, key=own.__getitem__)
    used = {"best": ranked[-1], "worst": ranked[0]}.get(row["uses"], row["uses"])
    which = "" if row["uses"] in own else f"their {row['uses']} of Agility, Knit and Kit: "
    book.step(f"In {light}, the {archer} use {which}{used.title()} {own[used]}.", *["darkness"] * dark)
    if row["disadvantage"]:
        book.step("The roll has a disadvantage.")
    return {"ability": own[used], "disadvantage": row["disadvantage"]}


@rules.question(
    specific_score("agility", "Target's Agility"),
    specific_roll("roll", "Target's roll"),
    rule="total-darkness",
    answers={
        "hits": {"title": "Arrows that hit", "type": "integer"},
        "graze": {"title": "Graze", "type": "boolean"},
        "misses": {"title": "Arrows that miss", "type": "integer"},
    },
)
def blind_volley(book: Book, agility: int, roll: int) -> Answer:
    """How many of one archer's arrows hit in total darkness?"""
    margin = specific_check(book, "Agility", agility, roll)["margin"]
    if margin:
        fate = "miss" if margin > 0 else "hit"
        book.step(f"The margin counts the arrows that {fate}: {abs(margin)}.", "arrows-by-margin")
    else:
        book.step("An arrow strikes clothing or armor, and does no harm.", "arrows-by-margin")
    return {"hits": max(0, -margin), "graze": margin == 0, "misses": max(0, margin)}
