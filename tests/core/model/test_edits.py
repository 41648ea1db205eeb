"""`adds`, `removes` and `withdrawn`, in variants and in packs."""

import pytest

import delve
from samples import TEXT, WHOLE, closed, list_of, told

PIKE, GRADES = "delve/gear/pike", "delve/tables/grades"
ROWS = list_of(
    closed(["grade", "factor"], grade=TEXT, factor={"type": "number"}, tax=WHOLE), **{"x-key": ["grade"]}
)


@pytest.fixture
def game(project):
    delve.write(project)
    project.write("schemas/delve/tables/grades.schema.json", closed(cap=WHOLE, rows=ROWS))
    for pack in ("ours", "theirs"):
        project.game(pack, extends="delve")
    return project


def amend(project, id, text, pack="ours"):
    project.write(f"catalog/{pack}/{id.partition('/')[2]}.yaml", f"amends: {id}\n{text}\n")


def blamed(project):
    return [(p["file"].removeprefix("catalog/"), p["line"], p["rule"]) for p in project.problems()]


def shown(project, id, *options):
    assert project.problems() == []
    return project.json("show", id, *options)


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("removes: [price]", "price", None),
        ("removes: [traits.big]", "traits", ["thrown (20)"]),
        ("removes: [tags.ash]\nadds: {tags: [oak, long]}", "tags", ["long", "oak"]),
        ("adds: {traits: [thrown (30)]}", "traits", ["bulky", "thrown (30)"]),
        ("removes: [tags]\nadds: {tags: [oak]}", "tags", ["oak"]),
        (
            "adds:\n  edges:\n    - {type: sharp}",
            "edges",
            [{"type": "sharp", "bonus": 2}, {"type": "blunt"}, {"type": "sharp"}],
        ),
    ],
)
def test_an_amendment_and_a_variant_edit_alike(game, text, key, value):
    game.write("catalog/delve/gear/lance.yaml", f"name: Lance\nbased_on: pike\n{text}\n")
    assert shown(game, "delve/gear/lance")["fields"].get(key) == value
    (game.root / "catalog/delve/gear/lance.yaml").unlink()
    amend(game, PIKE, text)
    fields = shown(game, PIKE)["fields"]
    assert (fields.get(key), {"adds", "removes"} & fields.keys()) == (value, set())


def test_only_the_item_or_cell_that_a_pack_gives_is_its_own(game):
    amend(game, PIKE, "adds: {tags: [oak, ash]}")
    amend(game, GRADES, "adds: {rows: [{grade: keen, factor: 2}, {grade: rare, factor: 3}]}")
    amend(game, GRADES, "adds: {rows: [{grade: keen, tax: 1}]}\nremoves: [rows.crude]", "theirs")
    pike, grades = shown(game, PIKE), shown(game, GRADES)
    assert (pike["origins"]["tags"], pike["item_origins"]) == ("ours", {"tags": ["delve", "delve", "ours"]})
    assert grades["fields"]["rows"] == [
        {"grade": "keen", "factor": 2, "tax": 1},
        {"grade": "rare", "factor": 3},
    ]
    assert grades["item_origins"] == {"rows": [{"grade": "delve", "factor": "ours", "tax": "theirs"}, "ours"]}
    assert "long, ash, oak  [ours: oak]" in game.run("show", PIKE).stdout


@pytest.mark.parametrize("removal", ["{rows: {size: 1, grip: two}}", "{size: 1, grip: two}"])
def test_a_row_with_a_key_of_several_columns(game, removal):
    rows = list_of(closed(size=WHOLE, grip=TEXT), **{"x-key": ["size", "grip"]})
    game.write("schemas/delve/tables/grips.schema.json", closed(rows=rows))
    game.write(
        "catalog/delve/tables/grips.yaml", "name: G\nrows: [{size: 1, grip: one}, {size: 1, grip: two}]"
    )
    amend(game, "delve/tables/grips", f"removes: [{removal}]")
    assert shown(game, "delve/tables/grips")["fields"]["rows"] == [{"size": 1, "grip": "one"}]


def test_a_formulas_part_is_changed_by_its_name_and_a_mistake_is_found_there(game):
    amend(game, "delve/questions/hit", "adds:\n  let:\n    stopped: armor * 2")
    assert game.load().ask("delve/hit", roll=9, armor=4)["damage"] == 1
    amend(game, "delve/questions/hit", "adds:\n  let:\n    stopped: armour")
    assert blamed(game) == [("ours/questions/hit.yaml", 4, "unknown-name")]


@pytest.mark.parametrize(
    ("id", "text", "line", "rule", "words"),
    [
        (PIKE, "removes:\n  - tags.ash\n  - traits.bulkey", 4, "nothing-to-remove", "`traits.bulky`"),
        (PIKE, "removes: [prise]", 2, "nothing-to-remove", "did you mean `price`?"),
        (PIKE, "removes: [bulky]", 2, "nothing-to-remove", "did you mean `traits.bulky`?"),
        (PIKE, "remove: [price]", 2, "unknown-field", "did you mean `removes`?"),
        (PIKE, "price: null", 2, "empty-value", "`removes: [price]`"),
        (PIKE, "weight:", 2, "empty-value", "`removes: [weight]`"),
        (PIKE, "summary: ~", 2, "doubtful-text", "`removes: [summary]`"),
        (PIKE, "adds:\n  traits:\n    - bulky\n    - throne (5)", 5, "unknown-reference", "`thrown`"),
        (PIKE, "adds:\n  trait: [bulky]", 3, "unknown-field", "did you mean `traits`?"),
        (PIKE, "weight: 1\nremoves: [name]", 3, "missing-field", "`name`"),
        (GRADES, "adds:\n  rows:\n    - {grade: keen}\n    - {grade: rare}", 5, "missing-field", "`factor`"),
        (GRADES, "adds:\n  rows:\n    - {factor: 2}", 4, "missing-field", "`grade`"),
        (GRADES, "adds:\n  rows:\n    - grade: keen\n      factor: much", 5, "wrong-type", "number"),
    ],
)
def test_a_problem_points_at_the_line_in_the_pack(game, id, text, line, rule, words):
    amend(game, id, text)
    assert blamed(game) == [(f"ours/{id.partition('/')[2]}.yaml", line, rule)]
    assert words in told(game.problems()[0])


def test_a_removal_that_breaks_a_rule_is_blamed_for_it(game):
    game.write("catalog/delve/traits/thrown.yaml", "name: Thrown\ntakes: integer\nrequires: [bulky]\n")
    amend(game, PIKE, "weight: 1\nremoves:\n  - tags\n  - traits.bulky")
    game.write("catalog/delve/gear/dart.yaml", "name: Dart\nbased_on: mail\nadds: {traits: [thrown (9)]}\n")
    game.write("catalog/delve/gear/pin.yaml", "name: Pin\nbased_on: dart\nremoves: [traits.bulky]\n")
    assert blamed(game) == [
        ("delve/gear/pin.yaml", 3, "missing-requirement"),
        ("ours/gear/pike.yaml", 5, "missing-requirement"),
    ]


@pytest.mark.parametrize(
    ("one", "other", "lines"),
    [
        ("adds: {tags: [oak]}", "adds: {tags: [elm, oak]}\nremoves: [tags.ash]", []),
        ("removes: [tags.ash]", "removes: [tags.ash]", []),
        ("adds: {traits: [thrown (5)]}", "weight: 1\nadds: {traits: [thrown (6)]}", [3]),
        ("adds: {traits: [bulky]}", "removes: [traits.big]", [2]),
        ("tags: [elm]", "adds: {tags: [oak]}", [2]),
        ("weight: 1", "removes: [weight]", [2]),
    ],
)
def test_unrelated_packs_conflict_only_on_the_same_item(game, one, other, lines):
    amend(game, PIKE, one)
    amend(game, PIKE, other, "theirs")
    assert blamed(game) == [("theirs/gear/pike.yaml", line, "conflicting-amendments") for line in lines]


def test_in_an_open_kind_other_shapes_and_places_stay_data(game):
    game.write("schemas/delve/cures.schema.json", {"type": "object"})
    game.write("catalog/delve/cures/salve.yaml", "name: Salve\nremoves: [burns]\nwithdrawn: true\nuses: 2\n")
    text = "name: Balm\nbased_on: salve\nremoves: poison\nadds: {strength: 1}\nwith: [Holy Water]\n"
    game.write("catalog/delve/cures/balm.yaml", text)
    game.write("catalog/delve/cures/oil.yaml", "name: Oil\nbased_on: salve\nremoves: [uses]\n")
    fields = shown(game, "delve/cures/balm")["fields"]
    assert [fields[key] for key in ("removes", "adds", "with", "withdrawn")] == [
        "poison",
        {"strength": 1},
        ["Holy Water"],
        True,
    ]
    assert "uses" not in shown(game, "delve/cures/oil")["fields"]


def test_a_field_of_one_of_these_names_stays_its_games(game):
    game.write("schemas/delve/cures.schema.json", closed(removes=list_of(TEXT), uses=WHOLE))
    game.write("catalog/delve/cures/salve.yaml", "name: Salve\nuses: 2\n")
    game.write("catalog/delve/cures/oil.yaml", "name: Oil\nbased_on: salve\nremoves: [uses]\n")
    fields = shown(game, "delve/cures/oil")["fields"]
    assert (fields["uses"], fields["removes"]) == (2, ["uses"])


class TestWithdrawn:
    def test_it_is_gone_only_where_the_pack_applies(self, game):
        amend(game, "delve/gear/mule", "withdrawn: true")
        game.write("catalog/delve/rules/beasts.yaml", "name: Beasts\norder: 2\ntext: A [[gear/mule]].\n")
        assert shown(game, "delve/gear/mule", "--pack", "theirs")["fields"]["carries"] == 6
        result = game.run("show", "delve/gear/mule")
        assert (result.exit_code, "withdrawn by ours" in result.stderr) == (2, True)

    def test_a_pack_on_top_brings_it_back(self, game):
        game.game("later", extends="ours")
        amend(game, "delve/gear/mule", "withdrawn: true")
        amend(game, "delve/gear/mule", "withdrawn: false", "later")
        assert shown(game, "delve/gear/mule")["fields"] == {"name": "Mule", "carries": 6}

    @pytest.mark.parametrize(
        ("id", "file", "text", "user"),
        [
            ("gear/chalk", "", "", "delve/kits/scout"),
            ("gear/mule", "gear/ass", "name: Ass\nbased_on: mule", "delve/gear/ass"),
            ("tables/grades", "", "", "delve/questions/hit"),
            ("rulings/armor-cap", "", "", "delve/questions/hit"),
            (
                "derived/slots",
                "derived/room",
                "name: Room\nfor: gear\nvalue: 9 - slots",
                "delve/derived/room",
            ),
        ],
    )
    def test_whatever_still_names_it_is_an_error_at_the_withdrawal(self, game, id, file, text, user):
        if file:
            game.write(f"catalog/delve/{file}.yaml", text)
        amend(game, f"delve/{id}", "withdrawn: true")
        assert blamed(game) == [(f"ours/{id}.yaml", 2, "still-needed")]
        assert user in game.problems()[0]["message"]

    def test_a_withdrawn_rule_no_longer_runs(self, game):
        amend(game, "delve/derived/slots", "withdrawn: true")
        assert shown(game, PIKE)["derived"] == {}
