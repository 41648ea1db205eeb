"""Following a problem's help keeps the meaning of what was typed."""

import pytest

from samples import TEXT, WHOLE, closed, list_of, places, told

NUMBER = {"type": "number"}
WARES = closed(
    weight=NUMBER | {"x-unit": "lb"},
    reach=WHOLE | {"x-unit": "ft"},
    delay=WHOLE | {"x-unit": "ms"},
    odds=NUMBER | {"x-percent": True},
    bulk=NUMBER,
    steps=WHOLE | {"multipleOf": 10},
    damage=TEXT | {"format": "dice"},
    holds=list_of(TEXT | {"x-ref": "gear", "x-counts": True}),
    marks=list_of(TEXT | {"x-ref": "gear"}),
)


@pytest.mark.parametrize(
    ("typed", "value", "mended"),
    [
        ("weight: 3 lbs", 3, "3"),
        ("weight: 2,5 Pounds", 2.5, "2.5"),
        ("weight: ¼ lb.", 0.25, "0.25"),
        ("reach: 30'", 30, "30"),
        ("reach: '+5 feet'", 5, "+5"),
        ("odds: 7%", 0.07, "0.07"),
    ],
)
def test_the_fields_own_unit_is_read_and_fixed(gear, project, typed, value, mended):
    key = typed.partition(":")[0]
    fields, problems = gear(f"name: Flask\n{typed}  # full\n", WARES)
    assert (fields[key], places(problems)) == (value, [("other-spelling", 2, len(key) + 3)])
    assert project.run("check", "--fix", "--strict").exit_code == 0
    assert project.read("catalog/trial/gear/item.yaml") == f"name: Flask\n{key}: {mended}  # full\n"


@pytest.mark.parametrize(
    ("typed", "help"),
    [
        ("weight: 8 oz", "this field is in `lb`: convert it to that, and write the number alone"),
        ("delay: 8 m", "this field is in `ms`: convert it to that, and write the number alone"),
        ("weight: 1,000 lb", "write `1000`, or `1.000` if that is what you mean"),
        ("bulk: 2k", "write the number alone, `2`, but only if `k` goes without saying"),
        ("bulk: 1,000,000", "write `1000000`"),
        ("steps: 12345678", "use 12345670 or 12345680"),
        ("based_on: [a, b]", "choose one base, and write here the fields that it should have of the other"),
        (
            "based_on:\n- a\n- b",
            "choose one base, and write here the fields that it should have of the other",
        ),
        ("damage: [d6, d8]", "write one value, without brackets or a hyphen"),
        ("summary: Note: heavy  # errata", 'put the whole text in straight quotes: `"Note: heavy"`'),
        ("holds: [ladder x6]", "write the value in brackets: `ladder (6)`"),
        ("holds: [6 Ladders]", "write the value in brackets: `ladder (6)`"),
        ("marks: [keen -2]", "write the value in brackets: `keen (-2)`"),
    ],
)
def test_help_loses_no_part_of_a_value(gear, project, typed, help):
    project.write("catalog/trial/gear/ladder.yaml", "name: Ladder\n")
    project.write("catalog/trial/gear/keen.yaml", "name: Keen\ntakes: integer\n")
    assert [p["help"] for p in gear(f"name: Flask\n{typed}\n", WARES)[1] if p["severity"] == "error"] == [
        help
    ]


@pytest.mark.parametrize(
    ("typed", "help"),
    [("5 kg", "convert it to `lb` or `g`, or declare it"), ("2 pounds", "write `lb` for it")],
)
def test_an_undeclared_unit_is_never_swapped_for_one_that_looks_like_it(project, typed, help):
    units = "units:\n  mass: {lb: 1, g: 1/454}\n"
    project.game(more=units, gear=closed(weight=TEXT | {"x-measure": "mass"}))
    project.write("catalog/trial/gear/flask.yaml", f"name: Flask\nweight: {typed}\n")
    [problem] = project.problems()
    assert help in problem["help"]


def test_a_stray_file_keeps_the_whole_of_its_name(gear, project):
    project.write("catalog/trial/gear/colt.45.yaml.txt", "name: Colt\n")
    [problem] = gear("name: Flask\n")[1]
    assert "`colt-45.yaml`" in problem["help"]


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("free: {?foo: bar}", ("doubtful-text", 2, 8)),
        ("free: [a, ?x]", ("doubtful-text", 2, 11)),
        ("tags: [?x]", ("needs-quotes", 2, 8)),
    ],
)
def test_a_question_mark_is_not_dropped_in_silence(gear, typed, found):
    [problem] = gear(f"name: Flask\n{typed}\n")[1]
    assert (places([problem]), "`?`" in told(problem)) == ([found], True)
