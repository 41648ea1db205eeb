"""A derived stat's working, and the marks on its house numbers."""

import json

import pytest

import delve
from gearbook.display.entries import WordedViews
from gearbook.display.workings.derived_stats import Workings


@pytest.fixture
def game(project):
    return delve.write(project)


def marked(value, is_house=False):
    return "".join(leaf.text + ("†" if leaf.mark else "") for leaf in value.leaves) + (
        "†" if is_house else ""
    )


def working(game, rule, id="gear/pike"):
    game.write("catalog/delve/derived/odd.yaml", json.dumps({"name": "Odd", "for": id.split("/")[0]} | rule))
    catalog = game.load()
    assert catalog.problems == []
    workings = Workings(WordedViews().of(catalog))
    return next(each for each in workings.of(catalog.entries[f"delve/{id}"]) if each.fact.key == "odd")


def lines(it):
    return [f"{label.text}: {marked(value, is_house)}" for label, value, is_house in it.lines]


def test_it_is_made_of_fields_rows_and_parts(game):
    let = {
        "grade": "row('grades', grade='keen')",
        "keen": {"title": "Price when keen", "value": "price * grade.factor"},
        "unused": "weight",
    }
    it = working(game, {"let": let, "value": "keen + amount('5 sp')", "measure": "money"})
    assert lines(it) == [
        "Price: 5 gp",
        "Grades › keen › Factor: 1.15",
        "Grade: Grades › keen",
        "Price when keen: Price 5 gp × Factor 1.15 = 5 gp 7 sp 5 cp",
    ]
    assert (it.sum.text, it.fact.value.text) == ("Price when keen 5 gp 7 sp 5 cp + 5 sp", "6 gp 2 sp 5 cp")
    assert it.lines[1].label.leaves[0].target.id == "delve/tables/grades"


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("(weight + hands) * 2", "(Weight 9 + Hands 2) × 2"),
        ("weight - (hands - 1)", "Weight 9 − (Hands 2 − 1)"),
        ("weight / (hands * 2)", "Weight 9 ÷ (Hands 2 × 2)"),
        ("1 + weight // hands", "1 + (Weight 9 ÷ Hands 2, rounded down)"),
        ("ceil(weight / 2)", "Weight 9 ÷ 2, rounded up"),
        ("max(1, weight - 3)", "the most of 1 and Weight 9 − 3"),
        ("weight * 2 if cursed else weight + default(carries, 1)", "Weight 9 + 1"),
        ("sum(len(tag) for tag in tags)", "4 + 3"),
        ("damage + hands", "Damage 1d10 + Hands 2"),
        ("weight", None),
        ("class + '!'", None),
    ],
)
def test_its_arithmetic_has_the_numbers_put_in(game, formula, words):
    it = working(game, {"value": formula})
    assert (it.sum and it.sum.text) == words


def test_a_list_says_what_it_went_through(game):
    it = working(game, {"each": "edge in edges", "let": {"type": "edge.type"}, "value": "type"})
    assert (lines(it), it.fact.value.text) == (["Edges: Sharp, Bonus: 2; Blunt"], "sharp, blunt")


def test_steps_take_the_place_of_parts(game):
    it = working(
        game, {"let": {"half": "weight / 2"}, "steps": [{"say": "Half is {half}."}], "value": "half"}
    )
    assert (lines(it), [step.text for step in it.steps], it.sum) == (["Weight: 9"], ["Half is 4.5."], None)


def test_a_stat_with_a_working_of_its_own_is_one_line(game):
    assert lines(working(game, {"value": "slots + 1"})) == ["Slots: 2"]


class TestHouseNumbers:
    @pytest.fixture(autouse=True)
    def _a_pack(self, game):
        game.game("house", "delve")
        game.write("catalog/house/gear/pike.yaml", "amends: delve/gear/pike\nweight: 8\nprice: 50 sp\n")
        game.write(
            "catalog/house/gear/mail.yaml",
            "amends: delve/gear/mail\narmor: 2\nadds: {traits: [thrown (5)]}\n",
        )

    def test_each_is_marked_through_parts_and_questions(self, game):
        let = {"hit": "ask('hit', roll=weight, armor=hands).damage"}
        it = working(game, {"let": let, "value": "hit + price"})
        assert lines(it) == ["Weight: 8†", "Hands: 2", "Price: 50 sp", "Grades › Cap: 3", "Hit: 6†"]
        assert [marked(step) for step in it.steps] == ["Armor stops 2, so 6† gets through."]
        assert marked(it.sum) == "Hit 6† + Price 5 gp"

    def test_the_authors_cell_is_theirs_whatever_chose_its_row(self, game):
        it = working(game, {"value": "table('grades').rows[1 if weight == 8 else 0].factor * 2"})
        assert marked(it.sum) == "Factor 1.15 × 2"

    def test_a_packs_cell_is_marked_alone(self, game):
        rows = "rows: [{grade: crude, factor: 0.5}, {grade: keen, factor: 2}]"
        game.write("catalog/house/tables/grades.yaml", f"amends: delve/tables/grades\n{rows}\n")
        it = working(
            game, {"value": "row('grades', grade='crude').factor + row('grades', grade='keen').factor"}
        )
        assert marked(it.sum) == "Factor 0.5 + Factor 2†"

    def test_of_a_list_only_the_packs_item_counts(self, game):
        let = {"bulk": "2 if has(traits, 'bulky') else 1", "reach": "3 if has(traits, 'thrown') else 1"}
        assert (
            marked(working(game, {"let": let, "value": "bulk + reach"}, "gear/mail").sum)
            == "Bulk 2 + Reach 3†"
        )

    def test_ask_marks_them(self, game):
        printed = game.run("ask", "delve/hit", "entry=mail", "roll=5").stdout.splitlines()
        assert printed[1:4] == ["  Damage taken  3†", "Steps", "  1. Armor stops 2†, so 3† gets through."]
        assert printed[-1].startswith("† A house value")
        assert game.json("ask", "delve/hit", "entry=mail", "roll=5")["house"] == ["damage"]

    @pytest.mark.parametrize("more", ["--source-only", "armor=2"])
    def test_ask_marks_nothing_that_is_the_authors_or_is_typed(self, game, more):
        assert "†" not in game.run("ask", "delve/hit", "entry=mail", "roll=5", more).stdout

    def test_all_that_a_packs_rule_gives_is_marked(self, game):
        game.write(
            "catalog/house/questions/hit.yaml", "amends: delve/questions/hit\nadds: {let: {stopped: 1}}\n"
        )
        assert game.json("ask", "delve/hit", "roll=5")["house"] == ["damage"]
