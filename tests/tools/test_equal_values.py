"""`15 sp` and `1 gp 5 sp`, or `d6` and `1d6`, are no change for any command."""

import pytest

import delve
from repository import commit

PIKE = "catalog/delve/gear/pike.yaml"


@pytest.fixture
def game(project):
    commit(delve.write(project).root)
    return project


def test_diff_tells_only_what_differs(game):
    game.edit(PIKE, "5 gp", "50 sp")
    game.edit(PIKE, "1d10", "d10")
    assert game.json("diff", "HEAD")["changes"] == []
    game.edit(PIKE, "d10", "d8+1")  # the same mean
    [change] = game.json("diff", "HEAD")["changes"]
    assert [(each["before"], each["after"]) for each in change["fields"]] == [("1d10", "d8+1")]


def test_import_leaves_them_as_they_are_typed(game):
    before = game.read(PIKE)
    game.write("sheet.csv", "Name,Price,Damage,Weight\nPike,50 sp,d10,8\n")
    assert game.run("import", "sheet.csv", "delve/gear", "--force").exit_code == 0
    assert game.read(PIKE) == before.replace("weight: 9", "weight: 8")


def test_apply_sees_no_conflict_in_them(game):
    before = game.read(PIKE)
    proposal = (
        "propose: delve/gear/pike\nsets: {price: 6 gp, damage: d10}\nwas: {price: 50 sp, damage: 1D10}\n"
    )
    assert game.run("apply", "-", input=proposal).exit_code == 0
    assert game.read(PIKE) == before.replace("5 gp", "6 gp")


def test_diff_lists_the_checks_that_a_change_leaves_undecided(game):
    check = "name: Heavy\nfor: gear\nwhen: weight > 50\nmessage: too heavy\nhelp: lighten it\n"
    game.write("catalog/delve/checks/heavy.yaml", check)
    commit(game.root)
    game.edit(PIKE, "weight: 9\n", "")
    assert [each["entry"] for each in game.json("diff", "HEAD")["skipped"]] == ["delve/gear/pike"]
    summary = game.run("diff", "HEAD", "--format", "markdown").stdout
    assert ("undecided" in summary, "it has no" in summary, "mule" in summary) == (True, True, False)
