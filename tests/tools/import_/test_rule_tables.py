import json

import pytest

COVER = "catalog/trial/tables/cover.yaml"
SHEET = "Cover,Bonus,Description\nNone,0,Open\nHalf,2,A wall\nTotal,5,A house\n"


def table(project, sheet, *options, to="trial/tables/cover"):
    project.imported(sheet, *options, to=to)
    return project.load().entries["trial/tables/cover"]


def rows_schema(project, file):
    return json.loads(project.read(f"schemas/{file}.schema.json"))["properties"]["rows"]


def test_a_sheet_starts_a_game_a_schema_and_a_table(empty):
    table(empty, SHEET)
    assert empty.read(COVER) == (
        "name: Cover\nrows:\n  - {cover: None, bonus: 0, description: Open}\n"
        "  - {cover: Half, bonus: 2, description: A wall}\n"
        "  - {cover: Total, bonus: 5, description: A house}\n"
    )
    assert rows_schema(empty, "trial/tables/cover")["x-key"] == ["cover"]


def test_a_first_column_that_repeats_is_no_key(empty):
    table(empty, "Name,Light\nA,1\nA,2\n")
    assert "x-key" not in rows_schema(empty, "trial/tables/cover")
    assert "would lose" in empty.refused("Name\nA\n", "--force", to="trial/tables/cover")


@pytest.mark.parametrize(
    ("heading", "results", "dice"),
    [
        ("d6", "1-3 4 5–6", "d6"),
        ("Roll (d%)", "01-50 51-00", "d100"),
        ("Roll", "2-6 7-12", "2d6"),
        ("1D4", "1 2 3 4", "1d4"),
        ("d6", "0-3 4-9", None),
    ],
)
def test_a_roll_column(empty, heading, results, dice):
    sheet = f"{heading},Effect\n" + "".join(f"{each},Does {each}\n" for each in results.split())
    rows = table(empty, sheet)["rows"]
    key, column = next(iter(rows_schema(empty, "trial/tables/cover")["items"]["properties"].items()))
    assert (column.get("x-roll"), [str(row[key]) for row in rows]) == (dice, results.split())


def test_a_mistake_is_told_at_its_cell(trial):
    assert "row 3, column A" in trial.refused("d6,Effect\n1-2,A\n4-6,B\n", to="trial/tables/luck")
    table(trial, SHEET)
    said = trial.refused("Cover,Bonus\nHalf,lots\nHalf,1\n,2\n", "--force", to="trial/tables/cover")
    assert "row 2, column B" in said


def test_force_replaces_the_rows_and_keeps_the_rest(trial):
    table(trial, SHEET)
    trial.edit(COVER, "rows:", "summary: Hide.  # ours\nrows:")
    assert trial.load_sheet(SHEET, to="trial/tables/cover").stdout.endswith("unchanged.\n")
    sheet = "Cover,Bonus,Cost\nHalf,3,1\nTotal,5,2\n"
    said = trial.refused(sheet, "--add-columns", to="trial/tables/cover")
    assert "loses `None`, changes `Half` and `Total`" in said
    table(trial, sheet, "--force", "--add-columns")
    assert trial.read(COVER) == (
        "name: Cover\nsummary: Hide.  # ours\nrows:\n"
        "  - {cover: Half, bonus: 3, description: A wall, cost: 1}\n"
        "  - {cover: Total, bonus: 5, description: A house, cost: 2}\n"
    )


def test_a_pack_amends_only_the_rows_and_cells_that_differ(trial):
    table(trial, SHEET)
    trial.game("second", extends="trial")
    sheet, to = (
        "Cover,Bonus,Description\nhalf,3,A wall\nTOTAL,5,A house\nMagic,9,A ward\n",
        "second/tables/cover",
    )
    assert "row 4, column B" in trial.refused(sheet.replace("9", "9.5"), to=to)
    assert "still inherited: the rows `None`" in trial.load_sheet(sheet, to=to).stderr
    assert trial.read("catalog/second/tables/cover.yaml") == (
        "amends: trial/tables/cover\nadds:\n  rows:\n    - {cover: Half, bonus: 3}\n"
        "    - {cover: Magic, bonus: 9, description: A ward}\n"
    )
    assert trial.load_sheet(sheet, to=to).stdout.endswith("unchanged.\n")
    assert "cannot add one" in trial.refused("Cover,Cost\nHalf,1\n", "--add-columns", to=to)


def test_a_pack_may_deal_the_rolls_anew(trial):
    table(trial, "d6,Effect\n1-3,A\n4-6,B\n")
    trial.game("second", extends="trial")
    rows = table(trial, "d6,Effect\n1,C\n2-3,A\n4-6,B\n", to="second/tables/cover")["rows"]
    assert [row["d6"] for row in rows] == ["1", "2-3", "4-6"]
