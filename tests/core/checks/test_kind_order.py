"""`kinds` in a `game.yaml`, and the commands that meet it."""

import pytest

from repository import commit
from samples import WHOLE, closed, places, told

GEAR = closed(weight=WHOLE)


def write(project, kinds, of_pack="[armor]"):
    project.game(more=f"kinds: {kinds}\n", weapons=GEAR, armor=GEAR | {"x-formerly": ["mail"]})
    project.game("ours", extends="trial", more=f"optional: true\nkinds: {of_pack}\n", pets=GEAR)
    for file in ("weapons/axe", "armor/helm"):
        project.write(f"catalog/trial/{file}.yaml", f"name: {file.split('/')[1]}\nweight: 1\n")


@pytest.mark.parametrize(
    ("kinds", "rule", "column", "words"),
    [
        ("[armor, wepons]", "unknown-reference", 16, "did you mean `weapons`?"),
        ("[Weapons]", "unknown-reference", 9, "did you mean `weapons`?"),
        ("[pets]", "unknown-reference", 9, "`armor`"),
        ("[armor, weapons, armor]", "repeated-item", 25, "`armor` is listed twice"),
        ("[rules]", "not-allowed", 9, "its place is fixed"),
    ],
)
def test_a_name_that_orders_nothing_is_located(project, kinds, rule, column, words):
    write(project, kinds)
    [problem] = project.problems()
    assert (places([problem]), words in told(problem)) == ([(rule, 4, column)], True), told(problem)


def test_a_former_name_is_read_and_fixed(project):
    write(project, "[mail, weapons]", "[pets, mail, armor]")
    assert project.found() == [("repeated-item", 6, 21), ("former-name", 4, 9)]
    assert project.load().games["trial"].listed_kinds == ["armor", "weapons"]
    project.run("check", "--fix")
    assert "kinds: [armor, weapons]" in project.read("catalog/trial/game.yaml")


def test_rename_diff_and_release_follow_it(project):
    write(project, "[weapons, armor]", "\n  - pets\n  - weapons")
    commit(project.root)
    assert project.run("rename", "trial/weapons", "tools").exit_code == 0
    assert "kinds: [tools, armor]" in project.read("catalog/trial/game.yaml")
    assert "  - tools" in project.read("catalog/ours/game.yaml")
    assert project.json("diff", "HEAD")["changes"] == []
    project.edit("catalog/ours/game.yaml", "  - pets\n  - tools", "  - tools\n  - pets")
    assert [each["id"] for each in project.json("diff", "HEAD")["changes"]] == ["ours"]
    for file in ("tools/axe", "armor/helm"):
        project.edit(f"catalog/trial/{file}.yaml", "1", "2")
    assert project.run("release", "trial", "2", "--since", "HEAD").exit_code == 0
    lines = project.read("catalog/trial/CHANGES.md").splitlines()
    assert [line for line in lines if line.startswith("###")] == ["### Tools", "### Armor"]
