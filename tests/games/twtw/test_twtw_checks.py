"""Each thing that The West That Wasn't forbids, beside the nearest thing that it allows."""

import pytest

from trials import Trials

GEAR = "name: Trial\ncategory: tools\nprice: $1\nreliability: 2\n"
PART = "name: Trial\nincomplete: true\n"
PISTOL, RIFLE, SHOTGUN = (f"{PART}class: {name}\n" for name in ("handgun", "rifle", "shotgun"))
CLUB = (
    "name: Trial\npenetration: 0\ndamage: 2\nreduced_damage: 1\n"
    "reliability: 1\nap: 1\nsize: 2\nadvantage: 1\n"
)

# The kind, the entry with `@` where it varies, the wrong and right values, the problem, and its words.
# fmt: off
CASES = [
    ("firearms", PISTOL + "attributes: [cartridge, @]", "percussion", "top-break",
     ("excluded-pair", 4, 25), "Percussion cannot go with Cartridge"),
    ("firearms", PISTOL + "attributes: [@, cartridge]", "muzzle-loader", "top-break",
     ("excluded-pair", 4, 29), "Cartridge cannot go with Muzzle Loader"),
    ("firearms", RIFLE + "attributes: [percussion, @]", "muzzle-loader", "lethal",
     ("excluded-pair", 4, 26), "Muzzle Loader cannot go with Percussion"),
    ("firearms", PISTOL + "attributes: [double-action, @]", "single-action", "top-break",
     ("excluded-pair", 4, 29), "Single Action cannot go with Double Action"),
    ("firearms", RIFLE + "attributes: [@]", "double-action, single-action", "lever-action",
     ("excluded-pair", 4, 29), "keep `double-action` or `single-action`"),
    ("firearms", PISTOL + "attributes: [top-break, @]", "fixed-cylinder", "single-action",
     ("excluded-pair", 4, 25), "Fixed Cylinder cannot go with Top Break"),
    ("firearms", PISTOL + "attributes: [fan-fire, @]", "double-action", "single-action",
     ("missing-requirement", 4, 14), "Fan Fire requires Single Action"),
    ("firearms", PISTOL + "attributes: [@]", "accurate", "accurate (2)",
     ("wrong-bracket-value", 4, 14), "Accurate takes a whole number"),
    ("firearms", PISTOL + "attributes: [accurate (@)]", "-2", "2",
     ("accurate-without-upgrades", 4, 14), "1 or more, not -2"),
    ("muscle-weapons", PART + "attributes: [accurate (@)]", "0", "1",
     ("accurate-without-upgrades", 3, 14), "1 or more, not 0"),
    ("firearms", RIFLE + "attributes: [@, lever-action]", "muzzle-loader", "cartridge",
     ("actions-disagree", 4, 29), "cannot have Lever Action"),
    ("firearms", SHOTGUN + "attributes: [muzzle-loader, @]", "breech-load", "scatter",
     ("actions-disagree", 4, 29), "cannot have Breech Load"),
    ("firearms", PISTOL + "attributes: [muzzle-loader, @]", "top-break", "single-action",
     ("actions-disagree", 4, 29), "cannot have Top Break"),
    ("firearms", PISTOL + "attributes: [muzzle-loader, @]", "fixed-cylinder", "double-action",
     ("actions-disagree", 4, 29), "cannot have Fixed Cylinder"),
    ("firearms", RIFLE + "attributes: [lever-action, @]", "trapdoor", "cartridge",
     ("actions-disagree", 4, 28), "keep `lever-action` or `trapdoor`"),
    ("firearms", RIFLE + "attributes: [muzzle-loader, @]", "top-break", "lethal",
     ("attribute-on-wrong-weapon", 4, 29), "Top Break is for"),
    ("firearms", PISTOL + "attributes: [@]\nloose_powder_ap: 8", "cartridge", "percussion",
     ("loose-powder-with-cartridges", 5, 18), "takes no loose powder"),
    ("accessories", "name: Trial\nprice: $1\n@", "", "reliability: 2", ("no-reliability", 1, 7), "from 1"),
    ("gear", "name: Trial\ncategory: tools\nprice: $1\n@", "", "contents: [snowshoes]",
     ("no-reliability", 1, 7), "`incomplete: true`"),
    ("kits", "name: Trial\ncontents: [speed-load-cylinder, @]", "44-army", "smith-wesson-schofield",
     ("accessory-fits-no-gun", 2, 12), "fits only a gun with Top Break"),
    ("kits", "name: Trial\ncontents: [snowshoes, @]", "speed-load-cylinder (2)", "44-army",
     ("accessory-fits-no-gun", 2, 23), "this kit has none"),
    ("firearms", PISTOL + "attributes: [@]", "fast", "fistload", ("unknown-reference", 4, 14), "no `fast`"),
    ("firearms", RIFLE + "attributes: [@]", "top-break, single-action", "trapdoor",
     ("attribute-on-wrong-weapon", 4, 14), "Top Break is for weapons of class `handgun`, not `rifle`"),
    ("muscle-weapons", PART + "attributes: [@]", "cartridge", "muscle",
     ("attribute-on-wrong-weapon", 3, 14), "not `muscle-powered`"),
    ("firearms", PISTOL + "damage: @", "2d6", "7", ("wrong-type", 4, 9), "fixed, never rolled"),
    ("firearms", PISTOL + "damage: 6\nreduced_damage: @", "7", "6", ("over-maximum", 5, 17), "at most 6"),
    ("firearms", PISTOL + "reliability: @", "13", "12", ("reliability-off-scale", 4, 14), "from 1 to 12"),
    ("firearms", PISTOL + "reliability: @", "0", "1", ("out-of-range", 4, 14), "at least 1"),
    ("firearms", SHOTGUN + "attributes: [2x]\nammo: @", "1", "2",
     ("too-few-shots-for-2x", 5, 7), "only one shot"),
    ("firearms", SHOTGUN + "size: @", "4", "5", ("shotgun-too-small", 4, 7), "to size 5, but not to 4"),
    ("firearms", PART + "class: @\nsize: 4", "shotgun", "handgun",
     ("shotgun-too-small", 4, 7), "raise it to 5"),
    ("firearms", SHOTGUN + "attributes: [hammerless]\nyear: @", "1882", "1883",
     ("hammerless-too-early", 5, 7), "sold from 1883, not in 1882"),
    ("firearms", SHOTGUN + "attributes: [hammerless]\ncock_ap: @", "1", "0",
     ("hammerless-with-cock-ap", 5, 10), "never cocked"),
    ("firearms", PART + "class: @\ngauge: 10", "rifle", "shotgun", ("not-allowed", 4, 8), "only a shotgun"),
    ("firearms", PART + "class: @\npistol_calibers: [colt-lightning]", "handgun", "rifle",
     ("not-allowed", 4, 18), "only a rifle"),
    ("firearms", RIFLE + "pistol_calibers: [@]", "henry-rifle", "colt-lightning",
     ("not-a-pistol-cartridge", 4, 19), "Henry Rifle is a rifle, not a handgun"),
    ("firearms", RIFLE + "pistol_calibers: [@]", "1851-colt", "colt-lightning",
     ("not-a-pistol-cartridge", 4, 19), "powder and ball"),
    ("firearms", PISTOL + "accessories: [speed-load-cylinder]\nattributes: [@]",
     "fixed-cylinder", "top-break",
     ("accessory-does-not-fit", 4, 15), "fits only a gun with Top Break"),
    ("hand-weapons", PART + "attributes: [impact, @]", "deadly", "pain",
     ("excluded-pair", 3, 22), "Deadly cannot go with Impact"),
    ("hand-weapons", CLUB + "attributes: [impact]\n@", "", "impact_value: 1",
     ("missing-requirement", 9, 14), "Impact needs `impact_value`"),
    ("hand-weapons", CLUB + "attributes: [@]", "throw", "fast",
     ("missing-requirement", 9, 14), "`thrown_as`"),
    ("hand-weapons", CLUB + "impact_value: 1\nattributes: [@]", "deadly", "impact",
     ("stat-without-attribute", 9, 15), "only a weapon with the Impact attribute"),
    ("gear", GEAR + "ready_ap: @", "5", "4", ("readying-out-of-range", 5, 11), "1 to 4 AP, not 5"),
    ("gear", GEAR + "ready_ap: @", "0", "1", ("readying-out-of-range", 5, 11), "1 to 4 AP, not 0"),
    ("gear", GEAR + "weight: @", "2 kg", "2 lb 4 oz", ("unreadable-amount", 5, 9), "`kg`"),
    ("gear", GEAR + "quality: @", "superb", "excellent", ("unknown-choice", 5, 10), "`improvised`"),
]
# fmt: on


@pytest.fixture
def trial(project):
    project.game("trial", extends="twtw")
    return project


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [(kind, text.replace("@", value)) for kind, text, *values, _, _ in CASES for value in values]
    return Trials(tmp_path_factory, "twtw", files)


@pytest.mark.parametrize(("kind", "text", "wrong", "right", "place", "words"), CASES)
def test_a_prohibition_fires_and_its_near_miss_passes(trials, kind, text, wrong, right, place, words):
    trials.assert_near_miss(kind, text.replace("@", wrong), text.replace("@", right), place, words)


def test_a_packs_own_shot_attribute_is_still_a_shot_attribute(trial):
    trial.write("catalog/trial/attributes/rimfire.yaml", "name: Rimfire\ngroup: shot\n")
    trial.write("catalog/trial/firearms/trial.yaml", PISTOL + "attributes: [rimfire, cartridge]\n")
    assert trial.found() == [("second-shot-attribute", 4, 23)]
    assert "has Rimfire and Cartridge" in trial.problems()[0]["message"]


@pytest.mark.parametrize(
    ("lines", "found", "words"),
    [
        ("quality: good\nprice: $4.01", [("price-unlike-quality", 4, 8)], "$2.00 to $4.00 in good quality"),
        (
            "quality: excellent",
            [("price-unlike-quality", 3, 10)],
            "costs $10.00 in excellent quality, not $1.00",
        ),
        ("quality: good\nprice: 200¢", [], ""),
        ("quality: poor\nprice: 5¢", [], ""),
    ],
)
def test_a_better_tool_costs_a_multiple_of_the_standard_one(trial, lines, found, words):
    trial.write("catalog/trial/gear/trial.yaml", GEAR)
    trial.write("catalog/trial/gear/better.yaml", f"name: Better\nbased_on: trial\n{lines}\n")
    assert trial.found() == found
    assert all(words in problem["message"] for problem in trial.problems())


@pytest.mark.parametrize(
    ("lines", "found"),
    [
        ("gauge: 10", [("stats-unlike-gauge", 3, 8)]),
        ("gauge: 10\npenetration: 3\ndamage: 14\nreduced_damage: 7", [("stats-unlike-gauge", 3, 8)]),
        ("gauge: 28", [("stats-unlike-gauge", 3, 8)]),
        ("gauge: 10\npenetration: 3\ndamage: 18\nreduced_damage: 9", []),
        ("gauge: 28\ndamage: 10", []),
        ("gauge: 12", []),
    ],
)
def test_another_gauge_has_its_own_stats(project, lines, found):
    project.game("trial", extends="twtw-house")
    project.write("catalog/trial/firearms/gun.yaml", f"name: Gun\nbased_on: coach-gun\n{lines}\n")
    assert project.found() == found


@pytest.mark.parametrize(
    ("lines", "stat"),
    [
        ("class: handgun\nattributes: [muzzle-loader, top-break]", "speed_load_ap"),
        ("class: rifle\nattributes: [cartridge, top-break]", "speed_load_ap"),
        ("class: handgun\nattributes: [cartridge]\nloose_powder_ap: 8", "loose_powder_reload_ap"),
    ],
)
def test_a_doubtful_gun_only_warns_and_gains_no_way_to_load(trial, lines, stat):
    trial.write("catalog/trial/firearms/gun.yaml", f"{PART}ammo: 6\n{lines}\n")
    assert [problem["severity"] for problem in trial.problems()] == ["warning"]
    assert stat not in trial.json("show", "trial/firearms/gun")["derived"]
