"""Every question over its whole range, against the rulebook's arithmetic done another way."""

from itertools import permutations

import pytest

SIZES = ["diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan"]
GRIPS = ["light", "one-handed", "two-handed", "heavy"]
ROLLS = ["advantage", "normal", "disadvantage", "roll-1"]
HOUSE = "metaforce-house"


def wield(size, wielder, handedness, hands, matching_size):
    place = GRIPS.index(handedness) + SIZES.index(size) - SIZES.index(wielder)
    if place not in range(4) or (matching_size and size != wielder):
        return {"handedness": "ineffective", "usable": False, "complication": False}
    strain = max(0, place - 1) - ((hands or 2) - 1)
    return {"handedness": GRIPS[place], "usable": strain < 2, "complication": strain == 1}


def shoot(increment, distance, roll):
    steps = sum(distance > increment * n for n in (1, 2, 3))
    band = ["close", "medium", "far", "too-far"][steps]
    return {"band": band, "roll": ROLLS[min(ROLLS.index(roll) + steps, 3)], "squares": distance / 5}


def damage(die, dice, bonus, virtual, added):
    sides = 1 if die == 1 else int(die[1:])
    rolled, extra = sides if virtual else min(sides, 12), int(added[1:]) if added else 0
    fixed = sides * dice + bonus - (die == 1)
    notation = ("1" if die == 1 else f"d{rolled}") + f"+{fixed}" * bool(fixed) + f"+{added}" * bool(added)
    least, most = 1 + fixed + bool(added), rolled + fixed + extra
    return {"notation": notation, "min": least, "max": most, "mean": (least + most) / 2}


def armor(template, deflection, added_deflection, eased_reflex):
    penalties, speed, weight = {
        "clothing": ([0], 30, 0.1),
        "light": ([0, 0.5, 1, 1.5, 2], 30, 0.5),
        "medium": ([0, 1, 1, 2, 2, 3, 3, 4, 4], 25, 1),
        "heavy": ([0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4], 20, 2),
    }[template]
    reflex = min(0, eased_reflex - penalties[deflection])
    return {
        "reflex": reflex,
        "speed": speed,
        "weight": weight,
        "total_deflection": deflection + added_deflection,
    }


ORACLES = {
    "wield": (wield, 7 * 7 * 4 * 3 * 2),
    "range": (shoot, 30 * 125 * 3),
    "damage": (damage, 9 * 5 * 11 * 2 * 6),
    "armor": (armor, (1 + 5 + 9 + 13) * 11 * 11),
    "mitigate": (
        lambda damage, reduction, resistant, **_: {"damage": max(0, damage - reduction) >> resistant},
        61 * 11 * 21 * 2,
    ),
    "fit": (lambda size, wearer, resizes: {"fits": resizes or size == wearer}, 7 * 7 * 2),
    "meta-die": (lambda rank: {"die": f"d{2 + 2 * rank}"}, 5),
}


def test_every_question_has_an_oracle(shipped):
    assert {id for id in shipped.questions if id.startswith("metaforce/")} == {
        f"metaforce/{q}" for q in ORACLES
    }


@pytest.mark.parametrize("name", ORACLES)
def test_the_whole_range(whole_range, name):
    whole_range(f"metaforce/{name}", *ORACLES[name])


@pytest.mark.parametrize(
    ("question", "inputs", "rulings"),
    [
        ("wield", "size=medium wielder=small handedness=one-handed", []),
        ("wield", "size=large wielder=medium handedness=two-handed", ["size-difference", "complications"]),
        ("wield", "entry=metaforce-house/weapons/revolver wielder=large", ["matching-size"]),
        ("range", "increment=30 distance=60 roll=normal", []),
        ("range", "increment=30 distance=95 roll=advantage", ["bands-are-upper-bounds", "roll-1"]),
        ("range", "increment=30 distance=5 roll=disadvantage", ["starting-at-disadvantage"]),
        ("damage", "die=d6 dice=2", []),
        ("damage", "die=1", ["damage-as-printed"]),
        ("damage", "die=d6 added=d4", ["meta-dice-roll-alone"]),
        ("armor", "template=heavy deflection=9", ["base-speed", "weight-has-no-unit"]),
        ("armor", "template=heavy deflection=10", ["part-of-a-step", "base-speed", "weight-has-no-unit"]),
        ("mitigate", "damage=8 reduction=0 resistant=true", []),
        ("mitigate", "damage=8 reduction=2 resistant=true", ["reduction-before-resistance"]),
    ],
)
def test_an_answer_names_only_the_rulings_that_it_rests_on(shipped, question, inputs, rulings):
    answer = shipped.ask(f"metaforce/{question}", **dict(pair.split("=") for pair in inputs.split()))
    assert answer["rulings"] == [f"metaforce/rulings/{name}" for name in rulings]


def test_the_steps_read_as_sentences(project):
    project.game("trial", extends="metaforce-house")
    answer = project.json("ask", "metaforce/armor", f"entry={HOUSE}/armor/powered-armor")
    assert answer["steps"] == [
        "Besides its Deflection, it gives Fortification 2 against Piercing.",
        "Heavy armor costs -1 Reflex for each 3 Deflection: 12 takes 4 steps, for -4.",
        "An enhancement eases that by 2, to -2.",
        "An enhancement adds 3 Deflection, for 15, and costs no Reflex.",
        "Speed is 0.6 × 30 = 18 ft, which rounds to 20 ft.",
        "Its typical weight is 2, at any size.",
    ]


@pytest.mark.parametrize(
    ("args", "words"),
    [
        ("armor template=light deflection=5", "use 0 to 4"),
        (
            f"armor entry={HOUSE}/armor/brigandine template=light",
            "light armor holds at most 4 Deflection, not 6",
        ),
        ("wield size=medium wielder=colossal handedness=light", "`gargantuan`"),
        ("range increment=32 distance=5 roll=normal", "a whole number, 5 or more, in steps of 5"),
        (f"range entry={HOUSE}/weapons/mace distance=5 roll=normal", "mace has no `range`"),
        (f"mitigate entry={HOUSE}/armor/riot-gear damage=9", "depends on the type of damage, so give `type`"),
        (f"mitigate entry={HOUSE}/armor/salamander-coat damage=9", "only to fire, so give `type`"),
        (f"mitigate entry={HOUSE}/kits/riot-officer damage=9", "so give `type`"),
        (
            f"mitigate entry={HOUSE}/armor/riot-gear damage=9 type=ice second_damage=2",
            "so give `second_type`",
        ),
        (f"mitigate entry={HOUSE}/armor/riot-gear damage=9 type=ice third_damage=2", "so give `third_type`"),
        (
            f"mitigate entry={HOUSE}/armor/riot-gear damage=9 type=ice second_damage=2 second_type=ice",
            "give it once",
        ),
        (f"damage entry={HOUSE}/weapons/round-shield", "this is a shield, and deals no damage"),
    ],
)
def test_a_refusal_says_what_is_allowed(project, args, words):
    project.game("trial", extends="metaforce-house")
    result = project.run("ask", *f"metaforce/{args}".split())
    assert result.exit_code == 2
    assert words in result.stderr


def of_kind(shipped, kind):
    return [
        entry
        for entry in shipped.entries.values()
        if entry.game.base.id == "metaforce" and entry.kind == kind
    ]


def test_a_weapon_answers_as_its_derived_stats_say(shipped):
    for weapon in (each for each in of_kind(shipped, "weapons") if not each.get("shield")):
        derived, answer = shipped.derived(weapon), shipped.ask("metaforce/damage", entry=weapon.id)
        assert answer["notation"] == derived["damage_notation"]
        assert answer["mean"] == sum(row["mean"] for row in derived["damage_by_type"])
        assert [row["wielder"] for row in derived["handedness_by_size"]] == SIZES
        for row in derived["handedness_by_size"]:
            held = shipped.ask("metaforce/wield", entry=weapon.id, wielder=row["wielder"])
            assert (held["handedness"], held["complication"]) == (row["handedness"], row["complication"])
        for row in derived.get("range_bands", ())[:-1]:
            shot = shipped.ask("metaforce/range", entry=weapon.id, distance=row["up_to"], roll="normal")
            assert (shot["band"], shot["roll"]) == (row["band"], row["normal"])


def test_a_suit_answers_as_its_derived_stats_say(shipped):
    keys = ("reflex", "speed", "weight", "total_deflection")
    for suit in of_kind(shipped, "armor"):
        derived, answer = shipped.derived(suit), shipped.ask("metaforce/armor", entry=suit.id)
        assert [answer[key] for key in keys] == [derived[key] for key in keys]
    assert shipped.ask("metaforce/mitigate", entry=f"{HOUSE}/armor/powered-armor", damage=9)["damage"] == 8


@pytest.mark.parametrize(
    ("id", "expected"),
    [
        (
            "armor/brigandine",
            {"reflex": -3, "speed": 25, "weight": 1, "total_deflection": 6, "protection": None},
        ),
        ("armor/spidersilk-suit", {"reflex": 0, "speed": 30, "weight": 0.1, "total_deflection": 2}),
        ("armor/powered-armor", {"reflex": -2, "speed": 20, "total_deflection": 15}),
        ("armor/salamander-coat", {"protection": [{"against": "fire", "reduction": 0, "resistant": True}]}),
        ("weapons/flaming-sword", {"damage_notation": "d6+7+d4", "damage_types": ["sharp", "fire"]}),
        ("weapons/eclipse-staff", {"damage_notation": "d4+8+d2+2", "range_bands": None}),
        ("weapons/mind-needle", {"damage_notation": "d4+4+d4", "damage_types": ["psychic"]}),
        ("weapons/ogres-tree-trunk", {"damage_notation": "d12+14"}),
        ("weapons/winter-seeker", {"to_hit": ["Homing +d4 against Evasion"]}),
        ("kits/riot-officer", {"defenses": ["Shield Bonus 1 against Homing"]}),
        ("items/flare-lantern", {"meta_dice": [{"enhancement": "Activated effect", "die": "d4"}]}),
    ],
)
def test_derived_stats(shipped, id, expected):
    derived = shipped.derived(shipped.entries[f"{HOUSE}/{id}"])
    assert {key: derived.get(key) for key in expected} == expected


def test_derived_stats_go_past_the_range_of_a_question(project):
    project.game("trial", extends="metaforce")
    project.write(
        "catalog/trial/weapons/railgun.yaml",
        "name: Railgun\nsize: huge\nhandedness: heavy\nrange: 1000\n"
        "damage: [{type: pierce, die: d16, dice: 9}, {type: fire, die: d2}]\n"
        "enhancements: [{enhancement: damage, by: 20}]\n",
    )
    derived = project.json("show", "trial/weapons/railgun")["derived"]
    assert derived["damage_notation"] == "d12+164+d2+2"
    answer = project.json("ask", "metaforce/damage", "entry=trial/weapons/railgun")
    assert answer["notation"] == derived["damage_notation"]
    assert "metaforce/rulings/damage-enhancement-counts-once" in answer["rulings"]
    assert [row.get("up_to") for row in derived["range_bands"]] == [1000, 2000, 3000, None]


def test_what_is_unknown_is_absent(project):
    project.game("trial", extends="metaforce")
    project.write("catalog/trial/armor/relic.yaml", "name: Relic\ntemplate: heavy\nincomplete: true\n")
    assert project.json("show", "trial/armor/relic")["derived"] == {"speed": 20, "weight": 2}
    assert list(project.json("show", "metaforce/weapons/sword")["derived"]) == ["handedness_by_size"]


def test_reductions_add_up_by_type(project):
    project.game("trial", extends="metaforce")
    project.write(
        "catalog/trial/armor/cloak.yaml",
        """
        name: Cloak
        size: medium
        template: clothing
        enhancements:
          - {enhancement: damage-reduction, by: 1}
          - {enhancement: damage-reduction, by: 2, types: [fire, ice]}
        """,
    )
    assert project.json("show", "trial/armor/cloak")["derived"]["protection"] == [
        {"against": "fire, ice", "reduction": 3, "resistant": False},
        {"against": "other types", "reduction": 1, "resistant": False},
    ]
    answer = project.json("ask", "metaforce/mitigate", "entry=trial/armor/cloak", "damage=10", "type=ice")
    assert (answer["damage"], answer["rulings"]) == (7, ["metaforce/rulings/reductions-add-up"])
    project.edit("catalog/trial/armor/cloak.yaml", ", types: [fire, ice]", "")
    answer = project.json("ask", "metaforce/mitigate", "entry=trial/armor/cloak", "damage=10")
    assert (answer["damage"], answer["rulings"]) == (7, ["metaforce/rulings/reductions-add-up"])


def test_charts(shipped):
    [bands] = shipped.charts(shipped.entries[f"{HOUSE}/weapons/longbow"])
    assert list(bands.series.values()) == [[("Close", 60), ("Medium", 120), ("Far", 180)]]
    assert shipped.charts(shipped.entries[f"{HOUSE}/weapons/mace"]) == []
    [trade] = shipped.charts(shipped.entries["metaforce/rules/armor"])
    assert {name: points[-1] for name, points in trade.series.items()} == {
        "Light": (4, 2),
        "Medium": (8, 4),
        "Heavy": (12, 4),
    }


def test_armor_answers_for_each_type_of_damage(shipped):
    types = [row["type"] for row in shipped.entries["metaforce/tables/damage-types"]["rows"]]
    for suit, taken in {
        "brigandine": dict.fromkeys(types, 9),
        "riot-gear": dict.fromkeys(types, 9) | {"blunt": 7},
        "salamander-coat": dict.fromkeys(types, 9) | {"fire": 4},
        "powered-armor": dict.fromkeys(types, 8),
    }.items():
        asked = {"entry": f"{HOUSE}/armor/{suit}", "damage": 9}
        assert {t: shipped.ask("metaforce/mitigate", type=t, **asked)["damage"] for t in types} == taken


@pytest.mark.parametrize(
    ("kit", "type", "taken"), [("riot-officer", "blunt", 7), ("riot-officer", "fire", 9), ("knight", None, 9)]
)
def test_a_kit_is_protected_by_its_outfit(shipped, kit, type, taken):
    answer = shipped.ask("metaforce/mitigate", entry=f"{HOUSE}/kits/{kit}", damage=9, type=type)
    assert answer["damage"] == taken


@pytest.mark.parametrize("types", list(permutations(["blunt", "fire", "ice"])))
@pytest.mark.parametrize(
    ("entry", "taken"),
    [
        ("armor/riot-gear", 0 + 9 + 4),
        ("armor/salamander-coat", 1 + 4 + 4),
        ("armor/powered-armor", 0 + 8 + 3),
        ("kits/riot-officer", 0 + 9 + 4),
    ],
)
def test_each_type_in_a_hit_is_reduced_alone(shipped, entry, taken, types):
    dealt, inputs = {"blunt": 1, "fire": 9, "ice": 4}, {}
    for which, type in zip(("", "second_", "third_"), types, strict=True):
        inputs |= {f"{which}type": type, f"{which}damage": dealt[type]}
    assert shipped.ask("metaforce/mitigate", entry=f"{HOUSE}/{entry}", **inputs)["damage"] == taken


def test_a_hit_of_two_types_shows_each_and_the_total(shipped):
    second = {"second_damage": 8, "second_type": "fire", "second_reduction": 1, "second_resistant": True}
    answer = shipped.ask("metaforce/mitigate", damage=9, type="sharp", reduction=2, resistant=False, **second)
    assert answer["steps"] == [
        "Damage Reduction against sharp takes 2 off 9, which leaves 7.",
        "Of 8 fire damage, a Damage Reduction of 1 leaves 7.",
        "Resistance to fire divides 7 by 2, rounding down: 3.",
        "In all, 10 gets through.",
    ]
    assert answer["rulings"] == ["metaforce/rulings/reduction-before-resistance"]


def test_a_distance_may_be_typed_in_feet(shipped):
    answer = shipped.ask("metaforce/range", increment="30 ft", distance="72 ft", roll="advantage")
    assert (answer["band"], answer["roll"], answer["squares"]) == ("far", "disadvantage", 14.4)


@pytest.mark.parametrize(
    ("question", "entry", "words", "is_countered"),
    [
        ("range", "weapons/winter-seeker", "Homing +d4 against Evasion", True),
        ("range", "weapons/gamma-cannon", "Piercing +2 against Deflection", True),
        ("armor", "armor/spidersilk-suit", "Evasion +1", False),
        ("armor", "armor/riot-gear", "Shield Bonus 1 against Homing", True),
    ],
)
def test_an_answer_names_what_bears_on_hitting(shipped, question, entry, words, is_countered):
    inputs = {"distance": 30, "roll": "normal"} if question == "range" else {}
    answer = shipped.ask(f"metaforce/{question}", entry=f"{HOUSE}/{entry}", **inputs)
    assert words in answer["steps"][0]
    assert ("metaforce/rulings/counter-measures" in answer["rulings"]) is is_countered


def test_other_types_never_takes_in_one_that_is_not_guarded(project):
    project.game("trial", extends="metaforce")
    types = "blunt, sharp, pierce, fire, ice, electric"
    project.write(
        "catalog/trial/armor/cloak.yaml",
        "name: Cloak\nsize: medium\ntemplate: clothing\n"
        f"enhancements: [{{enhancement: resistance, types: [{types}]}}]\n",
    )
    assert project.json("show", "trial/armor/cloak")["derived"]["protection"] == [
        {"against": types, "reduction": 0, "resistant": True}
    ]


@pytest.mark.parametrize(
    ("question", "weapon", "inputs", "notes"),
    [
        ("range", "mace", {"increment": 30}, ["Mace has no range increment, so it reaches only in melee."]),
        ("range", "longbow", {"increment": 30}, None),
        ("damage", "round-shield", {"die": "d4"}, ["Round Shield is a shield, and deals no damage."]),
        ("damage", "mace", {"die": "d4"}, None),
    ],
)
def test_what_a_weapon_cannot_do_is_answered_with_a_note(shipped, question, weapon, inputs, notes):
    inputs = inputs | ({"distance": 30, "roll": "normal"} if question == "range" else {})
    answer = shipped.ask(f"metaforce/{question}", entry=f"{HOUSE}/weapons/{weapon}", **inputs)
    assert (answer.get("notes") or None) == notes
