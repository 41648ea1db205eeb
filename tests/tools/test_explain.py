import re
import shutil

import pytest

from gearbook.tools.explain import built_in
from gearbook.tools.init.new_project import STARTER
from pictured import at_home, picture

HEADER = re.compile(r"^# ([\w-]+/[^\n]*?\.(?:ya?ml|json|txt|png|jpg))(?: -> (\S+))?\n", re.M)


def set_up(project, example):
    shutil.copytree(STARTER, project.root, dirs_exist_ok=True)
    first, *rest = HEADER.split(example)
    files = list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
    if first:
        files.append(("example/gear/sample.yaml", None, first))
    for path, link, text in files:
        path = path if path.startswith("schemas/") else f"catalog/{path}"
        data = re.sub(r"<U\+(\w+)>", lambda found: chr(int(found[1], 16)), text).encode()
        if link:
            (project.root / path).symlink_to(link)
        elif text == "<a photo with a position>\n":
            project.write(path, picture("JPEG", exif=at_home()))
        else:
            project.write(path, re.sub(rb"<0x(\w\w)>", lambda found: bytes([int(found[1], 16)]), data))


@pytest.mark.parametrize("explanation", [*built_in()], ids=lambda each: each.rule)
class TestExamples:
    def test_the_failing_example_breaks_this_rule_and_no_other(self, project, explanation):
        set_up(project, explanation.fails)
        assert [(p["rule"], p["severity"]) for p in project.problems()] == [
            (explanation.rule, explanation.severity)
        ]

    def test_the_passing_example_passes(self, project, explanation):
        set_up(project, explanation.passes)
        assert project.problems() == []


def test_explain_prints_the_reason_and_both_examples(project):
    output = project.run("explain", "repeated-field").stdout
    assert "A field is set twice." in output
    assert "Fails:\n    name: Cord\n    weight: 2\n    weight: 3\n\nPasses:\n    name: Cord\n" in output


def test_explain_offers_the_nearest_rule(project):
    result = project.run("explain", "repeted-field")
    assert (result.exit_code, "did you mean `repeated-field`?" in result.stderr) == (2, True)


def test_a_shipped_games_check_is_explained_in_a_project_without_that_game(project):
    output = project.run("explain", "deflection-over-cap").stdout
    assert "deflection-over-cap (error, in metaforce/armor)" in output
    assert "Fails:\n    name: Padded Coat" in output
