import pytest


def sheet(rows):
    return "Name,Weight,Contents\n" + rows.replace(" / ", "\n")


@pytest.mark.parametrize(
    ("rows", "left_out"),
    [
        ("Melee / Club,2 / Ranged / Sling,1", ["Melee", "Ranged"]),
        ("Melee / Club,2 / Ranged / Sling,1 / Rock", ["Melee", "Ranged"]),
        ("Blades / Dirk,1 / Sword,3", ["Blades"]),
        ("Club,2 / Rock / Mace,4 / RANGED / Sling,1", ["RANGED"]),
        ("Melee / Club,2 / Rock / Mace,4 / -- Ranged -- / Sling,1", ["Melee", "-- Ranged --"]),
        ("Club,2 / Ranged: / Rock / Sling,1", ["Ranged:"]),
        (
            "Club,2 / Subtotal,2 / Sling,1 / Sub-total,1 / Grand total,3",
            ["Subtotal", "Sub-total", "Grand total"],
        ),
        ("Club,2 / Mace,4 / Melee total,6 / Total Cover,9", ["Melee total"]),
        ("Club,2 / Rock / Sling,1 / Caltrops / Mace,4", []),
        ("Fist / Club,2 / Sling,1", []),
        ("Pin / Club,2 / Rock / Kit,1,Pin; Rock", []),
    ],
)
def test_subheadings_and_sums_are_left_out_by_name(trial, rows, left_out):
    said = trial.load_sheet(sheet(rows), "--dry-run").stderr
    names = [row.partition(",")[0] for row in rows.split(" / ")]
    assert all(f"row {names.index(name) + 2}, `{name}`" in said for name in left_out)
    assert {fields["name"] for fields in trial.imported(sheet(rows)).values()} == {*names} - {*left_out}


def test_where_subheadings_are_merged_a_name_alone_is_an_entry(trial):
    rows = [["Name", "Weight"], ["Melee"], ["Club", 2], ["Rock"], ["Sling", 1]]
    book = trial.workbook({"Gear": rows}, lambda page: page.merge_cells("A2:B2"))
    assert sorted(trial.imported(book)) == ["club", "rock", "sling"]


def test_a_name_alone_that_ends_in_the_kinds_name_is_a_subheading(empty):
    rows = sheet("Club,2 / Rock / Mace,4 / Ranged Weapons / Sling,1")
    assert sorted(empty.imported(rows, to="trial/weapons")) == ["club", "mace", "rock", "sling"]


def test_a_subheading_may_be_left_of_the_names(trial):
    assert sorted(trial.imported("Size,Name\nMelee\nSmall,Club\nRanged\nSmall,Sling\n")) == ["club", "sling"]


def test_a_row_that_was_kept_once_stays(trial):
    rows = sheet("Rock / Club,2 / Ranged / Sling,1")
    assert "To keep one, give --keep-row 2." in trial.load_sheet(rows, "--dry-run").stderr
    assert sorted(trial.imported(rows, "--keep-row", "2")) == ["club", "rock", "sling"]
    assert trial.load_sheet(rows).stdout.endswith(": 3 unchanged.\n")
