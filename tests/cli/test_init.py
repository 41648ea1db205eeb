import json
import os
import re
import subprocess
import sys
from importlib import metadata
from urllib.parse import unquote

import pytest
from ruamel.yaml import YAML

from gearbook.tools.init import addresses
from gearbook_site import settings
from repository import commit, git, snapshot
from scratch import REPO, Project

WHEEL = f".github/gearbook-{metadata.version('gearbook')}-py3-none-any.whl"
GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc123"}}


def started(project, *options, folder="rules"):
    result = project.run("init", folder, *options)
    assert result.exit_code == 0, result.output
    return Project(project.root / folder)


def install_steps(project):
    workflows = (
        YAML(typ="safe").load(project.read(f".github/workflows/{n}.yml"))
        for n in ("review", "publish", "apply")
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
        (["new", "--from", "https://me:secret@example.org/g.git"], "has a login in it"),
        (["new", "--from", "https://example.org/g.whl?token=secret"], "a public address"),
        (["new", "--from", "gearbook"], "a public address"),
        (["new", "--from", ""], "a public address"),
        (["new", "--from", "../gearbook"], "a public address"),
        (["new", "--from", "git@example.org:us/g.git"], "a public address"),
        (["new", "--from", "https://example.org/${{github.token}}"], "a public address"),
        (["new", "--from", 'https://example.org/g"$(id)'], "a public address"),
        (["new", "--from", "https://example.org/g\nrun: id"], "a public address"),
    ],
)
def test_a_refusal_writes_nothing(project, arguments, words):
    project.write("full/.keep", "")
    before = sorted(project.root.rglob("*"))
    result = project.run("init", *arguments)
    assert (result.exit_code, sorted(project.root.rglob("*"))) == (2, before)
    assert words in result.stderr
    assert "secret" not in result.output


def test_a_fresh_clone_is_started_and_keeps_all_that_it_had(project):
    had = {"readme.md": b"Ours", "LICENSE": b"MIT", ".gitignore": b"*.log", ".DS_Store": b"\0"}
    for file, content in had.items():
        project.write(f"rules/{file}", content)
    git(project.root / "rules", "init")
    before, result = snapshot(project.root), project.run("init", "rules")
    assert before.items() < snapshot(project.root).items()
    assert "Its GEARBOOK.md says more" in result.stdout
    assert "Add the line /build/" in result.stdout
    assert project.read("rules/GEARBOOK.md").startswith("# Rules\n")
    assert Project(project.root / "rules").problems() == []


def test_a_folder_with_only_git_gets_the_same_as_a_new_one(project):
    git(project.root, "init", "clone/rules")
    files = snapshot(started(project, folder="clone/rules").root)
    assert snapshot(started(project).root).items() < files.items()


def assert_installs_from(new, source):
    assert [(step["env"], step["run"]) for step in install_steps(new)] == [
        ({"GEARBOOK_SOURCE": source}, 'python -m pip install "$GEARBOOK_SOURCE"')
    ] * 3
    assert f'pip install "{source}"' in new.read("README.md")
    assert [f".github/{path.name}" for path in new.root.glob(".github/*.whl")] == [source] * (source == WHEEL)


@pytest.mark.parametrize(
    ("given", "source"),
    [
        ("https://example.org/us/gearbook", "git+https://example.org/us/gearbook"),
        (
            "git+https://example.org/g.git@V1#subdirectory=a",
            "git+https://example.org/g.git@V1#subdirectory=a",
        ),
        ("https://example.org/g/v1.tar.gz", "https://example.org/g/v1.tar.gz"),
    ],
)
def test_workflows_install_from_the_address_that_is_given(project, given, source):
    assert_installs_from(started(project, "--from", given), source)


@pytest.mark.parametrize(
    ("record", "source"),
    [
        ({"url": "https://me:secret@example.org/g.git"} | GIT, "git+https://example.org/g.git@abc123"),
        (
            {"url": "https://example.org/g", "subdirectory": "a"} | GIT,
            "git+https://example.org/g@abc123#subdirectory=a",
        ),
        ({"url": "https://example.org/g.whl", "archive_info": {}}, "https://example.org/g.whl"),
        ({"url": "https://example.org/g.whl?token=secret", "archive_info": {}}, WHEEL),
        ({"url": "file:///home/me/gearbook"} | GIT, WHEEL),
        ({"url": "ssh://git@example.org/g"} | GIT, WHEEL),
        ({"url": "https://example.org/'}}"} | GIT, WHEEL),
        (None, WHEEL),
    ],
)
def test_or_else_from_where_gearbook_came_or_from_a_copy(project, monkeypatch, record, source):
    read_text = metadata.PathDistribution.read_text
    monkeypatch.setattr(
        metadata.PathDistribution,
        "read_text",
        lambda self, name: (
            record and json.dumps(record) if name == "direct_url.json" else read_text(self, name)
        ),
    )
    assert_installs_from(started(project), source)


@pytest.mark.skipif(sys.platform == "win32", reason="the workflows run in bash")
def test_the_workflows_own_lines_install_the_copy_and_build_the_site(project, tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "installed_from", lambda: None)
    new = started(project, "--extends", "twtw")
    commit(new.root)
    new.edit("catalog/rules/rules/at-our-table.yaml", "100", "99")
    commit(new.root)
    git(tmp_path, "clone", new.root, fork := tmp_path / "fork")
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "clean"], check=True)
    variables = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))
    } | {
        "PATH": f"{tmp_path}/clean/bin:{os.environ['PATH']}",
        "GITHUB_STEP_SUMMARY": str(summary := tmp_path / "summary.md"),
        "GEARBOOK_SOURCE": install_steps(new)[0]["env"]["GEARBOOK_SOURCE"],
    }
    steps = YAML(typ="safe").load(new.read(".github/workflows/review.yml"))["jobs"]["catalog"]["steps"]
    for line in [*(step["run"] for step in steps if "run" in step), "../clean/bin/gearbook init ../next"]:
        done = subprocess.run(["bash", "-ec", line], cwd=fork, env=variables, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
    assert "Order 100 → 99" in summary.read_text(encoding="utf-8")
    assert (fork / "build/site/twtw/firearms/henry-rifle/index.html").is_file()
    assert (fork / "build/site/_manual/site/index.html").is_file()
    assert (tmp_path / "next" / WHEEL).read_bytes() == (fork / WHEEL).read_bytes()


@pytest.mark.parametrize("name", ["review.yml", "publish.yml", "apply.yml"])
def test_the_workflows_are_our_own_but_for_how_they_install(project, name):
    def without_installing(text):
        text, count = re.subn(r"(?s)      - uses: actions/setup-python.*?pip install [^\n]*", "", text)
        assert count == 1
        return text

    file = f".github/workflows/{name}"
    ours = (REPO / file).read_text(encoding="utf-8")
    assert without_installing(started(project).read(file)) == without_installing(ours)


class TestInASubfolder:
    @pytest.fixture
    def around(self, project):
        project.write("README.md", "Our club.\n")
        commit(project.root)
        return project

    def init(self, around, folder="rules"):
        """What it prints, and the files that it adds to the repository's `.github/`."""
        before, result = snapshot(around.root), around.run("init", folder, "--from", "https://example.org/g")
        assert result.exit_code == 0, result.output
        after = snapshot(around.root)
        assert before.items() < after.items()
        added = (file for file in after.keys() - before.keys() if after[file] and file.startswith(".github/"))
        return result.stdout, {file.rpartition("/")[2] for file in added}

    def test_the_files_for_github_go_to_the_top(self, around):
        said, added = self.init(around)
        assert added == {"apply.yml", "review.yml", "publish.yml", "proposal.yml"}
        assert "  ../.github/workflows/review.yml\n" in said
        assert not (around.root / "rules/.github").exists()

    def test_a_workflow_of_the_same_name_keeps_it(self, around):
        for name in ("publish", "review", "rules-review"):
            around.write(f".github/workflows/{name}.yml", "name: Theirs\n")
        assert self.init(around)[1] == {
            "apply.yml",
            "rules-review-2.yml",
            "rules-publish.yml",
            "proposal.yml",
        }

    def test_a_second_project_takes_neither_the_site_nor_the_label(self, around):
        self.init(around)
        said, added = self.init(around, "more")
        assert added == {"more-review.yml"}
        assert (
            "more/.github/workflows/publish.yml is not in use, because .github/workflows/publish.yml" in said
        )
        assert "working-directory: more\n" in around.read("more/.github/workflows/apply.yml")

    def test_another_form_of_the_same_name_is_named(self, around):
        around.write(".github/ISSUE_TEMPLATE/proposal.yml", "name: An outing\n")
        assert "rules/.github/ISSUE_TEMPLATE/proposal.yml is not in use" in self.init(around)[0]

    @pytest.mark.parametrize(("file", "text"), [(".gitignore", "/rules/\n"), ("catalog/a/game.yaml", "a: 1")])
    def test_a_repository_that_ignores_it_or_is_a_project_is_left_alone(self, around, file, text):
        around.write(file, text)
        said, added = self.init(around)
        assert (added, "Run `git init` in it" in said) == (set(), True)
        assert "working-directory" not in around.read("rules/.github/workflows/review.yml")

    @pytest.mark.parametrize("folder", ["docs", "a/règles 2"])
    def test_edit_links_and_publishing_follow_its_branch(self, around, folder, monkeypatch):
        git(around.root, "symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk")
        self.init(around, folder)
        monkeypatch.setenv("GEARBOOK_REPO_URL", "https://code.example/r")
        link = settings.read(around.root / folder).edit_link("catalog/a.yaml")
        assert unquote(link) == f"https://code.example/r/edit/trunk/{folder}/catalog/a.yaml"
        workflow = around.read(".github/workflows/publish.yml")
        assert ("branches: [trunk]" in workflow, "main" in workflow) == (True, False)

    @pytest.mark.parametrize("folder", ["${{ github.token }}", "rules[1]", "!rules"])
    def test_a_name_that_a_workflow_would_misread_is_refused(self, around, folder):
        before, result = snapshot(around.root), around.run("init", folder)
        assert (result.exit_code, snapshot(around.root)) == (2, before)
        assert "choose a plainer name" in result.stderr
