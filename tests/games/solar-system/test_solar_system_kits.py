"""Whole kits, and the modifiers of what is in them."""

import pytest


@pytest.fixture
def trial(project):
    project.game("trial", extends="solar-system-house")
    return project


def shown(project, kind, text):
    project.write(f"catalog/trial/{kind}/trial.yaml", f"name: Trial\n{text}\n")
    return project.json("show", f"trial/{kind}/trial")


def test_a_kit_counts_each_copy_and_nothing_for_a_broken_item(trial):
    contents = "warhorse (2), ghost-lantern, heirs-fiddle, simple-sword, snapped-sword"
    derived = shown(trial, "kits", f"contents: [{contents}]")["derived"]
    assert derived["total_advances"] == 2 + 1 + 1 + 1 + 0
    assert derived["total_introduction_cost"] == 2 * 4 + 3 // 2 + (2 - 2)
    pools = {row["pool"]: row["cost"] for row in derived["total_cost_by_pool"]}
    assert pools == {"vigor": 4, "instinct": 6, "reason": 3}
    assert [row["item"] for row in derived["discounts"]] == [
        "My Amazing Warhorse",
        "Ghost Lantern",
        "The Heir's Fiddle",
    ]


@pytest.mark.parametrize(
    ("contents", "columns"),
    [
        ("oathkeeper (2)", [12]),
        ("oathkeeper, warhorse, oathkeeper", [34]),
        ("oathkeeper, mine", [24]),
        ("oathkeeper, warhorse (40)", []),
    ],
)
def test_only_a_named_item_is_unique(trial, contents, columns):
    trial.write(
        "catalog/trial/equipment/mine.yaml", "name: Oathkeeper\nbased_on: oathkeeper\nsignature: true\n"
    )
    trial.write("catalog/trial/kits/trial.yaml", f"name: Trial\ncontents: [{contents}]\n")
    assert trial.found() == [("named-item-twice", 2, column) for column in columns]


@pytest.mark.parametrize(
    ("base", "cost", "discount"),
    [
        ("warhorse", 2, "From 4 down to 2 by Signature; you choose which Pools are spared"),
        ("ghost-lantern", 0, "From 3 down to 0 by Null-rate and Signature"),
    ],
)
def test_signature_lowers_the_cost_and_says_why(trial, base, cost, discount):
    derived = shown(trial, "equipment", f"based_on: {base}\nwith: [signature]")["derived"]
    assert (derived["introduction_cost"], derived["discount"]) == (cost, discount)
    assert trial.json("ask", "solar-system/introduction-cost", "entry=trial/equipment/trial")["cost"] == cost


@pytest.mark.parametrize("owners_too", ["false", "true"])
def test_an_imbued_signature_equipment_gives_its_discount_once(trial, owners_too):
    secrets = ("signature-equipment (this mace)", "knockback", "mighty-blow")
    imbuements = ", ".join(f"{{secret: {secret}, pool: vigor}}" for secret in secrets)
    mace = f"name: Mace\nquality: 3\nsignature: {owners_too}\nimbuements: [{imbuements}]\n"
    trial.write("catalog/trial/equipment/mace.yaml", mace)
    trial.write("catalog/trial/kits/pair.yaml", "name: Pair\ncontents: [mace (2)]\n")
    catalog, id = trial.load(), "trial/equipment/mace"
    item, kit = (catalog.derived(catalog.entries[each]) for each in (id, "trial/kits/pair"))
    assert (item["introduction_cost"], item["discount"]) == (1, "From 3 down to 1 by Signature")
    assert kit["total_introduction_cost"] == 2
    assert kit["discounts"] == [{"item": "Mace", "discount": item["discount"]}]
    answer = catalog.ask("solar-system/introduction-cost", entry=id)
    assert (answer["cost"], answer["rulings"]) == (1, ["solar-system/rulings/imbued-signature"])
    [note] = catalog.ask("solar-system/introduction-cost", entry=id, signature=False)["notes"]
    assert "always applies" in note


def test_a_kit_names_each_discount_of_an_item(trial):
    experts = "{secret: expert (Sailing), pool: reason}, {secret: expert (Stars), pool: reason}"
    trial.write(
        "catalog/trial/equipment/sextant.yaml", f"name: Sextant\nquality: 2\nimbuements: [{experts}]\n"
    )
    trial.write("catalog/trial/equipment/own.yaml", "name: Own\nbased_on: duelists-sabre\nsignature: true\n")
    discounts = shown(trial, "kits", "contents: [sextant, own]")["derived"]["discounts"]
    assert [row["discount"] for row in discounts] == [
        "Less the results of its Expert checks (Sailing and Stars)",
        "From 2 down to 0 by Signature. Less the result of its Expert check (Dueling)",
    ]


@pytest.mark.parametrize(
    ("base", "modifier", "words"),
    [
        ("simple-sword", "signature", "it has no imbuements, so there is no introduction cost to lower"),
        ("heirs-fiddle", "signature", "it is its owner's Signature Equipment already"),
        ("snapped-sword", "damaged (2)", "it is broken, and has no quality left to lose"),
        ("simple-sword", "damaged (4)", "use 1 to 3"),
    ],
)
def test_a_modifier_says_why_not_in_the_games_words(trial, base, modifier, words):
    trial.write("catalog/trial/equipment/trial.yaml", f"name: Trial\nbased_on: {base}\nwith: [{modifier}]\n")
    [problem] = trial.problems()
    assert words in f"{problem['message']} {problem['help']}"


@pytest.mark.parametrize("lost", [1, 2, 4, 7])
def test_a_damaged_item_loses_what_the_question_says(trial, lost):
    fields = shown(trial, "equipment", f"based_on: oathkeeper\nwith: [damaged ({lost})]")["fields"]
    drop = trial.json(
        "ask", "solar-system/quality-drop", "entry=solar-system-house/equipment/oathkeeper", f"lost={lost}"
    )
    assert (fields["quality"], 6 - len(fields["ratings"]), 4 - len(fields["imbuements"])) == (
        drop["quality"],
        drop["ratings_lost"],
        drop["imbuements_lost"],
    )
