"""The tables rule the game, and the shelves are stocked."""

import re

import pytest

TABLES = "catalog/metaforce/tables"


def entries(shipped, game, kind):
    return [entry for entry in shipped.entries.values() if entry.id.startswith(f"{game}/{kind}/")]


def test_a_table_edit_changes_the_check_the_answer_and_the_page(project, tmp_path):
    project.copy("metaforce")
    project.game("trial", extends="metaforce")
    project.write(
        "catalog/trial/armor/coat.yaml", "name: Coat\nsize: medium\ntemplate: light\ndeflection: 5\n"
    )
    ask = ("ask", "metaforce/armor", "template=light", "deflection=5")
    assert project.found() == [("deflection-over-cap", 4, 13)]
    assert project.run(*ask).exit_code == 2

    project.edit(f"{TABLES}/armor-templates.yaml", "4, step: +1, reflex: -0.5", "5, step: +1, reflex: -0.75")
    assert project.found() == []
    assert project.json(*ask)["reflex"] == -3.75
    assert project.run("build", "--out", tmp_path / "site").exit_code == 0
    assert re.search(r"[-−]3\.75", (tmp_path / "site/trial/armor/coat/index.html").read_text("utf-8"))


def test_a_pack_amends_a_table_without_breaking_the_examples(project):
    project.game("trial", extends="metaforce")
    project.write(
        "catalog/trial/tables/armor-templates.yaml",
        "amends: metaforce/tables/armor-templates\nbase_speed: 50\n",
    )
    assert project.found() == []
    assert project.json("ask", "metaforce/armor", "template=heavy", "deflection=3")["speed"] == 30


@pytest.mark.parametrize(
    ("table", "old", "new", "file", "rule", "words"),
    [
        ("handedness", "ineffective, two_handed: light", "ineffective, two_handed: heavy",
         "examples/giant-with-a-greatsword", "example-fails", "to be `light`, but the rules give `heavy`"),
        ("weapon-damage", "d6+12", "d6+9", "examples/second-d6", "example-fails",
         "tables/weapon-damage.yaml"),
        ("weapon-damage", "d8+16", "d10+16", "tables/weapon-damage", "second-die-mismatch",
         "two cannot deal d10+16"),
        ("weapon-damage", "d8+16", "2d8", "tables/weapon-damage", "wrong-form", "one die and a fixed part"),
        ("range-increments", "increments: 4", "increments: 3", "tables/range-increments",
         "bands-out-of-order",
         "must reach past the far band's 3 increments"),
        ("armor-templates", "step: +2", "step: 0", "tables/armor-templates", "out-of-range", "at least 1"),
        ("armor-templates", "step: +2, ", "", "tables/armor-templates", "missing-field", "also needs `step`"),
        ("meta-dice", "d12}\n", "d12}\n  - {rank: 5, die: d20}\n", "tables/meta-dice", "repeated-row", "`5`"),
        ("resistance", "divisor: 2", "divisor: 0", "tables/resistance", "out-of-range", "at least 1"),
        ("meta-dice", "  - {rank: 5, die: d12}\n", "", "tables/meta-dice", "rows-differ-from-choices",
         "no row for `5`"),
    ],
)  # fmt: skip
def test_a_bad_table_edit_is_one_located_problem(project, table, old, new, file, rule, words):
    project.copy("metaforce")
    project.edit(f"{TABLES}/{table}.yaml", old, new)
    [problem] = project.problems()
    assert (problem["file"], problem["rule"]) == (f"catalog/metaforce/{file}.yaml", rule)
    assert words in f"{problem['message']} {problem['help']}"


def test_every_table_is_shown_in_a_rule(shipped):
    text = "".join(rule["text"] for rule in entries(shipped, "metaforce", "rules"))
    assert set(re.findall(r"!\[\[tables/(.+)]]", text)) == {
        t.slug for t in entries(shipped, "metaforce", "tables")
    }


def test_the_house_pack_covers_the_game(shipped):
    weapons, suits, items = (
        entries(shipped, "metaforce-house", kind) for kind in ("weapons", "armor", "items")
    )
    assert (len(weapons) >= 16, len(suits) >= 10, len(items) >= 8) == (True, True, True)
    assert len({(weapon["handedness"], "range" in weapon) for weapon in weapons}) == 4 * 2
    assert len({type for weapon in weapons for type in shipped.derived(weapon).get("damage_types", ())}) == 10
    assert {suit["template"] for suit in suits} == {"clothing", "light", "medium", "heavy"}
    assert len({(item["usage"], item["durability"]) for item in items}) == 2 * 2
    used = {line["enhancement"] for each in weapons + suits + items for line in each.get("enhancements", ())}
    assert used == {each.slug for each in entries(shipped, "metaforce", "enhancements")}


def test_only_the_pack_gives_the_sources_things_their_missing_stats(shipped):
    for kind in ("weapons", "items"):
        for entry in entries(shipped.source_only, "metaforce", kind):
            assert entry.wanted
            assert shipped.entries[entry.id].wanted == []


def test_resistance_says_the_number_that_its_table_has(project):
    project.game("trial", extends="metaforce")
    project.write("catalog/trial/tables/resistance.yaml", "amends: resistance\ndivisor: 3\n")
    for id in ("enhancements/resistance", "rules/protection"):
        assert "by 3" in project.json("show", f"metaforce/{id}")["fields"]["summary"]


def test_whatever_restores_health_says_how_much(shipped):
    items = entries(shipped, "metaforce", "items") + entries(shipped, "metaforce-house", "items")
    healing = {item.slug: item.get("heals") for item in items if "heal" in item["effect"].lower()}
    assert healing == {"healing-potion": "d6+6", "first-aid-kit": "d6"}
