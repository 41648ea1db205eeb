import re
import shutil

import pytest

from gearbook.tools.explain.rules import built_in
from gearbook.tools.init.new_project import STARTER
from pictured import at_home, picture

HEADER = re.compile(r"^# ([\w-]+/[^\n]*?\.(?:ya?ml|json|txt|png|jpg))(?: -> (\S+))?\n", re.M)


def set_up(project, example):
    shutil.copytree(STARTER, project.root, dirs_exist_ok=True)
    first, *rest = HEADER.split(example)
    files = list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
    if first:
        files.append(("example/gear/sample.yaml", None, first))
    for path, link, text in files:
        path = path if path.startswith("schemas/") else f"catalog/{path}"
        data = re.sub(r"<U\+(\w+)>", lambda found: chr(int(found[1], 16)), text).encode()
        if link:
            (project.root / path).symlink_to(link)
        elif text == "<a photo with a position>\n":
            project.write(path, picture("JPEG", exif=at_home()))
        else:
            project.write(path, re.sub(rb"<0x(\w\w)>", lambda found: bytes([int(found[1], 16)]), data))


@pytest.mark.parametrize("explanation", [*built_in()], ids=lambda each: each.rule)
class TestExamples:
    def test_the_failing_example_breaks_this_rule_and_no_other(self, project, explanation):
        set_up(project, explanation.fails)
        assert [(p["rule"], p["severity"]) for p in project.problems()] == [
            (explanation.rule, explanation.severity)
        ]

    def test_the_passing_example_passes(self, project, explanation):
        set_up(project, explanation.passes)
        assert project.problems() == []


def test_explain_prints_the_reason_and_both_examples(project):
    output = project.run("explain", "repeated-field").stdout
    assert "A field is set twice." in output
    assert "Fails:\n    name: Cord\n    weight: 2\n    weight: 3\n\nPasses:\n    name: Cord\n" in output


def test_explain_offers_the_nearest_rule(project):
    result = project.run("explain", "repeted-field")
    assert (result.exit_code, "did you mean `repeated-field`?" in result.stderr) == (2, True)


def test_a_shipped_games_check_is_explained_in_a_project_without_that_game(project):
    output = project.run("explain", "deflection-over-cap").stdout
    assert "deflection-over-cap (error, in metaforce/armor)" in output
    assert "Fails:\n    name: Padded Coat" in output


@pytest.fixture
def ships(project):
    mast = {
        "type": "object",
        "required": ["height"],
        "properties": {"height": {"type": "number", "x-unit": "ft"}},
    }
    fields = {
        "rig": {"title": "Sail plan", "description": "How it is rigged. " * 9, "enum": ["sloop", "no"]},
        "crew": {"type": "integer", "minimum": 1, "exclusiveMaximum": 99, "default": 4},
        "draught": {"anyOf": [{"type": "integer"}, {"const": "varies"}]},
        "masts": {"type": "array", "items": mast},
    }
    project.game("fleet", ships={"title": "Ships", "required": ["rig"], "properties": fields})
    project.write(
        "catalog/fleet/derived/watch.yaml", "name: Watch\nsummary: Half.\nfor: ships\nvalue: crew / 2\n"
    )
    project.write(
        "catalog/fleet/checks/crowded.yaml",
        "name: Too many\nfor: ships\nwhen: crew > 50\nmessage: too many\n",
    )
    project.game(
        "navy",
        extends="fleet",
        ships={"properties": {"guns": {"type": "integer"}, "rig": {"enum": ["brig"]}}},
    )
    return project


@pytest.mark.parametrize("name", ["fleet/ships", "catalog/fleet/ships/", "schemas/fleet/ships.schema.json"])
def test_a_kind_is_explained_with_its_fields_stats_and_checks(ships, name):
    output = ships.run("explain", name).stdout
    for part in (
        "rig  Sail plan · required\n    How it is rigged.",
        'Write one of sloop, "no".',
        "crew  optional\n    Write a whole number from 1 below 99.\n    Default: 4\n",
        "Write a whole number, or one of varies.",
        "    masts[].height  required\n        Write a number, in ft.",
        "  watch  Watch\n      Half.",
        "  crowded  error\n      Too many.",
    ):
        assert part in output
    assert "guns" not in output
    assert max(map(len, output.splitlines())) < 80


def test_a_packs_kind_has_its_added_fields_and_a_built_in_kind_its_own(ships):
    assert re.search(
        '"no", brig.*guns  optional · added by navy', ships.run("explain", "navy/ships").stdout, re.S
    )
    assert "Write a formula." in ships.run("explain", "fleet/derived").stdout
    assert "crowded (error, in fleet/ships)" in ships.run("explain", "fleet/checks/crowded").stdout


@pytest.mark.parametrize(
    ("name", "help"),
    [
        ("fleet/shps", "did you mean `fleet/ships`?"),
        ("fleet/crowdd", "did you mean `fleet/crowded`?"),
        ("flet/ships", "did you mean `fleet`?"),
        ("fleet", "use `fleet/ships`, "),
        ("ships", "use `fleet/ships` or `navy/ships`"),
    ],
)
def test_a_slip_gets_the_nearest_name(ships, name, help):
    result = ships.run("explain", name)
    assert (result.exit_code, help in result.stderr) == (2, True)


def test_a_broken_schema_is_told_as_that(ships):
    ships.write("schemas/fleet/ships.schema.json", "{")
    result = ships.run("explain", "fleet/ships")
    assert (result.exit_code, "has a mistake; run `gearbook check`" in result.stderr) == (1, True)


def test_check_points_to_the_fields_of_a_kind(ships):
    ships.write("catalog/fleet/ships/gull.yaml", "name: Gull\n")
    assert "`gearbook explain fleet/ships` lists that kind's fields." in ships.run("check").stdout
