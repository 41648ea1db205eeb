import shutil

import pytest

from gearbook.tools.init.new_project import STARTER


@pytest.fixture
def example(project):
    shutil.copytree(STARTER, project.root, dirs_exist_ok=True)
    project.game("house", extends="example")
    project.write("catalog/house/gear/kit.yaml", "amends: example/gear/delvers-kit\nweight: 12\n")
    return project


def test_text_has_the_schemas_labels_and_marks_what_a_pack_set(example):
    assert example.run("show", "example/gear/delvers-kit").stdout == (
        "Delver's Kit  (example/gear/delvers-kit)\n"
        "  Weight    12 lb  [house]\n"
        "  Contents  Rope, Torch × 5\n"
        "Derived\n"
        "  Total price   1 gp 1 sp\n"
        "  Total weight  15 lb\n"
    )


def test_a_pack_that_edits_a_list_is_named_with_its_items(example):
    example.write("catalog/house/gear/spear.yaml", "amends: example/gear/spear\nadds: {traits: [light]}\n")
    assert "Thrown (20), Light  [house: Light]\n" in example.run("show", "example/gear/spear").stdout


def test_a_formulas_names_stay_as_they_are_typed(example):
    assert " price: price " in example.run("show", "example/modifiers/masterwork").stdout


def test_json_without_packs(example):
    assert example.json("show", "catalog/example/gear/delvers-kit.yaml", "--source-only") == {
        "id": "example/gear/delvers-kit",
        "fields": {"name": "Delver's Kit", "contents": ["rope", "torch (5)"]},
        "derived": {"total_price": "1 gp 1 sp", "total_weight": 15},
        "amounts": {"total_price": {"value": 1.1, "unit": "gp"}},
        "origins": {"name": "example", "contents": "example"},
    }


@pytest.mark.parametrize("id", ["example/gear/roep", "rope"])
def test_an_unknown_id_gets_the_nearest(example, id):
    result = example.run("show", id)
    assert (result.exit_code, "did you mean `example/gear/rope`?" in result.stderr) == (2, True)


@pytest.mark.parametrize("text", ["name: Rope\nweight: lots\n", "name: Rope\n\tweight: 2\n"])
def test_an_entry_with_a_mistake_shows_it_and_fails(example, text):
    example.write("catalog/example/gear/rope.yaml", text)
    result = example.run("show", "example/gear/rope")
    assert (result.exit_code, "catalog/example/gear/rope.yaml:2:" in result.stderr) == (1, True)
    assert example.run("show", "example/gear/torch").exit_code == 0
