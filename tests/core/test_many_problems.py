import re

import pytest

import delve
from samples import GEAR, TEXT, WHOLE, closed, list_of, told

SCHEMA = closed(names=list_of(TEXT | {"x-ref": "gear"}), counts=list_of(WHOLE | {"maximum": 5}))


@pytest.mark.parametrize(("key", "item"), [("names", "zq{}"), ("counts", "9"), ("counts", "1,000")])
def test_a_file_has_at_most_a_thousand_and_one_that_says_so(gear, key, item):
    problems = gear(f"name: A\n{key}:\n" + "".join(f"  - {item.format(n)}\n" for n in range(3000)), SCHEMA)[1]
    assert len(problems) == 1001
    assert (problems[-1]["rule"], problems[-1]["severity"]) == ("over-limit", "error")


def test_warnings_past_the_limit_stop_neither_reading_nor_mending(gear, project):
    fields, problems = gear("name: A\ncounts:\n" + '  - "2"\n' * 6000, SCHEMA)
    assert (fields["counts"], len(problems)) == ([2] * 6000, 1001)
    assert {problem["severity"] for problem in problems} == {"warning"}
    assert project.run("check", "--fix", "--strict").exit_code == 0
    assert project.read("catalog/trial/gear/item.yaml") == "name: A\ncounts:\n" + "  - 2\n" * 6000


def test_an_error_is_never_crowded_out_by_warnings(gear):
    problems = gear("name: A\ncounts:\n" + '  - "2"\n' * 2000 + "  - 9\n", SCHEMA)[1]
    assert (problems[-1]["rule"], problems[-1]["line"]) == ("out-of-range", 2003)


def test_the_same_problem_in_many_files_is_told_once_with_the_files(project):
    project.game(gear=GEAR)
    for name in ("axe", "bow", "club", "dart"):
        project.write(f"catalog/trial/gear/{name}.yaml", f"name: {name}\nwieght: 1\n")
    report = project.run("check").stdout
    assert (report.count("error["), len(project.problems())) == (1, 4)
    assert "also: the same in 3 more places" in report
    assert all(f"catalog/trial/gear/{name}.yaml:2:1" in report for name in ("axe", "bow", "club", "dart"))


@pytest.mark.parametrize("schema", ["gear", "traits", "kits", "tables/grades"])
def test_a_missing_comma_in_a_schema_is_one_problem(project, schema):
    game = delve.write(project)
    game.edit(f"schemas/delve/{schema}.schema.json", '"object",', '"object"')
    [problem] = game.problems()
    assert (problem["file"], problem["line"]) == (f"schemas/delve/{schema}.schema.json", 2)
    assert "comma" in told(problem)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("wieght", "weight"), ("range", "ranges"), ("colour", None), ("height", "weight"), ("cost", None)],
)
def test_only_a_near_word_is_offered(gear, typed, meant):
    _, [problem] = gear(f"name: Item\n{typed}: 1\n")
    assert re.findall(r"did you mean `(\w+)`", problem["help"]) == ([meant] if meant else [])
