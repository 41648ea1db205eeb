"""Nothing that a user wrote is printed as a command to GitHub Actions."""

import json

import pytest

from repository import GEAR, commit, start

NAMES = ["::error::x", "\u2003::stop-commands::x", "a ##[error]x", "a\n::error::x", "a\r::error::x"]


def obeyed(result):
    return [line for line in result.output.splitlines() if line.strip().startswith("::") or "##[" in line]


@pytest.fixture
def named(project, name):
    commit(start(project).root)
    project.write(f"{GEAR}/odd.yaml", f"name: {json.dumps(name)}\nweight: 1\ntext: {json.dumps(name)}\n")
    return project


@pytest.mark.parametrize("name", NAMES)
def test_no_command_prints_one(named, name, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    for command in (
        ["diff", "HEAD"],
        ["diff", "HEAD", "--format", "json"],
        ["diff", "HEAD", "--format", "markdown"],
        ["show", "example/gear/odd"],
        ["export"],
        ["export", "example/gear", "--format", "csv"],
        ["check"],
        ["check", name],
        ["rename", "example/gear/odd", "odder"],
        [name],
    ):
        result = named.run(*command)
        assert (command, bool(result.output), obeyed(result)) == (command, True, [])


@pytest.mark.parametrize("name", ["::error::x ##[y]"])
def test_text_gets_a_space_and_data_reads_back_the_same(named, name):
    assert "  : :error::x ## [y]: added" in named.run("diff", "HEAD").stdout
    assert named.json("show", "example/gear/odd")["fields"]["name"] == name
    assert f'\n"{name}",' in named.run("export", "example/gear", "--format", "csv").stdout
