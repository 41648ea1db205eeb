"""An input that is `like` another."""

import pytest

from samples import told

QUESTION = "catalog/delve/questions/stop.yaml"
TEXT = """
    name: Stop
    inputs:
      worn: {like: hit.armor, title: Armor worn}
      spare: {like: hit.armor, default: 2}
    answers:
      stopped: {value: worn + spare}
    """


@pytest.fixture
def game(game):
    game.write(QUESTION, TEXT)
    return game


def test_it_has_the_others_bounds_default_and_source(game):
    catalog = game.load()
    assert catalog.problems == []
    assert catalog.ask("delve/stop")["stopped"] == 2
    assert catalog.ask("delve/stop", entry="mail", spare=1)["stopped"] == 5
    with pytest.raises(ValueError, match="`worn` cannot be `-1`; use a whole number, 0 or more"):
        catalog.ask("delve/stop", worn=-1)
    assert [input.title for input in catalog.question("delve/stop").inputs.values()] == [
        "Armor worn",
        "Armor",
    ]


def test_it_follows_a_pack_that_amends_the_other(game):
    game.game("grim", "delve", "optional: true\n")
    amendment = "amends: delve/questions/hit\nadds:\n  inputs:\n    armor: {type: integer, default: 7}\n"
    game.write("catalog/grim/questions/hit.yaml", amendment)
    catalog = game.load()
    assert [each.ask("delve/stop")["stopped"] for each in (catalog, catalog.with_pack("grim"))] == [2, 9]


def test_it_follows_a_renamed_question(game):
    assert game.run("rename", "delve/questions/hit", "blow").exit_code == 0
    assert game.read(QUESTION).count("like: blow.armor") == 2


def test_a_hidden_question_may_hold_nothing_but_inputs(game):
    shared = "name: Shared\nhidden: true\ninputs:\n  armor: {type: integer, maximum: 3, default: 3}\n"
    game.write("catalog/delve/questions/shared.yaml", shared)
    game.edit(QUESTION, "hit.armor", "shared.armor")
    assert (game.problems(), game.load().ask("delve/stop")["stopped"]) == ([], 5)


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("{like: hti.armor", "did you mean `hit`?"),
        ("{like: hit.armour", "did you mean `armor`?"),
        ("{like: armor", "write `QUESTION.INPUT`"),
        ("{like: spare", "name the one that it is like, `hit.armor`"),
        ("{like: worn", "is only like another input itself"),
        ("{maximum: 3, like: hit.armor", "has no `maximum` of its own"),
        ("{default: dull, like: hit.grade", "cannot be `dull`"),
    ],
)
def test_a_mistake_is_told_once_at_its_line(game, new, words):
    game.edit(QUESTION, "{like: hit.armor", new)
    [problem] = game.problems()
    assert (problem["file"], problem["line"], words in told(problem)) == (QUESTION, 3, True), problem


def test_the_inputs_that_it_rests_on_must_be_above_it(game):
    game.edit("catalog/delve/questions/hit.yaml", "default: 0", "maximum: roll, default: 0")
    game.edit(QUESTION, "  spare: {like: hit.armor, default: 2}\n", "  spare: {default: 2}\n")
    [problem] = game.problems()
    assert "rests on one called `roll`" in problem["message"]
