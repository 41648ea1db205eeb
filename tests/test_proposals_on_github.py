"""The Apply workflow's own steps, on a scratch repository with a sample event, a remote and a mock `gh`."""

import base64
import json
import os
import re
import subprocess
import sys

import pytest
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from pictured import picture
from repository import GEAR, commit, git
from scratch import REPO, Project
from workflows import Runner, labelled

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the workflows run in bash")

SPEAR = "catalog/example/gear/spear.yaml"
HEAVIER = "propose: example/gear/spear\nsets:\n  weight: 4\nwas:\n  weight: 3\n"
HOSTILE = "$(touch made) `touch made`; ${{ github.token }} @ann fixes #9 ``` <img src=x> ##[error]"
ROLE = "repos/table/rules/collaborators/game-master/permission"
WELL = {"try": "success", "answer": "success"}
UNANSWERED = {"try": "success", "answer": "failure"}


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
    """Runs the workflow, as when a maintainer labels an issue with this body."""

    def run(body, forbids="", between=lambda result: None, role=None, **event):
        def after_job(name, artifacts):
            if name == "try":
                between(artifacts / "result")

        commit(project.root)
        runner = Runner(
            tmp_path / "github", project.root, labelled(body, HOSTILE, **event), {ROLE: role}, forbids
        )
        done = runner.run("apply.yml", after_job)
        assert "touch made" not in done.log
        assert not [*tmp_path.rglob("made")]
        if done.results["try"] != "skipped":
            assert done.calls["issue edit"]["words"] == ["issue", "edit", "12", "--remove-label", "apply"]
        return done

    return run


def outside_code(markdown):
    return "\n".join(token.content for token in MarkdownIt().parse(markdown) if token.type != "code_block")


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_proposal_becomes_a_pull_request_by_its_author(project, label, line_end):
    project.write(SPEAR, project.read(SPEAR).replace("\n", line_end).encode())
    done = label(as_issue(project, f"{HEAVIER}why: {json.dumps(HOSTILE)}").replace("\n", line_end))
    assert (done.results, done.branches) == (WELL, ["main", branch := "proposal/12-5-1"])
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
    assert (done.results, done.branches, [*done.calls]) == (WELL, ["main"], ["issue edit", "issue comment"])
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
    assert (done.results, done.branches) == (UNANSWERED, ["main", "proposal/12-5-1"])
    assert "(https://code.example/table/rules/compare/main...proposal/12-5-1?expand=1)" in said
    assert "Allow GitHub Actions to create and approve pull requests" in outside_code(said)


@pytest.mark.parametrize("files", [["catalog/example/game.yaml"], ["README.md", SPEAR]])
def test_the_job_that_writes_takes_only_one_entrys_file(project, label, files):
    def tamper(result):
        for file in files:
            project.write(file, "name: X\n")
        (result / "entry.patch").write_text(git(project.root, "diff") + "\n")

    done = label(as_issue(project, HEAVIER), between=tamper)
    assert (done.results, done.branches) == (UNANSWERED, ["main"])
    assert "/actions/runs/900) failed" in done.calls["issue comment"]["body"]


GAPS = "catalog/gaps/gear"


@pytest.fixture
def gaps(project):
    """A pack that stands in for the weight of a maul, of its variant, and of a sack."""
    project.game("gaps", extends="example", more="fills_gaps: true\n")
    project.write(f"{GEAR}/maul.yaml", "name: Maul\nimage: old maul.png\nincomplete: true\n")
    project.write(f"{GEAR}/old maul.png", picture())
    project.write(f"{GEAR}/great-maul.yaml", "name: Great Maul\nbased_on: maul\n")
    project.write(f"{GEAR}/sack.yaml", "name: Sack\nincomplete: true\n")
    project.write(f"{GAPS}/maul.yaml", b"amends: 'example/gear/maul' # p. 9\r\nweight: 9\r\nprice: 2 gp\r\n")
    project.write(f"{GAPS}/bigger.yaml", "{weight: 12, amends: great-maul}\n")
    project.write(f"{GAPS}/sack.yaml", "amends: example/gear/sack\nweight: 1\nprice: 1 cp\n")


def test_the_stand_ins_and_the_picture_go_into_the_pull_request(project, gaps, label):
    data = base64.b64encode(picture(colour="blue")).decode()
    proposal = (
        f"propose: example/gear/maul\nsets: {{weight: 8}}\nwas: {{image: old maul.png}}\npicture: |\n  {data}"
    )
    done = label(as_issue(project, proposal))
    assert done.results == WELL, done.log
    assert done.git("diff", "--name-status", "--no-renames", "main..proposal/12-5-1").splitlines() == [
        f"A\t{GEAR}/maul.webp",
        f"M\t{GEAR}/maul.yaml",
        f"D\t{GEAR}/old maul.png",
        f"D\t{GAPS}/bigger.yaml",
        f"M\t{GAPS}/maul.yaml",
    ]
    assert "Apply a proposal for example/gear/maul" in done.calls["pr create"]["words"]
    assert "it no longer stands in for `weight`" in " ".join(done.calls["pr create"]["body"].split())
    assert data[:20] not in done.calls["pr create"]["body"]


def writing_step(project):
    return read(project, "workflows/apply.yml")["jobs"]["answer"]["steps"][-1]


def test_our_job_that_writes_is_the_starters(project):
    assert writing_step(Project(REPO)) == writing_step(project)


def test_the_job_that_writes_takes_an_entry_its_stand_ins_and_its_picture_and_nothing_else(project, gaps):
    webp, other_webp = picture("WEBP"), picture("WEBP", colour="blue")
    project.game("rules", extends="example")
    project.write("catalog/rules/gear/maul.yaml", "amends: example/gear/maul\nsize: large\n")
    project.write(f"{GEAR}/net.yaml", "name: Net\nimage: net.webp\n")
    project.write(f"{GEAR}/bag.yaml", "name: Bag\nimage: bag.webp\n")
    project.write("catalog/example/rules/bags.yaml", "name: Bags\ntext: '![A bag](../gear/bag.webp)'\n")
    for name in ("net", "bag", "maul-3"):
        project.write(f"{GEAR}/{name}.webp", webp)
    commit(project.root)
    variables = writing_step(project)["env"]

    def entry_of(files):
        """A file is bytes or a text, None to delete it, or its mode and its text."""
        git(project.root, "read-tree", "HEAD")
        lines = []
        for file, given in files.items():
            mode, content = given if isinstance(given, tuple) else ("0" if given is None else "100644", given)
            content = content.encode() if isinstance(content, str) else content
            blob = git(project.root, "hash-object", "-w", "--stdin", given=content or b"")
            lines.append(f"{mode} {blob}\t{file}\0")
        git(project.root, "update-index", "-z", "--index-info", given="".join(lines).encode())
        command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", variables["CHECK_PATCH"]]
        environment = {"PATH": os.environ["PATH"], "CATALOG": variables["CATALOG"]}
        done = subprocess.run(command, cwd=project.root, env=environment, capture_output=True, text=True)
        assert done.returncode == 0 or done.stderr.startswith("::error::The patch"), done.stderr
        return done.stdout.strip()

    entry = f"{GEAR}/maul.yaml"
    maul = {entry: "name: Maul\nimage: old maul.png\nweight: 8\n"}
    pictured = {entry: "name: Maul\nimage: maul-2.webp\n", f"{GEAR}/maul-2.webp": webp}
    assert entry_of(maul | {f"{GAPS}/maul.yaml": None, f"{GAPS}/bigger.yaml": None}) == "example/gear/maul"
    assert entry_of(pictured | {f"{GEAR}/old maul.png": None}) == "example/gear/maul"
    refused = {
        "another entry": maul | {f"{GEAR}/sack.yaml": "name: X\n"},
        "its variant": maul | {f"{GEAR}/great-maul.yaml": "name: Great Maul\n"},
        "another entry's stand-in": maul | {f"{GAPS}/sack.yaml": "amends: example/gear/sack\nweight: 1\n"},
        "the same, turned to this entry": maul | {f"{GAPS}/sack.yaml": "amends: example/gear/maul\n"},
        "the same, by a former name": {entry: "name: Maul\nformerly: [sack]\n", f"{GAPS}/sack.yaml": None},
        "the same, by `amends`": {entry: "amends: example/gear/sack\n", f"{GAPS}/sack.yaml": None},
        "a house rule": maul | {"catalog/rules/gear/maul.yaml": None},
        "a new amendment": maul | {f"{GAPS}/new.yaml": "amends: example/gear/maul\n"},
        "a new stand-in": maul | {f"{GAPS}/maul.yaml": "amends: example/gear/maul\nweight: 99\n"},
        "a stand-in alone": {f"{GAPS}/sack.yaml": None},
        "a deletion": {entry: None},
        "a rename": {entry: None, f"{GEAR}/mallet.yaml": project.read(entry)},
        "a mode": {entry: ("100755", "name: Maul\n")},
        "a new program": {f"{GEAR}/new.yaml": ("100755", "name: New\n")},
        "a link": {entry: ("120000", "../../../.git/config")},
        "a linked picture": pictured | {f"{GEAR}/maul-2.webp": ("120000", "net.webp")},
        "a submodule": {f"{GEAR}/new.yaml": ("160000", "")},
        "no picture": pictured | {f"{GEAR}/maul-2.webp": b"<script>"},
        "a huge picture": pictured | {f"{GEAR}/maul-2.webp": webp + bytes(5_000_000)},
        "a second picture": pictured | {f"{GEAR}/maul.webp": webp},
        "a picture elsewhere": {entry: pictured[entry], f"{GAPS}/maul-2.webp": webp},
        "another name": {entry: "name: Maul\nimage: x.webp\n", f"{GEAR}/x.webp": webp},
        "over a stray picture": {
            entry: "name: Maul\nimage: maul-3.webp\n",
            f"{GEAR}/maul-3.webp": other_webp,
        },
        "over another's picture": maul | {f"{GEAR}/net.webp": other_webp},
        "over its own picture": {
            f"{GEAR}/net.yaml": "name: Big Net\nimage: net.webp\n",
            f"{GEAR}/net.webp": other_webp,
        },
        "a shared picture deleted": {f"{GEAR}/bag.yaml": "name: Bag\n", f"{GEAR}/bag.webp": None},
        "another's picture deleted": maul | {f"{GEAR}/maul-3.webp": None},
        "its picture deleted, though shown": maul | {f"{GEAR}/old maul.png": None},
        "git's own file": maul | {f"{GEAR}/.gitattributes": "* filter=x\n"},
        "a schema": maul | {"schemas/example/gear.schema.json": "{}"},
        "a deeper file": {f"{GEAR}/a/b.yaml": "name: X\n"},
        "a line end": {f"{GEAR}/a\nb.yaml": "name: X\n"},
        "a mention": {f"{GEAR}/@ann #1.yaml": "name: X\n"},
        "an invisible character": {f"{GEAR}/a\u202eb.yaml": "name: X\n"},
        "nothing": {},
    }
    assert [what for what, files in refused.items() if entry_of(files)] == []


@pytest.mark.parametrize(
    ("permission", "role"), [("admin", "admin"), ("write", "maintain"), ("write", "own"), ("read", "triage")]
)
def test_a_private_member_labels_their_own_issue(project, label, permission, role):
    done = label(as_issue(project, HEAVIER), sender=77, role={"permission": permission, "role_name": role})
    assert (done.results, done.branches) == (WELL, ["main", "proposal/12-5-1"])


@pytest.mark.parametrize(
    ("role", "forbids", "words"),
    [
        ({"permission": "read", "role_name": "read"}, "", "who is not a maintainer"),
        ({"permission": "none", "role_name": ""}, "", "who is not a maintainer"),
        ({"permission": "admin", "role_name": "admin"}, "api", "GitHub did not say"),
    ],
)
def test_a_label_from_a_template_applies_nothing_and_is_answered(project, label, role, forbids, words):
    done = label(as_issue(project, HEAVIER), forbids, sender=77, role=role)
    assert (done.results, done.branches) == (WELL, ["main"])
    assert words in done.calls["issue comment"]["body"]
    assert words in done.summary
    assert not (done.artifacts / "result/entry.patch").exists()


def test_another_label_does_nothing(project, label):
    done = label(as_issue(project, HEAVIER), label="bug")
    assert (done.results, done.calls) == ({"try": "skipped", "answer": "skipped"}, {})


def test_a_job_that_fails_is_answered_too(project, label):
    project.edit(".github/workflows/apply.yml", "git+https://code.example/gearbook", "absent.whl")
    done = label(as_issue(project, HEAVIER))
    assert (done.results, done.branches) == ({"try": "failure", "answer": "failure"}, ["main"])
    assert "(https://code.example/table/rules/actions/runs/900)" in done.calls["issue comment"]["body"]


def test_no_author_can_give_the_label(project):
    workflow = read(project, "workflows/apply.yml")
    assert workflow["on"] == {"issues": {"types": ["labeled"]}}
    assert workflow["jobs"]["try"]["if"] == "github.event.label.name == 'apply'"
    assert (workflow["jobs"]["try"]["permissions"], workflow["jobs"]["answer"]["needs"]) == (
        {"contents": "read"},
        "try",
    )
    form = ".github/ISSUE_TEMPLATE/proposal.yml"
    assert project.read(form) == Project(REPO).read(form)
    for path in (REPO / ".github/ISSUE_TEMPLATE").iterdir():
        assert "apply" not in YAML(typ="safe").load(path).get("labels", ())
