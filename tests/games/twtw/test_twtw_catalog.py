"""What the game and its house pack hold, and that its numbers live in its tables."""

from collections import Counter

import pytest


def of_kind(catalog, kind):
    return {
        entry.slug: entry
        for entry in catalog.entries.values()
        if entry.game.base.id == "twtw" and entry.kind == kind
    }


def test_it_has_everything_that_the_source_lists(shipped):
    def count(kind, key):
        return Counter(entry.get(key) for entry in of_kind(shipped.source_only, kind).values())

    assert count("gear", "category") == {"wilderness": 12, "comfort": 10, "tools": 13, "transport": 5}
    assert count("firearms", "class") == {"handgun": 8, "rifle": 7}
    assert count("attributes", "group") == {"shot": 3, "action": 8, "other": 9}
    assert len(of_kind(shipped.source_only, "hand-attributes")) == 6
    assert [problem for problem in shipped.problems if "twtw" in problem.file] == []


def test_the_games_own_folder_makes_up_no_lost_stat(shipped):
    guns, gear = of_kind(shipped.source_only, "firearms"), of_kind(shipped.source_only, "gear")
    ammo = {name: gun["ammo"] for name, gun in guns.items() if "ammo" in gun}
    assert ammo == {"henry-rifle": 16, "spencer-rifle": 7, "springfield-musket": 1}
    for entry in (*guns.values(), *gear.values()):
        assert entry["incomplete"]
        assert not {"price", "damage", "range", "penetration", "reliability", "size"} & entry.fields.keys()


def test_the_house_pack_fills_every_shelf_and_overrules_nothing(shipped):
    for kind in ("gear", "firearms", "accessories", "hand-weapons", "muscle-weapons", "mounts", "tables"):
        assert len(of_kind(shipped, kind)) >= (1 if kind == "accessories" else 4)
        assert [entry.id for entry in of_kind(shipped, kind).values() if entry.wanted] == []
        for name, entry in of_kind(shipped.source_only, kind).items():
            amended, stated = shipped.entries[entry.id].fields, dict(entry.fields)
            assert set(stated.pop("attributes", ())) <= set(amended.get("attributes", ())), name
            assert stated.items() <= amended.items(), name
    assert shipped.games["twtw-house"].fields["notice"] == "house, not playtested"


def test_every_attribute_is_on_some_weapon(shipped):
    used = {ref.target.id for entry in shipped.entries.values() for ref in shipped.entries.references(entry)}
    for kind in ("attributes", "hand-attributes"):
        assert {entry.id for entry in of_kind(shipped, kind).values()} <= used


def test_the_house_stats_agree_with_the_descriptions(shipped):
    guns = of_kind(shipped, "firearms")
    handguns = [name for name, gun in guns.items() if gun["class"] == "handgun"]

    def extreme(pick, key, names):
        values = {name: shipped.rulebook.runner.field(guns[name], key) for name in names}
        return [name for name, value in values.items() if value == pick(values.values())]

    assert extreme(max, "damage", handguns) == extreme(max, "price", handguns) == ["walker-colt"]
    assert extreme(max, "reliability", guns) == ["walker-colt"]
    assert extreme(min, "damage", guns) == extreme(min, "size", guns) == ["41-derringer"]
    assert extreme(min, "price", guns) == ["springfield-musket"]
    assert extreme(max, "range", guns) == ["sharps-long-rifle"]
    assert shipped.entries["twtw/gear/nickel-plated-pocket-watch"]["reliability"] == 2


def test_a_snap_shot_saves_time_with_every_house_weapon(shipped):
    weapons = [*of_kind(shipped, "firearms").values(), *of_kind(shipped, "muscle-weapons").values()]
    assert len(weapons) > 20
    assert [each.id for each in weapons if each["snap_ap"] >= shipped.derived(each)["fire_ap"]] == []


def test_a_kit_has_its_price_its_weight_and_its_guns(shipped):
    lawman, cowhand = (shipped.derived(of_kind(shipped, "kits")[name]) for name in ("lawman", "cowhand"))
    assert (lawman["total_price"], lawman["total_weight"]) == ("$44.45", "12 lb 8 oz")
    assert [(gun["reload"], gun.get("swap")) for gun in lawman["guns_carried"]] == [(6, 2), (2, None)]
    # Its pony is paid for, but not carried.
    assert (cowhand["total_price"], cowhand["total_weight"]) == ("$186.05", "69 lb 5 oz")


def test_a_table_edit_changes_the_check_the_answer_and_the_page(project, tmp_path):
    project.copy("twtw")
    project.game("trial", extends="twtw")
    project.write("catalog/trial/gear/junk.yaml", "name: Junk\ncategory: tools\nprice: $1\nreliability: 13\n")
    assert project.found() == [("reliability-off-scale", 4, 14)]
    asked = ("ask", "twtw/malfunction", "reliability=3", "wrench=9", "use=improvised", "condition=old")
    assert project.json(*asked)["fails"] is False

    project.edit("catalog/twtw/tables/reliability.yaml", "worst: 12", "worst: 13")
    project.edit("catalog/twtw/tables/reliability.yaml", "old: 4", "old: 47")
    assert project.found() == []
    assert project.json(*asked).items() >= {"fails": True, "reliability": 50}.items()
    built = project.run("build", "--out", tmp_path / "site")
    assert built.exit_code == 0, built.output
    assert "+47" in (tmp_path / "site/twtw/rules/reliability/index.html").read_text(encoding="utf-8")


def test_a_table_edit_that_breaks_the_books_example_is_located(project):
    project.copy("twtw")
    project.edit("catalog/twtw/tables/reliability.yaml", "average: 2", "average: 3")
    problems = {problem["file"]: problem for problem in project.problems()}
    assert {problem["rule"] for problem in problems.values()} == {"example-fails"}
    problem = problems["catalog/twtw/examples/hanks-shovel.yaml"]
    assert (problem["line"], problem["column"]) == (6, 23)
    assert "tables/reliability.yaml" in problem["help"]


@pytest.mark.parametrize(
    ("table", "old", "new", "rule"),
    [
        ("wounds", "first: 1, later: 1", "first: 1, later: 0", "out-of-range"),
        ("scatter", "every: 2", "every: 0", "out-of-range"),
        ("percussion", "chambers: 2", "chambers: 1", "repeated-row"),
        ("loading", ", later_ap: 7", "", "missing-field"),
        ("loading", "  - {action: percussion", "# - {action: percussion", "rows-differ-from-choices"),
    ],
)
def test_a_table_that_the_rules_could_not_use_is_one_problem(project, table, old, new, rule):
    project.copy("twtw")
    file = f"catalog/twtw/tables/{table}.yaml"
    project.edit(file, old, new)
    assert [(problem["file"], problem["rule"]) for problem in project.problems()] == [(file, rule)]


def test_a_rules_sentence_has_its_tables_number(project):
    project.game("trial", extends="twtw")
    project.write(
        "catalog/trial/tables/firing.yaml",
        "amends: twtw/tables/firing\nadds: {rows: [{action: fan-fire, fire_ap: 7}]}\n",
    )
    for flags, ap in ((["--source-only"], 1), ([], 7)):
        fanning = project.json("show", "twtw/attributes/fan-fire", *flags)["fields"]
        assert fanning["summary"] == f"May be fanned, for {ap} AP a shot."


def test_what_we_inferred_about_a_gun_leads_to_its_ruling(shipped):
    guns = of_kind(shipped.source_only, "firearms")
    for name in ("springfield-musket", "colt-single-action-army", "winchester-model-1873"):
        assert "[[rulings/" in guns[name]["text"], name
