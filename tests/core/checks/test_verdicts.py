"""A check fails, passes or stays undecided, and the third is counted."""

import json

import pytest

import delve
from samples import WHOLE, told

CHECK = "catalog/delve/checks/odd.yaml"
THING = "catalog/delve/gear/thing.yaml"


@pytest.fixture
def game(project):
    return delve.write(project)


def write_check(game, when, kind="gear", message="it is odd", more=""):
    when, message = json.dumps(when), json.dumps(message)
    game.write(CHECK, f"name: Odd\nfor: {kind}\nwhen: {when}\nmessage: {message}\nhelp: mend it\n{more}")


def verdict(game, id):
    catalog = game.load()
    assert {problem.rule for problem in catalog.errors} <= {"odd"}
    if any(problem.file == f"catalog/delve/{id}.yaml" for problem in catalog.errors):
        return "fails"
    return "undecided" if f"delve/{id}" in (each.entry for each in catalog.skipped) else "passes"


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("carries > 100 or weight > 5", "fails"),
        ("weight > 5 or carries > 100", "fails"),
        ("carries > 100 or weight > 50", "undecided"),
        ("carries > 100 and weight > 50", "passes"),
        ("weight > 5 and carries > 100", "undecided"),
        ("not (carries > 100 and weight > 50)", "fails"),
        ("any([carries > 1, weight > 5])", "fails"),
        ("all([carries > 1, weight > 50])", "passes"),
        ("any(edge.bonus > 1 for edge in sorted(edges, by='type'))", "fails"),
        ("all(edge.bonus > 1 for edge in edges)", "undecided"),
        ("sum(edge.bonus for edge in edges) > 1", "undecided"),
        ("(1 if carries > 1 or weight > 5 else 0) == 1", "fails"),
        ("carries < weight < 5", "passes"),
        ("not known(carries)", "fails"),
        ("default(carries, 0) > 0", "passes"),
    ],
)
def test_the_verdict_on_an_entry_that_lacks_a_field(game, when, expected):
    write_check(game, when)
    assert verdict(game, "gear/pike") == expected


def test_an_unknown_in_a_message_reads_unknown(game):
    write_check(game, "weight > 20", message="too heavy for {carries} slots, at {weight}")
    assert [problem["message"] for problem in game.problems()] == ["too heavy for unknown slots, at 30"]


def test_a_fault_in_a_message_is_told_beside_the_verdict(game):
    write_check(game, "weight > 20", message="it is {weight / (armor - 4)} times too much")
    found = {problem["rule"]: problem["message"] for problem in game.problems()}
    assert found == {
        "odd": "it is unknown times too much",
        "failing-formula": "for delve/gear/mail, this divides by 0",
    }


def test_an_unknown_in_a_step_hides_no_stat(game):
    steps = "steps:\n  - say: It carries {carries}.\n  - when: carries > 1\n    say: That is much.\n"
    game.write("catalog/delve/derived/twice.yaml", f"name: Twice\nfor: gear\nvalue: weight * 2\n{steps}")
    assert game.json("show", "delve/gear/pike")["derived"]["twice"] == 18


@pytest.mark.parametrize(
    ("when", "expected"),
    [
        ("total_weight > 10", "fails"),
        ("total_weight >= 11", "fails"),
        ("10 < total_weight", "fails"),
        ("total_weight > 11", "undecided"),
        ("total_weight < 5", "passes"),
        ("total_weight + 5 > 15", "fails"),
        ("20 - total_weight < 10", "fails"),
        ("sum(item.weight for item in contents) > 1", "undecided"),
    ],
)
def test_a_total_with_an_unknown_part(game, when, expected):
    game.edit("catalog/delve/kits/scout.yaml", "[pike", "[mule, pike")
    write_check(game, when, "kits")
    assert verdict(game, "kits/scout") == expected


@pytest.mark.parametrize("cause", ["schema", "entry"])
def test_a_part_that_may_be_negative_leaves_a_total_undecided(game, cause):
    game.edit("catalog/delve/kits/scout.yaml", "[pike", "[mule, pike")
    if cause == "schema":
        game.edit("schemas/delve/gear.schema.json", '"type": "number"', '"type": "number", "minimum": -5')
    else:
        game.write(THING, "name: Balloon\nweight: -3\n")
    write_check(game, "total_weight > 10", "kits")
    assert verdict(game, "kits/scout") == "undecided"


class TestWhatIsCounted:
    @pytest.fixture(autouse=True)
    def _undecided_for_the_mule(self, game):
        write_check(game, "weight > 50")

    def test_the_closing_line(self, game):
        assert game.run("check", "--strict").stdout == (
            "Checked 13 entries, 5 checks: no problems. "
            "1 could not be decided (`gearbook check --skipped`).\n"
        )

    def test_skipped_says_what_each_lacks(self, game):
        assert game.run("check", "--skipped").stdout.startswith(
            "undecided[odd]: for 1 entry\n  delve/gear/mule: it has no `weight`\n"
        )

    def test_programs_get_them(self, game):
        [skipped] = game.json("check")["skipped"]
        assert skipped == {
            "rule": "odd",
            "entry": "delve/gear/mule",
            "file": "catalog/delve/gear/mule.yaml",
            "lacks": ["it has no `weight`"],
            "pack": None,
        }

    def test_an_optional_packs_entries_count(self, game):
        game.game("grim", "delve", "optional: true\n")
        game.write("catalog/grim/gear/ghost.yaml", "name: Ghost\n")
        found = game.json("check")
        assert (found["entries"], found["checks"]) == (14, 6)
        assert [(each["entry"], each["pack"]) for each in found["skipped"]] == [
            ("delve/gear/mule", None),
            ("grim/gear/ghost", "grim"),
        ]

    def test_entries_that_are_alike_are_each_named(self, game):
        game.write(THING, "name: Donkey\ncarries: 6\n")
        assert [(each.entry, each.lacks) for each in game.load().skipped] == [
            ("delve/gear/mule", ("it has no `weight`",)),
            ("delve/gear/thing", ("it has no `weight`",)),
        ]

    def test_a_field_with_a_mistake_is_a_problem_and_not_undecided(self, game):
        game.edit("catalog/delve/gear/mule.yaml", "carries: 6", "weight: heavy")
        assert (len(game.load().problems), game.load().skipped) == (1, [])

    def test_a_path_counts_only_its_own(self, game):
        assert game.json("check", "catalog/delve/gear/pike.yaml")["skipped"] == []


def test_a_limit_whose_field_is_absent_is_undecided(project):
    project.game(gear={"properties": {"shots": WHOLE | {"x-at-most": "capacity"}, "capacity": WHOLE}})
    project.write("catalog/trial/gear/gun.yaml", "name: Gun\nshots: 6\n")
    assert [(each.rule, each.lacks) for each in project.load().skipped] == [
        ("over-maximum", ("it has no `capacity`",))
    ]


def test_a_check_that_never_decides_is_a_warning_unless_an_example_does(game):
    write_check(game, "strength > 18", "kits")
    [problem] = game.problems()
    assert (problem["rule"], problem["severity"], problem["line"]) == ("undecided-check", "warning", 3)
    assert "for delve/kits/scout, it has no `strength`" in problem["message"]
    write_check(game, "strength > 18", "kits", more="fails: {strength: 19}\n")
    assert game.problems() == []


@pytest.mark.parametrize(
    ("when", "rule", "words"),
    [
        ("price == null", "absent-not-null", "`not known(price)`"),
        ("null != price and weight > 99", "absent-not-null", "`known(price)`"),
        ("not price", "absent-not-null", "`not known(price)`"),
        ("price + weight > 9999", "mixed-units", "adds money and a number of `lb`"),
        ("price < weight - 9999", "mixed-units", "compares money and a number of `lb`"),
        ("damage == 'big'", "doubtful-formula", "`big` is not dice"),
    ],
)
def test_a_check_that_cannot_mean_what_it_says_is_a_warning(game, when, rule, words):
    game.edit("schemas/delve/gear.schema.json", '"type": "number"', '"type": "number", "x-unit": "lb"')
    write_check(game, when)
    [problem] = game.problems()
    assert (problem["rule"], problem["severity"], problem["line"]) == (rule, "warning", 3)
    assert words in told(problem)


@pytest.mark.parametrize(
    "when", ["known(price) and not price", "not cursed and hands > 5", "price / weight > 999"]
)
def test_what_is_meant_gets_no_warning(game, when):
    write_check(game, when)
    assert game.problems() == []
