import re
import shutil

import pytest

from gearbook.games import GAMES
from gearbook.tools.explanations import STARTER, explanations

HEADER = re.compile(r"^# ([\w-]+/[^\n]*?\.(?:ya?ml|json|txt))(?: -> (\S+))?\n", re.M)


def set_up(project, explanation, example):
    shutil.copytree(STARTER, project.root, dirs_exist_ok=True)
    project.copy(
        *(
            game
            for game in GAMES
            if game == explanation.game or re.search(rf"^# (schemas/)?{game}/", example, re.M)
        )
    )
    if explanation.game:
        project.game("house", extends=explanation.game)
    first, *rest = HEADER.split(example)
    files = list(zip(rest[::3], rest[1::3], rest[2::3], strict=True))
    if first:
        files.append(
            (f"{'house' if explanation.game else 'example'}/{explanation.kind}/sample.yaml", None, first)
        )
    for path, link, text in files:
        path = path if path.startswith("schemas/") else f"catalog/{path}"
        data = re.sub(r"<U\+(\w+)>", lambda found: chr(int(found[1], 16)), text).encode()
        if link:
            (project.root / path).symlink_to(link)
        else:
            project.write(path, re.sub(rb"<0x(\w\w)>", lambda found: bytes([int(found[1], 16)]), data))


@pytest.mark.parametrize("explanation", explanations().values(), ids=list(explanations()))
class TestDocstrings:
    def test_the_failing_example_breaks_this_rule_and_no_other(self, project, explanation):
        set_up(project, explanation, explanation.fails)
        assert [(p["rule"], p["severity"]) for p in project.problems()] == [
            (explanation.rule, explanation.severity)
        ]

    def test_the_passing_example_passes(self, project, explanation):
        set_up(project, explanation, explanation.passes)
        assert project.problems() == []


def test_explain_prints_the_reason_and_both_examples(project):
    output = project.run("explain", "repeated-field").stdout
    assert "A field is set twice." in output
    assert "Fails:\n    name: Rope\n    weight: 2\n    weight: 3\n\nPasses:\n    name: Rope\n" in output


def test_explain_offers_the_nearest_rule(project):
    result = project.run("explain", "repeted-field")
    assert (result.exit_code, "did you mean `repeated-field`?" in result.stderr) == (2, True)
