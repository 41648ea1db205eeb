import os
import sys

import pytest

from repository import snapshot


@pytest.fixture
def project(project):
    held = {"type": "array", "items": {"type": "string", "x-ref": "gear", "x-counts": True}}
    gear = {"properties": {"weight": {"type": "number"}, "contents": held}}
    project.game(more="authors: Ann\n", gear=gear)
    project.game("house", extends="trial")
    project.game("other", gear=gear)
    project.write("catalog/trial/gear/rope.yaml", "weight: 2\nname: Rope\n")
    project.write("catalog/trial/gear/kit.yaml", "name: Kit\ncontents: [rope (2)]\n")
    project.write("catalog/house/gear/rope.yaml", "amends: trial/gear/rope\nweight: 3\n")
    project.write("catalog/other/gear/épée.yaml", "name: Épée\nsummary: =1+1\n")
    return project


def test_json_is_resolved_credited_and_in_order(project):
    exported = project.json("export", "trial/gear")
    assert exported["format"] == 1
    assert [game["id"] for game in exported["games"]] == ["house", "trial"]
    assert exported["games"][1] == {"id": "trial", "authors": ["Ann"], "license": "CC0-1.0", "name": "Trial"}
    kit, rope = exported["entries"]
    assert kit["derived"] == {"total_weight": 6}
    assert list(rope["fields"].items()) == [("name", "Rope"), ("weight", 3)]
    assert rope["origins"] == {"name": "trial", "weight": "house"}


def test_the_scope_narrows_it(project):
    assert len(project.json("export")["entries"]) == 3
    assert [entry["id"] for entry in project.json("export", "house")["entries"]] == ["trial/gear/rope"]
    assert project.json("export", "trial", "--source-only")["entries"][1]["fields"]["weight"] == 2


def test_csv_is_the_files_as_written_and_opens_safely(project):
    """The stamps must stay as they are, since sheets outlive a release."""
    assert project.run("export", "trial/gear", "--format", "csv").stdout_bytes == (
        b"name,weight,contents,[stamp]\r\n"
        b"Kit,,rope (2),s-dccf-83bb11-d3f87cc3b6\r\n"
        b"Rope,2,,s-dccf-195edf-499fc5cee8\r\n"
    )
    assert project.run("export", "other/gear", "--format", "csv").stdout_bytes == (
        "name,summary,[stamp]\r\nÉpée,'=1+1,s-f8a9-2039c5-b7918868fe\r\n".encode("utf-8-sig")
    )


@pytest.mark.parametrize("form", ["json", "csv"])
def test_a_mistake_stops_only_the_export_that_would_lack_something(project, form):
    project.edit("catalog/trial/gear/rope.yaml", "2", "heavy")
    result = project.run("export", "trial/gear", "--format", form)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "catalog/trial/gear/rope.yaml:1:9" in result.stderr
    assert project.run("export", "other/gear", "--format", form).exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["trail"], "mean `trial`?"),
        (["trial/gears"], "mean `gear`?"),
        (["trial", "--format", "csv"], "one kind"),
    ],
)
def test_a_wrong_scope_is_refused(project, arguments, words):
    result = project.run("export", *arguments)
    assert (result.exit_code, words in result.stderr) == (2, True)


@pytest.mark.parametrize("form", ["json", "csv"])
def test_output_saves_the_same_bytes_over_an_earlier_export(project, form):
    path, export = project.write(f"out/gear.{form}", "earlier"), ["export", "other/gear", "--format", form]
    result = project.run(*export, "--output", f"out/gear.{form}", "--force")
    assert (result.exit_code, result.stdout, result.stderr) == (0, "", f"Wrote out/gear.{form}.\n")
    assert path.read_bytes() == project.run(*export).stdout_bytes


def refused(project, output):
    before, result = snapshot(project.root), project.run("export", "trial", "--output", output)
    assert (result.exit_code, snapshot(project.root)) == (2, before)
    return result.stderr


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("catalog/trial/gear/rope.yaml", "is in catalog/ or schemas/"),
        ("catalog/../schemas/trial/new.json", "is in catalog/ or schemas/"),
        ("mkdocs.yml", "is not a name for JSON"),
        ("Gear.XLSX", "is not a name for JSON"),
        ("gear.csv", "add `--format csv`"),
        ("catalog", "is a folder"),
        ("", "is a folder"),
        ("out/", "is a folder"),
        ("absent/gear.json", "a folder that does not exist"),
    ],
)
def test_a_slip_in_output_replaces_nothing(project, output, words):
    assert words in refused(project, output)


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize(("link", "words"), [(os.symlink, "is in catalog/"), (os.link, "is a hard link")])
def test_nor_does_a_link_to_a_schema(project, link, words):
    link(project.root / "schemas/trial/gear.schema.json", project.root / "gear.json")
    assert words in refused(project, "gear.json")
