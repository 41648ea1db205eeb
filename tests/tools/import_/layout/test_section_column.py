import pytest

from gearbook.tools.import_.layout.section_column import title_of

HEAD = "| Name | Weight |\n|---|---|\n"
CLUB, SLING = f"{HEAD}| Club | 2 |\n\n", f"{HEAD}| Sling | 1 |\n\n"


def types(project, sheet, *options, to="new/gear"):
    entries = project.imported(sheet, "--sections", "type", *options, to=to)
    return {name: fields.get("type") for name, fields in entries.items()}


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Weight\nMELEE\nClub,2\nRANGED,\nSling,1\n",
        "Melee\nName,Weight\nClub,2\nRanged\nName,Weight\nSling,1\n",
        {"Gear": [["Name", "Weight"], ["Melee:"], ["Club", 2], ["-- Ranged --"], ["Sling", 1]]},
        f"# Gear\n## Melee\n{CLUB}## *Ranged* {{#far}}\n| Weight | name |\n|-|-|\n| 1 | Sling |\n",
        f"## Melee\n### Prices\n{CLUB}## Ranged\n### Prices\n{SLING}",
        f"## Melee\n{HEAD}| Club | 2 |\n| **Ranged** |\n| Sling | 1 |\n",
        '{"melee": [{"name": "Club"}], "ranged": [{"name": "Sling", "weight": 1}]}',
    ],
)
def test_each_row_gets_the_subheading_above_it(empty, sheet):
    assert types(empty, sheet) == {"club": "melee", "sling": "ranged"}
    assert "x-labels" not in (empty.root / "schemas/new/gear.schema.json").read_text()


@pytest.mark.parametrize(
    ("text", "title"),
    [("== MELEE WEAPONS ==", "Melee weapons"), ("SMG, TIER II:", "SMG, tier II"), ("-1 Arms*", "-1 Arms")],
)
def test_a_title_does_not_shout(text, title):
    assert title_of(text) == title


def test_a_row_above_the_first_subheading_is_named(empty):
    sheet = "Name,Weight\nClub,2\nRanged\nSling,1\n"
    assert (
        "no subheading: row 2, `Club`." in empty.load_sheet(sheet, "--sections", "type", "--dry-run").stderr
    )
    assert types(empty, sheet) == {"club": None, "sling": "ranged"}


def test_only_the_tables_under_the_chosen_heading_are_joined(empty):
    sheet = f"# Arms\n## Melee\n{CLUB}## Ranged\n{SLING}# Tools\n{HEAD}| Saw | 1 |\n"
    assert types(empty, sheet, "--sheet", "Arms") == {"club": "melee", "sling": "ranged"}


def test_tables_with_other_columns_are_another_sheet(empty):
    sheet = f"# Melee\n{CLUB}# Inns\n| Inn | Beds |\n|-|-|\n| Swan | 4 |\n\n# Ranged\n{SLING}"
    assert '`--sheet "Name, Weight"`' in empty.refused(sheet, "--sections", "type", status=2)
    assert types(empty, sheet, "--sheet", "Name, Weight") == {"club": "melee", "sling": "ranged"}


def test_a_subheading_that_does_not_fit_is_told_as_that(trial):
    said = trial.refused("Name,Weight\nSMALL\nClub,2\nMIDDLING\nMace,1\n", "--sections", "size")
    assert "--> sheet, row 5, its subheading (--sections size)" in said


@pytest.mark.parametrize(
    ("sheet", "said"),
    [("Name,Weight\nClub,2\n", "found no subheading"), ("Name,Size\nMELEE\nClub,small\n", "`Size` already")],
)
def test_sections_that_cannot_be_given_are_refused(trial, sheet, said):
    assert said in trial.refused(sheet, "--sections", "size", status=2)


def test_sections_can_stand_in_for_a_column_that_is_skipped(empty):
    sheet = '{"melee": [{"name": "Club", "type": "old"}], "ranged": [{"name": "Sling", "type": "old"}]}'
    assert types(empty, sheet, "--skip", "type") == {"club": "melee", "sling": "ranged"}
