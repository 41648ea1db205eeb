"""`gearbook migrate`, and every other road into a project that needs it."""

import hashlib
import json

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from gearbook.cli.commands.project import migrate
from promises.releases import first_release_copy
from repository import commit, snapshot
from scratch import Project

GAME, DICE = "catalog/grunt/game.yaml", "catalog/grunt/tables/dice.yaml"


@pytest.fixture
def old(tmp_path):
    return first_release_copy(tmp_path / "old", "grunt")


def test_it_writes_the_rules_once(old):
    old.write(GAME, b"# Ours\r\n" + old.read(GAME).replace("\n", "\r\n").encode())
    before, game = snapshot(old.root), old.read(GAME)
    dry = old.run("migrate", "--dry-run")
    assert (dry.exit_code, snapshot(old.root)) == (0, before)
    said = old.run("migrate").stdout.splitlines()
    assert said == [
        "Grunt gets its rules as files in catalog/grunt/: 1 check, 6 derived stats, 11 questions, 3 charts.",
        "  Its game.yaml gets `unofficial: true`, so that the site still says so.",
        "Wrote 22 files. Commit the change, and have any workflows install this Gearbook too.",
    ]
    assert dry.stdout.splitlines() == [
        *said[:2],
        "Nothing was written. Without --dry-run, this writes 22 files.",
    ]
    after = snapshot(old.root)
    assert [file for file in before if after[file] != before[file]] == [GAME]
    assert (old.read(GAME), old.problems()) == (f"{game}unofficial: true\r\n", [])
    again = old.run("migrate")
    assert (again.exit_code, "nothing to migrate" in again.stdout, snapshot(old.root)) == (0, True, after)


@pytest.mark.parametrize("file", [GAME, "catalog/grunt/questions/odds.yaml"])
def test_a_file_that_is_saved_meanwhile_stops_it(old, monkeypatch, file):
    def plan_and_save(catalog, plan=migrate.plan):
        planned = plan(catalog)
        old.write(file, "name: Mine\n")
        saved.update(snapshot(old.root))
        return planned

    saved = {}
    monkeypatch.setattr(migrate, "plan", plan_and_save)
    result = old.run("migrate")
    assert (result.exit_code, f"{file} was changed while this command ran" in result.stderr) == (2, True)
    assert snapshot(old.root) == saved


def test_every_command_stops_and_names_it(old):
    old.write("sheet.csv", "name,action\nAxe,body\n")
    old.write("proposal.txt", "propose: grunt-house/equipment/axe\nsets: {name: Axe}\n")
    commit(old.root)
    before = snapshot(old.root / "catalog")
    for command in (
        "check",
        f"check {DICE}",
        "check catalog/grunt-house",
        "check --format github",
        "hook",
        f"hook {DICE}",
        "ask",
        "ask grunt/fatigue",
        "show grunt/tables/dice",
        "diff HEAD",
        "export",
        "build",
        "import sheet.csv grunt-house/equipment",
        "rename grunt/tables/dice bones",
        "apply proposal.txt",
        "new grunt/derived Heft",
        "editor",
        "explain",
    ):
        result = old.run(*command.split())
        assert (result.exit_code, "`gearbook migrate`" in result.output) == (1, True), command
    assert snapshot(old.root / "catalog") == before
    assert "is from an earlier release" in old.run("explain", "needs-migration").stdout


def test_programs_are_told_too(old, caplog):
    assert [(problem["rule"], problem["file"]) for problem in old.problems()] == [("needs-migration", GAME)]
    assert old.run("check", "--format", "github").stdout.startswith("::error file=")
    catalog = old.load()
    assert [problem.rule for problem in catalog.problems] == ["needs-migration"]
    with pytest.raises(LookupError, match="gearbook migrate"):
        catalog.ask("grunt/fatigue")
    settings = old.write("mkdocs.yml", "site_name: Old\ndocs_dir: catalog\nplugins: [gearbook]\n")
    with pytest.raises(Abort):
        build(load_config(str(settings)))
    assert "run `gearbook migrate`" in caplog.text


def test_a_diff_across_the_migration_has_only_real_changes(old):
    commit(old.root)
    old.run("migrate")
    assert old.json("diff", "HEAD")["changes"] == []
    old.edit(DICE, "name: ", "name: Our ")
    assert [change["id"] for change in old.json("diff", "HEAD")["changes"]] == ["grunt/tables/dice"]


def test_a_repository_from_before_formulas_is_copied_migrated(old):
    before = snapshot(old.root)
    assert Project(old.root.parent / "new").run("init", "../ours", "--extends", "../old").exit_code == 0
    ours = Project(old.root.parent / "ours")
    assert (ours.problems(), snapshot(old.root)) == ([], before)
    assert "up to date" in ours.run("update").stdout
    old.run("migrate")
    assert "up to date" in ours.run("update").stdout


@pytest.fixture
def copied(old):
    """House rules with a copy of `old` that is from before formulas too."""
    assert Project(old.root.parent / "new").run("init", "../ours", "--extends", "../old").exit_code == 0
    ours = Project(old.root.parent / "ours")
    record = json.loads(ours.read("copied.json"))
    for file in list(record["files"]):
        if not (old.root / file).exists():
            (ours.root / file).unlink()
            del record["files"][file]
    ours.write(GAME, old.read(GAME).encode())
    record["files"][GAME] = hashlib.sha256(old.read(GAME).encode()).hexdigest()[:16]
    ours.write("copied.json", record)
    assert [problem["rule"] for problem in ours.problems()] == ["needs-migration"]
    return ours


def test_an_update_migrates_a_copy(copied):
    assert (copied.run("update").exit_code, copied.problems()) == (0, [])


def test_what_it_wrote_does_not_stand_in_the_way_of_an_update(old, copied):
    odds = "catalog/grunt/questions/odds.yaml"
    copied.run("migrate")
    old.run("migrate")
    old.edit(GAME, "name: Grunt", "name: Grunt Again")
    old.edit(odds, "What is the chance", "How likely is it")
    result = copied.run("update")
    assert (result.exit_code, result.stderr) == (0, "")
    assert [copied.read(file) for file in (GAME, odds)] == [old.read(file) for file in (GAME, odds)]


def test_an_update_keeps_what_was_fitted_to_the_users_changes(copied):
    copied.edit(GAME, "name: Grunt", "name: Our Grunt")
    for file in ("catalog/grunt/tables/archery.yaml", "schemas/grunt/tables/archery.schema.json"):
        copied.write(file, copied.read(file).replace("uses", "takes").encode())
    assert "questions/archery: the table `archery` has no column `uses`" in copied.run("migrate").stdout
    before = snapshot(copied.root / "catalog")
    assert (copied.run("update").exit_code, snapshot(copied.root / "catalog")) == (0, before)
