"""What a modifier that says `house: true` sets is marked in `show` and in every export."""

import csv

import pytest

import house_modified


@pytest.fixture
def camp(project):
    return house_modified.write(project)


def test_a_pack_and_the_game_itself_may_use_it(camp):
    catalog = camp.load()
    assert catalog.problems == []
    assert catalog.entries["ours/gear/anchor"]["weight"] == 6
    assert catalog.source_only.entries["camp/gear/cauldron"]["weight"] == 6


def test_show_marks_it_and_its_values(camp):
    lines = camp.run("show", "camp/gear/cauldron", "--source-only").stdout.splitlines()
    marked = [line.split() for line in lines if "house" in line]
    assert marked == [["Weight", "6", "[house]"], ["With", "Lead", "[house]"]]


def test_json_names_it_and_its_fields(camp):
    cauldron = camp.json("show", "camp/gear/cauldron")
    assert cauldron["modifiers"] == [{"id": "camp/modifiers/lead", "value": None, "house": True}]
    assert cauldron["house_fields"] == ["weight"]


def test_a_resolved_csv_names_its_values_and_what_follows_from_them(camp):
    sheet = camp.run("export", "camp/gear", "--format", "csv", "--resolved").stdout
    whose = {row["id"]: row["house"] for row in csv.DictReader(sheet.splitlines())}
    assert (whose["camp/gear/pot"], whose["camp/gear/cauldron"]) == ("", "weight, pair")


@pytest.mark.parametrize(("flags", "has_note"), [([], True), (["--source-only"], False)])
def test_a_vault_marks_it_and_leaves_it_out_of_the_book_alone(camp, tmp_path, flags, has_note):
    vault = tmp_path / "vault"
    assert camp.run("export", "camp", "--format", "markdown", "--output", vault, *flags).exit_code == 0
    notes = {file.stem: file.read_text(encoding="utf-8") for file in vault.rglob("*.md")}
    assert "| Weight | *6* |" in notes["Cauldron"]
    assert "*(house)*" in notes["Cauldron"]
    assert ("house: true" in notes.get("Lead", "")) == has_note
