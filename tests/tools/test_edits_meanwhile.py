"""Every command that writes, against a file that someone saves while it runs."""

import pytest

from gearbook.tools.files import writer
from repository import GEAR, snapshot, start
from scratch import Project

ROPE, NET, SCOUT = f"{GEAR}/rope.yaml", f"{GEAR}/net.yaml", "catalog/example/kits/scout.yaml"
FILES = {
    "sheet.csv": "Name,Weight\nRope,7\nNet,2\n",
    "proposal.yaml": "propose: example/gear/rope\nsets: {size: small}\n",
    "out.csv": "old\n",
    f"{GEAR}/club.yaml": "name: Club\nsize: Small\n",
    ".vscode/settings.json": "{}\n",
}


def saved_meanwhile(monkeypatch, project, file):
    """As late as can be: the command has read all that it needs, and is writing its first copy."""
    real, path = writer._write, project.root / file
    edited = (path.read_bytes() if path.exists() else b"") + b"# my note\n"

    def write(*arguments):
        project.write(file, edited)
        real(*arguments)

    monkeypatch.setattr(writer, "_write", write)
    return edited


def files(project):
    return {file: content for file, content in snapshot(project.root).items() if content is not False}


def loses_nothing(monkeypatch, project, command, file):
    before, edited = files(project), saved_meanwhile(monkeypatch, project, file)
    result = project.run(*command.split())
    assert result.exit_code == 2
    assert f"{file} was changed while this command ran, so nothing was changed; try again" in result.stderr
    assert files(project) == before | {file: edited}


@pytest.mark.parametrize(
    ("command", "file"),
    [
        ("import sheet.csv example/gear --force", ROPE),
        ("import sheet.csv example/gear --force", NET),
        ("rename example/gear/rope cord", ROPE),
        ("rename example/gear/rope cord", f"{GEAR}/delvers-kit.yaml"),
        ("check --fix", f"{GEAR}/club.yaml"),
        ("apply proposal.yaml", ROPE),
        ("new example/gear Net", NET),
        ("editor", ".vscode/settings.json"),
        ("export example/gear --format csv --output out.csv --force", "out.csv"),
        ("export example/gear --format csv --output new.csv", "new.csv"),
    ],
)
def test_the_edit_stays_and_nothing_else_changes(project, monkeypatch, command, file):
    start(project)
    for name, text in FILES.items():
        project.write(name, text)
    loses_nothing(monkeypatch, project, command, file)


def test_update(project, monkeypatch):
    theirs = start(Project(project.root / "theirs"))
    project.run("init", "ours", "--extends", "theirs")
    theirs.edit(ROPE, "name: Rope", "name: Hemp Rope")
    loses_nothing(monkeypatch, Project(project.root / "ours"), "update", ROPE)


def test_init(project, monkeypatch):
    (folder := Project(project.root / "new")).root.joinpath("catalog").rmdir()
    loses_nothing(monkeypatch, folder, "init .", "mkdocs.yml")


def test_an_edit_to_a_file_that_it_does_not_write_is_no_hindrance(project, monkeypatch):
    edited = saved_meanwhile(monkeypatch, start(project), SCOUT)
    assert project.run("new", "example/gear", "Net").exit_code == 0
    assert project.read(SCOUT) == edited.decode()


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_replaces_other_contents_only_by_force(project, form):
    export = ("export", "example/gear", "--format", form, "--output", f"gear.{form}")
    start(project).write(f"gear.{form}", "my own words\n")
    result = project.run(*export)
    assert (result.exit_code, "--force" in result.stderr) == (2, True)
    assert project.read(f"gear.{form}") == "my own words\n"
    assert [project.run(*export, *force).exit_code for force in (["--force"], [])] == [0, 0]
    assert "Rope" in project.read(f"gear.{form}")
