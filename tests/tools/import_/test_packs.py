import csv
import io

import pytest

PIKE, SHORT = "catalog/second/gear/pike.yaml", "catalog/second/gear/short-pike.yaml"


@pytest.fixture
def second(trial):
    trial.write(
        "catalog/trial/gear/pike.yaml",
        "name: Pike\nformerly: [lance]\nprice: 5 gp\nweight: 9\ntraits: [big, thrown (5)]\n"
        "text: |\n  Long.\n",
    )
    trial.write("catalog/trial/gear/short-pike.yaml", "name: Short Pike\nbased_on: pike\nweight: 4\n")
    trial.write("catalog/trial/gear/sword-1.yaml", "name: Sword +1\nweight: 3\n")
    trial.game("second", extends="trial")
    return trial


def amend(project, sheet, *options):
    result = project.load_sheet(sheet, *options, to="second/gear")
    assert result.exit_code == 0, result.output
    assert project.load().problems == []
    return result.output


def written(project):
    return {path.stem: path.read_text() for path in project.root.glob("catalog/second/gear/*")}


def test_only_what_differs_in_meaning_is_written(second):
    sheet = 'Name,Price,Weight,Traits,Text\nPIKE,50 sp,12,"Thrown 5, Two-Handed",Long.\nSword +1,,3\nNet,,1\n'
    said = amend(second, sheet)
    assert written(second) == {
        "pike": "amends: trial/gear/pike\nweight: 12\n",
        "net": "name: Net\nweight: 1\n",
    }
    assert f"amend   {PIKE}: `weight` from `9` to `12`" in said
    assert "1 new, 1 amended, 1 unchanged" in said
    assert "still inherited: `Short Pike`. To withdraw one, write `amends: trial/gear/short-pike`" in said
    assert amend(second, sheet).endswith(": 3 unchanged.\n")


def test_a_blank_removes_and_a_list_has_only_its_changes(second):
    said = amend(second, 'Name,Price,Traits\nLance,,"Light, Thrown 5"\n')
    assert second.read(PIKE) == (
        "amends: trial/gear/pike\nremoves: [price, traits.big]\nadds:\n  traits: [light]\n"
    )
    assert "`price` is removed, as its cell is blank; `traits` gains `light`, loses `big`" in said
    assert "`Lance` is `Pike`" in said


def test_a_variant_is_compared_with_its_base_as_amended(second):
    amend(second, "Name,Price,Size\nShort Pike,5 gp,small\nPike,6 gp,small\n")
    assert second.read(SHORT) == "amends: trial/gear/short-pike\nprice: 5 gp\n"


def test_force_brings_an_amendment_up_to_date(second):
    second.write(PIKE, "amends: pike\nname: War Pike\nprice: 6 gp\nweight: 1  # tested\nremoves: [text]\n")
    second.write(SHORT, "amends: trial/gear/short-pike\nweight: 5\n")
    sheet = "Name,Price,Weight\nWar Pike,5 gp,2\nShort Pike,5 gp,4\n"
    assert "`price` is as inherited again" in second.refused(sheet, to="second/gear")
    amend(second, sheet, "--force")
    assert written(second) == {"pike": "amends: pike\nname: War Pike\nweight: 2  # tested\nremoves: [text]\n"}


def test_a_sign_tells_an_inherited_name_apart(second):
    amend(second, "Name,Weight\nSword +1,4\n")
    amend(second, "Name,Weight\nSword -1,5\nSword 1,6\n")
    assert written(second) == {
        "sword-1": "amends: trial/gear/sword-1\nweight: 4\n",
        "sword-minus-1": "name: Sword -1\nweight: 5\n",
        "sword-1-plain": "name: Sword 1\nweight: 6\n",
    }


def test_a_mistake_is_told_at_its_cell(second):
    said = second.refused('Name,Weight,Traits\nPike,-1,"Two-Handed, Ligth"\nLance,1,\n', to="second/gear")
    for place in ("row 2, column B", "row 2, column C", "row 3, column A"):
        assert place in said


def test_a_name_that_two_entries_have_is_refused(second):
    second.write("catalog/trial/gear/other.yaml", "name: Pike\n")
    assert "`Pike` is the name of" in second.refused("Name,Weight\nPike,1\n", to="second/gear")


def edited_export(project, **edits):
    rows = list(csv.DictReader(io.StringIO(project.run("export", "trial/gear", "--format", "csv").stdout)))
    stream = io.StringIO()
    writer = csv.DictWriter(stream, rows[0])
    writer.writeheader()
    writer.writerows(row | edits.get(row["name"].split()[0], {}) for row in rows)
    return stream.getvalue()


def test_of_the_games_export_only_the_edited_cells_count(second):
    second.write(PIKE, "amends: trial/gear/pike\nweight: 1\n")
    sheet = edited_export(second, Pike={"price": "6 gp"}, Short={"weight": ""})
    second.edit("catalog/trial/gear/sword-1.yaml", "3", "2")
    assert "the pack keeps its other changes to `Pike`" in amend(second, sheet, "--force")
    assert written(second) == {
        "pike": "amends: trial/gear/pike\nweight: 1\nprice: 6 gp\n",
        "short-pike": "amends: trial/gear/short-pike\nweight: 1\n",
    }
    amend(second, edited_export(second, Pike={"[stamp]": ""}), "--force")
    assert list(written(second)) == ["short-pike"]


def test_an_edit_that_cannot_be_told_or_made_is_refused(second):
    sheet = edited_export(second, Pike={"price": "6 gp"}, Short={"based_on": "sword-1"})
    second.edit("catalog/trial/gear/pike.yaml", "9", "8")
    said = second.refused(sheet, to="second/gear")
    assert "catalog/trial/gear/pike.yaml has changed too" in said
    assert "cannot rewrite the `based_on`" in said


def test_a_new_entry_never_lands_in_an_amendment(second):
    second.write("catalog/second/gear/net.yaml", "amends: trial/gear/pike\nweight: 1\n")
    assert "net.yaml amends another" in second.refused("Name,Weight\nNet,2\n", "--force", to="second/gear")


def test_a_new_name_that_is_a_slip_from_a_lacking_one_is_pointed_at(second):
    assert "`Short Pik` is a new entry, but very like `Short Pike`" in amend(
        second, "Name\nShort Pik\nPike\n"
    )


def test_a_pack_that_is_not_there_yet_is_told_how_to_start(trial):
    said = trial.load_sheet("Name\nPike\n", "--dry-run", to="trial-errata/gear").stderr
    assert "first write catalog/trial-errata/game.yaml, with `extends: trial`" in said
