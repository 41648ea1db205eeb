"""The Publish workflow's own steps, and all three workflows for a project in a subfolder."""

import sys

import pytest

from gearbook.tools.init import addresses
from repository import commit, git
from workflows import Runner, labelled

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the workflows run in bash")

PUBLISHED = dict.fromkeys(("decide", "build", "deploy"), "success")
FOLDER = "games/Our Rules"


@pytest.fixture
def publish(project, tmp_path):
    assert project.run("init", "rules", "--from", "https://code.example/gearbook").exit_code == 0
    commit(project.root / "rules")

    def run(visibility, **options):
        # As in a run that is repeated after the repository was made private.
        event = {"repository": {"private": False, "visibility": "public"}}
        api = {"repos/table/rules": {"visibility": visibility}}
        return Runner(tmp_path / "github", project.root / "rules", event, api, **options).run("publish.yml")

    return run


@pytest.mark.parametrize(
    ("visibility", "variables"), [("public", {}), ("private", {"GEARBOOK_PUBLIC_SITE": "True"})]
)
def test_a_public_repository_is_published_and_so_is_one_that_asks(publish, visibility, variables):
    done = publish(visibility, variables=variables)
    assert (done.results, done.summary) == (PUBLISHED, ""), done.log
    assert (done.artifacts / "github-pages/example/gear/rope/index.html").is_file()


@pytest.mark.parametrize(
    ("visibility", "options", "result", "words"),
    [
        ("private", {}, "success", "set the repository variable GEARBOOK_PUBLIC_SITE to true"),
        ("internal", {}, "success", "anyone could read its site"),
        (None, {}, "success", "is not public"),
        ("private", {"variables": {"GEARBOOK_PUBLIC_SITE": "false"}}, "success", "is not public"),
        ("public", {"forbids": "api"}, "failure", "GitHub did not say"),
        ("public", {"ref": "refs/heads/draft"}, "success", "Only the branch main"),
    ],
)
def test_any_other_is_not_even_built_and_the_summary_says_why(publish, visibility, options, result, words):
    done = publish(visibility, **options)
    assert done.results == {"decide": result, "build": "skipped", "deploy": "skipped"}
    assert done.summary.startswith("## Not published\n")
    assert words in done.summary


@pytest.fixture
def around(project, monkeypatch):
    """A repository whose last commit brings a project, in a subfolder."""
    monkeypatch.setattr(addresses, "installed_from", lambda: None)
    project.write("README.md", "Our club.\n")
    commit(project.root)
    assert project.run("init", FOLDER).exit_code == 0
    commit(project.root)
    return project


def test_a_subfolder_is_published_with_links_to_its_files(around, tmp_path):
    api = {"repos/table/rules": {"visibility": "public"}}
    done = Runner(tmp_path / "github", around.root, {}, api).run("publish.yml")
    assert done.results == PUBLISHED, done.log
    page = (done.artifacts / "github-pages/example/gear/rope/index.html").read_text("utf-8")
    assert (
        "https://code.example/table/rules/edit/main/games/Our%20Rules/catalog/example/gear/rope.yaml" in page
    )


def test_a_subfolder_is_reviewed_from_its_first_pull_request(around, tmp_path):
    done = Runner(tmp_path / "first", around.root, {}, {}).run("review.yml")
    assert done.results == {"catalog": "success"}, done.log
    around.edit(f"{FOLDER}/catalog/example/gear/rope.yaml", "weight: 10", "weight: 8")
    commit(around.root)
    done = Runner(tmp_path / "second", around.root, {}, {}).run("review.yml")
    assert "**Rope**: Weight 10 lb → 8 lb" in done.summary
    assert (done.artifacts / "site/index.html").is_file()


@pytest.mark.parametrize("is_tampered", [False, True])
def test_a_proposal_is_applied_in_the_subfolder_and_nowhere_else(around, tmp_path, is_tampered):
    def tamper(job, artifacts):
        if job == "try" and is_tampered:
            around.write("other/catalog/example/gear/cord.yaml", "name: Cord\n")
            git(around.root, "add", "other")
            (artifacts / "result/entry.patch").write_text(git(around.root, "diff", "--cached") + "\n")

    event = labelled("### Proposal\n\n```yaml\npropose: example/gear/cord\nsets: {name: Cord}\n```")
    done = Runner(tmp_path / "github", around.root, event, {}).run("apply.yml", tamper)
    if is_tampered:
        assert (done.results["answer"], done.branches) == ("failure", ["main"])
    else:
        changed = done.git("diff", "--name-only", "main..proposal/12-5-1")
        assert changed == f"{FOLDER}/catalog/example/gear/cord.yaml"
        assert "Apply a proposal for example/gear/cord" in done.calls["pr create"]["words"]
