"""Whole kits, and the modifiers that change what is in them."""

import json

import pytest

from trials import Trials, variant

OUTFITS = [
    ({}, (0, 0, 30), []),
    ({"carried": ["full-plate"]}, (0, 0, 30), []),
    ({"worn": ["powered-armor"]}, (15, -2, 20), []),
    ({"size": "small", "worn": ["full-plate"]}, (0, 0, 30), ["outfit-does-not-fit"]),
    ({"size": "tiny", "worn": ["spidersilk-suit"]}, (2, 0, 30), []),
    ({"worn": ["padded-jacket (2)", "brigandine", "street-clothes"]}, (6, -3, 25), []),
]
CHANGES = [
    ("weapons/flaming-sword", ["more-damage (1)"], {"damage_notation": "d6+8+d4"}),
    ("weapons/mind-needle", ["more-damage (2)"], {"damage_notation": "d4+6+d4"}),
    (
        "weapons/mace",
        ["extra-damage-type (Fire)"],
        {"damage_notation": "d6+6+d4", "damage_types": ["blunt", "fire"]},
    ),
    (
        "weapons/mace",
        ["more-homing (1)", "more-piercing (2)"],
        {"enhancements": [{"enhancement": "homing", "by": 1}, {"enhancement": "piercing", "by": 2}]},
    ),
    (
        "weapons/mace",
        ["extra-damage-type (fire)", "extra-damage-type (fire)"],
        {"damage_notation": "d6+6+d6"},
    ),
    (
        "weapons/mace",
        ["extra-damage-type (fire)", "extra-damage-type (ice)"],
        {"damage_notation": "d6+6+d4+d4"},
    ),
    ("weapons/flaming-sword", ["extra-damage-type (fire)"], {"damage_notation": "d6+7+d6"}),
    ("weapons/winter-seeker", ["extra-damage-type (ice)"] * 3, {"damage_notation": "d8+8+d12"}),
    ("weapons/mace", ["more-damage (1)", "more-damage (1)"], {"damage_notation": "d6+8"}),
    ("armor/goblin-leathers", ["eased-reflex (0.5)"], {"reflex": -1}),
    (
        "armor/brigandine",
        ["resistant-to (fire)", "resistant-to (ice)"],
        {"protection": [{"against": "fire, ice", "reduction": 0, "resistant": True}]},
    ),
    ("weapons/mace", ["sized (small)"], {"size": "small", "damage_notation": "d6+6"}),
    (
        "armor/full-plate",
        ["more-deflection (2)", "eased-reflex (1)"],
        {"total_deflection": 14, "reflex": -3},
    ),
    ("armor/full-plate", ["resizing"], {"resizes": True}),
    (
        "armor/brigandine",
        ["more-evasion (1)", "more-shield-bonus (2)", "more-fortification (3)"],
        {
            "enhancements": [
                {"enhancement": "evasion", "by": 1},
                {"enhancement": "shield-bonus", "by": 2},
                {"enhancement": "fortification", "by": 3},
            ]
        },
    ),
    (
        "armor/riot-gear",
        ["more-damage-reduction (1)", "resistant-to (ice)"],
        {
            "protection": [
                {"against": "blunt", "reduction": 3, "resistant": False},
                {"against": "ice", "reduction": 1, "resistant": True},
                {"against": "other types", "reduction": 1, "resistant": False},
            ]
        },
    ),
]
SHIELD = ("unfit-modifier", "it is a shield, and deals no damage")
REFUSED = [
    ("weapons/round-shield", "more-damage (1)", *SHIELD),
    ("weapons/round-shield", "extra-damage-type (fire)", *SHIELD),
    ("weapons/mace", "more-damage (0)", "wrong-bracket-value", "1 or more"),
    ("weapons/flaming-sword", "extra-damage-type (acid)", "wrong-bracket-value", "`psychic`"),
    ("weapons/winter-seeker", ", ".join(["extra-damage-type (ice)"] * 4), "unfit-modifier", "at rank 5"),
    ("weapons/mace", "sized (colossal)", "wrong-bracket-value", "`gargantuan`"),
    ("armor/salamander-coat", "resistant-to (fire)", "unfit-modifier", "has Resistance to fire already"),
    ("armor/street-clothes", "eased-reflex (1)", "unfit-modifier", "it has no penalty to Reflex"),
    ("armor/full-plate", "eased-reflex (0.75)", "wrong-bracket-value", "in steps of 0.5"),
    ("armor/spidersilk-suit", "resizing", "unfit-modifier", "it resizes already"),
]
ARMED = {
    "size": "small",
    "wielded": ["greatsword", "dagger", "revolver"],
    "in_one_hand": ["sword"],
    "carried": ["maul"],
}


def kit(fields):
    return "kits", json.dumps({"name": "Trial"} | fields)


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [kit(ARMED), *(kit(fields) for fields, _, _ in OUTFITS)]
    files += [variant(base, ", ".join(modifiers)) for base, modifiers, _ in CHANGES]
    files += [variant(base, modifier) for base, modifier, _, _ in REFUSED]
    return Trials(tmp_path_factory, "metaforce-house", files)


def numbers(derived):
    return derived["deflection"], derived["reflex"], derived["speed"]


def test_the_ready_made_kits(shipped):
    kits = {
        e.slug: numbers(shipped.derived(e))
        for e in shipped.entries.values()
        if "metaforce-house/kits/" in e.id
    }
    assert kits == {
        "goblin-raider": (3, -1.5, 30),
        "knight": (12, -4, 20),
        "ogre": (10, -4, 20),
        "riot-officer": (8, -4, 25),
    }
    assert shipped.derived(shipped.entries["metaforce-house/kits/riot-officer"])["protection"] == [
        {"against": "blunt", "reduction": 2, "resistant": False}
    ]


@pytest.mark.parametrize(("fields", "expected", "broken"), OUTFITS)
def test_only_an_outfit_that_is_worn_and_fits_counts(trials, fields, expected, broken):
    assert (numbers(trials.stats(*kit(fields))), trials.rules(*kit(fields))) == (expected, broken)


def test_each_weapon_has_its_grip(trials):
    assert trials.rules(*kit(ARMED)) == ["unusable-weapon"]
    assert [[*row.values()] for row in trials.stats(*kit(ARMED))["grips"]] == [
        ["Greatsword", "heavy", "Two hands, with a Complication"],
        ["Dagger", "one-handed", "One hand"],
        ["Revolver", "ineffective", "Cannot be used"],
        ["Maul", "ineffective", "Cannot be used"],
        ["Sword", "two-handed", "One hand, with a Complication"],
    ]


@pytest.mark.parametrize(("base", "modifiers", "expected"), CHANGES)
def test_a_modifier(trials, base, modifiers, expected):
    file = variant(base, ", ".join(modifiers))
    found = trials.stats(*file)
    assert ({key: found[key] for key in expected}, trials.rules(*file)) == (expected, [])


@pytest.mark.parametrize(("base", "modifier", "rule", "words"), REFUSED)
def test_a_modifier_that_cannot_apply_is_refused(trials, base, modifier, rule, words):
    [problem] = trials.problems(*variant(base, modifier))
    assert problem.rule == rule
    assert words in f"{problem.message} {problem.help}"


def test_an_added_type_goes_up_a_rank_without_the_others_on_its_line(project):
    project.game("trial", extends="metaforce-house")
    line = "{enhancement: added-damage-type, rank: 2, types: [fire, ice]}"
    project.write("catalog/trial/weapons/two.yaml", f"name: Two\nbased_on: mace\nenhancements: [{line}]\n")
    project.write(
        "catalog/trial/weapons/hot.yaml", "name: Hot\nbased_on: two\nwith: [extra-damage-type (fire)]\n"
    )
    assert project.json("show", "trial/weapons/hot")["fields"]["enhancements"] == [
        {"enhancement": "added-damage-type", "rank": 2, "types": ["ice"]},
        {"enhancement": "added-damage-type", "rank": 3, "types": ["fire"]},
    ]


@pytest.mark.parametrize("name", ["more-shield-bonus", "more-fortification"])
def test_a_counter_measure_links_its_ruling(shipped, name):
    assert "[[rulings/counter-measures" in shipped.entries[f"metaforce/modifiers/{name}"]["text"]
