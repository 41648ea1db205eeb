import json
import re
from types import SimpleNamespace

import pytest
from ruamel.yaml import YAML

from gearbook.tools.init import starting
from gearbook.tools.init.starting import STARTER
from scratch import REPO, Project


def started(project, *options, folder="rules"):
    result = project.run("init", folder, *options)
    assert result.exit_code == 0, result.output
    return Project(project.root / folder)


def install_steps(project):
    workflows = (
        YAML(typ="safe").load(project.read(f".github/workflows/{n}.yml")) for n in ("review", "publish")
    )
    jobs = (job for workflow in workflows for job in workflow["jobs"].values())
    return [step for job in jobs for step in job["steps"] if step.get("id") == "install"]


def test_a_new_repository_is_whole_and_clean(project):
    new = started(project, folder="deep/My Game")
    assert new.run("check", "--strict").exit_code == 0
    assert "up to date" in new.run("editor").stdout
    assert new.read("mkdocs.yml").startswith("site_name: My Game\n")
    assert "/build/" in new.read(".gitignore")
    new.edit("catalog/example/gear/iron-spear.yaml", "[heavy]", "[heavy, light]")  # as its README suggests
    assert [problem["rule"] for problem in new.problems()] == ["excluded-pair"]


def test_house_rules_work_as_their_readme_says(project):
    new = started(project, "--extends", "metaforce-house", folder="metaforce")
    file, text = re.search(r"`(\S+)`:\n\n```yaml\n(.*?)```", new.read("README.md"), re.S).groups()
    new.write(file, text)
    assert new.run("check", "--strict").exit_code == 0
    assert new.json("show", text.split()[1])["origins"]["summary"] == "metaforce-table"
    assert not (new.root / "catalog/example").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["full"], "full is not empty: it has .keep"),
        (["full/.keep"], "is a file"),
        (["new", "--extends", "metaforse"], "did you mean `metaforce`?"),
    ],
)
def test_a_refusal_writes_nothing(project, arguments, words):
    project.write("full/.keep", "")
    before = sorted(project.root.rglob("*"))
    result = project.run("init", *arguments)
    assert (result.exit_code, sorted(project.root.rglob("*"))) == (2, before)
    assert words in result.stderr


@pytest.mark.parametrize(
    ("record", "default"),
    [
        ({"url": "https://me:secret@example.org/g.git"}, " || 'git+https://example.org/g.git@abc123'"),
        ({"url": "file:///home/me/gearbook"}, ""),
        ({"url": "https://example.org/'}}"}, ""),
        (None, ""),
    ],
)
def test_workflows_install_from_an_address_and_never_by_name(project, monkeypatch, record, default):
    text = record and json.dumps(record | {"vcs_info": {"vcs": "git", "commit_id": "abc123"}})
    monkeypatch.setattr(
        starting.metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: text)
    )
    steps = install_steps(started(project))
    assert [step["env"]["GEARBOOK_SOURCE"] for step in steps] == [
        f"${{{{ vars.GEARBOOK_SOURCE{default} }}}}"
    ] * 2
    assert all(step["run"].endswith('fi\npython -m pip install "$GEARBOOK_SOURCE"\n') for step in steps)


@pytest.mark.parametrize("name", ["review.yml", "publish.yml"])
def test_the_workflows_are_our_own_but_for_how_they_install(name):
    ours = (REPO / ".github/workflows" / name).read_text(encoding="utf-8")
    before, after = (STARTER / "repository" / name).read_text(encoding="utf-8").split("@INSTALL@")
    assert ours.startswith(before)
    assert ours.endswith(after)
