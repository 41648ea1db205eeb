"""Renaming a kind, and moving an entry to another."""

import io
import json
import os
import random
import shutil

import pytest
from PIL import Image

import delve
from gearbook.core.base.problems import Refused
from gearbook.tools.files.writer import Writer
from repository import commit, snapshot
from samples import TEXT, WHOLE, closed, list_of

FILES = {
    "delve/gear/lamp": "name: Lamp\nformerly: [lantern]\nweight: 2\nimage: lamp.png\nrequires: [oil]\n",
    "delve/gear/oil": "name: Oil\nweight: 1\nexcludes: [lamp]\ntext: The gear is a [[gear/lamp|lamp]].\n",
    "delve/tools/saw": "name: Saw\nweight: 3\n",
    "delve/kits/miner": "name: Miner\ncontents: [lamp (2), gear/oil, saw]\n",
    "delve/derived/burden": (
        "name: Burden\nfor:\n  - gear\n  - tools\n  - kits\nlet:\n  sort: kind_of(entry)\n"
        "value: \"len(entries('traits')) if sort in ['gear', 'tools'] else entry('gear/lamp').weight\"\n"
    ),
    "delve/derived/label": (
        "name: Label\nfor: traits\nvalue: \"'gear' if len(entries('gear')) > 1 else 'none'\"\n"
    ),
    "delve/checks/too-heavy": (
        "name: Too heavy\nfor: kits\neach: item in contents if kind_of(item) == 'gear'\n"
        "when: default(item.weight, 0) > 99\nmessage: too heavy\nhelp: drop it\n"
        "beside:\n  gear/anvil: {name: Anvil, weight: 100}\nfails: {contents: [gear/anvil]}\n"
    ),
    "delve/rules/light": (
        "name: Light\norder: 2\ntext: |\n  It weighs [[= entry('gear/lamp').weight]]. "
        "![Lit](../gear/lamp.png)\n\n"
        "  ![[gear where default(weight, 0) > 5]]\n\n  See [[delve/gear/lamp]], not `[[gear/lamp]]`.\n"
    ),
    "delve/examples/mail": (
        "name: Mail\nrule: combat\nquestion: hit\ninputs: {roll: 8, entry: gear/mail}\nexpect: {damage: 5}\n"
    ),
    "ours/gear/lamp": "amends: delve/gear/lamp\nweight: 4\n",
    "ours/gear/flail": "name: Flail\nbased_on: gear/pike\nluck: 1\ntext: Not a [[gear/lamp]].\n",
    "ours/derived/heft": (
        "name: Heft\nfor: gear\nvalue: \"len(entries('gear')) > 1 and kind_of(entry) == 'gear'\"\n"
    ),
    "ours/rules/arms": "name: Arms\norder: 3\ntext: '![[gear]]'\n",
}


@pytest.fixture(autouse=True)
def _game(project):
    delve.write(project)
    holds = list_of(TEXT | {"x-ref": ["gear", "kits", "tools"], "x-counts": True})
    weight = {"$ref": "gear.schema.json#/properties/weight"}
    project.write("schemas/delve/kits.schema.json", closed(contents=holds))
    project.write("schemas/delve/tools.schema.json", closed(weight=weight))
    added = {"luck": WHOLE, "twin": TEXT | {"x-ref": "gear"}}
    pets = closed(weight={"$ref": "../delve/gear.schema.json#/properties/weight"})
    project.game("ours", extends="delve", gear={"properties": added}, pets=pets)
    project.write("catalog/ours/pets/cat.yaml", "name: Cat\nweight: 8\n")
    for file, text in FILES.items():
        project.write(f"catalog/{file}.yaml", text)
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    project.write("catalog/delve/gear/lamp.png", picture.getvalue())


def rename(project, *arguments):
    result = project.run("rename", *arguments)
    assert result.exit_code == 0, result.output
    assert project.load().problems == []
    return result.stdout


def refused(project, *arguments):
    before, result = snapshot(project.root), project.run("rename", *arguments)
    assert (result.exit_code, snapshot(project.root)) == (2, before), result.output
    return " ".join(result.stderr.split())


def text_of(project, file):
    return project.read(f"catalog/{file}.yaml")


def game_of(project):
    """Each entry's stats, and what its references find."""
    catalog = project.load()
    return {
        id: (
            catalog.derived(entry),
            [each.target.id for each in catalog.entries.references(entry)],
            entry.get("weight"),
        )
        for id, entry in catalog.entries.items()
    }


def test_a_kind_takes_its_folders_its_schemas_and_every_mention_along(project):
    output = rename(project, "delve/gear", "stuff")
    assert output.startswith(
        "Renamed delve/gear to delve/stuff.\n  moved catalog/delve/gear/ → catalog/delve/stuff/ (7 files)\n"
    )
    assert not [path for path in snapshot(project.root) if "/gear" in path]
    for file, text in FILES.items():
        kept = (
            text.replace("gear", "stuff").replace("The stuff", "The gear").replace("'stuff' if", "'gear' if")
        )
        assert text_of(project, file.replace("gear", "stuff")) == kept.replace("`[[stuff", "`[[gear")
    assert "from: {stuff: armor}" in text_of(project, "delve/questions/hit")
    assert '"stuff.schema.json#' in project.read("schemas/delve/tools.schema.json")
    assert json.loads(project.read("schemas/delve/stuff.schema.json"))["x-formerly"] == ["gear"]
    assert project.json("show", "delve/gear/lantern")["id"] == "delve/stuff/lamp"
    assert "Pike" in project.run("export", "delve/gear", "--format", "csv").stdout


def test_renaming_a_kind_back_restores_every_file_and_trades_the_names(project):
    before = snapshot(project.root)
    rename(project, "delve/gear", "stuff")
    rename(project, "delve/stuff", "gear")
    after = snapshot(project.root)
    assert json.loads(after.pop("schemas/delve/gear.schema.json"))["x-formerly"] == ["stuff"]
    del before["schemas/delve/gear.schema.json"]
    assert after == before


@pytest.mark.parametrize(
    ("id", "name"),
    [("delve/gear", "stuff"), ("delve/gear/lamp", "delve/tools/lamp"), ("delve/gear/oil", "fuel")],
)
def test_a_dry_run_writes_nothing(project, id, name):
    before, result = snapshot(project.root), project.run("rename", id, name, "--dry-run")
    assert result.stdout.startswith(f"Would rename {id} to delve/")
    assert snapshot(project.root) == before


@pytest.mark.parametrize(
    ("id", "name", "words"),
    [
        ("delve/gear", "tools", "has a kind `tools` already"),
        ("delve/gear", "tables", "every game has a kind"),
        ("delve/gear", "My Stuff", "write `my-stuff`"),
        ("delve/rules", "laws", "cannot be renamed"),
        ("delve/geer", "stuff", "did you mean `gear`?"),
        ("ours/gear", "stuff", "rename delve/gear"),
        ("delve/gear/mule", "delve/tools/mule", "schemas/delve/tools.schema.json"),
        ("delve/gear/pike", "delve/tools/pike", "its variant ours/gear/flail would be left behind"),
        ("ours/gear/flail", "ours/tools/flail", "its base, delve/gear/pike, would be left behind"),
        ("delve/gear/oil", "delve/traits/oil", "`contents`, which holds only"),
        ("delve/gear/mail", "delve/tools/mail", "a `from` of its question"),
        ("delve/gear/oil", "delve/tools/saw", "already exists"),
        ("delve/gear/oil", "delve/rules/oil", "only equipment moves"),
        ("delve/gear/oil", "delve/toolz/oil", "did you mean `tools`?"),
        ("delve/gear/oil", "ours/tools/oil", "keeps its game"),
    ],
)
def test_refusals(project, id, name, words):
    assert words in refused(project, id, name)


def test_a_kind_whose_name_is_held_against_data_is_not_renamed(project):
    project.write(
        "catalog/delve/derived/tagged.yaml", "name: Tagged\nfor: gear\nvalue: kind_of(entry) in tags\n"
    )
    project.edit("catalog/delve/gear/pike.yaml", "long,", "gear,")
    assert "delve/derived/tagged gives for delve/gear/pike" in refused(project, "delve/gear", "stuff")


def test_a_choice_that_stands_for_a_kind_goes_along_and_only_so(project):
    kinds = {"enum": ["gear", "tools"]}
    project.write("schemas/delve/runes.schema.json", closed(fits=list_of(kinds), sold_as=kinds))
    project.write("catalog/delve/runes/fire.yaml", "name: Fire\nfits: [gear]\nsold_as: gear\n")
    value = "kind_of(entry) in entry('runes/fire').fits and 'gear' in entry('runes/fire').fits"
    project.write("catalog/delve/derived/fiery.yaml", f"name: Fiery\nfor: gear\nvalue: {value}\n")
    assert "`gearbook rename delve/gear stuff`" in refused(project, "delve/runes:fits=gear", "stuff")
    commit(project.root)
    assert "`gear` of `runes:fits`" in rename(project, "delve/gear", "stuff")
    assert text_of(project, "delve/runes/fire") == "name: Fire\nfits: [stuff]\nsold_as: gear\n"
    assert project.json("show", "delve/stuff/pike")["derived"]["fiery"] is True
    assert project.json("diff", "HEAD")["changes"] == []


def test_each_command_takes_a_kinds_former_name(project):
    rename(project, "delve/gear", "stuff")
    sheet = project.write("sheet.csv", "name,weight\nAwl,1\n")
    for command in (["new", "delve/gear", "axe"], ["import", sheet, "delve/gear"]):
        assert (result := project.run(*command)).exit_code == 0, result.output
    (project.root / "catalog/delve/stuff/axe.yaml").unlink()
    assert project.run("set", "delve/gear", "weight = 5", "--where", "name == 'Awl'").exit_code == 0
    assert "weight: 5" in text_of(project, "delve/stuff/awl")
    for command in ("list", "explain"):
        old, new = (project.run(command, f"delve/{kind}") for kind in ("gear", "stuff"))
        assert (old.exit_code, old.stdout) == (0, new.stdout)
    assert not (project.root / "catalog/delve/gear").exists()


def test_a_move_that_changes_the_stat_of_another_entry_is_refused(project):
    value = "len(list(item for item in contents if kind_of(item) == 'tools'))"
    project.write("catalog/delve/derived/tooling.yaml", f"name: Tooling\nfor: kits\nvalue: {value}\n")
    assert "change `Tooling` of delve/kits/miner" in refused(project, "delve/gear/lamp", "delve/tools/lamp")


def test_an_entry_moves_with_its_amendment_and_its_picture(project):
    output = rename(project, "delve/gear/lamp", "delve/tools/light")
    assert "note: it loses the stats `heft` and `slots`\n" in output
    assert text_of(project, "delve/tools/light") == (
        "name: Lamp\nformerly: [gear/lantern, gear/lamp]\nweight: 2\nimage: light.png\nrequires: [gear/oil]\n"
    )
    assert text_of(project, "ours/tools/light") == "amends: delve/tools/light\nweight: 4\n"
    assert "excludes: [tools/light]\ntext: The gear is a [[tools/light|lamp]]" in text_of(
        project, "delve/gear/oil"
    )
    assert "[light (2), gear/oil, saw]" in text_of(project, "delve/kits/miner")
    assert "entry('tools/light').weight]]. ![Lit](../tools/light.png)" in text_of(
        project, "delve/rules/light"
    )
    assert project.json("show", "delve/gear/lantern")["id"] == "delve/tools/light"


@pytest.mark.parametrize("name", ["delve/tools", "delve/tools/", "tools/"])
def test_a_kind_alone_moves_an_entry_under_its_own_name(project, name):
    assert "to delve/tools/lamp " in project.run("rename", "delve/gear/lamp", name, "--dry-run").stdout


def test_a_picture_that_another_entry_has_too_is_copied_and_is_one_again_on_the_way_back(project):
    project.edit("catalog/delve/gear/oil.yaml", "weight", "image: lamp.png\nweight")
    rename(project, "delve/gear/lamp", "delve/tools/lamp")
    assert len(list(project.root.rglob("lamp.png"))) == 2
    rename(project, "delve/tools/lamp", "delve/gear/lamp")
    assert len(list(project.root.rglob("lamp.png"))) == 1


def test_a_new_kind_starts_as_a_copy_with_the_same_rules(project):
    project.edit("catalog/delve/derived/burden.yaml", "sort in ['gear', 'tools']", "sort != 'kits'")
    project.edit("catalog/ours/derived/heft.yaml", "== 'gear'", "!= 'kits'")
    before = game_of(project)["delve/gear/mail"]
    assert "added schemas/ours/armor.schema.json" in rename(project, "delve/gear/mail", "armor/mail")
    assert game_of(project)["delve/armor/mail"] == before
    assert project.load().ask("delve/hit", roll=8, entry="delve/armor/mail")["damage"] == 5
    assert "for:\n  - gear\n  - armor\n  - tools\n" in text_of(project, "delve/derived/burden")


@pytest.mark.parametrize("seed", range(4))
def test_renames_and_their_reverses_leave_the_same_game(project, seed):
    dice, before = random.Random(seed), game_of(project)
    entry, kind = dice.choice(["lamp", "oil"]), dice.choice(["gear", "tools", "kits", "traits"])
    steps = [
        (f"delve/gear/{entry}", f"delve/tools/{dice.choice([entry, 'thing'])}"),
        (f"delve/{kind}", "delve/größe"),
    ]
    for old, new in (*steps, *(step[::-1] for step in reversed(steps))):
        result = project.run("rename", old, new)
        assert result.exit_code == 0, result.output
    assert game_of(project) == before
    assert project.load().problems == []


@pytest.mark.parametrize(("id", "name"), [("delve/gear", "stuff"), ("delve/gear/lamp", "delve/tools/lamp")])
def test_a_pack_from_before_is_read_as_it_was_and_can_be_fixed(project, tmp_path, id, name):
    for top in ("catalog", "schemas"):
        shutil.copytree(project.root / top / "ours", tmp_path / top)
    rename(project, id, name)
    expected = game_of(project)
    for top in ("catalog", "schemas"):
        shutil.rmtree(project.root / top / "ours")
        shutil.copytree(tmp_path / top, project.root / top / "ours")
    assert game_of(project) == expected
    assert {each["rule"] for each in project.problems()} == {"former-name"}
    project.run("check", "--fix")
    assert game_of(project) == expected
    left = [each["help"].split()[0] for each in project.problems()]
    assert left == (["move", "rename"] if name == "stuff" else ["move"])


@pytest.mark.parametrize(
    ("id", "name", "now"),
    [
        ("delve/gear", "stuff", "stuff/lamp"),
        ("delve/gear/lamp", "delve/tools/lamp", "tools/lamp"),
        ("delve/gear/lamp", "light", "gear/light"),
    ],
)
def test_a_proposal_for_an_old_id_changes_the_present_file(project, id, name, now):
    rename(project, id, name)
    for game, was in (("delve", 2), ("ours", 4)):
        file = project.write(
            "p.yaml", f"propose: {game}/gear/lamp\nsets: {{weight: 7}}\nwas: {{weight: {was}}}\n"
        )
        assert project.run("apply", file).exit_code == 0
        assert "weight: 7" in text_of(project, f"{game}/{now}")


def test_diff_tells_a_renamed_kind_once(project):
    commit(project.root)
    rename(project, "delve/gear", "stuff")
    assert project.run("diff", "HEAD").stdout == (
        "Since HEAD: 1 kind renamed.\n\nkinds\n  delve/stuff: renamed from gear\n"
    )
    project.edit("catalog/delve/stuff/mule.yaml", "6", "7")
    found = project.json("diff", "HEAD")
    assert found["kinds"] == [{"id": "delve/stuff", "former_id": "delve/gear"}]
    assert [(each["id"], each["status"]) for each in found["changes"]] == [("delve/stuff/mule", "changed")]


def test_diff_tells_a_move_in_one_line(project):
    commit(project.root)
    rename(project, "delve/gear/lamp", "delve/tools/lamp")
    lines = project.run("diff", "HEAD").stdout.splitlines()
    assert len(lines) == 4
    assert lines[3].startswith("  Lamp: moved from gear/lamp")


def test_the_site_keeps_the_old_addresses(project):
    rename(project, "delve/gear", "stuff")
    assert project.run("build").exit_code == 0
    for address in ("", "pike/"):
        page = project.read(f"build/site/delve/gear/{address}index.html")
        assert f'stuff/{address}"' in page
        assert "location.search + location.hash" in page
    old, new = (project.read(f"build/site/_data/csv/delve/{kind}.csv") for kind in ("gear", "stuff"))
    assert old == new


def test_a_move_to_another_folder_that_fails_leaves_no_trace(project, monkeypatch):
    before, replace = snapshot(project.root), os.replace
    moved = {
        f"catalog/delve/gear/{name}.yaml": f"catalog/delve/stuff/{name}.yaml" for name in ("oil", "pike")
    }

    def failing(source, target):
        if str(target).replace("\\", "/").endswith("stuff/pike.yaml"):
            raise OSError(0, "the disk is full")
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(Refused, match="nothing was changed"):
        Writer(project.root).write(dict.fromkeys(moved, b"name: New\n"), moved)
    assert snapshot(project.root) == before
