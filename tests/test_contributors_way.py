"""From a first edit to a published page, by the very commands that the workflows run."""

import re
import shlex

import pytest
from check_jsonschema import main as check_jsonschema
from click.testing import CliRunner
from ruamel.yaml import YAML

from repository import commit, git, start
from scratch import REPO

COAT = "catalog/ours/armor/buff-coat.yaml"
WORKFLOWS = sorted((REPO / ".github/workflows").glob("*.yml"))


def read(path):
    return YAML(typ="safe").load(REPO / path)


def steps(workflow):
    return [step for job in read(workflow)["jobs"].values() for step in job["steps"]]


def review(project, command):
    """Run the Review workflow's own line for a command."""
    lines = (step.get("run", "") for step in steps(".github/workflows/review.yml"))
    [line] = (line for line in lines if line.startswith(f"gearbook {command}"))
    return project.run(*shlex.split(line.partition(">>")[0])[1:])


def test_new_a_mistake_the_annotation_the_fix_the_diff_the_page(project, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(summary := tmp_path / "summary.md"))
    monkeypatch.setenv("GEARBOOK_REPO_URL", "https://example.com/table/rules")
    project.copy("metaforce")
    project.game("ours", extends="metaforce")
    commit(project.root)
    git(project.root, "switch", "--create", "coat")

    assert project.run("new", "ours/armor", "Buff Coat").exit_code == 0
    for field in ("size: Medium", "template: light", "deflection: 6"):
        project.write(COAT, re.sub(rf"(?m)^#?{field.split()[0]}$", field, project.read(COAT)))
    commit(project.root)
    lines = project.read(COAT).splitlines()

    checked = review(project, "check")
    assert checked.exit_code == 1
    line = lines.index("deflection: 6") + 1
    assert re.search(
        rf"(?m)^::error file={COAT},line={line},.*col=13,.*title=deflection-over-cap::.*at most 4",
        checked.stdout,
    )
    assert f" {line} | deflection: 6" in summary.read_text(encoding="utf-8")

    project.edit(COAT, "deflection: 6", "deflection: 4")
    checked = review(project, "check")
    assert checked.exit_code == 0
    assert re.match(rf"::warning file={COAT},.*the corrected line is: size: medium\n", checked.stdout)
    assert project.run("check", "--fix", "--strict").exit_code == 0
    commit(project.root)

    git(project.root, "switch", "main")
    git(project.root, "merge", "--no-ff", "--message=Merge", "coat")
    told = review(project, "diff")
    assert told.exit_code == 0
    assert re.search(r"- \*\*Buff Coat\*\*: added; Size Medium, .*Deflection 4, so .*Reflex −2", told.stdout)

    built = review(project, "build")
    assert built.exit_code == 0, built.output
    page = project.read("build/site/ours/armor/buff-coat/index.html")
    assert "Buff Coat" in page
    assert re.search(r"Reflex.*?[−-]2", re.sub(r"<[^>]*>|\s", "", page))
    assert f"https://example.com/table/rules/edit/main/{COAT}" in page


def test_the_error_in_contributing_is_one_that_check_prints(project):
    project.game("metaforce-house", extends="metaforce")
    project.write(
        "catalog/metaforce-house/weapons/war-fork.yaml", "name: War Fork\nsize: meduim\nincomplete: true\n"
    )
    shown = re.search(r"```text\n(.*?) …", (REPO / "CONTRIBUTING.md").read_text(encoding="utf-8"), re.S)
    assert project.run("check").stdout.startswith(shown[1])


@pytest.mark.parametrize("workflow", WORKFLOWS, ids=lambda path: path.name)
def test_a_workflow_has_the_least_permissions_and_no_expression_in_a_shell_line(workflow):
    whole = read(workflow)
    assert whole["permissions"] in ({}, {"contents": "read"})
    assert "pull_request_target" not in whole["on"]
    writers = [id for id, job in whole["jobs"].items() if "write" in job.get("permissions", {}).values()]
    assert writers == {"publish.yml": ["deploy"], "apply.yml": ["answer"]}.get(workflow.name, [])
    for step in steps(workflow):
        assert "${{" not in step.get("run", "")
        assert "actions/checkout" not in step.get("uses", "") or step["with"]["persist-credentials"] is False


@pytest.mark.parametrize(
    ("schema", "files"),
    [
        ("github-workflows", WORKFLOWS),
        ("github-issue-forms", [REPO / ".github/ISSUE_TEMPLATE/proposal.yml"]),
    ],
)
def test_githubs_files_fit_githubs_schemas(schema, files):
    result = CliRunner().invoke(check_jsonschema, ["--builtin-schema", f"vendor.{schema}", *map(str, files)])
    assert result.exit_code == 0, result.output


def test_the_pre_commit_hook_checks_the_whole_catalog_even_after_a_deletion(project):
    [hook] = read(".pre-commit-hooks.yaml")
    assert (hook["pass_filenames"], hook["always_run"]) == (False, True)
    (start(project).root / "catalog/example/gear/rope.yaml").unlink()
    assert project.run(*shlex.split(hook["entry"])[1:]).exit_code == 1
