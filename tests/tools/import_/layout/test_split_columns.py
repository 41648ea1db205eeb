import pytest

ARMS = """Name,Damage,Armor
Axe,1d12 slashing,15 + Dex (max 2)
Dart,1 piercing,18 + Con
Maul,2d6 + 1 fire,11+Dex
Net,special,—
"""


def test_the_offered_split_works_even_after_an_import_without_it(empty):
    said = empty.load_sheet(ARMS).stderr
    assert '--split "Damage" would put `1d12` in `damage` and `slashing` in `damage_type`.' in said
    assert '--split "Armor" would put `15` in `armor` and `+ Dex (max 2)` in `armor_note`.' in said
    assert "delete schemas/trial/gear.schema.json and give --force too" in said
    (empty.root / "schemas/trial/gear.schema.json").unlink()
    assert empty.imported(ARMS, "--force", "--split", "Damage", "--split", "C=bonus") == {
        "axe": {
            "name": "Axe",
            "damage": "1d12",
            "damage_type": "slashing",
            "armor": 15,
            "bonus": "+ Dex (max 2)",
        },
        "dart": {"name": "Dart", "damage": "1", "damage_type": "piercing", "armor": 18, "bonus": "+ Con"},
        "maul": {"name": "Maul", "damage": "2d6 + 1", "damage_type": "fire", "armor": 11, "bonus": "+Dex"},
        "net": {"name": "Net", "damage_type": "special"},
    }


def test_a_schema_needs_a_field_for_the_rest(trial):
    sheet = "Name,Damage\nAxe,1d12 slashing\n"
    assert '--split "Damage"' in trial.refused(sheet)
    assert '`--split "Damage=FIELD"`' in trial.refused(sheet, "--split", "Damage")
    axe = {"name": "Axe", "damage": "1d12", "range": "slashing"}
    assert trial.imported(sheet, "--split", "Damage=range") == {"axe": axe}


@pytest.mark.parametrize(
    "cells", [("8 oz", "2 stone"), ("1d4", "1d6 + 1"), ("20/60", "1-3"), ("1d4 rats", "None of it")]
)
def test_no_split_is_offered_for_one_thing(empty, cells):
    result = empty.load_sheet("Name,Stat\nAxe,{}\nBow,{}\n".format(*cells))
    assert (result.exit_code, result.stderr) == (0, "")
