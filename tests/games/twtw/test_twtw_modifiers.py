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
    ("gear/snowshoes", "good-quality (3)", {"quality": "good", "price": "$7.50"}),
    ("gear/red-bluff-cowboy-saddle", "poor-quality", {"quality": "poor"}),
    ("hand-weapons/bowie-knife", "excellent-quality", {"quality": "excellent", "price": "$20.00"}),
    ("firearms/henry-rifle", "good-quality (2)", {"quality": "good", "price": "$60.00"}),
    ("mounts/mule", "brave (2)", {"bravery": 2, "price": "$105.00"}),
]
REFUSED = [
    ("firearms/henry-rifle", "sawed-off (5)", "only a shotgun can be sawed off"),
    ("firearms/44-army", "sawed-off (5)", "only a shotgun can be sawed off; take it off"),
    ("firearms/coach-gun", "sawed-off (4)", "size 5 at the least, even without its stock; use 5 to 7"),
    ("firearms/coach-gun", "sawed-off (8)", "it is size 8, and sawing can only make it smaller"),
    ("firearms/coach-gun", "sawed-off (9)", "sawing can only make it smaller; use 5 to 7"),
    ("firearms/sawed-off-coach-gun", "sawed-off (5)", "can only make it smaller; take it off"),
    ("firearms/coach-gun", "gauge (11)", "stats for 10, 16 or 20 gauge, but none for 11"),
    ("firearms/coach-gun", "gauge (12)", "it is 12 gauge already"),
    ("firearms/henry-rifle", "gauge (10)", "only a shotgun has a gauge"),
    ("firearms/henry-rifle", "pistol-caliber", "not sold for any handgun's cartridge"),
    ("firearms/henry-rifle", "derringer-upgrade", "only a handgun"),
    ("firearms/41-derringer", "derringer-upgrade", "no Fast Draw upgrade of its own"),
    ("firearms/colt-lightning", "loose-powder", "no other loading cost"),
    ("gear/mining-pickaxe", "good-quality (5)", "2 to 4 times the listed price, not 5 times"),
    ("gear/mining-pickaxe", "poor-quality, excellent-quality", "cannot go with"),
    ("mounts/mule", "excellent-quality", "which is for"),
    ("mounts/cavalry-horse", "trained (2)", "it has Training 2 already"),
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


@pytest.mark.parametrize(("base", "modifiers", "words"), REFUSED)
def test_a_modifier_is_refused_where_its_rule_does_not_reach(trials, base, modifiers, words):
    [problem] = trials.problems(*variant(base, modifiers))
    assert problem.rule == "unfit-modifier"
    assert words in f"{problem.message}; {problem.help}"


def test_a_shotgun_takes_a_size_and_a_gauge_that_the_book_alone_cannot_check(project):
    project.game("trial", extends="twtw")
    project.write("catalog/trial/firearms/gun.yaml", "name: Gun\nclass: shotgun\nincomplete: true\n")
    project.write("catalog/trial/firearms/cut.yaml", variant("firearms/gun", "sawed-off (6), gauge (28)")[1])
    assert project.found() == []
    assert project.json("show", "trial/firearms/cut")["fields"].items() >= {"size": 6, "gauge": 28}.items()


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
