"""The Apply workflow's own steps, on a scratch repository with a sample event, a remote and a mock `gh`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from repository import commit, git
from scratch import REPO, Project

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the workflows run in bash")

SPEAR = "catalog/example/gear/spear.yaml"
HEAVIER = "propose: example/gear/spear\nsets:\n  weight: 4\nwas:\n  weight: 3\n"
HOSTILE = "$(touch made) `touch made`; ${{ github.token }} @ann fixes #9 ``` <img src=x> ##[error]"
GH = """#!/usr/bin/env python
import json, os, sys
words = sys.argv[1:]
file = words[words.index("--body-file") + 1] if "--body-file" in words else os.devnull
body = sys.stdin.read() if file == "-" else open(file).read()
print(json.dumps({"words": words, "body": body}), file=open(os.environ["GH_CALLS"], "a"))
sys.exit(words[0] == os.environ["GH_FORBIDS"])
"""


@pytest.fixture
def project(project):
    """A repository as `init` starts it."""
    assert project.run("init", "rules", "--from", "https://code.example/gearbook").exit_code == 0
    return Project(project.root / "rules")


def read(project, file):
    return YAML(typ="safe").load(project.read(f".github/{file}"))


def as_issue(project, proposal):
    """What GitHub makes of the issue form, filled in."""
    [box] = (each for each in read(project, "ISSUE_TEMPLATE/proposal.yml")["body"] if each.get("id"))
    return f"### {box['attributes']['label']}\n\n```{box['attributes']['render']}\n{proposal}\n```"


@pytest.fixture
def label(project, tmp_path):
    """Runs each job in a clone of its own, as when a maintainer labels an issue with this body."""

    def run(body, forbids="", between=lambda result: None):
        commit(project.root)
        git(tmp_path, "clone", "--bare", project.root, remote := tmp_path / "remote.git")
        issue = {"number": 12, "title": HOSTILE, "body": body, "user": {"login": "game-master", "id": 77}}
        event = {"action": "labeled", "label": {"name": "apply"}, "issue": issue}
        event["repository"] = {"default_branch": "main"}
        context = {"github": {"event": event, "token": "mock", "repository": "table/rules"}}
        (tmp_path / "event.json").write_text(json.dumps(event))
        (tmp_path / "bin").mkdir()
        (tmp_path / "bin/gh").write_text(GH)
        (tmp_path / "bin/gh").chmod(0o755)
        (calls := tmp_path / "calls").touch()
        variables = {
            "PATH": os.pathsep.join(
                [f"{tmp_path}/bin", str(Path(sys.executable).parent), os.environ["PATH"]]
            ),
            "LANG": "C.UTF-8",
            "GITHUB_EVENT_PATH": f"{tmp_path}/event.json",
            "GITHUB_SERVER_URL": "https://code.example",
            "GITHUB_RUN_NUMBER": "5",
            "GITHUB_RUN_ATTEMPT": "1",
            "RUNNER_TEMP": str(tmp_path),
            "GH_CALLS": str(calls),
            "GH_FORBIDS": forbids,
        }

        def evaluated(expression):
            value = context
            for key in expression.strip("${} ").split("."):
                value = value[key]
            return str(value)

        for name, job in read(project, "workflows/apply.yml")["jobs"].items():
            git(tmp_path, "clone", remote, name)
            [step] = (step for step in job["steps"] if "run" in step and step.get("id") != "install")
            own = {key: evaluated(value) for key, value in step.get("env", {}).items()}
            assert not any("touch" in value for value in own.values())
            command = ["bash", "-e", "-c", step["run"]]
            done = subprocess.run(
                command, cwd=tmp_path / name, env=variables | own, capture_output=True, text=True
            )
            assert "touch made" not in done.stdout + done.stderr
            if name == "try":
                assert done.returncode == 0, done.stderr
                between(tmp_path / "result")
        assert not [*tmp_path.rglob("made")]
        made = [json.loads(line) for line in calls.read_text().splitlines()]
        assert made[0]["words"] == ["issue", "edit", "12", "--remove-label", "apply"]
        return SimpleNamespace(
            status=done.returncode,
            calls={" ".join(call["words"][:2]): call for call in made},
            branches=git(remote, "branch", "--format=%(refname:short)").split(),
            git=lambda *arguments: git(remote, *arguments),
        )

    return run


def outside_code(markdown):
    return "\n".join(token.content for token in MarkdownIt().parse(markdown) if token.type != "code_block")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_proposal_becomes_a_pull_request_by_its_author(project, label, line_end):
    project.write(SPEAR, project.read(SPEAR).replace("\n", line_end).encode())
    done = label(as_issue(project, f"{HEAVIER}why: {json.dumps(HOSTILE)}").replace("\n", line_end))
    assert (done.status, done.branches) == (0, ["main", branch := "proposal/12-5-1"])
    assert done.git("diff", "--numstat", f"main..{branch}") == f"1\t1\t{SPEAR}"
    assert done.git("log", "--format=%an %ae %B", f"main..{branch}") == (
        "game-master 77+game-master@users.noreply.github.com Apply a proposal for example/gear/spear"
    )
    assert done.calls["pr create"]["words"][2:6] == ["--base", "main", "--head", branch]
    body = done.calls["pr create"]["body"]
    assert body.startswith("Proposed by @game-master. Closes #12.")
    assert "Spear: Weight 3 lb → 4 lb\n        ↳ Scout: Total weight" in body
    assert "touch made" in body
    assert "touch" not in outside_code(body)
    assert re.findall(r"[@#]\w[\w-]*", body) == ["@game-master", "#12"]


def test_a_new_entry_in_any_script(project, label):
    done = label(as_issue(project, f"propose: example/gear/копьё\nsets: {{name: {json.dumps(HOSTILE)}}}"))
    assert "Apply a proposal for example/gear/копьё" in done.calls["pr create"]["words"]
    assert HOSTILE in done.git("show", "proposal/12-5-1:catalog/example/gear/копьё.yaml")


@pytest.mark.parametrize(
    ("proposal", "words"),
    [
        (HEAVIER.replace("4", json.dumps(HOSTILE)), "must be a number"),
        (HEAVIER.replace("3", "2"), "now has `weight` as `3`"),
        (HEAVIER.replace("4", "3"), "has this change already"),
        ("propose: ../.github/workflows\nsets: {name: X}", "no game or pack"),
        (f"{HEAVIER}```\n<!--\n```\n{HEAVIER}", "a second proposal"),
    ],
)
def test_or_it_answers_with_the_problems(project, label, proposal, words):
    done = label(as_issue(project, proposal))
    assert (done.status, done.branches, [*done.calls]) == (0, ["main"], ["issue edit", "issue comment"])
    assert words in done.calls["issue comment"]["body"]
    assert re.fullmatch(
        r"\s*Not applied\s+To try again[^\n]*\s*", outside_code(done.calls["issue comment"]["body"])
    )


@pytest.mark.parametrize("body", [None, f"why: a <!--\n{HEAVIER}#-->"])
def test_an_issue_that_the_form_did_not_make(label, body):
    done = label(body)
    assert done.branches == ["main"]
    assert "Proposal form" in done.calls["issue comment"]["body"]


@pytest.mark.parametrize(
    ("file", "words"), [("rag.yaml", "error[never-closed]"), ("spear.yaml", "cannot be read")]
)
def test_a_catalog_that_fails_its_check_gets_no_pull_request(project, label, file, words):
    project.write(f"catalog/example/gear/{file}", "name: [Rag\n")
    done = label(as_issue(project, HEAVIER))
    assert done.branches == ["main"]
    assert words in done.calls["issue comment"]["body"]


def test_where_the_settings_forbid_a_pull_request_it_says_what_to_do(project, label):
    done = label(as_issue(project, HEAVIER), forbids="pr")
    said = done.calls["issue comment"]["body"]
    assert (done.status, done.branches) == (1, ["main", "proposal/12-5-1"])
    assert "(https://code.example/table/rules/compare/main...proposal/12-5-1?expand=1)" in said
    assert "Allow GitHub Actions to create and approve pull requests" in outside_code(said)


@pytest.mark.parametrize("files", [["catalog/example/game.yaml"], ["README.md", SPEAR]])
def test_the_job_that_writes_takes_only_one_entrys_file(project, label, files):
    def tamper(result):
        for file in files:
            project.write(file, "name: X\n")
        (result / "entry.patch").write_text(git(project.root, "diff") + "\n")

    done = label(as_issue(project, HEAVIER), between=tamper)
    assert (done.status, done.branches) == (1, ["main"])


def test_no_author_can_give_the_label(project):
    workflow = read(project, "workflows/apply.yml")
    assert workflow["on"] == {"issues": {"types": ["labeled"]}}
    assert workflow["jobs"]["try"]["if"].startswith("github.event.label.name == 'apply' && ")
    assert (workflow["jobs"]["try"]["permissions"], workflow["jobs"]["answer"]["needs"]) == (
        {"contents": "read"},
        "try",
    )
    form = ".github/ISSUE_TEMPLATE/proposal.yml"
    assert project.read(form) == Project(REPO).read(form)
    for path in (REPO / ".github/ISSUE_TEMPLATE").iterdir():
        assert "apply" not in YAML(typ="safe").load(path).get("labels", ())
