import errno
import os
import signal

import pytest
from ruamel.yaml import YAML

from scratch import REPO, Project

ROPE = "catalog/example/gear/rope.yaml"


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_mkdocs_never_builds_into_the_source_folder():
    assert YAML(typ="safe").load(REPO / "mkdocs.yml")["site_dir"] == "build/site"


def test_a_project_of_only_catalog_and_schemas_builds_with_the_shipped_manual(starter):
    result = Project(starter.root).run("-C", starter.root / "catalog/example", "build")
    assert result.exit_code == 0
    assert f"in {starter.root / 'build/site'}." in result.stdout
    assert "Fifty feet of hemp." in starter.read("build/site/example/gear/rope/index.html")
    assert "<h1" in starter.read("build/site/_manual/site/index.html")


def test_an_empty_catalog_builds(project):
    assert project.run("build").exit_code == 0
    assert "There are no games here yet" in project.read("build/site/index.html")


@pytest.mark.parametrize(
    ("out", "words"),
    [
        ("notes", "is not empty, and Gearbook did not make it"),
        (".", "is not empty, and Gearbook did not make it"),
        ("notes/plans.txt", "is a file, not a folder"),
        ("catalog/site", "cannot go inside catalog/"),
    ],
)
def test_a_folder_that_is_not_ours_is_refused(starter, out, words):
    starter.write("notes/plans.txt", "mine")
    before = contents(starter.root)
    result = starter.run("build", "--out", out)
    assert (result.exit_code, words in result.stderr) == (2, True)
    assert contents(starter.root) == before


def test_a_rebuild_removes_its_own_stale_pages_and_nothing_else(starter):
    starter.run("build")
    starter.write("build/site/CNAME", "rules.example")
    (starter.root / "catalog/example/gear/glow-rod.yaml").unlink()
    assert starter.run("build").exit_code == 0
    assert not (starter.root / "build/site/example/gear/glow-rod").exists()
    assert starter.read("build/site/CNAME") == "rules.example"


def test_a_catalog_with_errors_leaves_the_last_good_site(starter):
    starter.run("build")
    before = contents(starter.root / "build")
    starter.edit(ROPE, "weight: 10", "weight: lots")
    result = starter.run("build")
    assert result.exit_code == 1
    assert f"{ROPE}:4:9" in result.stdout
    assert "the site was not built" in result.stderr
    assert contents(starter.root / "build") == before


def ctrl_c():
    signal.raise_signal(signal.SIGINT)


def full_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("failure", [ctrl_c, full_disk])
def test_a_build_that_stops_half_way_leaves_the_last_good_site(starter, monkeypatch, failure):
    starter.run("build")
    before = contents(starter.root / "build")
    starter.edit(ROPE, "weight: 10", "weight: 11")
    replace, calls = os.replace, []

    def failing(*paths):
        calls.append(paths)
        if len(calls) == 6:
            failure()
        replace(*paths)

    monkeypatch.setattr(os, "replace", failing)
    assert starter.run("build").exit_code == 2
    assert contents(starter.root / "build") == before


def test_the_same_catalog_gives_the_same_site(starter):
    starter.run("build", "--out", "one")
    starter.run("build", "--out", "two")
    assert contents(starter.root / "one") == contents(starter.root / "two")
