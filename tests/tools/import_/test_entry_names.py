import pytest

GEAR = "catalog/trial/gear"


def titles(entries):
    return {file: fields["name"] for file, fields in entries.items()}


@pytest.mark.parametrize(
    ("old", "usual", "new", "file"),
    [
        ("Sword +1", "sword-1", "Sword -1", "sword-minus-1"),
        ("Sword +1", "sword-1", "Sword (−1)", "sword-minus-1"),
        ("Sword -1", "sword-1", "Sword+1", "sword-plus-1"),
        ("Sword +1", "sword-1", "Sword 1", "sword-1-plain"),
        ("Potion+", "potion", "Potion++", "potion-plus-plus"),
        ("Potion", "potion", "Potion-", "potion-minus"),
        ("Axe +1/-1", "axe-1-1", "Axe -1/+1", "axe-minus-1-plus-1"),
        ("Aux+", "aux-1", "Aux-", "aux-minus"),
    ],
)
def test_another_sign_is_another_entry(trial, old, usual, new, file):
    trial.imported(f"Name,Weight\n{old},1\n")
    assert titles(trial.imported(f"Name,Weight\n{new},2\n", "--force")) == {usual: old, file: new}
    again = trial.imported(f"Name,Weight\n{new},4\n{old},3\n", "--force")
    assert {name: fields["weight"] for name, fields in again.items()} == {usual: 3, file: 4}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("War pick", "War Pick"),
        ("Rune-Sword", "Rune Sword"),
        ("M-16", "M 16"),
        ("Sword -1", "sword −1"),
        ("Sword +1", "Sword+1"),
        ("Rope - 50 ft", "Rope, 50 ft"),
    ],
)
def test_another_spelling_is_the_same_entry(trial, old, new):
    [file] = trial.imported(f'Name\n"{old}"\n')
    assert titles(trial.imported(f'Name\n"{new}"\n', "--force")) == {file: new}
    assert "would be saved as" in trial.refused(f'Name\n"{old}"\n"{new}"\n', "--force")


@pytest.mark.parametrize("order", [1, -1])
def test_in_one_sheet_each_gets_its_file_whatever_the_order(empty, order):
    names = {"sword-1": "Sword 1", "sword-minus-1": "Sword -1", "sword-plus-1": "Sword +1"}
    rows = "".join(f"{name},1\n" for name in list(names.values())[::order])
    assert titles(empty.imported(f"Weapon,Weight\n{rows}", to="fresh/arms")) == names


def test_a_pack_does_not_take_the_name_of_an_inherited_entry(trial):
    trial.write(f"{GEAR}/sword-1.yaml", "name: Sword +1\n")
    trial.game("house", extends="trial")
    assert titles(trial.imported("Name\nSword -1\n", to="house/gear")) == {"sword-minus-1": "Sword -1"}


def test_a_cell_names_the_entry_with_its_sign(trial):
    trial.write(f"{GEAR}/sword-1.yaml", "name: Sword +1\n")
    for other in ("Sword -1", "Sword 1"):
        assert f"no entry is called `{other}`" in trial.refused(f"Name,Contents\nKit,{other}\n")
    sheet = "Name,Contents\nKit,Sword −1 x2; Sword +1; Sword 1\nBag,sword-1\nSword -1\nSword 1\n"
    entries = trial.imported(sheet)
    assert entries["kit"]["contents"] == ["sword-minus-1 (2)", "sword-1", "sword-1-plain"]
    assert entries["bag"]["contents"] == ["sword-1"]


def test_inferred_traits_and_choices_keep_their_signs(empty):
    sheet = "Name,Traits,Class\nAxe,Aim+,Tier 1\nBow,Aim-,Tier -1\n"
    assert empty.imported(sheet, to="fresh/arms") == {
        "axe": {"name": "Axe", "traits": ["aim-plus"], "class": "Tier 1"},
        "bow": {"name": "Bow", "traits": ["aim-minus"], "class": "Tier -1"},
    }


def test_a_choice_is_not_taken_for_one_with_another_sign(empty):
    empty.imported("Name,Class\nAxe,Tier +1\n", to="fresh/arms")
    assert "row 2, column B" in empty.refused("Name,Class\nBow,Tier -1\n", to="fresh/arms")
    assert empty.imported("Name,Class\nBow,tier +1\n", to="fresh/arms")["bow"]["class"] == "tier-1"


@pytest.mark.parametrize("heading", ["Name", "Weapon"])
def test_a_repeated_name_is_told_with_both_rows(empty, heading):
    said = empty.refused(f"{heading},Price\nAxe,1 gp\nBow,3 gp\nAxe,2 gp\n", to="fresh/gear")
    assert "the name `Axe` is repeated: row 2" in said
    assert f"row 4, column A ({heading})" in said
