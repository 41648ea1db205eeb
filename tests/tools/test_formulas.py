"""A game's formulas, through the commands that write and compare."""

import subprocess

import pytest

import delve

ODD = "catalog/delve/derived/odd.yaml"
HIT = "catalog/delve/questions/hit.yaml"


@pytest.fixture
def game(project):
    return delve.write(project)


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("traits/bulky", "value: has(traits, '@') or '@' in traits"),
        ("traits/bulky", "value: '''@'' in traits and name != ''bulky'''"),
        ("tables/grades", 'value: >\n  1 +\n  table( "@" ).cap'),
        ("derived/slots", "let: {a: @}\nvalue: entry.@ + a  # slots"),
        ("derived/slots", "value: 1\nsteps: [{say: 'Its slots: {@}.'}]"),
        ("derived/slots", "value: sum(slots for slots in [1])"),
        ("questions/hit", "value: ask('@', roll=1).damage"),
        ("gear/mail", "value: entry('gear/@').armor"),
        ("rulings/armor-cap", "value: 1\nsteps: [{ruling: @}]"),
    ],
)
def test_rename_rewrites_formulas(game, id, text):
    (kind, name), text = id.split("/"), f"name: Odd\nfor: gear\n{text}\n"
    game.write(ODD, text.replace("@", name).encode())
    result = game.run("rename", f"delve/{id}", "new-one")
    assert result.exit_code == 0, result.output
    assert game.read(ODD) == text.replace("@", "new_one" if kind == "derived" else "new-one")
    assert game.problems() == []


def test_rename_follows_a_rule_into_examples_columns_and_old_commands(game):
    game.write("schemas/delve/gear.schema.json", delve.GEAR | {"x-columns": ["weight", "slots"]})
    example = "name: Blow\nrule: combat\nquestion: hit\ninputs: {roll: 2}\nexpect: {damage: 2}\n"
    game.write("catalog/delve/examples/blow.yaml", example)
    check = "name: Odd\nfor: tables/grades\nwhen: cap > 9\nmessage: high\n"
    game.write("catalog/delve/checks/high-cap.yaml", check)
    check = "name: Full\nfor: kits\nwhen: len(contents) > 5\nmessage: full\npasses: {contents: [pike (2)]}\n"
    game.write("catalog/delve/checks/full.yaml", check)
    renames = {
        "questions/hit": "blow",
        "derived/slots": "bulk",
        "checks/full": "stuffed",
        "gear/pike": "lance",
    }
    for id, name in (renames | {"tables/grades": "tiers"}).items():
        assert game.run("rename", f"delve/{id}", name).exit_code == 0
    assert "question: blow" in game.read("catalog/delve/examples/blow.yaml")
    assert '"bulk"' in game.read("schemas/delve/gear.schema.json")
    assert "[lance (2)]" in game.read("catalog/delve/checks/stuffed.yaml")
    assert "for: tables/tiers" in game.read("catalog/delve/checks/high-cap.yaml")
    assert game.json("ask", "delve/hit", "roll=2")["damage"] == 2
    assert game.run("explain", "full").stdout.startswith("stuffed (error")


def test_rename_refuses_a_name_that_a_field_would_hide(game):
    game.write(ODD, "name: Odd\nfor: gear\nvalue: slots + 1\n")
    assert "would change" in game.run("rename", "delve/derived/slots", "weight").stderr


@pytest.fixture
def told(game):
    git = ["git", "-C", game.root, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    game.write(ODD, "name: Blow\nfor: gear\nvalue: ask('hit', entry=entry, roll=9).damage\n")
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *command], check=True)
    return lambda: [line.strip() for line in game.run("diff", "HEAD").stdout.splitlines() if line[:1] == " "]


def test_diff_shows_a_formulas_edit_and_each_stat_that_it_moves(game, told):
    game.edit("catalog/delve/derived/slots.yaml", "value: 2", "value: 3")
    game.edit(HIT, "table('grades').cap)", "2)")
    hit = "How much of a hit gets through?"
    assert told() == [
        "Slots: Value “2 if has(traits, 'bulky') else 1” → “3 if has(traits, 'bulky') else 1”",
        f"↳ Mail: Blow 6 → 7, Slots 2 → 3; also follows {hit} [delve/gear]",
        "↳ Pike: Slots 2 → 3 [delve/gear]",
        f"{hit}: Parts (Stopped “min(armor, table('grades').cap)” → “min(armor, 2)”)",
        "↳ Mail: see under Slots [delve/gear]",
    ]


def test_diff_shows_a_new_stat_and_no_more_of_a_renamed_one(game, told):
    game.run("rename", "delve/derived/slots", "bulk")
    game.write("catalog/delve/derived/load.yaml", "name: Load\nfor: gear\nvalue: carries * 2\n")
    assert told() == [
        "Slots: renamed from slots",
        "Load: added; For gear, Value “carries * 2”",
        "↳ Mule: Load none → 12 [delve/gear]",
    ]


def test_diff_leaves_out_what_a_broken_formula_hides(game, told):
    game.edit("catalog/delve/derived/slots.yaml", "for: gear", "for: [gear")
    assert told() == []


@pytest.mark.parametrize("kind", ["derived", "checks", "questions", "charts"])
def test_a_new_rule_is_refused_only_where_it_is_still_to_be_filled_in(game, kind):
    assert game.run("new", f"delve/{kind}", "Fresh").exit_code == 0
    assert {problem["rule"] for problem in game.problems()} == {"empty-value"}


def test_rules_go_to_a_sheet_and_back(game):
    before = game.json("export")
    for kind in ("derived", "questions"):
        game.write("rules.csv", game.run("export", f"delve/{kind}", "--format", "csv").stdout.encode())
        for file in (game.root / "catalog/delve" / kind).iterdir():
            file.unlink()
        result = game.run("import", "rules.csv", f"delve/{kind}")
        assert result.exit_code == 0, result.output
    assert game.json("export") == before


def test_a_sheet_of_things_needs_another_name_than_charts(game):
    game.write("charts.csv", "Name,Price\nNorth Sea,4 gp\n")
    result = game.run("import", "charts.csv", "delve/charts")
    assert (result.exit_code, "another name, such as `own-charts`" in result.stderr) == (2, True)
