"""Every question over its whole range, against the rulebook's arithmetic done another way."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

WARHORSE = "solar-system/equipment/warhorse"
SWORD = "solar-system/equipment/simple-sword"
HOUSE = "solar-system-house/equipment"
LANTERN = f"{HOUSE}/ghost-lantern"


def use_rating(result, rating, quality, mastery):
    return {"result": max(result, rating + mastery), "quality": quality - (result == 0)}


def introduction_cost(imbuements, null_rate, signature, expert):
    cost = (imbuements >> null_rate) - 2 * signature - (expert or 0)
    return {"cost": max(0, cost), "quality_lost": int(expert == 0)}


@cache
def every_roll(dice):
    rolls = product((-1, 0, 1), repeat=3 + abs(dice))
    return Counter(sum(sorted(roll, reverse=dice > 0)[:3]) for roll in rolls)


def odds(ability, dice, rating):
    def mean(of):
        rolls = every_roll(dice)
        return pytest.approx(
            sum(of(max(0, ability + total)) * n for total, n in rolls.items()) / rolls.total()
        )

    return {
        "success": mean(bool),
        "mean": mean(int),
        "rating_helps": rating and mean(lambda result: result < rating),
    }


def mastery(secret, rating, die, overflow_control):
    activated = die in (["plus", "blank"] if overflow_control else ["plus"])
    gains = {"weapon": "penalty_dice", "armor": "harm_reduction", "tool": "pool", "equipment": "rating"}
    gained = {gains[secret]: rating + (secret == "equipment")} if activated else {}
    return {"activated": activated} | dict.fromkeys(gains.values()) | gained


def shattering(quality, result, secret, extended, pool):
    damage = (result and result + pool) if secret or extended or result > quality else 0
    return {"quality": max(0, quality - damage), "destroyed": damage >= quality}


def quality_drop(quality, ratings, imbuements, lost):
    left = quality - lost
    return {
        "quality": left,
        "broken": lost == quality,
        "ratings_lost": ratings - min(ratings, left),
        "imbuements_lost": imbuements - min(imbuements, left),
    }


def creation_cost(quality, imbuements, magical):
    return {"vigor": quality, "reason": 2 * imbuements}


def repair(quality, result, ratings, imbuements, imbuements_return):
    mended = range(quality + 1, result + 1)
    return {
        "quality": quality + len(mended),
        "ratings_regained": sum(point <= ratings for point in mended),
        "imbuements_regained": sum(point <= imbuements for point in mended if imbuements_return),
    }


ORACLES = {
    "use-rating": (use_rating, 8 * 3 * 7 * 2),
    "introduction-cost": (introduction_cost, 8 * 2 * 2 * 9),
    "creation-cost": (creation_cost, 35 * 2),
    "odds": (odds, 5 * 11 * 4),
    "mastery": (mastery, 4 * 3 * 3 * 2),
    "shattering": (shattering, 7 * 8 * (3 + 8)),
    "quality-drop": (quality_drop, sum((min(q, 6) + 1) * (q + 1) * q for q in range(1, 8))),
    "repair": (repair, 8 * 8 * 7 * 8 * 2),
}


def test_every_question_has_an_oracle(shipped):
    assert {id.split("/")[1] for id in shipped.questions if id.startswith("solar-system/")} == set(ORACLES)


@pytest.mark.parametrize("name", ORACLES)
def test_the_whole_range(whole_range, name):
    whole_range(f"solar-system/{name}", *ORACLES[name])


@pytest.mark.parametrize(
    ("question", "inputs", "rulings"),
    [
        ("use-rating", "result=1 rating=2 quality=3 mastery=true", ["rating-replaces"]),
        ("use-rating", "result=1 rating=3 quality=3 mastery=true",
         ["mastery-passes-the-top-tier", "rating-replaces"]),
        ("introduction-cost", "imbuements=3 signature=true", []),
        ("introduction-cost", "imbuements=3 expert=0",
         ["discounts-count-as-imbuements", "failed-expert-check"]),
        ("introduction-cost", "imbuements=7 null_rate=true signature=true",
         ["discounts-count-as-imbuements", "order-of-discounts"]),
        ("odds", "ability=2", []),
        ("shattering", "quality=3 result=3 secret=false", ["destroying-takes-a-win"]),
        ("shattering", "quality=3 result=1 extended=true pool=1", ["shattering-rate"]),
        ("quality-drop", "quality=3 ratings=1 imbuements=0 lost=1", ["what-lost-quality-removes"]),
        ("creation-cost", "quality=3 imbuements=0", ["creation-cost"]),
        ("creation-cost", f"entry={LANTERN}", ["creation-cost", "making-magical-items"]),
        ("repair", "quality=3 result=1 ratings=3", ["repair-keeps-the-better"]),
    ],
)  # fmt: skip
def test_an_answer_names_only_the_rulings_that_it_rests_on(shipped, question, inputs, rulings):
    answer = shipped.ask(f"solar-system/{question}", **dict(pair.split("=") for pair in inputs.split()))
    assert answer["rulings"] == [f"solar-system/rulings/{name}" for name in rulings]


def test_the_steps_read_as_sentences(project):
    project.game("trial", extends="solar-system")
    answer = project.json(
        "ask", "solar-system/introduction-cost", f"entry={WARHORSE}", "signature=true", "expert=1"
    )
    assert answer["steps"] == [
        "With 4 imbuements, the cost is 4.",
        "Signature Equipment takes off 2, leaving 2.",
        "The Expert check is Marginal (1), which leaves 1.",
    ]


def test_an_entry_with_expert_says_that_a_check_is_due(shipped):
    assert (
        "calls for an Expert check"
        in shipped.ask("solar-system/introduction-cost", entry=WARHORSE)["steps"][0]
    )


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("creation-cost quality=3 imbuements=4", "use 0 to 3"),
        (f"creation-cost entry={WARHORSE} quality=2", "quality 2 holds at most 2 imbuements, not 4"),
        (f"creation-cost entry={HOUSE}/snapped-sword", "is broken"),
        (f"use-rating entry={HOUSE}/ghost-lantern result=0", "has no ratings, so give `rating` yourself"),
        ("use-rating result=0 rating=1 quality=0", "use 1 to 7"),
        ("odds ability=5", "use 0 to 4"),
        ("shattering quality=3 result=1 pool=2", "`pool` cannot be `2`"),
    ],
)
def test_a_refusal_says_what_is_allowed(project, args, words):
    project.game("trial", extends="solar-system-house")
    result = project.run("ask", *f"solar-system/{args}".split())
    assert result.exit_code == 2
    assert words in result.stderr


def test_an_item_answers_as_its_derived_stats_say(shipped):
    items = [e for e in shipped.entries.values() if (e.game.base.id, e.kind) == ("solar-system", "equipment")]
    for item in (item for item in items if item["quality"]):
        derived, making = shipped.derived(item), shipped.ask("solar-system/creation-cost", entry=item.id)
        assert (
            shipped.ask("solar-system/introduction-cost", entry=item.id)["cost"]
            == derived["introduction_cost"]
        )
        assert derived["creation_cost"] == [
            {"pool": pool, "cost": making[pool]} for pool in ("vigor", "reason")
        ]


def test_an_item_with_one_rating_gives_it(shipped):
    answer = shipped.ask("solar-system/use-rating", entry=f"{HOUSE}/walking-staff", result=0)
    assert (answer["result"], answer["quality"]) == (1, 0)


def test_an_item_with_several_ratings_gives_its_best_and_says_so(shipped):
    answer = shipped.ask("solar-system/use-rating", entry=WARHORSE, result=0)
    assert (answer["result"], answer["quality"]) == (3, 3)
    assert "best rating, +3 (charging in formation)" in answer["steps"][0]
    assert shipped.ask("solar-system/use-rating", entry=WARHORSE, result=0, rating=1)["result"] == 1


def test_a_repair_brings_back_an_items_own_ratings_but_not_its_imbuements(shipped):
    answer = shipped.ask("solar-system/repair", entry=WARHORSE, quality=1, result=3)
    assert answer["steps"][1:] == [
        "Great (3) raises its quality from 1 to 3.",
        "It has lost 3 ratings, and gets 2 back.",
        "It has lost 3 imbuements, which must be made again.",
    ]
    assert shipped.ask("solar-system/repair", entry=f"{HOUSE}/snapped-sword", result=2)["quality"] == 2


def test_ask_takes_the_attacker_to_have_shattering(shipped):
    assert shipped.ask("solar-system/shattering", quality=3, result=1)["quality"] == 2


def test_the_warhorse_costs_what_the_source_says(project):
    project.game("trial", extends="solar-system")
    assert project.json("show", WARHORSE)["derived"] == {
        "introduction_cost": 4,
        "introduction_cost_by_pool": [{"pool": "vigor", "cost": 2}, {"pool": "instinct", "cost": 2}],
        "creation_cost": [{"pool": "vigor", "cost": 4}, {"pool": "reason", "cost": 8}],
        "advances": 1,
        "grade": "Amazing",
    }


def test_a_null_rate_item_and_a_broken_one(shipped):
    lantern = shipped.derived(shipped.entries[f"{HOUSE}/ghost-lantern"])
    assert lantern["introduction_cost"] == 1
    assert lantern["discount"] == "From 3 down to 1 by Null-rate; you choose which Pools are spared"
    broken = shipped.derived(shipped.entries[f"{HOUSE}/snapped-sword"])
    assert broken == {"introduction_cost": 0, "advances": 0, "grade": "Broken"}


def test_charts(shipped):
    [success] = shipped.charts(shipped.entries["solar-system/rules/checks"])
    assert dict(success.series["Ability 0"])[0] == pytest.approx(10 / 27)
    [helping] = shipped.charts(shipped.entries[WARHORSE])
    assert list(helping.series) == ["+3 rating", "+2 rating", "+1 rating"]
    assert dict(helping.series["+2 rating"])[2] == pytest.approx(10 / 27)
    assert shipped.charts(shipped.entries[f"{HOUSE}/ghost-lantern"]) == []


@pytest.mark.parametrize(
    ("question", "entry", "wrong", "right", "note"),
    [
        ("introduction-cost", SWORD, {"expert": 2}, {}, "has no Expert Imbuement"),
        ("introduction-cost", WARHORSE, {"null_rate": True}, {"expert": 2}, "is not Null-rate"),
        ("introduction-cost", LANTERN, {"null_rate": False}, {"signature": True}, "always applies"),
        ("introduction-cost", WARHORSE, {"imbuements": 5}, {"imbuements": 3}, "has 4 imbuements, not 5"),
        ("use-rating", SWORD, {"result": 0, "rating": 3}, {"result": 0, "rating": 1}, "has no +3 rating"),
        ("odds", SWORD, {"ability": 1, "rating": 3}, {"ability": 1}, "has no +3 rating"),
        ("odds", LANTERN, {"ability": 1, "rating": 1}, None, "is Null-rate, so it has no ratings"),
        ("mastery", SWORD, {"secret": "tool", "rating": 3}, {"secret": "tool"}, "has no +3 rating"),
        ("mastery", LANTERN, {"secret": "tool", "rating": 1}, None, "is Null-rate, so it has no ratings"),
        ("quality-drop", LANTERN, {"lost": 1, "ratings": 2}, {"lost": 1}, "has 0 ratings, not 2"),
        ("quality-drop", SWORD, {"lost": 1, "imbuements": 1}, {"lost": 1}, "has 0 imbuements, not 1"),
        ("creation-cost", LANTERN, {}, {"magical": False}, "covers only mundane things"),
        ("repair", LANTERN, {"result": 4, "ratings": 1}, {"result": 4}, "is Null-rate, so it has no ratings"),
    ],
)
def test_what_an_item_cannot_do_is_answered_with_a_note(shipped, question, entry, wrong, right, note):
    [said] = shipped.ask(f"solar-system/{question}", entry=entry, **wrong)["notes"]
    assert note in said
    if right is not None:
        assert shipped.ask(f"solar-system/{question}", entry=entry, **right)["notes"] == []
