"""What each modifier makes of an entry, and what may not take it."""

import pytest

from trials import Trials, variant

CHANGES = [
    ("firearms/coach-gun", "sawed-off (5)", {"size": 5, "range": 8, "damage": 16}),
    (
        "firearms/farmers-fowler",
        "gauge (10), sawed-off (7)",
        {"gauge": 10, "penetration": 3, "damage": 18, "reduced_damage": 9, "size": 7},
    ),
    (
        "firearms/winchester-model-1873",
        "pistol-caliber",
        {"caliber": ".45", "penetration": 2, "damage": 12, "reduced_damage": 6, "range": 30},
    ),
    ("firearms/44-army", "loose-powder", {"load_ap": 8}),
    ("gear/mining-pickaxe", "good-quality (2)", {"quality": "good", "price": "$1.70"}),
    ("gear/mining-pickaxe", "good-quality (4)", {"quality": "good", "price": "$3.40"}),
    ("gear/wilbert-hunting-knife", "excellent-quality", {"quality": "excellent", "price": "$11.00"}),
    ("gear/mining-pickaxe", "poor-quality", {"quality": "poor", "price": "$0.85"}),
    ("gear/mining-pickaxe", "improvised-quality", {"quality": "improvised"}),
    ("mounts/mule", "brave (2)", {"bravery": 2, "price": "$105.00"}),
]
REFUSED = [
    ("firearms/henry-rifle", "sawed-off (5)"),
    ("firearms/coach-gun", "sawed-off (4)"),
    ("firearms/coach-gun", "sawed-off (8)"),
    ("firearms/coach-gun", "gauge (11)"),
    ("firearms/henry-rifle", "gauge (10)"),
    ("firearms/henry-rifle", "pistol-caliber"),
    ("firearms/henry-rifle", "derringer-upgrade"),
    ("firearms/41-derringer", "derringer-upgrade"),
    ("firearms/colt-lightning", "loose-powder"),
    ("gear/mining-pickaxe", "good-quality (5)"),
    ("gear/mining-pickaxe", "poor-quality, excellent-quality"),
    ("gear/candies-confections", "excellent-quality"),
    ("mounts/cavalry-horse", "trained (2)"),
]


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [variant(*case[:2]) for case in CHANGES + REFUSED]
    return Trials(tmp_path_factory, "twtw-house", files)


@pytest.mark.parametrize(("base", "modifiers", "fields"), CHANGES)
def test_a_modifier_changes_what_its_rule_says(trials, base, modifiers, fields):
    stats = trials.stats(*variant(base, modifiers))
    assert {key: stats.get(key) for key in fields} == fields
    assert trials.problems(*variant(base, modifiers)) == []


@pytest.mark.parametrize(("base", "modifiers"), REFUSED)
def test_a_modifier_is_refused_where_its_rule_does_not_reach(trials, base, modifiers):
    assert trials.rules(*variant(base, modifiers)) == ["unfit-modifier"]


@pytest.mark.parametrize(
    ("base", "modifiers", "like", "keys"),
    [
        ("firearms/colt-lightning", "derringer-upgrade", "41-derringer", ["fast_draw", "shot_downgrades"]),
        ("mounts/saddle-horse", "trained (2), brave (2)", "cavalry-horse", ["training", "bravery", "price"]),
    ],
)
def test_a_modifier_agrees_with_the_entry_that_has_it_already(project, base, modifiers, like, keys):
    kind, text = variant(base, modifiers)
    project.game("trial", extends="twtw-house")
    project.write(f"catalog/trial/{kind}/trial.yaml", text)
    catalog = project.load()
    made, listed = (catalog.entries.find("trial", [kind], name) for name in ("trial", like))
    field = catalog.rulebook.runner.field
    assert [field(made, key) for key in keys] == [field(listed, key) for key in keys]
