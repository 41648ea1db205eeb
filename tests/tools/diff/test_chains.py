"""Which edit a variant follows, however many bases lie between."""

import pytest

from repository import GEAR, commit, start


@pytest.fixture
def rods(project):
    start(project).write(f"{GEAR}/rod-0.yaml", "name: Rod\nweight: 1\nsummary: Plain.\n")
    for number in range(1, 61):
        project.write(f"{GEAR}/rod-{number}.yaml", f"name: Rod {number}\nbased_on: rod-{number - 1}\n")
    commit(project.root)
    project.edit(f"{GEAR}/rod-0.yaml", "1", "2")
    return project


def causes(project):
    changes = project.json("diff", "HEAD")["changes"]
    because = {change["id"]: [int(id.rpartition("-")[2]) for id in change["because"]] for change in changes}
    return [because[f"example/gear/rod-{number}"] for number in range(61)]


def test_every_variant_follows_the_one_edit(rods):
    assert causes(rods) == [[]] + [[0]] * 60


def test_edits_to_two_fields_both_reach_those_below(rods):
    rods.edit(f"{GEAR}/rod-30.yaml", "based_on", "summary: Gilded.\nbased_on")
    assert causes(rods) == [[]] + [[0]] * 30 + [[0, 30]] * 30


@pytest.mark.parametrize("edit", ["weight: 7\nbased_on: rod-29", "based_on: rope"])
def test_an_edit_that_is_overridden_reaches_no_further(rods, edit):
    rods.edit(f"{GEAR}/rod-30.yaml", "based_on: rod-29", edit)
    assert causes(rods) == [[]] + [[0]] * 29 + [[]] + [[30]] * 30
