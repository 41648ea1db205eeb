"""House rules for someone's own repository, and keeping up with it."""

import shutil

import pytest

from repository import snapshot
from scratch import Project

SPEAR, ROPE = "catalog/example/gear/spear.yaml", "catalog/example/gear/rope.yaml"


@pytest.fixture
def theirs(project):
    project.run("init", "theirs")
    (theirs := Project(project.root / "theirs")).write("LICENSE", "Their terms.\n")
    return theirs


def extending(project, folder="theirs"):
    result = project.run("init", "ours", "--extends", folder)
    assert result.exit_code == 0, result.output
    return Project(project.root / "ours")


def games(place):
    return sorted(path.name for path in (place.root / "catalog").iterdir())


def test_the_copy_stands_alone_with_its_credit(project, theirs):
    ours = extending(project)
    shutil.rmtree(theirs.root)
    assert (games(ours), ours.problems()) == (["example", "ours"], [])
    assert ours.read("licences/example/LICENSE") == "Their terms.\n"
    assert "Example, by The Gearbook contributors (licence: CC-BY-4.0)" in ours.read("README.md")
    assert "up to date" in ours.run("editor").stdout
    assert "which is not there; get that repository" in ours.run("update").stderr


def test_of_several_games_one_is_chosen_by_its_folder(project, theirs):
    theirs.write("schemas/example/guns.schema.json", {"type": "integer"})
    theirs.game("sea", ships={"properties": {"guns": {"$ref": "../example/guns.schema.json"}}})
    theirs.game("ours", extends="sea")
    result = project.run("init", "ours", "--extends", "theirs")
    assert (result.exit_code, "`--extends theirs/catalog/example`" in result.stderr) == (2, True)
    ours = extending(project, "theirs/catalog/ours")
    assert (games(ours), ours.problems()) == (["ours", "ours-table", "sea"], [])


def test_a_pack_of_a_shipped_game_is_copied_without_that(project):
    Project(project.root / "theirs").game("club", extends="grunt")
    assert games(extending(project)) == ["club", "ours"]


@pytest.mark.parametrize(
    ("folder", "words"),
    [
        ("theirs/schemas", "is not a rules repository"),
        ("theirs/catalog/exampel", "did you mean `example`?"),
        ("https://example.org/rules.git", "clone that repository"),
        ("theirs/catalog/example-gritty", "has a mistake at catalog/example-gritty/gear/bad.yaml:1"),
    ],
)
def test_what_cannot_be_extended_is_refused(project, theirs, folder, words):
    if "gritty" in folder:
        theirs.write("catalog/example-gritty/gear/bad.yaml", "amends: nothing\n")
    assert words in project.run("init", "ours", "--extends", folder).stderr
    assert not (project.root / "ours").exists()


def test_an_update_takes_their_changes_and_keeps_ours(project, theirs):
    ours = extending(project)
    ours.edit(ROPE, "1 gp", "2 gp")
    ours.write(own := "catalog/example/gear/net.yaml", "name: Net\n")
    ours.write(SPEAR, ours.read(SPEAR).replace("\n", "\r\n").encode())
    theirs.edit(SPEAR, "1d6", "1d10")
    theirs.write("catalog/example/gear/axe.yaml", "name: Axe\n")
    (theirs.root / "catalog/example/gear/glow-rod.yaml").unlink()
    before = snapshot(ours.root)
    assert ("axe.yaml" in ours.run("update", "--dry-run").stdout, snapshot(ours.root)) == (True, before)
    assert ours.run("update").exit_code == 0
    entries = ours.load().entries
    assert (entries["example/gear/spear"]["damage"], entries["example/gear/rope"]["price"]) == (
        "1d10",
        "2 gp",
    )
    assert ("example/gear/axe" in entries, "example/gear/glow-rod" in entries) == (True, False)
    assert (ours.read(own), "up to date" in ours.run("update").stdout) == ("name: Net\n", True)


@pytest.mark.parametrize("file", [SPEAR, "catalog/example/gear/net.yaml"])
def test_a_file_that_both_changed_stops_it_until_that_is_moved(project, theirs, file):
    ours = extending(project)
    ours.write(file, "name: Ours\n")
    theirs.write(file, "name: Theirs\n")
    theirs.edit(ROPE, "1 gp", "2 gp")
    before, result = snapshot(ours.root), ours.run("update")
    assert (result.exit_code, file in result.stderr, snapshot(ours.root)) == (2, True, before)
    (ours.root / file).unlink()
    ours.run("update")
    assert ours.read(file) == "name: Theirs\n"


def test_an_update_from_a_new_place_says_which_house_rule_it_breaks(project, theirs):
    ours = extending(project)
    ours.write("catalog/ours/gear/glow-rod.yaml", "amends: glow-rod\nprice: 1 gp\n")
    (theirs.root / "catalog/example/gear/glow-rod.yaml").unlink()
    theirs.root.rename(project.root / "moved")
    result = ours.run("update", "../moved")
    assert (result.exit_code, "catalog/ours/gear/glow-rod.yaml:1" in result.stdout) == (1, True)
    assert "up to date" in ours.run("update").stdout


def test_without_a_sound_record_nothing_is_updated(project, theirs):
    assert "nothing to update" in theirs.run("update").stderr
    (ours := extending(project)).edit("copied.json", SPEAR, "catalog/../README.md")
    assert "not as Gearbook wrote it" in ours.run("update").stderr
