"""Whole kits, and the modifiers that change what is in them."""

import pytest


@pytest.fixture
def made(project):
    """An entry of a pack as `show` gives it, and the rules that it breaks."""
    project.game("trial", extends="metaforce-house")

    def make(kind, **fields):
        project.write(f"catalog/trial/{kind}/trial.yaml", {"name": "Trial"} | fields)
        broken = [problem["rule"] for problem in project.problems()]
        return project.load(), broken

    return make


def stats(catalog, id="trial/kits/trial"):
    return catalog.derived(catalog.entries[id])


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
    assert stats(shipped, "metaforce-house/kits/riot-officer")["protection"] == [
        {"against": "blunt", "reduction": 2, "resistant": False}
    ]


@pytest.mark.parametrize(
    ("fields", "expected", "broken"),
    [
        ({}, (0, 0, 30), []),
        ({"carried": ["full-plate"]}, (0, 0, 30), []),
        ({"worn": ["powered-armor"]}, (15, -2, 20), []),
        ({"size": "small", "worn": ["full-plate"]}, (0, 0, 30), ["outfit-does-not-fit"]),
        ({"size": "tiny", "worn": ["spidersilk-suit"]}, (2, 0, 30), []),
        ({"worn": ["padded-jacket (2)", "brigandine", "street-clothes"]}, (6, -3, 25), []),
    ],
)
def test_only_an_outfit_that_is_worn_and_fits_counts(made, fields, expected, broken):
    catalog, found = made("kits", **fields)
    assert (numbers(stats(catalog)), found) == (expected, broken)


def test_each_weapon_has_its_grip(made):
    catalog, broken = made(
        "kits",
        size="small",
        wielded=["greatsword", "dagger", "revolver"],
        in_one_hand=["sword"],
        carried=["maul"],
    )
    assert broken == ["unusable-weapon"]
    assert [[*row.values()] for row in stats(catalog)["grips"]] == [
        ["Greatsword", "heavy", "Two hands, with a Complication"],
        ["Dagger", "one-handed", "One hand"],
        ["Revolver", "ineffective", "Cannot be used"],
        ["Maul", "ineffective", "Cannot be used"],
        ["Sword", "two-handed", "One hand, with a Complication"],
    ]


@pytest.mark.parametrize(
    ("base", "modifiers", "expected"),
    [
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
    ],
)
def test_a_modifier(made, base, modifiers, expected):
    kind, name = base.split("/")
    catalog, broken = made(kind, based_on=name, **{"with": modifiers})
    entry = catalog.entries[f"trial/{kind}/trial"]
    found = entry.fields | catalog.derived(entry)
    assert ({key: found[key] for key in expected}, broken) == (expected, [])


@pytest.mark.parametrize(
    ("base", "modifier"),
    [
        ("weapons/round-shield", "more-damage (1)"),
        ("weapons/mace", "more-damage (0)"),
        ("weapons/flaming-sword", "extra-damage-type (acid)"),
        ("weapons/mace", "sized (colossal)"),
        ("armor/salamander-coat", "resistant-to (fire)"),
        ("armor/street-clothes", "eased-reflex (1)"),
    ],
)
def test_a_modifier_that_cannot_apply_is_refused(made, base, modifier):
    kind, name = base.split("/")
    assert made(kind, based_on=name, **{"with": [modifier]})[1] == ["unfit-modifier"]
