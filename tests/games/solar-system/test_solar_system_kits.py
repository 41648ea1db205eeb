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
