import csv
import io
import re
import shutil

import pytest

GEAR = "catalog/trial/gear"
PIKE, ROPE = f"{GEAR}/pike.yaml", f"{GEAR}/rope.yaml"


def exported(project, kind="trial/gear"):
    text = project.run("export", kind, "--format", "csv").stdout_bytes.decode("utf-8-sig")
    return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}


def saved(rows, **dialect):
    rows, stream = list(rows), io.StringIO()
    writer = csv.DictWriter(stream, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return stream.getvalue()


@pytest.fixture
def sheet(trial):
    """An export, since which the pike's price has changed."""
    trial.write(
        PIKE,
        "name: Pike\nprice: 5 gp\nweight: 1.125\nodds: 0.3333333333333333\nmagic: true\nrange: '007'\n"
        "traits: [light, thrown (5)]\ntext: |\n  Long.\n\n  Sharp.\n",
    )
    trial.write(ROPE, "name: Rope\nweight: 2\nodds: 0.3333333333333333\nmagic: false\n")
    trial.write(f"{GEAR}/kit.yaml", "name: Kit\ncontents: [pike (2)]\n")
    rows = exported(trial)
    trial.edit(PIKE, "5 gp", "6 gp")
    return rows


def changes_nothing(project, sheet, *options, to="trial/gear"):
    before, result = project.files(), project.load_sheet(sheet, *options, to=to)
    assert (result.exit_code, project.files()) == (0, before), result.output
    return result.output


@pytest.mark.parametrize("options", [(), ("--force",)])
def test_an_old_export_undoes_nothing(trial, sheet, options):
    said = changes_nothing(trial, saved(sheet.values()), *options)
    assert "has changed since the export: `Pike`" in said
    assert said.endswith(": 2 unchanged, 1 passed over.\n")


def test_the_stamp_is_last_and_no_number(sheet):
    assert list(sheet["Pike"])[-1] == "[stamp]"
    assert re.fullmatch("s-[0-9a-f-]+", sheet["Pike"]["[stamp]"])


def respelt(rows, spellings):
    return [{key: spellings.get(text, text) for key, text in row.items()} for row in rows]


THIRD = "0.3333333333333333"
GERMAN = {"1.125": "1,125", THIRD: "0,333333333", "true": "WAHR", "false": "FALSCH"}
STORED = {"1.125": 1.125, THIRD: 1 / 3, "2": 2, "true": True, "false": False, "": None}
SAVES = {
    "quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL, lineterminator="\n"),
    "utf-16": lambda rows: saved(rows, delimiter="\t").replace(".\n", ".\r\n").encode("utf-16"),
    "retyped": lambda rows: saved(respelt(rows, {"true": "TRUE", "2": "2.00", THIRD: "0.333333333333333"})),
    "no apostrophes": lambda rows: saved(respelt(rows, {"'007": "007"})),
    "decimal commas": lambda rows: saved(respelt(rows, GERMAN), delimiter=";"),
    "reordered": lambda rows: saved(dict(reversed(row.items())) for row in reversed(rows)),
    "titled": lambda rows: "Our gear\n\n" + saved(rows),
    "workbook": lambda rows: {"Gear": [list(rows[0]), *([*row.values()] for row in respelt(rows, STORED))]},
}


@pytest.mark.parametrize("save", SAVES)
def test_only_the_edit_is_taken_from_a_spreadsheet(trial, sheet, save):
    sheet["Rope"]["weight"] = "3"
    pike = trial.read(PIKE)
    entries = trial.imported(SAVES[save](list(sheet.values())), "--force")
    assert trial.read(PIKE) == pike
    assert entries["rope"] == {"name": "Rope", "weight": 3, "odds": 1 / 3, "magic": False}


@pytest.mark.parametrize(
    ("key", "text"),
    [("weight", "1125"), ("weight", ""), ("name", "PIKE"), ("magic", "FALSE"), ("size", "small")],
)
def test_a_row_and_an_entry_that_both_changed_are_refused(trial, sheet, key, text):
    sheet["Pike"][key] = text
    said = trial.refused(saved({"size": ""} | row for row in sheet.values()), "--force")
    assert f"this row was edited, but {PIKE} has changed too since the export" in said
    assert "row 3, column K ([stamp])" in said
    assert "`price` from `6 gp` to `5 gp`" in said


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize("thousands", ["1.200", "1\xa0200"])
def test_decimal_commas_beside_amounts_with_points_are_no_edit(trial, delimiter, thousands):
    trial.write(ROPE, "name: Rope\nprice: 1.5 gp\nweight: 1.125\ncapacity: 1200\nrange: $1,500\n")
    rows = respelt(exported(trial).values(), {"1.125": "1,125", "1200": thousands})
    changes_nothing(trial, saved(rows, delimiter=delimiter), "--force")
    trial.edit(ROPE, "1.5 gp", "2 gp")
    changes_nothing(trial, saved(rows, delimiter=delimiter), "--force")


def test_a_cleared_or_skipped_stamp_lets_the_row_win(trial, sheet):
    assert trial.imported(saved(sheet.values()), "--force", "--skip", "[stamp]")["pike"]["price"] == "5 gp"
    sheet["Pike"] |= {"[stamp]": "", "price": "7 gp"}
    assert trial.imported(saved(sheet.values()), "--force")["pike"]["price"] == "7 gp"


def test_an_edit_needs_force_and_can_be_imported_twice(trial, sheet):
    sheet["Rope"] |= {"weight": "3", "magic": ""}
    assert "give --force" in trial.refused(saved(sheet.values()))
    assert trial.imported(saved(sheet.values()), "--force")["rope"] == {
        "name": "Rope",
        "weight": 3,
        "odds": 1 / 3,
    }
    changes_nothing(trial, saved(sheet.values()), "--force")


@pytest.mark.parametrize(("name", "file"), [("Long Pike", "long-pike"), ("Pike+", "pike-plus")])
def test_a_copied_row_is_a_new_entry(trial, sheet, name, file):
    both = saved([sheet["Pike"] | {"name": name}, *sheet.values()])
    entries = trial.imported(both)
    assert (entries[file]["name"], entries[file]["price"], entries["pike"]["price"]) == (name, "5 gp", "6 gp")
    changes_nothing(trial, both, "--force")


def test_a_row_copied_over_another_is_refused(trial, sheet):
    sheet["Pike"] = sheet["Rope"] | {"name": "Pike"}
    assert "has the stamp of another name" in trial.refused(saved(sheet.values()), "--force")


def test_an_edited_name_is_a_new_entry_and_says_so(trial, sheet):
    sheet["Rope"]["name"] = "Cord"
    said = trial.load_sheet(saved(sheet.values()), "--force").stderr
    assert "`Cord` is a new entry, and trial/gear/rope stays" in said
    assert trial.read(ROPE).startswith("name: Rope\n")


def test_with_a_column_of_files_an_edited_name_stays_in_its_file(trial):
    trial.write(f"{GEAR}/line.yaml", "name: Rope\n")
    row = exported(trial)["Rope"]
    assert "for a new entry, clear this cell" in trial.refused(saved([row, row | {"name": "Cord"}]))
    assert trial.imported(saved([row | {"name": "Cord"}]), "--force") == {"line": {"name": "Cord"}}


def test_a_renamed_entry_is_found_by_its_former_name(trial, sheet):
    trial.game("house", extends="trial")
    trial.write("catalog/house/gear/pike.yaml", "amends: trial/gear/pike\nweight: 3\n")
    house = saved(exported(trial, "house/gear").values())
    assert trial.run("rename", "trial/gear/pike", "War Pike").exit_code == 0
    assert "1 unchanged, 2 passed over" in changes_nothing(trial, saved(sheet.values()), "--force")
    assert "1 passed over" in changes_nothing(trial, house, "--force", to="house/gear")
    sheet["Pike"]["weight"] = "9"
    assert "war-pike.yaml has changed too" in trial.refused(saved(sheet.values()), "--force")


def test_a_name_that_was_retyped_in_its_file_stays(trial, sheet):
    trial.edit(ROPE, "name: Rope", "name: Rope +1")
    changes_nothing(trial, saved(sheet.values()), "--force")


def test_a_deleted_entry_is_brought_back_by_name(trial, sheet):
    (trial.root / ROPE).unlink()
    assert "Brought back, although deleted since the export: `Rope`" in (
        trial.load_sheet(saved(sheet.values())).stderr
    )
    assert "weight: 2\n" in trial.read(ROPE)


@pytest.mark.parametrize("key", ["weight", "price", "contents"])
def test_a_deleted_or_skipped_column_is_no_edit(trial, sheet, key):
    changes_nothing(trial, saved(sheet.values()), "--force", "--skip", key)
    rows = [{other: text for other, text in row.items() if other != key} for row in sheet.values()]
    changes_nothing(trial, saved(rows), "--force")


def test_an_added_column_edits_only_the_rows_that_fill_it(trial, sheet):
    trial.edit(PIKE, "magic: true", "size: small")
    rows = [row | {"size": "Huge" if name == "Rope" else ""} for name, row in sheet.items()]
    entries = trial.imported(saved(rows), "--force")
    assert (entries["rope"]["size"], entries["pike"]["size"]) == ("very-large", "small")


def test_a_row_that_the_schema_no_longer_allows_is_passed_over(trial):
    trial.write(ROPE, "name: Rope\nsize: small\n")
    rows = exported(trial).values()
    trial.edit("schemas/trial/gear.schema.json", '"small"', '"tiny"')
    trial.edit(ROPE, "small", "tiny")
    changes_nothing(trial, saved(rows), "--force")


def test_stamps_say_nothing_of_another_game(trial, sheet):
    result = trial.load_sheet(saved([sheet["Rope"] | {"weight": "9"}]), to="other/gear")
    assert (result.exit_code, "Brought back" in result.output) == (0, False)
    assert "stamp" not in trial.read("schemas/other/gear.schema.json")
    assert trial.imported(saved([sheet["Rope"]]), "--force", to="other/gear")["rope"]["weight"] == 2


def test_stamps_still_count_when_the_game_is_renamed(trial, sheet):
    for folder in ("catalog", "schemas"):
        shutil.move(trial.root / folder / "trial", trial.root / folder / "final")
    changes_nothing(trial, saved(sheet.values()), "--force", to="final/gear")


def test_a_row_that_is_passed_over_counts_for_an_inferred_schema(trial):
    trial.write(PIKE, "name: Pike\nodds: 0.5\n")
    trial.write(ROPE, "name: Rope\nodds: 1\n")
    rows = exported(trial).values()
    trial.edit(PIKE, "0.5", "0.25")
    (trial.root / "schemas/trial/gear.schema.json").unlink()
    assert trial.imported(saved(rows), "--force")["pike"]["odds"] == 0.25


def test_a_damaged_or_misplaced_stamp_is_refused(trial, sheet):
    head, kit, *rest = saved(sheet.values()).splitlines(keepends=True)
    assert "is not a stamp" in trial.refused(f"{head}{kit.strip()[:-1]}\n", "--force")
    assert "stamp is in the wrong column" in trial.refused(head + kit.replace(",,", ",", 1), "--force")
    assert "move row 2 to the top" in trial.refused("".join([kit, head, *rest]), status=2)
    assert "--headings" in trial.refused("".join([kit, *rest]), status=2)
