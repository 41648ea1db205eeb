"""Each thing that Metaforce forbids, beside the nearest thing that it allows."""

import pytest

from trials import Trials

SUIT = "name: Trial\nsize: medium\n"
ARM = "name: Trial\nsize: medium\nhandedness: light\n"
KNIFE = ARM + "damage: [{type: sharp, die: d4}]\n"
ITEM = "name: Trial\n"
KINDS = {"armor": SUIT + "template: clothing\n", "weapons": KNIFE}


@pytest.fixture
def check(project):
    project.game("trial", extends="metaforce")

    def problems(kind, text):
        project.write(f"catalog/trial/{kind}/trial.yaml", text)
        return project.problems()

    return problems


def enhanced(kind, wrong, right, rule, column, words):
    start = KINDS[kind] + "enhancements:\n  - {enhancement: "
    return kind, start + "@}\n", wrong, right, (rule, start.count("\n") + 1, column), words


# fmt: off
CASES = [
    ("armor", SUIT + "template: light\ndeflection: @", "5", "4", ("deflection-over-cap", 4, 13),
     "light armor holds at most 4 Deflection, not 5"),
    ("armor", SUIT + "template: medium\ndeflection: @", "9", "8", ("deflection-over-cap", 4, 13),
     "lower it to 8, use the heavy template, or add"),
    ("armor", SUIT + "template: heavy\ndeflection: @", "13", "12", ("deflection-over-cap", 4, 13),
     "lower it to 12, or add a Deflection enhancement"),
    ("armor", SUIT + "template: clothing\ndeflection: @", "1", "0", ("deflection-over-cap", 4, 13),
     "clothing holds no Deflection of its own"),
    ("armor", SUIT + "template: light\ndeflection: @", "-1", "0", ("out-of-range", 4, 13), "at least 0"),
    ("armor", SUIT + "template: @", "light", "clothing", ("missing-field", 1, 1), "lacks `deflection`"),
    ("weapons", KNIFE + "range: @", "32", "30", ("out-of-range", 5, 8), "a multiple of 5, not 32"),
    ("weapons", KNIFE + "reach: 5\n@", "range: 20", "", ("not-allowed", 5, 1), "only a melee weapon"),
    ("weapons", KNIFE + "ammunition: darts\n@", "", "range: 20", ("missing-field", 5, 1),
     "also needs `range`"),
    ("weapons", ARM + "damage: [@]", "", "{type: fire, die: 1}", ("out-of-range", 4, 9), "at least 1 item"),
    ("weapons", ARM + "damage: [{type: @, die: d4}]", "piercing", "pierce", ("unknown-choice", 4, 17),
     "did you mean `pierce`?"),
    ("weapons", ARM + "damage: [{type: ice, die: @}]", "d20", "d16", ("unknown-choice", 4, 27), "`d16`"),
    ("weapons", ARM + "damage:\n  - {type: ice, die: d4}\n  - {type: @, die: d6}", "ice", "fire",
     ("repeated-damage-type", 6, 12), "already deals ice damage"),
    ("items", ITEM + "usage: conditional\ndurability: reusable\n@", "", "condition: At night.",
     ("missing-field", 1, 1), "lacks `condition`"),
    ("items", ITEM + "usage: @\ndurability: reusable\ncondition: At night.", "universal", "conditional",
     ("not-allowed", 4, 1), "a universal item works anywhere"),
    ("items", ITEM + "usage: universal\ndurability: @\ncooldown: 1 hour", "consumable", "reusable",
     ("not-allowed", 4, 1), "only a reusable item cools down"),
    ("items", ITEM + "usage: universal\ndurability: @\nper: day\nuses: 2", "consumable", "reusable",
     ("not-allowed", 4, 1), "never come back"),
    ("items", ITEM + "usage: universal\ndurability: @\nleaves: a jar", "reusable", "consumable",
     ("not-allowed", 4, 1), "only a consumable leaves a container"),
    ("items", ITEM + "usage: universal\ndurability: @\nuses: 2", "reusable", "consumable",
     ("missing-field", 4, 1), "`uses` also needs `per`"),
    enhanced("armor", "homing, by: 1", "evasion, by: 1", "misplaced-enhancement", 19,
             "Homing enhances weapons, not armor"),
    enhanced("weapons", "resistance", "piercing, by: 1", "misplaced-enhancement", 19, "`homing`"),
    enhanced("weapons", "homming, by: 1", "homing, by: 1", "unknown-reference", 19, "did you mean `homing`?"),
    enhanced("armor", "deflection, rank: 1", "deflection, by: 1", "misstated-enhancement", 37,
             "Deflection is a fixed amount (`by`), not a meta-die (`rank`)"),
    enhanced("weapons", "damage, by: 1, rank: 1", "damage, rank: 1", "misstated-enhancement", 40, "not both"),
    enhanced("weapons", "damage", "damage, by: 1", "misstated-enhancement", 19,
             "Damage needs a fixed amount"),
    enhanced("weapons", "damage, rank: 6", "damage, rank: 5", "unknown-choice", 33, "`rank` cannot be `6`"),
    enhanced("armor", "resistance, by: 2, types: [ice]", "resistance, types: [ice]",
             "misstated-enhancement", 35,
             "Resistance has no amount"),
    enhanced("armor", "resistance", "damage-reduction, by: 1", "misstated-enhancement", 19,
             "needs its types of damage"),
    enhanced("armor", "evasion, by: 1, types: [ice]", "damage-reduction, by: 1, types: [ice]",
             "misstated-enhancement", 42, "does not depend on the type of damage"),
    enhanced("armor", "passive-effect, rank: 1", "passive-effect, rank: 1, effect: glows",
             "misstated-enhancement", 19, "add `effect`"),
    enhanced("armor", "deflection, by: 1.5", "less-reflex-penalty, by: 1.5", "half-point", 35,
             "Deflection counts whole points, so it cannot be 1.5 write 1 or 2"),
    enhanced("armor", "less-reflex-penalty, by: 0.75", "less-reflex-penalty, by: 0.5", "out-of-range", 44,
             "a multiple of 0.5"),
    ("weapons", ARM + "@", "", "shield: true", ("missing-field", 1, 1), "lacks `damage`"),
    ("kits", "name: Trial\nsize: @\nwielded: [sword]", "huge", "large", ("unusable-weapon", 3, 11),
     "Sword is too small for a huge wielder"),
    ("kits", "name: Trial\nsize: tiny\nwielded: [sword, @]", "greatsword", "", ("unusable-weapon", 3, 18),
     "Greatsword is too large for a tiny wielder"),
    ("kits", "name: Trial\nsize: small\n@: [greatsword]", "in_one_hand", "wielded",
     ("unusable-weapon", 3, 15),
     "cannot be used in one hand"),
]
# fmt: on


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [(kind, text.replace("@", value)) for kind, text, *values, _, _ in CASES for value in values]
    return Trials(tmp_path_factory, "metaforce", files)


@pytest.mark.parametrize(
    ("kind", "text", "wrong", "right", "place", "words"), CASES, ids=[c[5] for c in CASES]
)
def test_a_fault_and_its_near_miss(trials, kind, text, wrong, right, place, words):
    trials.assert_near_miss(kind, text.replace("@", wrong), text.replace("@", right), place, words)


def test_the_cap_is_reported_in_full(project):
    project.game("trial", extends="metaforce")
    project.write("catalog/trial/armor/padded-coat.yaml", SUIT + "template: light\ndeflection: 6\n")
    output = project.run("check").output
    assert "error[deflection-over-cap]: light armor holds at most 4 Deflection, not 6\n" in output
    assert "help: lower it to 4, use the medium template, or add a Deflection enhancement\n" in output


def test_a_variant_that_changes_only_the_template_is_blamed_there(project):
    project.game("trial", extends="metaforce-house")
    project.write("catalog/trial/armor/trial.yaml", "name: Trial\nbased_on: brigandine\ntemplate: light\n")
    assert project.found() == [("deflection-over-cap", 3, 11)]


def test_a_pack_can_add_an_enhancement_of_its_own(project, check):
    project.write(
        "catalog/trial/enhancements/keen.yaml",
        "name: Keen\napplies_to: [weapons]\ngrades: [base]\nmeasured_by: [by]\n",
    )
    assert check("weapons", KNIFE + "enhancements: [{enhancement: keen, by: 1}]") == []
    [problem] = check("weapons", KNIFE + "enhancements: [{enhancement: keen}]")
    assert problem["message"] == "Keen needs a fixed amount (`by`)"
