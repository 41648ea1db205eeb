"""The pre-commit hook's own line, run where pre-commit runs it: at the repository's root."""

import os
import shlex

import pytest
from click.testing import CliRunner
from ruamel.yaml import YAML

from gearbook.cli.main import cli
from repository import GEAR, commit, start
from scratch import REPO, Project

[HOOK] = YAML(typ="safe").load(REPO / ".pre-commit-hooks.yaml")


@pytest.fixture(autouse=True)
def _no_other_repository(monkeypatch):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)


def hook(repository, *arguments):
    return CliRunner().invoke(cli, ["-C", str(repository), *shlex.split(HOOK["entry"])[1:], *arguments])


@pytest.fixture
def projects(tmp_path):
    made = [start(Project(tmp_path / folder)) for folder in ("games/our [rules]", "more")]
    commit(tmp_path)
    return made


def test_every_project_in_a_subfolder_is_checked(projects, tmp_path):
    assert hook(tmp_path).exit_code == 0
    (projects[0].root / GEAR / "rope.yaml").unlink()
    result = hook(tmp_path)
    assert (result.exit_code, result.stderr) == (1, "In games/our [rules]/:\nIn more/:\n")
    assert result.stdout.startswith("error[unknown-reference]")
    assert hook(tmp_path, "more").exit_code == 0


def test_it_takes_the_options_of_check(projects, tmp_path):
    projects[1].write(f"{GEAR}/rope.yaml", 'name: Rope\nweight: "2"\n')
    assert [hook(tmp_path, *each).exit_code for each in ([], ["--strict"], ["--fix"])] == [0, 1, 0]
    assert projects[1].read(f"{GEAR}/rope.yaml") == "name: Rope\nweight: 2\n"


def test_untracked_files_are_named_even_on_a_pass(projects, tmp_path):
    projects[0].write(f"{GEAR}/net.yaml", "name: Net\nweight: 1\n")
    projects[0].write(f"{GEAR}/.DS_Store", "")
    result = hook(tmp_path)
    assert (result.exit_code, HOOK["verbose"]) == (0, True)
    assert "1 file that git does not track" in result.stderr
    assert f"games/our [rules]/{GEAR}/net.yaml" in result.stderr


def test_a_repository_with_no_project_never_passes(tmp_path):
    commit(tmp_path)
    assert hook(tmp_path).exit_code == 2


def test_it_runs_only_where_it_can_stop_a_change():
    assert HOOK["stages"] == ["pre-commit", "pre-merge-commit", "pre-push", "manual"]
