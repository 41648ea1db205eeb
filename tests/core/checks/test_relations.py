"""The checks that need no Python, in the starter game."""

import shutil

import pytest

from gearbook.tools.init.new_project import STARTER
from samples import TEXT, WHOLE, closed, list_of, places, told


@pytest.fixture
def example(project):
    shutil.copytree(STARTER, project.root, dirs_exist_ok=True)
    project.write("catalog/example/traits/loading.yaml", "name: Loading\nrequires: [light]\n")
    project.write("catalog/example/traits/versatile.yaml", "name: Versatile\ntakes: dice\n")
    return project


def check(project, text, name="thing"):
    project.write(f"catalog/example/gear/{name}.yaml", f"name: {name.title()}\n{text}\n")
    return project.problems()


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("traits: [loading]", ("missing-requirement", 2, 10), "Loading requires Light"),
        ("traits: [loading, lihgt]", ("unknown-reference", 2, 19), "did you mean `light`?"),
        ("traits: [heavy]", ("missing-requirement", 2, 10), "`weight`"),
        ("traits: [heavy]\nweight: lots", ("wrong-type", 3, 9), "number"),
        ("weight: 1\ntraits: [heavy, light]", ("excluded-pair", 3, 17), "Light cannot go with Heavy"),
        ("weight: 1\ntraits: [light, heavy]", ("excluded-pair", 3, 17), "Heavy cannot go with Light"),
        ("traits: [thrown (far)]", ("wrong-bracket-value", 2, 10), "whole number"),
        ("traits: [versatile (big)]", ("wrong-bracket-value", 2, 10), "dice"),
        ("traits: [light (2)]", ("wrong-bracket-value", 2, 10), "no value"),
        ("traits: [thrown (10), thrown (20)]", ("listed-twice", 2, 23), "Thrown"),
        ("traits: [Thrown(20)]", ("other-spelling", 2, 10), "traits: [thrown (20)]"),
        ("traits: [gear/rope]", ("unknown-reference", 2, 10), "traits"),
        ("contents: [rope (0)]", ("wrong-bracket-value", 2, 12), "count"),
        ("price: 5 gq", ("unreadable-amount", 2, 8), "`gp`"),
        ("price: 1,5 gp", ("unreadable-amount", 2, 8), "point"),
        ("price: 5", ("unreadable-amount", 2, 8), "its unit"),
        ("text: |\n  One.\n  See [[gear/roep|it]].", ("dead-link", 4, 7), "`gear/rope`"),
        ("text: See [[rope]].", ("dead-link", 2, 11), "`gear/rope`"),
        ("text: See ![[gear/rope]].", ("dead-link", 2, 11), "only a table"),
    ],
)
def test_a_broken_relation(example, text, place, words):
    problems = check(example, text)
    assert places(problems) == [place]
    assert words in told(problems[0])


@pytest.mark.parametrize(
    "text",
    [
        "traits: [loading, light, versatile (1d8), thrown (20)]",
        "traits: [heavy]\nincomplete: true",
        "charges: 9",
        "text: Write `[[gear/x]]` or \\[[gear/y]] for [[example/gear/rope]].",
    ],
)
def test_a_near_miss(example, text):
    assert check(example, text) == []


def test_at_most_follows_a_reference_and_counts_a_list(project):
    guns = list_of(TEXT) | {"x-at-most": "hull.max_guns"}
    project.game(hulls=closed(max_guns=WHOLE), ships=closed(hull=TEXT | {"x-ref": "hulls"}, guns=guns))
    project.write("catalog/trial/hulls/reed.yaml", "name: Reed\nmax_guns: 1\n")
    project.write("catalog/trial/ships/skiff.yaml", "name: Skiff\nhull: reed\nguns: [a, b]\n")
    assert [p["message"] for p in project.problems()] == [
        "`guns` has 2 items, but `max_guns` of Reed allows at most 1"
    ]


@pytest.mark.parametrize(
    ("row", "place"),
    [("{size: huge}", ("rows-differ-from-choices", 5, 12)), ("{size: small}", ("repeated-row", 5, 5))],
)
def test_a_table_has_one_row_for_each_choice(example, row, place):
    example.edit("catalog/example/tables/sizes.yaml", "slots: 2}\n", f"slots: 2}}\n  - {row}\n")
    assert example.found() == [place]


@pytest.mark.parametrize(
    ("game", "table", "old", "new"),
    [
        ("metaforce", "armor-templates", "template: heavy", "template: medium"),
        ("twtw", "readying", "most_ap: 4", "most_ap: 0"),
    ],
)
def test_nothing_cascades_from_a_table_that_is_wrong(project, game, table, old, new):
    project.copy(game, f"{game}-house")
    project.edit(file := f"catalog/{game}/tables/{table}.yaml", old, new)
    assert [problem["file"] for problem in project.problems()] == [file]


def test_a_bundle_totals_what_it_holds_exactly(example):
    check(example, "contents: [delvers-kit (2), spear]")
    assert example.json("show", "example/gear/thing")["derived"] == {
        "total_price": "3 gp 7 sp",
        "total_weight": 33,
    }


def test_an_unknown_makes_a_total_at_least_and_never_zero(example):
    check(example, "weight: 0.1", "pebble")
    check(example, "contents: [pebble (3)]", "pouch")
    check(example, "contents: [pouch, rope]")
    assert example.json("show", "example/gear/pouch")["derived"] == {"total_weight": 0.3}
    assert example.json("show", "example/gear/thing")["derived"] == {
        "total_price_at_least": "1 gp",
        "total_weight": 10.3,
    }


def test_bundles_in_a_circle_are_one_problem(example):
    check(example, "contents: [sack]", "box")
    check(example, "contents: [box]", "sack")
    assert [(p["rule"], p["file"]) for p in check(example, "contents: [box]", "a-cart")] == [
        ("bundle-holds-itself", "catalog/example/gear/box.yaml")
    ]


def test_a_misspelt_name_finds_its_entry_among_many(example):
    for n in range(300):
        example.write(f"catalog/example/gear/item-{n}.yaml", f"name: Item {n}\n")
    problems = check(example, "contents: [xorch, rpoe, spaer]")
    assert [problem["help"] for problem in problems] == [
        f"did you mean `{name}`?" for name in ("torch", "rope", "spear")
    ]
