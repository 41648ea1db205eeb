"""What equipment does to an action."""

from collections.abc import Iterator
from functools import partial

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.questions import Answer, Input
from gearbook.core.rulesets import Fault
from gearbook.core.words import fold, listing
from gearbook.games.grunt.ruleset import rules


def _amount(item: Entry, way: str, subject: str, when: str | None = None) -> int:
    """How much an item `amplifies` or `reduces` something: always, and also in the circumstance given."""
    return sum(
        each["by"]
        for each in item["effects"]
        if way in each and fold(each[way]) == fold(subject) and each.get("when") in (None, when)
    )


def _main_effect(way: str, item: Entry, _: Book) -> int:
    """A sword that also parries does not blunt its own blow, so an item stands for its first effect only."""
    first = item["effects"][0]
    return _amount(item, way, first[way], first.get("when")) if way in first else 0


@rules.question(
    Input("effect", "Effect of the action alone", range(21)),
    Input("amplified", "Amplified by", range(11), True, 0, {"equipment": partial(_main_effect, "amplifies")}),
    Input("reduced", "Reduced by", range(11), True, 0, {"equipment": partial(_main_effect, "reduces")}),
    rule="equipment",
    answers={"effect": {"title": "Effect", "type": "integer"}},
)
def effect(book: Book, effect: int, amplified: int, reduced: int) -> Answer:
    """What is an action's effect, through equipment?"""
    total = effect + amplified - reduced
    book.step(f"Effect {effect} + {amplified} amplified − {reduced} reduced = {total}.")
    if total < 0:
        book.step("An effect stops at 0.", "effect-floor")
    return {"effect": max(0, total)}


@rules.stat("equipment", schema={"title": "In short", "type": "string"})
def in_short(item: Entry, _: Book) -> str:
    """Its effects on one line: a plus for what it amplifies, and a minus for what it reduces."""
    lines = []
    for each in item["effects"]:
        sign, way = ("+", "amplifies") if "amplifies" in each else ("−", "reduces")
        lines.append(f"{sign}{each['by']} {each[way]} {each.get('when', '')}".strip())
    return "; ".join(lines)


@rules.stat("equipment", schema={"title": "Damage dealt", "type": "integer", "x-signed": True})
def damage_dealt(item: Entry, _: Book) -> int | None:
    """What it always adds to the damage that its user deals."""
    return _amount(item, "amplifies", "damage") or None


@rules.stat("equipment", schema={"title": "Damage taken", "type": "integer", "x-signed": True})
def damage_taken(item: Entry, _: Book) -> int | None:
    """What it always takes off the damage that its user suffers."""
    return -_amount(item, "reduces", "damage") or None


@rules.check("equipment", severity="warning")
def grunt_check_inside_action(item: Entry, book: Book) -> Iterator[Fault]:
    """A Grunt check rolls a part of the overall ability that already governs the action.

    A Grunt check is there to let abilities from outside the action count, as Kit and Social do in a
    sword fight.

    Fails:
        name: Rapier
        action: body
        effects:
          - {amplifies: damage, by: 2}
        grunt_check: {advantage: agility, disadvantage: social}

    Passes:
        name: Rapier
        action: body
        effects:
          - {amplifies: damage, by: 2}
        grunt_check: {advantage: kit, disadvantage: social}
    """
    action = item["action"]
    outside = [row["ability"] for row in book.table("abilities")["rows"] if row["overall"] != action]
    for roll, ability in item["grunt_check"].items():
        if book.row("abilities", ability=ability)["overall"] == action:
            message = f"{ability.title()} is part of {action.title()}, which already governs this action"
            help = f"roll an ability from outside it: {listing(outside)}"
            yield Fault(("grunt_check", roll), message, help, also=["action"])
