"""What Grunt forbids, what its house pack holds, and that its numbers live in its tables."""

import pytest

from trials import Trials

BODY = "name: Trial\naction: body\neffects:\n"
EFFECT = "effects:\n  - {amplifies: damage, by: 2}\n"
SWORD = "name: Trial\naction: body\n" + EFFECT + "grunt_check: {advantage: @, disadvantage: social}"

# The entry with `@` where it varies, what is wrong there, what is right, the problem, and its words.
# fmt: off
CASES = [
    (BODY + "  - {amplifies: damage, by: @}", "1d6", "3", ("wrong-type", 4, 29), "never rolls dice"),
    (BODY + "  - {reduces: damage, by: @}", "0", "1", ("out-of-range", 4, 27), "at least 1"),
    (BODY + "  - {by: 1@}", "", ", reduces: noise", ("missing-field", 4, 5), "`amplifies` or `reduces`"),
    (BODY + "  - {amplifies: damage, @: noise, by: 1}", "reduces", "when", ("not-allowed", 4, 25), "one way"),
    ("name: Trial\naction: body\neffects: [@]", "", "{reduces: fear, by: 1}",
     ("out-of-range", 3, 10), "1 item"),
    ("name: Trial\naction: @\ncomplex: true\n" + EFFECT, "body", "mind",
     ("unknown-choice", 2, 9), "under Mind"),
    ("name: Trial\naction: spirit\nfirearm: @\n" + EFFECT, "true", "false",
     ("unknown-choice", 2, 9), "under Mind"),
    (SWORD, "agility", "kit", ("grunt-check-inside-action", 5, 26), "Agility is part of Body"),
    (SWORD.replace("body", "mind"), "wit", "kit",
     ("grunt-check-inside-action", 5, 26), "Wit is part of Mind"),
    (SWORD.replace("body", "mind").replace("@", "kit").replace("damage", "@"), "navigation", "damage",
     ("grunt-check-inside-action", 5, 26), "Kit is part of Mind"),
    (SWORD.replace("body", "mind").replace("@", "kit").replace("social", "@"), "kit", "social",
     ("grunt-check-inside-action", 5, 45), "Kit is part of Mind"),
]
# fmt: on


@pytest.fixture(scope="module")
def trials(tmp_path_factory):
    files = [("equipment", text.replace("@", value)) for text, *values, _, _ in CASES for value in values]
    return Trials(tmp_path_factory, "grunt", files)


@pytest.mark.parametrize(("text", "wrong", "right", "place", "words"), CASES)
def test_a_prohibition_fires_and_its_near_miss_passes(trials, text, wrong, right, place, words):
    trials.assert_near_miss("equipment", text.replace("@", wrong), text.replace("@", right), place, words)


def test_only_the_house_pack_has_items_and_they_use_every_mechanic(shipped):
    items = [e for e in shipped.entries.values() if e.game.base.id == "grunt" and e.kind == "equipment"]
    assert len(items) >= 10
    assert {item.game.id for item in items} == {"grunt-house"}
    assert {item["action"] for item in items} == {"body", "mind", "spirit"}
    assert {key for item in items for key in item.fields} >= {"complex", "firearm", "grunt_check"}
    effects = {key for item in items for effect in item["effects"] for key in effect}
    assert effects == {"amplifies", "reduces", "by", "when"}
    assert shipped.games["grunt-house"].fields["notice"] == "house, not playtested"
    assert [problem for problem in shipped.problems if "grunt" in problem.file] == []


def test_a_table_edit_changes_the_check_the_answer_and_the_page(project, tmp_path):
    project.copy("grunt")
    project.game("trial", extends="grunt")
    project.write("catalog/trial/equipment/trial.yaml", SWORD.replace("@", "agility") + "\n")
    asked = ("ask", "grunt/fatigue", "body=18", "stamina=3", "round=4")
    assert project.found() == [("grunt-check-inside-action", 5, 26)]
    assert project.json(*asked)["body"] == 17

    project.edit("catalog/grunt/tables/abilities.yaml", "agility, overall: body", "agility, overall: mind")
    project.edit("catalog/grunt/tables/exertion.yaml", "body_lost: 1", "body_lost: 4711")
    assert project.found() == []
    assert project.json(*asked)["body"] == 0
    built = project.run("build", "--out", tmp_path / "site")
    assert built.exit_code == 0, built.output
    page = (tmp_path / "site/grunt/rules/exertion/index.html").read_text(encoding="utf-8")
    assert "4711" in page.replace(",", "")


def test_the_odds_follow_the_table_of_dice(project):
    project.copy("grunt")
    project.edit("catalog/grunt/tables/dice.yaml", "die: d6", "die: d8")
    assert project.json("ask", "grunt/odds", "die=d8", "ability=6")["success"] == 0.75


def test_a_table_edit_that_breaks_the_books_example_is_located(project):
    project.copy("grunt")
    project.edit("catalog/grunt/tables/exertion.yaml", "daily_actions: 1", "daily_actions: 2")
    (problem,) = project.problems()
    assert (problem["file"], problem["rule"]) == (
        "catalog/grunt/examples/a-second-action.yaml",
        "example-fails",
    )
    assert (problem["line"], problem["column"]) == (6, 22)
    assert "tables/exertion.yaml" in problem["help"]


def test_a_missing_row_is_a_clear_refusal(project):
    project.copy("grunt")
    project.edit("catalog/grunt/tables/archery.yaml", "  - {archer: skilled, light: darkness", "# ")
    result = project.run("ask", "grunt/archery", "agility=1", "knit=1", "kit=1", "skilled=true", "dark=true")
    assert result.exit_code == 2
    assert "the table `archery` has no row for" in result.stderr


def test_a_kit_lists_each_effect_by_action_and_adds_none_up(project):
    project.game("trial", extends="grunt-house")
    contents = "wolf-tooth-amulet, flintlock-pistol (2), ash-spear, dueling-sword"
    project.write("catalog/trial/kits/trial.yaml", f"name: Trial\ncontents: [{contents}]\n")
    derived = project.json("show", "trial/kits/trial")["derived"]
    assert {key: [tuple(row.values()) for row in rows] for key, rows in derived.items()} == {
        "amplified": [
            ("body", "damage", 3, "Ash Spear"),
            ("body", "damage", 2, "Dueling Sword"),
            ("mind", "damage", 4, "Flintlock Pistol"),
        ],
        "reduced": [
            ("body", "damage in a parry", 1, "Dueling Sword"),
            ("spirit", "fear", 1, "Wolf-Tooth Amulet"),
        ],
    }


@pytest.mark.parametrize("place", ["rules/checks", "rules/re-rolls", "_calculators"])
def test_the_odds_calculator_is_beside_each_chart_of_them_and_listed_once(shipped_site, place):
    page = (shipped_site / f"grunt/{place}/index.html").read_text(encoding="utf-8")
    assert page.count('data-question="grunt/odds"') == 1
