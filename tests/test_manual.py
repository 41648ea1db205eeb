"""What the README and the manual show is true."""

import re
import shlex
import shutil

import pytest

import sites
from gearbook.cli import manual
from gearbook.core.formulas import functions
from gearbook.core.formulas.compiler import binder
from gearbook.tools.init.new_project import STARTER
from repository import commit, git
from scratch import REPO, Project

DOCS = REPO / "site/docs"


def blocks(path, language):
    return re.findall(rf"^```{language}\n(.*?)^```", path.read_text(encoding="utf-8"), re.M | re.S)


def test_the_page_of_commands_is_in_step():
    advice = "run: python -m gearbook.cli.manual > site/docs/commands.md"
    assert (DOCS / "commands.md").read_text(encoding="utf-8") == manual.page(), advice


def test_the_python_example_runs():
    [example] = blocks(DOCS / "api.md", "python")
    names = {}
    exec(example, names)
    assert names["catalog"].entries


def test_the_reference_has_every_function_and_way_to_write():
    text = (DOCS / "formulas.md").read_text(encoding="utf-8")
    names = [*functions.FUNCTIONS, *binder.OPERATIONS, *binder.SPECIAL]
    assert [name for name in names if f"`{name}(" not in text] == []
    assert [style for style in functions.STYLES if f":{style}}}`" not in text] == []


def test_the_readmes_error_is_what_check_prints(project):
    project.copy("metaforce")
    project.game("metaforce-house", extends="metaforce")
    [entry], [report] = blocks(REPO / "README.md", "yaml"), blocks(REPO / "README.md", "text")
    project.write("catalog/metaforce-house/armor/padded-coat.yaml", entry)
    assert project.run("check").stdout.startswith(report)


def test_the_readmes_commands_run():
    lines = [line for block in blocks(REPO / "README.md", "sh") for line in block.splitlines()]
    commands = [
        shlex.split(line, comments=True)[1:] for line in lines if re.match("gearbook (ask|show)", line)
    ]
    assert {Project(REPO).run(*command).exit_code for command in commands} == {0}


@pytest.mark.parametrize("name", ["README.md", "CONTRIBUTING.md"])
def test_links_lead_to_files(name):
    links = re.findall(r"\]\((?!http)([^)#]+)", (REPO / name).read_text(encoding="utf-8"))
    assert links
    assert [link for link in links if not (REPO / link).exists()] == []


def test_the_manuals_proposal_does_what_it_shows(tmp_path):
    project, page = sites.starter(tmp_path / "project"), DOCS / "maintaining.md"
    project.write("proposal.yaml", blocks(page, "yaml")[0])
    command, _, said = blocks(page, "text")[0].partition("\n")
    assert project.run(*shlex.split(command)[2:]).stdout == said


def test_a_month_of_changes_runs_as_it_is_shown(tmp_path):
    project = Project(shutil.copytree(STARTER, tmp_path / "project"))
    commit(project.root)
    git(project.root, "tag", "v1")
    for line in "".join(blocks(DOCS / "changing.md", "sh")).splitlines():
        result = project.run(*shlex.split(line)[1:])
        assert result.exit_code == 0, result.output
    assert project.problems() == []
    spear = project.json("show", "example/equipment/spear", "--pack", "example-gritty")["fields"]
    assert (spear["price"], spear["mass"], spear["size"]) == ("3 gp", 4, "bulky")
    notes = project.read("catalog/example/CHANGES.md")
    assert ("All prices doubled" in notes, "Weight is now called Mass" in notes) == (True, True)
    assert "works differently" not in notes
