import pytest

from samples import TEXT, WHOLE, closed, list_of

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
