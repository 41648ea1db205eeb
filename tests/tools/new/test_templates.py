import re

import pytest
from ruamel.yaml import YAML

from gearbook.core.base.problems import Source
from gearbook.core.reading import entry_files
from gearbook.tools.new.entry_template import entry_template
from repository import GEAR, snapshot, start

PART = {
    "type": "object",
    "required": ["die"],
    "properties": {
        "parts": {"type": "array", "items": {"$ref": "#/$defs/part"}},
        "die": {"type": "string", "format": "dice"},
    },
}
SHIPS = {
    "type": "object",
    "required": ["rig", "guns", "hull", "flag"],
    "properties": {
        "rig": {"description": "Its sails\nname: injected", "enum": ["sloop", "no", 3]},
        "guns": {"type": "array", "items": {"$ref": "#/$defs/part"}},
        "hull": {
            "type": "object",
            "required": ["points"],
            "properties": {"points": {"type": "integer", "minimum": 5}, "iron": {"type": "boolean"}},
        },
        "flag": {"type": ["string", "null"]},
        "speed: top": {"type": "number", "examples": [7.5], "x-unit": "knots"},
        "spares": {"type": "array", "items": {"$ref": "#/$defs/part"}},
        "tender": {"$ref": "#"},
        "never": False,
    },
    "$defs": {"part": PART},
}
SLOOP = "catalog/trial/ships/sloop.yaml"


@pytest.fixture
def sloop(project):
    project.game(ships=SHIPS)
    assert project.run("new", "trial/ships", "sloop").exit_code == 0
    return project


def values(value):
    if isinstance(value, dict | list):
        return [
            each for inner in (value.values() if isinstance(value, dict) else value) for each in values(inner)
        ]
    return [] if value is None else [value]


def test_each_field_has_its_description_its_choices_and_an_example(sloop):
    text = sloop.read(SLOOP)
    assert '# Its sails name: injected. Write one of sloop, "no", 3.\nrig:\n' in text
    assert "guns:\n    # Write dice. Example: 2d6+1\n  - die:\n" in text
    assert "hull:\n  # Write a whole number from 5. Example: 6\n  points:\n" in text
    assert '# Write a number, in knots. Example: 7.5\n#"speed: top":\n' in text
    assert "never" not in text


def test_check_points_at_each_line_to_fill_in(sloop):
    lines = sloop.read(SLOOP).splitlines()
    assert [(rule, lines[line - 1].strip()) for rule, line, _ in sloop.found()] == [
        ("missing-field", "name: Sloop"),
        ("empty-value", "rig:"),
        ("empty-value", "- die:"),
        ("empty-value", "points:"),
    ]


def test_filling_it_in_as_it_says_gives_a_clean_entry(sloop):
    for old, new in {
        "\nrig:": "\nrig: sloop",
        "\n  - die:": "\n  - die: d6",
        "\n  points:": "\n  points: 9",
        "\n#  iron:": "\n  iron: true",
        "\n#flag:": "\nflag: black",
        "\n#spares:": "\nspares:",
        "\n#  - die:": "\n  - die: d4",
    }.items():
        sloop.edit(SLOOP, old, new)
    assert sloop.problems() == []
    fields = sloop.json("show", "trial/ships/sloop")["fields"]
    assert (fields["hull"], fields["spares"]) == ({"points": 9, "iron": True}, [{"die": "d4"}])


def test_every_shipped_template_states_only_its_name(shipped):
    schemas = {schema for game in shipped.games.values() for schema in game.schemas.values()}
    assert len(schemas) > 3
    for schema in schemas:
        text = entry_template(schema, "Sample")
        assert values(YAML(typ="safe").load(text)) == ["Sample"], schema.file
        rules = {problem.rule for problem in entry_files.read(Source("", text), "", schema)[1]}
        assert rules <= {"empty-value", "missing-field"}, schema.file
        switched_on = re.sub(r"(?m)^#(?=\w| {2,}\S)", "", text)
        assert values(YAML(typ="safe").load(switched_on)) == ["Sample"], schema.file


def test_fields_of_which_one_is_required_say_so(project):
    either = [{"required": ["oars"]}, {"required": ["masts", "sails"]}]
    project.game(ships={"properties": {"oars": {}, "masts": {}, "sails": {}}, "anyOf": either})
    project.run("new", "trial/ships", "sloop")
    assert "\n# Give oars or masts with sails.\n" in project.read(SLOOP)


def test_a_wordy_schema_keeps_its_descriptions(project):
    fields = {f"stat{number}": {"enum": ["a", "b"], "description": "verbiage " * 40} for number in range(40)}
    project.game(ships={"properties": fields})
    text = entry_template(project.load().games["trial"].schemas["ships"], "Sloop")
    assert text.count("verbiage") == 40 * 40


@pytest.mark.parametrize(
    ("given", "file", "name"),
    [
        (["Miner's Pick"], "miners-pick", "Miner's Pick"),
        (["war-fork"], "war-fork", "War Fork"),
        (["War", "Fork"], "war-fork", "War Fork"),
        (['Trap #9: "Snap"'], "trap-9-snap", 'Trap #9: "Snap"'),
        (["1873"], "1873", "1873"),
        (["../../Épée"], "épée", "../../Épée"),
    ],
)
def test_the_name_is_a_title_or_a_files_name(project, given, file, name):
    result = start(project).run("new", "example/gear", *given)
    assert result.stdout == f"Wrote {GEAR}/{file}.yaml. Fill it in, then run `gearbook check`.\n"
    assert project.problems() == []
    assert project.json("show", f"example/gear/{file}")["fields"] == {"name": name}


@pytest.mark.parametrize(
    ("place", "name", "reason"),
    [
        ("example/gear", "Rope", "rope.yaml already exists"),
        ("example/gear", "Net", "net.YML already exists"),
        ("example/gear", "cord", "`cord` is a former name of example/gear/rope"),
        ("example/gear", "torch", "run `gearbook new house/gear torch`"),
        ("example/gaer", "Bag", "did you mean `gear`?"),
        ("exmaple/gear", "Bag", "did you mean `example`?"),
        ("example", "Bag", "give a kind too"),
        ("example/tables", "Loot", "add schemas/example/tables/loot.schema.json first"),
        ("example/gear", "?!", "no letter or digit"),
        ("example/gear", "Con", "Windows cannot have"),
        ("example/gear", "a\u200bb", "invisible character"),
        ("example/gear", "long " * 60, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_what_cannot_be_started_is_refused_and_nothing_is_overwritten(project, place, name, reason):
    start(project).game("house", extends="example")
    project.write(f"{GEAR}/net.YML", "name: [broken")
    project.edit(f"{GEAR}/rope.yaml", "price", "formerly: [cord]\nprice")
    before, result = snapshot(project.root), project.run("new", place, name)
    assert reason in result.stderr
    assert (result.exit_code, snapshot(project.root)) == (2, before)


def test_a_game_with_a_pack_points_inventions_there(project):
    start(project).game("house", extends="example")
    assert "your own inventions go in house" in project.run("new", "example/gear", "Net").stderr
    assert project.run("new", "house/gear", "Bag").stderr == ""


def test_a_shipped_game_is_added_to_through_a_pack(project):
    project.game("ours", extends="metaforce")
    assert "of your own, use `ours`" in project.run("new", "metaforce/armor", "Coat").stderr
    assert project.run("new", "ours/armor", "Coat").exit_code == 0
    assert "\ntemplate:\n" in project.read("catalog/ours/armor/coat.yaml")


@pytest.mark.parametrize("words", [["Sword -1"], ["Sword", "-1"]])
def test_a_name_with_another_sign_gets_a_file_of_its_own(project, words):
    project.game(gear={"type": "object"})
    project.write("catalog/trial/gear/sword-1.yaml", "name: Sword +1\n")
    assert project.run("new", "trial/gear", *words).exit_code == 0
    assert "name: Sword -1\n" in project.read("catalog/trial/gear/sword-minus-1.yaml")
    assert "sword-minus-1.yaml already exists" in project.run("new", "trial/gear", "sword −1").stderr
    assert "sword-1.yaml already exists" in project.run("new", "trial/gear", "sword +1").stderr
    assert "No such option" in project.run("new", "trial/gear", "Axe", "--force").stderr


def test_in_a_pack_only_the_same_sign_starts_an_amendment(project):
    project.game(gear={"type": "object"})
    project.game("house", extends="trial")
    project.write("catalog/trial/gear/sword-1.yaml", "name: Sword +1\n")
    assert "sword-minus-1.yaml. Fill" in project.run("new", "house/gear", "Sword -1").stdout
    assert "amends trial/gear/sword-1." in project.run("new", "house/gear", "Sword +1").stdout


def test_a_template_is_not_told_to_take_the_file_of_another_sign(project):
    project.game(gear={"type": "object"})
    project.write("catalog/trial/gear/sword-1.yaml", "name: Sword +1\n")
    project.write("catalog/trial/gear/new-entry.yaml", "name: Sword -1\n")
    assert [problem.help for problem in project.load().problems] == ["rename it to `sword-minus-1.yaml`"]
