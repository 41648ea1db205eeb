"""Edits, modifiers and optional packs, through the commands that write and list."""

import json
import shutil

import pytest
from check_jsonschema import main as check_jsonschema
from click.testing import CliRunner

from gearbook.tools.editor import SETTINGS
from gearbook.tools.init.new_project import STARTER
from repository import snapshot

SHIPS = {
    "properties": {
        "guns": {"type": "integer"},
        "rigs": {"type": "array", "items": {"enum": ["square", "lateen"]}},
    }
}
FILES = {
    "example/ships/sloop": "name: Sloop\nguns: 4\nrigs: [square]",
    "example/gear/lamp": "name: Lamp",
    "house/gear/lamp": "amends: example/gear/lamp\nwithdrawn: true",
    "house/gear/spear": "amends: spear\nremoves: [price, traits.thrown]\nadds: {notes: ['a, b']}",
    "house/gear/fine": "name: Fine\nbased_on: iron-spear\nwith: [masterwork, plus (2)]\nrarity: rare",
    "house/ships/sloop": "amends: sloop\nremoves: [guns]\nadds: {rigs: [lateen]}",
    "house/ships/raft": "name: Raft\nadds: speed\nremoves: [fear]",
    "house/tables/sizes": "amends: sizes\nadds: {rows: [{size: large, slots: 3}]}",
    "house/derived/slots": "amends: slots\nadds: {let: {half: weight / 2}}",
    "house/modifiers/plus": "name: Plus\nfor: gear\ntakes: integer\nbecomes: {size: small, capacity: 2}\n"
    "sets:\n  weight: max(weight, value)\nadds: {notes: ['1']}\nremoves: [price, traits.heavy]",
    "example-gritty/modifiers/rusty": "name: Rusty\nfor: [gear]\nremoves: [price]",
    "example-gritty/questions/rust": "name: Rust\nanswers: {days: {value: 3}}",
}


@pytest.fixture
def game(project):
    for top in ("catalog", "schemas"):
        shutil.copytree(STARTER / top, project.root / top, dirs_exist_ok=True)
    project.write("schemas/example/ships.schema.json", SHIPS)
    project.game("house", extends="example", gear={"properties": {"rarity": {"enum": ["common", "rare"]}}})
    for id, text in FILES.items():
        project.write(f"catalog/{id}.yaml", f"{text}\n")
    return project


def test_the_game_that_these_tests_use_has_no_problems(game):
    assert game.problems() == []


def imported(game, place, sheet, *options):
    game.write("sheet.csv", sheet.encode())
    result = game.run("import", "sheet.csv", place, *options)
    assert result.exit_code == 0, result.output


def fields(game, id):
    return game.json("show", id)["fields"]


class TestSheets:
    @pytest.mark.parametrize(
        "place",
        [
            *("example/gear", "example/modifiers", "example-gritty/gear", "example-gritty/modifiers"),
            *(f"house/{kind}" for kind in ("gear", "ships", "tables", "derived", "modifiers")),
        ],
    )
    def test_export_delete_and_import_give_the_same_files(self, game, place):
        before = {document.id: document.fields for document in game.load().documents}
        sheet = game.run("export", place, "--format", "csv").stdout
        for file in (game.root / "catalog" / place).glob("*.yaml"):
            file.unlink()
        imported(game, place, sheet)
        assert {document.id: document.fields for document in game.load().documents} == before

    def test_force_keeps_comments(self, game):
        sheet = game.run("export", "example-gritty/gear", "--format", "csv").stdout
        text = game.read(file := "catalog/example-gritty/gear/spear.yaml")
        imported(game, "example-gritty/gear", sheet.replace("on a 1", "on a 2"), "--force")
        assert game.read(file) == text.replace("on a 1", "on a 2")

    def test_edits_are_typed_as_any_list_is(self, game):
        sheet = 'Name,Based on,With,Removes,Adds\nPike,Spear,Masterwork,"price, size",traits: [light]\n'
        imported(game, "example-gritty/gear", sheet)
        pike = fields(game, "example-gritty/gear/pike")
        assert (pike["damage"], pike["traits"]) == ("1d8+1", ["thrown (20)", "light"])
        assert not pike.keys() & {"price", "size"}

    def test_edits_without_a_base_are_told_what_they_lack(self, game):
        game.write("sheet.csv", "Name,Adds\nPike,traits: [light]\n")
        assert "needs a column Amends or Based on" in game.run("import", "sheet.csv", "house/gear").stderr

    def test_in_a_new_sheet_those_headings_are_data(self, project):
        project.game(ships=SHIPS)
        imported(project, "trial/potions", "Name,For,Adds,Removes,With\nTar,ships,more speed,rot,a brush\n")
        tar = fields(project, "trial/potions/tar")
        assert [tar[key] for key in ("adds", "removes", "with")] == ["more speed", "rot", "a brush"]


class TestAnOptionalPack:
    def test_is_mended(self, game):
        game.write(file := "catalog/example-gritty/gear/rope.yaml", "amends: rope\nadds: {traits: Light}\n")
        game.edit(
            rusty := "catalog/example-gritty/modifiers/rusty.yaml", "for", "becomes: {size: Small}\nfor"
        )
        game.run("check", "--fix")
        assert (game.problems(), game.read(file)) == ([], "amends: rope\nadds: {traits: [light]}\n")
        assert "{size: small}" in game.read(rusty)

    @pytest.mark.parametrize("path", ["catalog/example-gritty", "catalog/house/gear/lamp.yaml"])
    def test_is_checked_apart_from_other_files(self, game, path):
        game.write("catalog/example/gear/bad.yaml", "name: Bad\nweight: much\n")
        assert game.problems(path) == []

    def test_has_its_questions_listed(self, game):
        for chosen in (["example-gritty"], ["--pack", "example-gritty"]):
            assert "example-gritty/rust" in game.run("ask", *chosen).stdout
        assert "gearbook ask example-gritty" in game.run("ask").stderr

    def test_has_its_checks_explained(self, game):
        check = "name: Too dear\nfor: gear\nwhen: price > 999\nmessage: dear\nhelp: lower it\n"
        game.write("catalog/example-gritty/checks/dear.yaml", check)
        assert game.run("explain", "dear").stdout.startswith("dear (error, in example-gritty/gear)")

    def test_gets_new_entries(self, game):
        assert game.run("new", "example-gritty/gear", "Club").exit_code == 0
        assert fields(game, "example-gritty/gear/club") == {"name": "Club"}


class TestEditors:
    def schema_of(self, game, file):
        game.run("editor")
        mapped = json.loads(game.read(SETTINGS))["yaml.schemas"]
        [schema] = [key for key, patterns in mapped.items() if any(map((game.root / file).match, patterns))]
        return game.root / schema

    @pytest.mark.parametrize(
        ("place", "text", "good"),
        [
            ("house/gear", "based_on: rope\nrarity: rare", True),
            ("example-gritty/gear", "based_on: rope\nrarity: rare", False),
            ("house/gear", "based_on: spear\nwith: [masterwork]\nadds: {traits: [light]}", True),
            ("house/gear", "based_on: rope\nadds: {weight: [1]}", False),
            ("house/gear", "adds: {traits: [light]}", False),
            ("house/gear", "based_on: rope\nwithdrawn: true", False),
            ("house/ships", "based_on: sloop\nadds: {rigs: [lateen]}", True),
            ("house/ships", "based_on: sloop\nadds: {rigs: [junk]}", False),
            ("house/ships", "adds: {rigs: [junk]}", True),
            ("house/ships", "based_on: sloop\nadds: speed\nremoves: fear\nwithdrawn: 1850", True),
        ],
    )
    def test_they_agree_with_check(self, game, place, text, good):
        path = game.write(file := f"catalog/{place}/new.yaml", f"name: New\n{text}\n")
        result = CliRunner().invoke(
            check_jsonschema, ["--schemafile", str(self.schema_of(game, file)), str(path)]
        )
        assert (result.exit_code == 0) == (game.problems() == []) == good

    def test_a_packs_fields_have_a_file_of_their_own(self, game):
        schema = self.schema_of(game, "catalog/house/gear/a.yaml")
        assert schema == game.root / ".vscode/schemas/house/gear.schema.json"
        offered = json.loads(schema.read_text())["properties"]
        assert ("rarity" in offered, "traits" in offered["adds"]["properties"]) == (True, True)


class TestNew:
    def test_every_entry_of_a_base_starts_an_amendment_that_changes_nothing(self, game):
        game.game("ours", extends="house")
        before = game.load().entries
        for id in before:
            assert game.run("new", f"ours/{id.split('/')[1]}", id.split("/")[2]).exit_code == 0
        after = game.load()
        assert after.problems == []
        assert {id: e.fields for id, e in after.entries.items()} == {id: e.fields for id, e in before.items()}

    def test_it_shows_the_present_values_and_is_filled_in_as_it_says(self, game):
        game.run("new", "house/gear", "Glow Rod")
        file = "catalog/house/gear/glow-rod.yaml"
        assert "\n# | price: 25 gp\n#price:\n" in game.read(file)
        for line in ("price: 9 gp", "rarity: rare", "adds: {notes: [hums]}", "removes: [size]"):
            game.edit(file, f"\n#{line.partition(' ')[0]}", f"\n{line}")
        rod = fields(game, "example/gear/glow-rod")
        assert [rod.get(key) for key in ("price", "rarity", "notes", "size")] == [
            "9 gp",
            "rare",
            ["hums"],
            None,
        ]

    @pytest.mark.parametrize("name", ["spear", "lamp"])
    def test_a_second_amendment_is_refused(self, game, name):
        (game.root / f"catalog/house/gear/{name}.yaml").rename(game.root / "catalog/house/gear/other.yaml")
        before, result = snapshot(game.root), game.run("new", "house/gear", name)
        assert ("other.yaml already exists" in result.stderr, snapshot(game.root)) == (True, before)

    def test_a_modifier_is_filled_in_as_it_says(self, game):
        game.run("new", "house/modifiers", "Dear")
        game.edit(file := "catalog/house/modifiers/dear.yaml", "\nfor:", "\nfor: gear")
        game.edit(file, "#takes:", "takes: integer")
        game.edit(file, "#sets:", "sets:\n  price: price * value")
        game.run("new", "house/gear", "Silk")
        game.edit(file := "catalog/house/gear/silk.yaml", "#based_on:", "based_on: rope")
        game.edit(file, "#with:", "with: [dear (3)]")
        assert fields(game, "house/gear/silk")["price"] == "3 gp"
