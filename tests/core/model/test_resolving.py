"""Variants, packs and former names, and whose file is blamed."""

import pytest

import gearbook
from samples import TEXT, WHOLE, closed, list_of, told

GEAR = closed(
    ["size"],
    size=TEXT,
    capacity=WHOLE,
    charges=WHOLE | {"x-at-most": "capacity"},
    parts=list_of(TEXT | {"x-ref": "gear"}),
)


@pytest.fixture
def trial(project):
    project.game(gear=GEAR, traits=closed())
    project.game("house", extends="trial")
    project.write(
        "catalog/trial/gear/wand.yaml", "name: Wand\nsize: small\ncapacity: 5\ncharges: 3\nformerly: [rod]\n"
    )
    return project


def blamed(project):
    return [
        (p["rule"], p["file"].removeprefix("catalog/").removesuffix(".yaml"), p["line"])
        for p in project.problems()
    ]


def test_a_variant_inherits_its_base_as_amended_but_not_its_former_names(trial):
    trial.write("catalog/trial/gear/staff.yaml", "name: Staff\nbased_on: wand\nsize: large\n")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\ncharges: 4\n")
    shown = trial.json("show", "trial/gear/staff")
    assert shown["fields"] == {
        "name": "Staff",
        "based_on": "wand",
        "size": "large",
        "capacity": 5,
        "charges": 4,
    }
    assert (shown["origins"]["charges"], shown["origins"]["capacity"]) == ("house", "trial")
    assert trial.json("show", "trial/gear/staff", "--source-only")["fields"]["charges"] == 3


def test_a_pack_overrides_the_pack_that_it_extends(trial):
    trial.game("club", extends="house")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\ncharges: 4\nsize: tiny\n")
    trial.write("catalog/club/gear/wand.yaml", "amends: trial/gear/wand\ncharges: 1\n")
    entry = trial.load().entries["trial/gear/wand"]
    assert (entry.fields["charges"], entry.origins["charges"], entry.origins["size"]) == (1, "club", "house")
    assert trial.problems() == []


def test_unrelated_packs_may_set_different_fields_but_not_the_same(trial):
    trial.game("rival", extends="trial")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\ncharges: 4\n")
    trial.write("catalog/rival/gear/wand.yaml", "amends: trial/gear/wand\nsize: tiny\n")
    assert trial.problems() == []
    trial.write("catalog/rival/gear/wand.yaml", "amends: trial/gear/wand\ncharges: 2\n")
    assert blamed(trial) == [("conflicting-amendments", "rival/gear/wand", 2)]


def test_a_pack_cannot_make_up_for_what_its_game_lacks(trial):
    trial.write("catalog/trial/gear/orb.yaml", "name: Orb\n")
    trial.write("catalog/house/gear/orb.yaml", "amends: trial/gear/orb\nsize: small\n")
    assert blamed(trial) == [("missing-field", "trial/gear/orb", 1)]


def test_what_an_incomplete_entry_lacks_is_wanted_until_a_pack_fills_it(trial):
    trial.write("catalog/trial/gear/orb.yaml", "name: Orb\nincomplete: true\n")
    trial.write("catalog/house/gear/orb.yaml", "amends: trial/gear/orb\nsize: small\n")
    catalog = trial.load()
    assert catalog.problems == []
    assert (
        catalog.source_only.entries["trial/gear/orb"].wanted,
        catalog.entries["trial/gear/orb"].wanted,
    ) == (["size"], [])


def test_a_variant_that_claims_to_be_complete_must_be(trial):
    trial.write("catalog/trial/gear/orb.yaml", "name: Orb\nincomplete: true\n")
    trial.write("catalog/trial/gear/big-orb.yaml", "name: Big Orb\nbased_on: orb\nincomplete: false\n")
    assert blamed(trial) == [("missing-field", "trial/gear/big-orb", 1)]


@pytest.mark.parametrize(
    ("file", "text", "line"),
    [
        ("trial/gear/twig", "name: Twig\nbased_on: wand\ncapacity: 1\n", 3),
        ("house/gear/twig", "name: Twig\nbased_on: wand\ncharges: 9\n", 3),
        ("house/gear/wand", "amends: trial/gear/wand\ncapacity: 1\n", 2),
    ],
)
def test_a_rule_broken_through_inheritance_blames_the_file_that_broke_it(trial, file, text, line):
    trial.write(f"catalog/{file}.yaml", text)
    assert blamed(trial) == [("over-maximum", file, line)]


def test_a_fault_in_a_base_is_told_once(trial):
    trial.edit(
        "catalog/trial/gear/wand.yaml", "charges: 3", "charges: 9\nparts: [gem]\ntext: A [[gear/gem]]."
    )
    trial.write("catalog/trial/gear/a-staff.yaml", "name: Staff\nbased_on: wand\n")
    trial.write("catalog/house/gear/pole.yaml", "name: Pole\nbased_on: a-staff\n")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\nsize: tiny\n")
    assert blamed(trial) == [
        (rule, "trial/gear/wand", line)
        for rule, line in (("over-maximum", 4), ("unknown-reference", 5), ("dead-link", 6))
    ]


def test_a_fault_in_an_amendment_is_told_once(trial):
    trial.write("catalog/trial/gear/staff.yaml", "name: Staff\nbased_on: wand\n")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\ncapacity: 1\n")
    assert blamed(trial) == [("over-maximum", "house/gear/wand", 2)]


def test_an_amendment_that_breaks_only_a_variant_is_the_one_blamed(trial):
    trial.write("catalog/trial/gear/staff.yaml", "name: Staff\nbased_on: wand\ncharges: 5\n")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\ncapacity: 4\n")
    assert blamed(trial) == [("over-maximum", "house/gear/wand", 2)]
    assert "trial/gear/staff" in trial.problems()[0]["message"]


def test_a_game_cannot_lean_on_its_packs(trial):
    trial.write("catalog/house/gear/gem.yaml", "name: Gem\nsize: tiny\n")
    trial.write(
        "catalog/trial/gear/orb.yaml", "name: Orb\nsize: tiny\nparts: [gem]\ntext: '[[house/gear/gem]]'\n"
    )
    assert blamed(trial) == [("unknown-reference", "trial/gear/orb", 3), ("dead-link", "trial/gear/orb", 4)]


def test_an_amendment_may_refer_to_its_own_packs_entries(trial):
    trial.write("catalog/house/gear/gem.yaml", "name: Gem\nsize: tiny\n")
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\nparts: [gem]\n")
    assert trial.problems() == []


def test_a_former_name_keeps_resolving(trial):
    trial.write(
        "catalog/house/gear/kit.yaml", "name: Kit\nbased_on: rod\nparts: [rod]\ntext: '[[gear/rod]]'\n"
    )
    trial.write("catalog/house/gear/rod.yaml", "amends: trial/gear/rod\nsize: tiny\n")
    catalog = trial.load()
    assert catalog.problems == []
    assert catalog.entries["trial/gear/rod"] is catalog.entries["trial/gear/wand"]
    assert "trial/gear/rod" not in list(catalog.entries)


@pytest.mark.parametrize(
    ("file", "text", "rule", "words"),
    [
        ("house/gear/wand", "amends: trial/gear/wnad", "unknown-reference", "`trial/gear/wand`"),
        ("house/gear/twig", "based_on: wnad\nname: Twig", "unknown-reference", "`wand`"),
        ("house/traits/wand", "amends: trial/gear/wand", "bad-amendment", "catalog/house/gear/wand.yaml"),
        ("trial/gear/twig", "amends: trial/gear/wand", "bad-amendment", "only a pack"),
        ("trial/gear/twig", "based_on: twig\nname: Twig", "circular-reference", "twig → twig"),
        ("trial/gear/twig", "formerly: [rod]\nname: Twig\nsize: tiny", "former-name-taken", "rod"),
    ],
)
def test_a_bad_reference_between_entries(trial, file, text, rule, words):
    trial.write(f"catalog/{file}.yaml", text)
    [problem] = trial.problems()
    assert problem["rule"] == rule
    assert words in told(problem)


def test_a_pack_adds_to_an_entrys_former_names(trial):
    trial.write("catalog/house/gear/wand.yaml", "amends: trial/gear/wand\nformerly: [stick]\n")
    assert trial.load().entries["trial/gear/stick"].fields["formerly"] == ["rod", "stick"]


def test_a_long_chain_of_variants_resolves(trial):
    for n in range(1100):
        trial.write(
            f"catalog/trial/gear/w{n}.yaml", f"name: W\nbased_on: {f'w{n + 1}' if n < 1099 else 'wand'}\n"
        )
    assert trial.load().entries["trial/gear/w0"].fields["charges"] == 3


def test_a_long_chain_of_packs_resolves(trial):
    for n in range(600):
        trial.game(f"pack-{n}", extends=f"pack-{n + 1}" if n < 599 else "trial")
    trial.write("catalog/pack-0/gear/twig.yaml", "name: Twig\nbased_on: wand\n")
    assert trial.load().entries["pack-0/gear/twig"].fields["charges"] == 3


def test_packs_in_a_circle_are_one_problem(trial):
    trial.game("house", extends="club")
    trial.game("club", extends="house")
    assert [problem["rule"] for problem in trial.problems()] == ["circular-reference"]


def test_extends_finds_a_shipped_game_or_offers_the_nearest(project):
    project.game("ours", extends="twtw-house")
    project.write("catalog/ours/firearms/henry-rifle.yaml", "amends: twtw/firearms/henry-rifle\nammo: 15\n")
    catalog = project.load()
    assert (catalog.problems, list(catalog.games)) == ([], ["ours", "twtw", "twtw-house"])
    assert catalog.entries["twtw/firearms/henry-rifle"].fields["ammo"] == 15
    project.game("ours", extends="twtw-huose")
    assert [problem["help"] for problem in project.problems()] == ["did you mean `twtw-house`?"]


def test_the_api_of_the_shipped_catalog():
    catalog = gearbook.load()
    assert catalog.problems == []
    assert catalog.entries["twtw/firearms/henry-rifle"].fields["ammo"] == 16
    assert catalog.ask("twtw/wounds", damage=14, size=6, kind="impact")["wounds"] == 1
    assert "twtw-house" not in gearbook.load(source_only=True).games
