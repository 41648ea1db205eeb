"""`gearbook list`."""

import json

import pytest

import delve
from scratch import Project


def write(project):
    delve.write(project)
    project.game("ours", extends="delve", gear={"properties": {"luck": {"type": "integer"}}})
    project.write("catalog/ours/gear/mail.yaml", "amends: delve/gear/mail\nweight: 25\nluck: 2\n")
    project.write("catalog/ours/gear/sum.yaml", "name: =Sum\nweight: 1\nprice: 3 sp\n")
    return project


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write(Project(tmp_path_factory.mktemp("list")))


def names(game, *args):
    return [each["fields"]["name"] for each in game.json("list", *args)["entries"]]


def test_text_is_aligned_and_counts_what_an_unknown_leaves_out(game):
    result = game.run("list", "delve/gear", "--where", "weight > 1", "--columns", "Price, slots,weight")
    assert result.stdout.splitlines() == [
        "Name    Price  Slots  Weight",
        "Mail  1200 gp      2     25*",
        "Pike     5 gp      2      9",
        "* house",
        "",
        "2 entries.",
        "1 entry left out, as --where is unknown (Mule: it has no `weight`).",
    ]


def test_what_is_not_known_is_sorted_last_either_way(game):
    assert names(game, "delve/gear", "--sort", "price") == ["Chalk", "=Sum", "Pike", "Mail", "Mule"]
    assert names(game, "delve/gear", "--sort", "-price") == ["Mail", "Pike", "=Sum", "Chalk", "Mule"]
    assert names(game, "delve/gear", "--sort", "-name")[:2] == ["=Sum", "Pike"]


def test_packs_are_chosen_as_elsewhere(game):
    assert names(game, "delve/gear", "--where", "weight == 30") == []
    assert names(game, "delve/gear", "--where", "weight == 30", "--source-only") == ["Mail"]
    assert names(game, "delve/gear", "--where", "luck > 1", "--columns", "luck") == ["Mail"]
    assert len(names(game, "ours/gear")) == 5


def test_csv_is_the_resolved_one(game):
    resolved = game.run("export", "delve/gear", "--format", "csv", "--resolved")
    assert game.run("list", "delve/gear", "--format", "csv").stdout == resolved.stdout
    result = game.run("list", "delve/gear", "--format", "csv", "--where", "weight == 1", "--columns", "price")
    assert result.stdout.splitlines() == [
        "name,price,house,id,price_value",
        "'=Sum,3 sp,all,ours/gear/sum,0.3",
    ]
    assert "1 entry left out" in result.stderr


def test_json_has_the_columns_and_the_unknown(game):
    result = game.run("list", "delve/gear", "--format=json", "--where=weight == 9", "--columns=price,slots")
    found = json.loads(result.stdout)
    [pike] = found["entries"]
    assert (pike["fields"], pike["derived"]) == ({"name": "Pike", "price": "5 gp"}, {"slots": 2})
    assert found["unknown"] == [{"id": "delve/gear/mule", "reason": "it has no `weight`"}]


@pytest.mark.parametrize(
    ("option", "text", "marks", "words"),
    [
        ("--where", "1 < wieght", "    ^^^^^^", "did you mean `weight`?"),
        ("--where", "hands = 2", "      ^", "write `==`"),
        ("--where", "1 / (hands - 2)", "^" * 15, "for delve/gear/pike"),
        ("--columns", "price, slotts", "       ^^^^^^", "did you mean `slots`?"),
        ("--sort", "-prize", " ^^^^^", "did you mean `price`?"),
    ],
)
def test_a_slip_is_pointed_at(game, option, text, marks, words):
    result = game.run("list", "delve/gear", option, text)
    assert (result.exit_code, result.stdout) == (2, "")
    assert f" 1 | {text}\n   | {marks}\n" in result.stderr
    assert words in result.stderr


def test_a_warning_is_printed(game):
    result = game.run("list", "delve/gear", "--where", "damage == 'big'")
    assert result.exit_code == 0
    assert "warning[doubtful-formula]" in result.stderr


@pytest.mark.parametrize(
    "text", ["name: [", "name: Axe\nweight: much", "name: Axe\nprice: 3 zz", "name: Axe\nbased_on: nothing"]
)
def test_a_file_with_an_error_is_told(project, text):
    write(project).write("catalog/delve/gear/axe.yaml", text + "\n")
    result = project.run("list", "delve/gear")
    assert result.exit_code == 1
    assert "catalog/delve/gear/axe.yaml:" in result.stderr
    assert "Pike" in result.stdout


def test_a_kind_is_needed(game):
    assert "as in delve/gear" in game.run("list", "delve").stderr
    assert "did you mean `gear`?" in game.run("list", "delve/gaer").stderr
