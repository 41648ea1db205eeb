import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

ROPE = "catalog/trial/gear/rope.yaml"


def places(said):
    return re.findall("--> sheet, (.*)", said)


def test_it_writes_what_a_person_would(trial):
    trial.imported(
        "Weight,Name,Traits,Damage,Text,Hits\n"
        '2.50,"Rope, silk",Light,1,"Soft.\n\nStrong.","[{die: d6, at: 1}]"\n'
    )
    assert trial.read("catalog/trial/gear/rope-silk.yaml") == (
        'name: Rope, silk\nweight: 2.5\ntraits: [light]\ndamage: "1"\n'
        "text: |-\n  Soft.\n\n  Strong.\nhits:\n  - {die: d6, at: 1}\n"
    )


def test_every_mistake_is_told_in_one_run_at_its_cell(trial):
    said = trial.refused(
        "Name,Wieght,Capacity,Charges,Traits,Contents\n"
        "Wand,1,3,4\n"
        'Maul,1,,,"Light, Two-Handed"\n'
        "Dart,1,many,,Ligth\n"
        "\n"
        "WAND,1\n"
        ",1\n"
        "Kit,1,,,,Kit,stray\n"
        "Pin,1,many\n"
    )
    assert places(said) == [
        "row 1, column B (Wieght)",
        "row 2, column D (Charges)",
        "row 3, column E (Traits)",
        "row 4, column C (Capacity); also row 9",
        "row 4, column E (Traits)",
        "row 6, column A (Name)",
        "row 7, column A (Name)",
        "row 8, column F (Contents)",
        "row 8, column G",
    ]
    for words in ("mean `weight`?", "mean `light`?", "row 2 would be saved as wand.yaml too", "holds itself"):
        assert words in said


def test_a_missing_stat_is_laid_at_its_empty_cell(empty):
    empty.game(gear={"properties": {"weight": {"type": "number"}}, "required": ["weight"]})
    assert places(empty.refused("Name,Weight\nRope,\n")) == ["row 2, column B (Weight)"]
    assert places(empty.refused("Name,Wieght\nRope,1\n")) == ["row 1, column B (Wieght)"]
    assert empty.imported("Name,Incomplete,Hue\nRope,yes,red\n")["rope"]["hue"] == "red"


def test_columns_can_be_renamed_and_skipped(trial):
    sheet = "Thing,Wt.,Weight,Mine\nRope,1,2,x\n"
    assert '--column "Thing=name"' in trial.refused(sheet)
    options = ("--column", "thing=name", "--column", "Wt.=weight", "--skip", "Mine")
    assert "column B, `weight`, is `weight` too" in trial.refused(sheet, *options)
    assert "did you mean `Mine`?" in trial.refused(sheet, "--skip", "Mime", status=2)
    assert trial.imported(sheet, *options, "--skip", "C") == {"rope": {"name": "Rope", "weight": 1}}


def test_force_changes_only_what_differs(trial):
    old = "\ufeff# Ours.\nname: Rope\nweight: 2  # dry\nsize: small\nnotes:\n  - a\n# Keep.\nsummary: Long.\n"
    trial.write("catalog/trial/gear/line.yml", old.replace("\n", "\r\n").encode())
    sheet = "Name,Weight,Size,Notes,Magic\nRope,3,,b,yes\n"
    assert "line.yml differs: `weight` from `2` to `3`; `size` from `small` to nothing" in trial.refused(
        sheet
    )
    assert list(trial.imported(sheet, "--force")) == ["line"]
    new = "\ufeff# Ours.\nname: Rope\nweight: 3  # dry\nnotes:\n  - b\n# Keep.\nsummary: Long.\nmagic: true\n"
    assert trial.read("catalog/trial/gear/line.yml") == new.replace("\n", "\r\n")
    assert trial.load_sheet(sheet).stdout.endswith(": 1 unchanged.\n")


@pytest.mark.parametrize("broken", ["name: Rope\nweight: heavy\n", "{name: Rope, size: small}\n"])
def test_only_force_replaces_an_odd_file(trial, broken):
    trial.write(ROPE, broken)
    sheet = "Name,Weight,Size\nRope,1,\n"
    assert "--force" in trial.refused(sheet)
    assert trial.imported(sheet, "--force") == {"rope": {"name": "Rope", "weight": 1}}


@pytest.mark.parametrize(
    "broken", ["name: [", "name: Rope\nsummary: Note: heavy\n", "name: R\xf6pe\n", "# Soon"]
)
def test_force_leaves_a_file_that_cannot_be_read(trial, broken):
    trial.write(ROPE, broken.encode("latin-1"))
    assert f"{ROPE} cannot be read, so not even --force" in trial.refused("Name,Weight\nRope,1\n", "--force")


def test_force_never_drops_a_mistyped_field_that_the_sheet_lacks(trial):
    trial.write(ROPE, "name: Rope\nweight: heavy\n")
    assert f"--> {ROPE}:2:9" in trial.refused("Name,Size\nRope,small\n", "--force")


def test_dry_run_shows_the_plan_and_writes_nothing(trial):
    trial.write(ROPE, "name: Rope\nweight: 2\n")
    before = trial.files()
    assert trial.load_sheet("Name,Weight\nRope,3\nSaw,1\n", "--dry-run", "--force").stdout == (
        "  add     catalog/trial/gear/saw.yaml\n"
        f"  replace {ROPE}: `weight` from `2` to `3`\n"
        "Would import 2 rows into catalog/trial/gear/: 1 new, 1 replaced. Nothing was written.\n"
    )
    assert trial.files() == before


def test_it_may_not_break_another_file_but_ignores_one_that_is_broken(trial):
    trial.write("catalog/trial/gear/dart.yaml", "name: Dart\ntraits: [light]\n")
    trial.write("catalog/trial/traits/odd.yaml", "name: [")
    said = trial.refused("Name,Takes\nLight,dice\n", "--force", to="trial/traits")
    assert "--> catalog/trial/gear/dart.yaml:2:10" in said
    assert trial.load_sheet("Name\nSaw\n").exit_code == 0


def test_a_broken_schema_is_not_replaced(trial):
    trial.write("schemas/trial/gear.schema.json", "{")
    assert "gear.schema.json has a mistake; run `gearbook check`" in trial.refused("Name\nSaw\n", "--force")


@pytest.mark.parametrize(
    ("target", "words"),
    [("trial", "is not GAME/KIND"), ("../x", "is not GAME/KIND"), ("My Game/Gear", "`my-game/gear`")],
)
def test_the_target_is_two_names(trial, target, words):
    assert words in trial.refused("Name\nSaw\n", to=target, status=2)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_progress_shows_only_at_a_terminal(trial):
    sheet = "Name,Summary\n" + "".join(f"Rope {n},{'long ' * 200}\n" for n in range(60))
    assert trial.load_sheet(sheet, "--dry-run").stderr == ""
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "gearbook", "-C", trial.root, "import", "sheet", "trial/gear"]
    seen = b""
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ):
        os.close(theirs)
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                seen += chunk
    os.close(ours)
    assert b"Checking the result" in seen


def test_a_pack_imports_with_the_schema_of_its_shipped_game(empty):
    empty.game("ours", extends="metaforce")
    sheet = "Name,Size,Template,Deflection\nQuilt,Medium,Light,9\n"
    assert "a pack of yours" in empty.refused(sheet, to="metaforce/armor", status=2)
    assert places(empty.refused(sheet, to="ours/armor")) == ["row 2, column D (Deflection)"]
    assert empty.imported(sheet.replace("9", "2"), to="ours/armor")["quilt"]["template"] == "light"


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Price,Weight,Size\nRope,6 gp\nSaw\n",
        "Name\tPrice\tWeight\tSize\nRope\t6 gp\nSaw\n",
        "| Name | Price | Weight | Size |\n|---|---|---|---|\n| Rope | 6 gp |\n| Saw |\n",
    ],
)
def test_a_short_row_removes_nothing(trial, sheet):
    trial.write(ROPE, "name: Rope\nprice: 5 gp\nweight: 2\nsize: small\n")
    assert "leaves the rest of its entry as it is" in trial.load_sheet(sheet, "--force", "--dry-run").stderr
    assert trial.imported(sheet, "--force") == {
        "rope": {"name": "Rope", "price": "6 gp", "weight": 2, "size": "small"},
        "saw": {"name": "Saw"},
    }


@pytest.mark.parametrize(
    "sheet", ["Name,Weight\nRope,\n", "Name,Weight\nRope,-\n", {"Gear": [["Name", "Weight"], ["Rope"]]}]
)
def test_a_blank_last_cell_removes_its_field(trial, sheet):
    trial.write(ROPE, "name: Rope\nweight: 2\n")
    assert trial.imported(sheet, "--force") == {"rope": {"name": "Rope"}}


def test_a_field_that_another_cell_makes_necessary_is_missed_in_its_own_column(empty):
    fields = {"sort": {"enum": ["gun", "club"]}, "range": {"type": "integer"}}
    is_gun = {"properties": {"sort": {"const": "gun"}}, "required": ["sort"]}
    empty.game(gear={"properties": fields, "if": is_gun, "then": {"required": ["range"]}})
    assert "row 2, column C (Range)" in empty.refused("Name,Sort,Range\nMusket,gun,\n")


def test_a_mistake_inside_brackets_names_its_field(trial):
    said = trial.refused('Name,Notes\nRope,"[[a]]"\n')
    assert "this item of `notes`" in said
    assert "row 2, column B (Notes)" in said


def test_a_games_own_coin_loses_its_full_stop(empty):
    found = empty.imported("Name,Price\nAwl,2 cr. 6 sh.\nNet,1.5 cr.\n", "--rate", "1 cr = 12 sh")
    assert [each["price"] for each in found.values()] == ["2 cr 6 sh", "1.5 cr"]


def test_a_description_with_a_link_is_the_text(empty):
    empty.write(
        "list.md", "| Name | Description |\n|---|---|\n| Awl | For [cobblers](https://example.com). |\n"
    )
    assert empty.run("import", "list.md", "trial/gear").exit_code == 0
    assert empty.load().entries["trial/gear/awl"].fields["text"] == "For [cobblers](https://example.com)."
