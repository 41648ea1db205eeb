"""A game's own checks."""

import pytest

from samples import told

CHECK = "catalog/delve/checks/too-much.yaml"
THING = "catalog/delve/gear/thing.yaml"
SAID = "name: Too much\nmessage: it is too much\nhelp: have less\n"
HEAVY = SAID + "for: gear\nwhen: weight > 50\n"
TEXT = "name: Thing\nweight: 60\ntags:\n  - odd\n  - fine\n  - odd\n"
TEXT += "edges:\n  - {type: blunt}\n  - {type: blunt, bonus: 9}\n"


@pytest.mark.parametrize(
    ("check", "places"),
    [
        ("when: weight > 50", [(2, 9)]),
        ("when: weight > 50\nat: tags", [(3, 1)]),
        ("when: weight > 50\nat: edges[1].bonus", [(9, 26)]),
        ("when: weight > 50\nat: edges.1.bonus", [(9, 26)]),
        ("when: weight > 50\nat: armor", [(1, 1)]),
        ("each: tag in tags\nwhen: tag == 'odd'", [(4, 5), (6, 5)]),
        ("each: edge in edges\nwhen: edge.bonus > 5", [(9, 5)]),
        ("each: edge in edges\nwhen: edge.bonus > 5\nat: edge.type", [(9, 12)]),
        ("each: edge in edges\nwhen: edge.bonus > 5\nat: bonus", [(9, 26)]),
        ("each: edge in [e for e in edges if known(e.bonus)]\nwhen: edge.bonus > 5", [(9, 5)]),
        ("cases:\n  - {when: weight > 55, at: name}\n  - {when: weight > 50, at: weight}", [(1, 7)]),
    ],
)
def test_where_it_points(game, check, places):
    game.write(THING, TEXT)
    game.write(CHECK, f"{SAID}for: gear\n{check}\n")
    assert game.found() == [("too-much", *place) for place in places]


def test_an_item_of_another_entry_is_laid_where_that_is_listed(game):
    game.write(CHECK, SAID + "for: kits\neach: [item in contents, t in item.traits]\nwhen: t == 'thrown'\n")
    [problem] = game.problems()
    assert (problem["file"], problem["line"], problem["column"]) == ("catalog/delve/kits/scout.yaml", 2, 12)


def test_entries_that_are_alike_each_get_their_problem(game):
    game.write(CHECK, HEAVY.replace("it is", "The {name} is"))
    for name in ("Anvil", "Boulder"):
        game.write(f"catalog/delve/gear/{name.lower()}.yaml", f"name: {name}\nweight: 60\n")
    assert [problem["message"] for problem in game.problems()] == [
        "The Anvil is too much",
        "The Boulder is too much",
    ]


def test_a_table_is_checked(game):
    game.write(CHECK, SAID + "for: tables/grades\neach: row in rows\nwhen: row.factor > 1\nat: row.factor\n")
    assert game.found() == [("too-much", 3, 59)]


def test_a_variant_is_blamed_at_a_field_that_shares_the_blame(game):
    game.write(CHECK, SAID + "for: gear\nwhen: class == 'tool' and weight > 20\nat: weight\nalso: [class]\n")
    game.write(THING, "name: Thing\nbased_on: mail\nclass: tool\n")
    assert game.found() == [("too-much", 3, 8)]


@pytest.mark.parametrize(
    ("example", "found", "words"),
    [
        ("fails: {weight: 5}", ("example-fails", 6, 1), "should fail, but it passes"),
        ("fails: {name: Ghost}", ("example-fails", 6, 1), "skipped: the example has no `weight`"),
        ("passes: {weight: 51}", ("example-fails", 6, 1), "the check says: it is too much"),
        ("passes: {wieght: 5}", ("unknown-field", 6, 10), "did you mean `weight`?"),
        ("passes: {weight: 5, traits: [bulkey]}", ("unknown-reference", 6, 30), "`bulky`"),
        ("fails: {based_on: mial}", ("unknown-reference", 6, 19), "`mail`"),
        ("fails: {weight: 60}\nalso: [clas]", ("unknown-name", 7, 8), "`class`"),
    ],
)
def test_its_examples_are_tried(game, example, found, words):
    game.write(CHECK, f"{HEAVY}{example}\n")
    assert game.found() == [found]
    assert words in told(game.problems()[0])


def test_an_example_may_rest_on_entries_beside_it(game):
    examples = "beside:\n  gear/anvil: {weight: 99}\nfails: {based_on: anvil}\npasses: {based_on: mail}\n"
    game.write(CHECK, HEAVY + examples)
    assert game.found() == []
    assert "delve/gear/anvil" not in game.load().entries


def test_a_pack_changes_a_check_for_itself_and_leaves_its_examples_alone(game):
    game.write(CHECK, HEAVY + "fails: {weight: 60}\n")
    game.game("ours", extends="delve")
    game.write("catalog/ours/gear/anvil.yaml", "name: Anvil\nweight: 60\n")
    assert game.found() == [("too-much", 2, 9)]
    game.write("catalog/ours/checks/too-much.yaml", "amends: delve/checks/too-much\nwhen: weight > 70\n")
    assert game.found() == []


def test_a_packs_check_that_its_game_fails_is_the_packs_doing(game):
    game.game("ours", extends="delve")
    game.write("catalog/ours/checks/too-much.yaml", HEAVY.replace("50", "20"))
    [problem] = game.problems()
    assert problem["file"] == "catalog/ours/checks/too-much.yaml"
    assert problem["message"] == "this puts delve/gear/mail in the wrong: it is too much"


def test_two_games_may_have_a_check_of_one_name(game):
    game.write(CHECK, HEAVY + "fails:\n  name: Anvil\n  weight: 60\n# The end.\n")
    game.game("other", gear={"properties": {"size": {"type": "integer"}}})
    game.write(
        "catalog/other/checks/too-much.yaml", "name: Too big\nfor: gear\nwhen: size > 1\nmessage: big\n"
    )
    game.write("catalog/other/gear/cart.yaml", "name: Cart\nsize: 2\n")
    assert [(problem["rule"], problem["message"]) for problem in game.problems()] == [("too-much", "big")]
    assert game.run("explain", "too-much").stdout == (
        "too-much (error, in delve/gear)\n\nToo much.\n\nFails:\n    name: Anvil\n    weight: 60\n\n"
        "too-much (error, in other/gear)\n\nToo big.\n"
    )
    assert "Too much" not in game.run("explain", "other/too-much").stdout


@pytest.mark.parametrize("kinds", ["[boats, carts]", "[carts, boats]"])
def test_an_example_may_be_of_any_kind_that_the_check_is_for(project, kinds):
    number, closed = {"type": "integer"}, {"additionalProperties": False}
    project.game(
        boats=closed | {"properties": {"load": number}},
        carts=closed | {"properties": {"load": number, "axles": number}},
    )
    when = "kind_of(entry) == 'carts' and load > axles"
    check = f"name: Heavy\nfor: {kinds}\nwhen: {when}\nmessage: too heavy\nfails: {{load: 3, axles: 2}}\n"
    project.write("catalog/trial/checks/heavy.yaml", check)
    assert project.problems() == []
