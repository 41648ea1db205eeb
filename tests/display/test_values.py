"""One value reads the same wherever it is shown."""

import os
import re
import subprocess
import sys
from html import unescape

import pytest

from gearbook.core.schema.shapes import Shape
from gearbook.display.values import format_value
from gearbook_site.builder import plan
from gearbook_site.settings import Settings
from repository import commit
from scratch import Project

FIELDS = {
    "drag": {"type": "integer", "x-unit": "%"},
    "odds": {"type": "number", "x-percent": True},
    "edge": {"type": "integer", "x-signed": True, "x-unit": "ft"},
    "grip": {"enum": ["one", "two"], "x-labels": {"two": "In both hands"}},
    "sharp": {"type": "boolean"},
    "goes_with": {"type": "string", "x-ref": "gear"},
    "effect": {
        "type": "object",
        "x-sentence": "{does} by {by}",
        "properties": {"does": {"enum": ["slows"]}, "by": {"type": "integer"}},
    },
}
BEFORE = "drag: 1\nodds: 0.5\nedge: 0\ngrip: one\nsharp: false\neffect: {does: slows, by: 1}\n"
AFTER = (
    "drag: -2\nodds: -0.03\nedge: 5\ngrip: two\nsharp: true\ngoes_with: oil\neffect: {does: slows, by: 4}\n"
)
WORDS = {
    "Drag": "−2%",
    "Odds": "−3%",
    "Edge": "+5 ft",
    "Grip": "In both hands",
    "Sharp": "Yes",
    "Goes with": "Whale Oil",
    "Effect": "Slows by 4",
}
QUESTION = """
    name: Pull
    inputs: {load: {type: integer}}
    answers:
      drag: {value: 0 - load, unit: "%"}
      grip: {value: "'two'", labels: {two: In both hands}}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("project"))
    project.game(gear={"type": "object", "properties": FIELDS})
    project.write("catalog/trial/gear/oil.yaml", "name: Whale Oil\n")
    project.write("catalog/trial/gear/pike.yaml", f"name: Pike\n{BEFORE}")
    project.write("catalog/trial/questions/pull.yaml", QUESTION)
    commit(project.root)
    project.write("catalog/trial/gear/pike.yaml", f"name: Pike\n{AFTER}")
    return project


def labelled(printed):
    return dict(re.findall(r"(?m)^  (\S.*?)  +(.*)$", printed))


def test_in_show(project):
    assert labelled(project.run("show", "trial/gear/pike").stdout) == WORDS


def test_in_ask(project):
    answer = labelled(project.run("ask", "trial/pull", "load=2").stdout)
    assert answer == {label: WORDS[label] for label in ("Drag", "Grip")}


def test_in_diff(project):
    told = project.run("diff", "HEAD").stdout
    assert dict(re.findall(rf"({'|'.join(WORDS)}) .*? → “?([^,”\n]*)", told)) == WORDS
    assert "Effect “Slows by 1” → “Slows by 4”" in told


def test_in_an_export(project, tmp_path):
    project.run("export", "--format", "markdown", "--output", tmp_path)
    note = (tmp_path / "Trial/Gear/Pike.md").read_text("utf-8")
    without_links = re.sub(r"\[\[.*?\|(.*?)\]\]", r"\1", note)
    _heading, _line, *rows = re.findall(r"(?m)^\| (.*) \| (.*) \|$", without_links)
    assert dict(rows) == WORDS


def test_on_a_page(project):
    page = plan(project.load(), Settings())["trial/gear/pike/index.html"].decode()
    stats = re.findall(r"<dt data-stat=.*?>(.*?)</dt><dd>(.*?)</dd>", page, re.S)
    assert {label: unescape(re.sub("<.*?>", "", value)).strip() for label, value in stats} == WORDS


def test_json_keeps_the_raw_values(project):
    assert project.json("show", "trial/gear/pike")["fields"]["drag"] == -2
    [change] = project.json("diff", "HEAD")["changes"]
    after = {tuple(each["path"]): each["after"] for each in change["fields"]}
    assert (after["drag",], after["grip",], after["effect", "by"]) == (-2, "two", 4)


def test_a_terminal_whose_encoding_lacks_the_minus_sign(project):
    command = [sys.executable, "-m", "gearbook", "-C", project.root, "show", "trial/gear/pike"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (done.returncode, done.stderr, labelled(done.stdout.decode())["Drag"]) == (0, b"", "−2%")


@pytest.mark.parametrize(
    ("raw", "schema", "words"),
    [
        (0, {"x-signed": True}, "0"),
        (1 / 3, {}, "0.3333"),
        (0.0001, {"x-percent": True}, "under 0.1%"),
        (True, {"x-labels": {"true": "Loaded"}}, "Loaded"),
        ("d6", {"enum": ["d6"]}, "d6"),
        ("well-made", {}, "well-made"),
        (None, {}, "None"),
    ],
)
def test_a_plain_value(raw, schema, words):
    assert format_value(raw, Shape([schema])) == words
