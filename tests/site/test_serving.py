import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from mkdocs.livereload import LiveReloadServer

from gearbook_site.serve.server import watch_project
from previews import GEARBOOK, MKDOCS, MKDOCS_YML, serving

ROPE = "catalog/example/gear/rope.yaml"
PAGE = "/example/gear/rope/"


def mkdocs(project, *args):
    command = [sys.executable, "-m", "mkdocs", *args]
    return subprocess.run(command, cwd=project.root, capture_output=True, encoding="utf-8", errors="replace")


@pytest.fixture
def with_mkdocs(starter):
    starter.write("mkdocs.yml", f"{MKDOCS_YML}docs_dir: docs\n")
    starter.write("docs/ours.md", "# Ours\n")
    return starter


@pytest.mark.parametrize("command", [GEARBOOK, MKDOCS])
def test_a_server_rebuilds_on_each_edit_and_outlives_mistakes(with_mkdocs, command):
    project = with_mkdocs
    project.edit(ROPE, "weight: 10", "weight: some")
    with serving(project, command) as server:
        assert f"{ROPE}:4:9" in server.wait_for(PAGE, "The site cannot be built yet")
        project.edit(ROPE, "weight: some", "weight: 11")
        assert "livereload" in server.wait_for(PAGE, "11 lb")
        project.edit(ROPE, "weight: 11", "weight: <b>lots")
        page = server.wait_for(PAGE, "This is the last good version")
        assert ("11 lb" in page, "weight: &lt;b&gt;lots" in page) == (True, True)
        project.edit(ROPE, "weight: <b>lots", "weight: 12")
        assert "last good version" not in server.wait_for(PAGE, "12 lb")
    assert f"{ROPE}:4:9" in project.read("log")


@pytest.mark.parametrize("command", [GEARBOOK, MKDOCS])
def test_a_folder_that_is_new_or_made_again_is_watched(with_mkdocs, command):
    project = with_mkdocs
    (project.root / "schemas").rename(project.root / "aside")
    with serving(project, command) as server:
        server.wait_for(PAGE, "The site cannot be built yet")
        (project.root / "aside").rename(project.root / "schemas")
        server.wait_for(PAGE, "10 lb")
        (project.root / "schemas").rename(project.root / "aside")
        server.wait_for(PAGE, "This is the last good version")
        project.edit("aside/example/gear.schema.json", '"lb"', '"stone"')
        (project.root / "aside").rename(project.root / "schemas")
        server.wait_for(PAGE, "10 stone")


def test_new_settings_and_a_new_manual_are_noticed(starter):
    (starter.root / "mkdocs.yml").unlink(missing_ok=True)
    with serving(starter, GEARBOOK) as server:
        server.wait_for(PAGE, "10 lb")
        starter.write("mkdocs.yaml", "docs_dir: docs\n")
        starter.write("docs/ours.md", "# Our Customs\n")
        server.wait_for("/_manual/ours/", "Our Customs")
        starter.write("mkdocs.yaml", "site_name: Thursdays\ndocs_dir: notes/for/players\n")
        server.wait_for(PAGE, "Thursdays")
        starter.write("notes/for/players/snacks.md", "# Who Brings Snacks\n")
        server.wait_for("/_manual/snacks/", "Who Brings Snacks")


def test_only_what_a_site_is_made_from_is_looked_at(starter):
    for file in ("build/site/index.html", ".venv/lib/a.py", "notes/mine/a.md", "notes/shared/deep/a.md"):
        starter.write(file, "x")
    seen = set()

    def scandir(folder):
        seen.add(Path(folder).relative_to(starter.root).as_posix())
        return os.scandir(folder)

    with LiveReloadServer(lambda: None, "127.0.0.1", 0, os.devnull) as server:
        watch_project(server, starter.root, lambda: ["notes/shared", "absent"], scandir)
        server.observer.start()
        server.observer.stop()
        server.observer.join()
    assert seen == {".", "notes", "notes/shared", "notes/shared/deep"}


def test_pages_that_are_made_on_request_are_those_of_a_build(starter):
    starter.run("build", "--out", "ours")
    with serving(starter, GEARBOOK) as server:
        for file in ("_rules/example/calculators.json", "_decks/example/gear.json", "_assets/files.json"):
            assert server.wait_for(f"/{file}", "{") == starter.read(f"ours/{file}")
        assert "format:" not in server.wait_for("/../catalog/example/game.yaml", "There is no such page")


def test_a_busy_port_is_refused(starter):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = starter.run("serve", "--port", port := busy.getsockname()[1])
    assert result.exit_code == 2
    assert f"port {port} is in use; choose another with --port" in result.stderr


def test_plain_mkdocs_builds_the_same_site_and_keeps_it_when_there_are_errors(with_mkdocs):
    project = with_mkdocs
    done = mkdocs(project, "build", "--strict")
    assert done.returncode == 0, done.stderr
    project.run("build", "--out", "ours")
    assert project.read("build/site/_assets/files.json") == project.read("ours/_assets/files.json")
    assert "Ours</h1>" in project.read("build/site/_manual/ours/index.html")
    (project.root / "docs/ours.md").unlink()
    assert mkdocs(project, "build", "--strict").returncode == 0
    assert not (project.root / "build/site/_manual/ours").exists()
    project.edit(ROPE, "weight: 10", "weight: lots")
    done = mkdocs(project, "build")
    assert done.returncode == 1
    assert f"{ROPE}:4:9" in done.stderr
    assert "10 lb" in project.read(f"build/site{PAGE}index.html")
