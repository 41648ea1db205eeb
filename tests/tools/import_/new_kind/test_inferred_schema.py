import json
import re

import pytest

TEXT = {"type": "string"}


def proposed(project, kind="gear"):
    return json.loads(project.read(f"schemas/trial/{kind}.schema.json"))["properties"]


def column(heading, cells):
    return f"Name\t{heading}\n" + "".join(f"Thing {n}\t{cell}\n" for n, cell in enumerate(cells))


@pytest.mark.parametrize(
    ("heading", "cells", "schema", "words"),
    [
        ("Slots", ["1", "—", "3"], {"type": "integer"}, "a whole number"),
        ("Bonus", ["+1", "-2"], {"type": "integer", "x-signed": True}, "a whole number"),
        ("Bulk", ["2 lb.", "1/4 lb."], {"type": "number", "x-unit": "lb"}, "a number, in lb"),
        ("Reach (m)", ["2,5", "3"], {"type": "number", "x-unit": "m"}, "a number, in m"),
        ("Bulk", ["2 lb", "3 oz"], TEXT | {"x-measure": "weight"}, "16 oz = 1 lb"),
        ("Hit", ["1d6+1", "1"], TEXT | {"format": "dice"}, "dice"),
        ("Loud", ["Yes", "no", ""], {"type": "boolean"}, "yes or no"),
        ("Price", ["$1.09", "25¢"], TEXT | {"x-measure": "money"}, "100 ¢ = 1 $"),
        ("Price (cr)", ["5", "10"], TEXT | {"x-measure": "money"}, "money, in cr"),
        ("Price", ["2,50 €", "3 €"], TEXT | {"x-measure": "money"}, "money, in €"),
        ("Price", ["5 crowns", "3 bits"], TEXT, "--rate"),
        ("Make", ["Oak", "Ash", "oak.", "Oak"], {"enum": ["oak", "ash"]}, "one of `oak` or `ash`"),
        ("Class", ["A+", "A", "A-"], {"enum": ["A+", "A", "A-"]}, "one of"),
        ("Code", ["007", "12"], TEXT, "text"),
        ("Range", ["20/60", "30/120"], TEXT, "text"),
        ("Slots", ["1", "2", "lots"], TEXT, "it would be numbers but for `lots`"),
        ("Use", ["Cuts rope, wood", "Bright, if wet"], TEXT, "text"),
        ("Requires", ["Str 13", "Dex 15"], TEXT, "requires_note"),
        ("Date added", ["2024-01-02"], TEXT | {"format": "date"}, "a date"),
    ],
)
def test_a_column_is_inferred_and_told(empty, heading, cells, schema, words):
    result = empty.load_sheet(column(heading, cells))
    assert words in result.stdout, result.output
    [field] = proposed(empty).values()
    assert {key: value for key, value in field.items() if key != "title"} == schema
    assert empty.problems() == []


def test_a_date_among_numbers_is_reported_and_no_game_is_started(empty):
    assert "row 3, column B (Bulk)" in empty.refused(column("Bulk", ["1", "4-Jan", "2"]))


def test_a_list_becomes_a_kind_with_stubs(empty):
    cells = ["Keen, Reload (2)", "Keen, Burst (1d4)", "Thrown (20/60), Keen (if oiled)"]
    entries = empty.imported(column("Edges", cells))
    assert entries["thing-2"]["edges"] == ["thrown (20/60)", "keen-if-oiled"]
    edges = empty.imported("Name,Description\nReload,It is slow.\n", "--force", to="trial/edges")
    assert edges["reload"] == {"name": "Reload", "takes": "integer", "summary": "It is slow."}
    assert [edges[name].get("takes") for name in ("keen", "burst", "thrown")] == [None, "dice", "text"]


def test_a_bundle_may_hold_other_kinds(empty):
    empty.imported("Name,Weight,Cost\nKnife,1,2 gp\n", to="trial/arms")
    empty.imported('Name,Weight,Cost,Contents\n"Lamp, tin",2,5 sp\nKit,,,"Lamp, tin (3); Knife (1)"\n')
    assert empty.json("show", "trial/gear/kit")["derived"] == {"total_weight": 7, "total_cost": "3 gp 5 sp"}


def test_rates_give_coins_their_worth(empty):
    sheet = column("Price", ["5 crowns", "1 crown 3 bits"])
    assert "is not a rate" in empty.refused(sheet, "--rate", "crown", status=2)
    empty.imported(sheet, "--rate", "1 crown = 12 bits")
    assert empty.read("catalog/trial/game.yaml").endswith("units:\n  money: {crown: 1, bit: 1/12}\n")


@pytest.mark.parametrize(
    ("units", "after"),
    [
        ("# Ours.", "units:\n  money: {gp: 1, sp: 1/10, cp: 1/100}\n# Ours."),
        ("units:\n  money:\n    sp: 1  # silver\n# End.\n", "# silver\n    gp: 10\n    cp: 1/10\n# End.\n"),
        ("units: {weight: {lb: 1}}\n", "{weight: {lb: 1}, money: {gp: 1, sp: 1/10, cp: 1/100}}\n"),
    ],
)
def test_coins_are_added_to_game_yaml_as_it_is_written(empty, units, after):
    empty.game(more=units)
    empty.imported(column("Price", ["5 gp", "3 cp"]))
    assert empty.read("catalog/trial/game.yaml").endswith(after)


def test_the_editor_learns_the_new_kind(empty):
    empty.game()
    assert empty.run("editor").exit_code == 0
    empty.imported(column("Slots", ["1"]))
    assert "slots" in empty.read(".vscode/schemas/trial/gear.schema.json")
    assert "up to date" in empty.run("editor").stdout


def test_a_near_miss_of_a_kind_is_pointed_out(trial):
    assert "although `gear` exists" in trial.load_sheet("Name\nSaw\n", "--dry-run", to="trial/gears").stderr


def test_brackets_that_tell_columns_apart_are_no_units(empty):
    sheet = "Name,Damage (S),Damage (M)\nAxe,1,2\n"
    assert (
        empty.imported(sheet)
        == empty.imported(sheet)
        == {"axe": {"name": "Axe", "damage_s": 1, "damage_m": 2}}
    )


def test_a_deleted_schema_is_inferred_afresh_from_a_wider_sheet(empty):
    empty.imported("Name,Type,Tags\nAxe,Melee,Keen\n")
    (empty.root / "schemas/trial/gear.schema.json").unlink()
    entries = empty.imported("Name,Type,Tags,Slots\nAxe,Melee,Keen,1\nBow,Ranged,Far,2\n", "--force")
    assert entries["axe"] == {"name": "Axe", "type": "melee", "tags": ["keen"], "slots": 1}


def test_without_a_name_column_the_first_one_names_the_entries(empty):
    sheet = "Gegenstand;Preis;Tags\nSeil;2 Taler;con, cut/thrust\n"
    assert "`Gegenstand` is each entry's `name`" in empty.load_sheet(sheet, "--dry-run").stderr
    assert empty.imported(sheet) == {
        "seil": {"name": "Seil", "preis": "2 Taler", "tags": ["con-1", "cut-thrust"]}
    }


@pytest.mark.parametrize(
    ("heading", "cells", "twins"),
    [
        ("Traits", ["Stunning, Loud", "Stuning, Loud", "Stunning"], [("Stuning", "Stunning")]),
        ("Type", ["Haevy", "Heavy", "Heavy"], [("Haevy", "Heavy")]),
        ("Tags", ["Two-Handed", "Two-Handed", "Twohanded"], [("Twohanded", "Two-Handed")]),
        ("Type", ["Light", "Might", "Common", "Uncommon", "Tier 1", "Tier 2", "Mark II", "Mark III"], []),
        ("Type", ["Bane", "Bone", *["Slashing", "Smashing"] * 3], []),
    ],
)
def test_near_twins_are_pointed_at(empty, heading, cells, twins):
    said = empty.load_sheet(column(heading, cells)).stderr
    assert re.findall("has `(.*)`, which is very like `(.*)`", said) == twins


def test_a_twin_of_an_earlier_sheets_trait_is_pointed_at(empty):
    empty.imported(column("Traits", ["Stunning"]), to="trial/bombs")
    assert (
        "`Stuning`, which is very like `stunning`" in empty.load_sheet(column("Traits", ["Stuning"])).stderr
    )
