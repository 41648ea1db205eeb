"""The questions, over their whole grids, against the rules as a player would count them out."""

from fractions import Fraction

import pytest


def check(die, ability, roll):
    critical = {1: "miraculous", 20: "disastrous"}.get(roll) if die == "d20" else None
    success = critical == "miraculous" or (not critical and roll <= ability)
    return {"success": success, "margin": ability - roll, "critical": critical}


def contest(ability, roll, other_ability, other_roll):
    lead = ability + other_roll - roll - other_ability
    return {"winner": "first" if lead > 0 else "second" if lead else None, "rerolls": abs(lead)}


def lone_grunt_check(advantage_ability, advantage_roll, disadvantage_ability, disadvantage_roll):
    """A duel with someone whose margins are both 0, of which only your own side counts."""
    first = contest(advantage_ability, advantage_roll, 1, 1)
    second = contest(disadvantage_ability, disadvantage_roll, 1, 1)
    return {
        "advantages": first["rerolls"] if first["winner"] == "first" else 0,
        "disadvantages": second["rerolls"] if second["winner"] == "second" else 0,
    }


def odds(die, ability, advantages, disadvantages):
    sides = int(die[1:])
    good = Fraction(sum(check(die, ability, roll)["success"] for roll in range(1, sides + 1)), sides)

    def chance(net):
        return good * (chance(net + 1) if net < 0 else 1) + (1 - good) * (chance(net - 1) if net > 0 else 0)

    return {"success": float(chance(advantages - disadvantages))}


def archery(agility, knit, kit, skilled, dark):
    ability = (min if dark else max)(agility, knit, kit) if skilled else knit
    return {"ability": ability, "disadvantage": dark and not skilled}


def blind_volley(agility, roll):
    return {"hits": len(range(agility, roll)), "graze": roll == agility, "misses": len(range(roll, agility))}


def fatigue(body, stamina, round):
    for _ in range(stamina, round):
        body = max(0, body - 1)
    return {"body": body}


def blunder(check, ability, roll):
    missed_by = len(range(ability, roll))
    return {
        "success": not missed_by,
        "hit_points_lost": missed_by if check == "strength" else None,
        "carries_on": not missed_by if check == "stamina" else None,
        "alerted": missed_by if check == "agility" else None,
    }


def daily_action(stamina, action, strength, roll):
    if action <= stamina:
        return {"must_check": False, "acts": True, "hit_points_lost": 0}
    if not (strength and roll):
        return {"must_check": True, "acts": None, "hit_points_lost": None}
    return {"must_check": True, "acts": roll <= strength, "hit_points_lost": len(range(strength, roll))}


def recovery(body, current, stamina, rounds):
    return {
        "body": min(body, current + stamina * rounds),
        "rounds_to_full": len(range(current, body, stamina)),
    }


def effect(effect, amplified, reduced):
    return {"effect": len(range(reduced, effect + amplified))}


# Each question's oracle, and the size of its grid.
ORACLES = {
    "check": (check, 19 * 20 + 6 * 6),
    "contest": (contest, 6**4),
    "lone-grunt-check": (lone_grunt_check, 6**4),
    "odds": (odds, (19 + 6) * 6 * 6),
    "archery": (archery, 6**3 * 4),
    "blind-volley": (blind_volley, 6 * 6),
    "fatigue": (fatigue, 16 * 6 * 20),
    "blunder": (blunder, 3 * 6 * 6),
    "daily-action": (daily_action, 6 * 12 * 7 * 7),
    "recovery": (recovery, 184 * 6 * 10),
    "effect": (effect, 21 * 11 * 11),
}


@pytest.mark.parametrize("name", ORACLES)
def test_every_answer(whole_range, name):
    whole_range(f"grunt/{name}", *ORACLES[name])


def test_every_question_has_an_oracle(shipped):
    assert {id for id in shipped.questions if id.startswith("grunt/")} == {
        f"grunt/{name}" for name in ORACLES
    }


@pytest.mark.parametrize(
    ("asked", "rulings"),
    [
        ("check die=d20 ability=12 roll=9", []),
        ("check die=d20 ability=12 roll=20", ["margins", "blunder-trigger"]),
        ("archery agility=1 knit=2 kit=3 skilled=true dark=false", []),
        ("archery agility=1 knit=2 kit=3 skilled=false dark=true", ["darkness"]),
        ("fatigue body=9 stamina=3 round=3", []),
        ("fatigue body=9 stamina=3 round=4", ["fatigue"]),
        ("effect effect=1 reduced=2", ["effect-floor"]),
        (
            "lone-grunt-check advantage_ability=4 advantage_roll=2 "
            "disadvantage_ability=3 disadvantage_roll=4",
            ["no-opponent"],
        ),
    ],
)
def test_an_answer_names_only_the_rulings_that_it_rests_on(rulings_of, asked, rulings):
    assert rulings_of("grunt", asked) == rulings


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ("check die=d6 ability=7 roll=1", "`ability` cannot be `7`; use 1 to 6"),
        ("check die=d6 ability=3 roll=7", "`roll` cannot be `7`; use 1 to 6"),
        ("odds die=d20 ability=19", "use 0 to 18"),
        ("odds die=d8 ability=3", "use `d20` or `d6`"),
        ("recovery body=9 current=10 stamina=3", "use 0 to 9"),
    ],
)
def test_a_refusal_says_what_is_allowed(project, asked, words):
    project.game("trial", extends="grunt")
    name, *pairs = asked.split()
    result = project.run("ask", f"grunt/{name}", *pairs)
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.parametrize(
    ("name", "derived", "effect"),
    [
        ("ash-spear", {"in_short": "+3 damage", "damage_dealt": 3}, 8),
        ("bronze-greaves", {"in_short": "−1 damage", "damage_taken": -1}, 4),
        ("hoplite-shield", {"in_short": "−2 damage; −1 damage against arrows", "damage_taken": -2}, 3),
        ("dueling-sword", {"in_short": "+2 damage; −1 damage in a parry", "damage_dealt": 2}, 7),
        ("ice-spikes", {"in_short": "+2 climbing on ice"}, 7),
    ],
)
def test_an_item_stands_for_its_first_effect(shipped, name, derived, effect):
    id = f"grunt-house/equipment/{name}"
    assert shipped.derived(shipped.entries[id]) == derived
    assert shipped.ask("grunt/effect", entry=id, effect=5)["effect"] == effect


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("ice-spikes", "With Ice Spikes, climbing on ice is amplified by 2."),
        ("mariners-astrolabe", "With Mariner's Astrolabe, navigation under a clear sky is amplified by 2."),
        (
            "hoplite-shield",
            "With Hoplite Shield, damage is reduced by 2. "
            "Not counted here: damage against arrows is reduced by 1. Include that where it applies.",
        ),
        (
            "dueling-sword",
            "With Dueling Sword, damage is amplified by 2. "
            "Not counted here: damage in a parry is reduced by 1. Include that where it applies.",
        ),
    ],
)
def test_an_effect_names_its_conditions_and_what_it_leaves_out(shipped, name, said):
    *steps, _ = shipped.ask("grunt/effect", entry=f"grunt-house/equipment/{name}", effect=4)["steps"]
    assert " ".join(steps) == said
