import pytest

import delve
from samples import told

MODIFIERS = {
    "fine": "when: class == 'weapon'\nsets:\n  price: price * 2 + amount('5 sp')\n  weight: weight - 1",
    "gilded": "sets: {price: price + 100}\nremoves: [traits.bulky, tags]\nbecomes: {cursed: true}",
    "plus": "takes: integer\nexcludes: [gilded]\nsets:\n  damage: dice(damage) + value\n"
    "  name: name + ' +' + text(value)\nadds: {traits: [thrown (5)]}",
}


@pytest.fixture
def game(project):
    delve.write(project)
    for name, text in MODIFIERS.items():
        project.write(f"catalog/delve/modifiers/{name}.yaml", f"name: {name.title()}\nfor: gear\n{text}\n")
    return project


def variant(project, text, base="pike", file="delve/gear/it"):
    project.write(f"catalog/{file}.yaml", f"based_on: {base}\n{text}\n")


def blamed(project):
    return [(p["file"].removeprefix("catalog/"), p["line"], p["rule"]) for p in project.problems()]


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("name: It\nwith: [fine, gilded]", {"price": "110 gp 5 sp", "weight": 8, "traits": ["thrown (20)"]}),
        ("name: It\nwith: [gilded, fine]", {"price": "210 gp 5 sp", "cursed": True, "tags": None}),
        (
            "name: It\nwith: [fine]\nweight: 20\nadds: {tags: [oak]}",
            {"weight": 20, "tags": ["long", "ash", "oak"]},
        ),
        ("with: [plus (2)]", {"name": "Pike +2", "damage": "1d10+2", "traits": ["bulky", "thrown (5)"]}),
        ("with: [plus (+2.0)]", {"name": "Pike +2", "damage": "1d10+2"}),
    ],
)
def test_modifiers_apply_in_order_and_the_variants_own_fields_last(game, text, fields):
    variant(game, text)
    found = game.json("show", "delve/gear/it")["fields"]
    assert ({key: found.get(key) for key in fields}, game.problems()) == (fields, [])


def test_an_unknown_result_leaves_the_field_unknown(game):
    game.write(
        "catalog/delve/modifiers/fine.yaml", "name: F\nfor: gear\nsets: {weight: armor * 2, hands: null}\n"
    )
    variant(game, "name: It\nwith: [fine]")
    fields = game.json("show", "delve/gear/it")["fields"]
    assert ("weight" in fields, fields["hands"], game.problems()) == (False, 2, [])


def test_what_rests_on_a_modified_entry_sees_it_modified(game):
    variant(game, "name: It\nwith: [fine]")
    variant(game, "name: Again\nwith: [gilded]", "it", "delve/gear/again")
    game.write("catalog/delve/modifiers/strong.yaml", "name: S\nfor: kits\nsets: {strength: total_weight}\n")
    game.write("catalog/delve/kits/all.yaml", "name: All\ncontents: [again (2)]\n")
    variant(game, "name: A\nwith: [strong]", "all", "delve/kits/a")
    again = game.json("show", "delve/gear/again")
    assert (again["fields"]["price"], [each["id"][16:] for each in again["modifiers"]]) == (
        "110 gp 5 sp",
        ["fine", "gilded"],
    )
    assert game.json("show", "delve/kits/a")["fields"]["strength"] == 16


def test_a_value_is_a_packs_where_a_pack_had_a_hand_in_it(game):
    variant(game, "name: It\nwith: [fine]")
    game.game("ours", extends="delve")
    game.write("catalog/ours/gear/pike.yaml", "amends: delve/gear/pike\nprice: 1 gp\n")
    shown = game.json("show", "delve/gear/it")
    assert (shown["fields"]["price"], shown["origins"]["price"], shown["origins"]["weight"]) == (
        "2 gp 5 sp",
        "ours",
        "delve",
    )
    game.write("catalog/ours/gear/pike.yaml", "amends: delve/gear/pike\nweight: 1\nclass: tool\n")
    assert blamed(game) == [("ours/gear/pike.yaml", 3, "unfit-modifier")]


@pytest.mark.parametrize(
    ("base", "listed", "rule", "words"),
    [
        (
            "mail",
            "fine",
            "unfit-modifier",
            "Mail cannot take `fine`, which is only for what has `class == 'weapon'`",
        ),
        ("mail", "fine", "unfit-modifier", "a `refuse` in the modifier would say why"),
        ("pike", "fien", "unknown-reference", "did you mean `fine`?"),
        ("pike", "plus", "wrong-bracket-value", "`plus (1)`"),
        ("pike", "fine (2)", "wrong-bracket-value", "`fine` alone"),
        ("pike", "gilded", "unfit-modifier", "it has already"),
        ("pike", "plus (1)", "unfit-modifier", "cannot go with `gilded`"),
    ],
)
def test_one_that_cannot_be_taken_is_an_error_at_its_line(game, base, listed, rule, words):
    variant(game, f"name: It\nwith:\n  - gilded\n  - {listed}", base)
    assert blamed(game) == [("delve/gear/it.yaml", 5, rule)]
    assert words in told(game.problems()[0])


def test_a_result_that_breaks_the_schema_is_laid_at_the_with(game):
    game.write("catalog/delve/modifiers/fine.yaml", "name: Fine\nfor: gear\nsets: {hands: hands / 4}\n")
    variant(game, "name: It\nwith: [gilded,\n  fine]")
    assert blamed(game) == [("delve/gear/it.yaml", 4, "wrong-type")]
    assert game.problems()[0]["message"].startswith("with Fine, `hands` must be a whole number")


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("sets: {prise: 1}", "unknown-field"),
        ("sets: {price: prise}", "unknown-name"),
        ("sets: {weight: 1 / (weight - 9)}", "failing-formula"),
        ("becomes: {class: wepon}", "unknown-choice"),
        ("becomes: {price: 5 zorkmids}", "unreadable-amount"),
        ("adds: {traits: [bulkey]}", "unknown-reference"),
        ("removes: [traits.bulkey]", "unknown-reference"),
        ("removes: [prise]", "unknown-field"),
    ],
)
@pytest.mark.parametrize("is_used", [False, True])
def test_a_mistake_in_a_modifier_is_told_there_once(game, text, rule, is_used):
    game.write("catalog/delve/modifiers/fine.yaml", f"name: Fine\nfor: gear\n{text}\n")
    if is_used:
        variant(game, "name: It\nwith: [fine]")
    assert blamed(game) == [("delve/modifiers/fine.yaml", 3, rule)]


class TestAValueFromAnInput:
    MODIFIER = """
        name: Tagged
        for: gear
        takes: {choices: "column('grades', 'grade')"}
        repeatable: true
        when: not has(tags, value)
        refuse: the {name} is {value} already
        sets: {tags: "tags + [value]"}
        """

    @pytest.fixture
    def taking(self, game):
        def write(modifiers):
            game.write("catalog/delve/modifiers/tagged.yaml", self.MODIFIER)
            game.write("catalog/delve/gear/club.yaml", "name: Club\ntags: [crude]\n")
            game.write("catalog/delve/gear/thing.yaml", f"name: Thing\nbased_on: chalk\nwith: {modifiers}\n")
            return game

        return write

    def test_it_is_taken_again_with_another_value(self, taking):
        game = taking("[tagged (keen), tagged (Crude)]")
        assert game.json("show", "delve/gear/thing")["fields"]["tags"] == ["keen", "crude"]

    @pytest.mark.parametrize(
        ("modifiers", "words"),
        [
            ("[tagged (dull)]", "Tagged cannot take `dull` use `crude` or `keen`"),
            ("[tagged]", "write `tagged (…)`, with `crude` or `keen`"),
            ("[tagged (keen), tagged (keen)]", "which it has with `keen` already"),
        ],
    )
    def test_a_wrong_value_is_told_the_choices(self, taking, modifiers, words):
        [problem] = taking(modifiers).problems()
        assert words in told(problem)

    def test_it_refuses_in_the_games_words(self, taking):
        game = taking("[tagged (crude)]")
        game.edit("catalog/delve/gear/thing.yaml", "chalk", "club")
        assert [problem["message"] for problem in game.problems()] == [
            "Club cannot take `tagged`: the Club is crude already"
        ]

    @pytest.mark.parametrize(("takes", "one", "other"), [("integer", "1", "+1"), ("dice", "d6", "1d6")])
    def test_a_value_that_is_typed_another_way_is_not_another(self, taking, takes, one, other):
        game = taking(f"[plus ({one}), plus ({other})]")
        game.write(
            "catalog/delve/modifiers/plus.yaml", f"name: Plus\nfor: gear\ntakes: {takes}\nrepeatable: true\n"
        )
        [problem] = game.problems()
        assert f"which it has with `{one}` already" in problem["message"]

    @pytest.mark.parametrize(
        ("value", "rule", "words", "help"),
        [
            (9, "unfit-modifier", "cannot take `cut`: 9 is more than it weighs", "use 1 to 3"),
            (-1, "wrong-bracket-value", "Cut cannot take `-1`", "use 1 to 3"),
        ],
    )
    def test_a_number_that_is_not_offered_is_refused_in_the_games_words(
        self, taking, value, rule, words, help
    ):
        game = taking(f"[cut ({value})]")
        game.write(
            "catalog/delve/modifiers/cut.yaml",
            "name: Cut\nfor: gear\ntakes: {type: integer, minimum: 1, maximum: 3}\n"
            "when: 10 / (value + 1) > 2\nrefuse: '{value} is more than it weighs'\n",
        )
        [problem] = game.problems()
        assert (problem["rule"], words in problem["message"], problem["help"]) == (rule, True, help)

    def test_one_that_stacks_is_taken_again_with_the_same_value(self, taking):
        game = taking("[plus (1), plus (1)]")
        game.write(
            "catalog/delve/modifiers/plus.yaml",
            "name: Plus\nfor: gear\ntakes: integer\nrepeatable: true\nstacks: true\n"
            "sets: {tags: 'tags + [text(len(tags) + value)]'}\n",
        )
        assert game.problems() == []
        assert game.json("show", "delve/gear/thing")["fields"]["tags"] == ["1", "2"]

    def test_without_repeatable_it_is_taken_once(self, taking):
        game = taking("[tagged (keen), tagged (crude)]")
        game.edit("catalog/delve/modifiers/tagged.yaml", "repeatable: true\n", "")
        [problem] = game.problems()
        assert "which it has already" in problem["message"]
