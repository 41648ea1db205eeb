"""`cases` and `text` for a value, wherever a formula gives one."""

import pytest

from samples import told

STAT = "catalog/delve/derived/odd.yaml"
LOAD = """
    name: Odd
    for: gear
    value:
      cases:
        - when: weight > 20
          text: heavy, at {weight}
          say: The {name} is over 20.
          ruling: armor-cap
        - when: weight > 5
          value: weight * 2
    """


def odd(game, slug):
    return game.json("show", f"delve/gear/{slug}")["derived"].get("odd")


def test_the_first_that_holds_gives_the_value(game):
    game.write(STAT, LOAD)
    assert [odd(game, slug) for slug in ("mail", "pike", "chalk", "mule")] == ["heavy, at 30", 18, None, None]
    assert "it has no `weight`" not in game.run("show", "delve/gear/chalk", "--unknown").stdout
    assert "has no `weight`" in game.run("show", "delve/gear/mule", "--unknown").stdout


def test_a_text_with_an_unknown_is_unknown(game):
    game.write(STAT, "name: Odd\nfor: gear\nlet:\n  load:\n    text: carries {carries}\nvalue: load\n")
    assert [odd(game, slug) for slug in ("mule", "pike")] == ["carries 6", None]


def test_an_input_comes_from_cases_for_several_kinds(game):
    game.edit("schemas/delve/kits.schema.json", '"strength"', '"armor"')
    game.edit("catalog/delve/kits/scout.yaml", "contents", "armor: 1\ncontents")
    game.write(
        "catalog/delve/questions/guard.yaml",
        """
        name: Guard
        inputs:
          armor:
            from:
              gear, kits:
                cases:
                  - when: not known(armor)
                    refuse: the {name} is no armor
                  - value: armor
                    say: The {name} has {armor}.
                    ruling: armor-cap
        answers:
          guard: {value: armor + 1}
        """,
    )
    catalog = game.load()
    assert catalog.problems == []
    assert catalog.ask("delve/guard", entry="delve/kits/scout")["guard"] == 2
    assert catalog.ask("delve/guard", entry="mail") == {
        "guard": 5,
        "steps": ["The Mail has 4."],
        "rulings": ["delve/rulings/armor-cap"],
        "notes": [],
    }
    with pytest.raises(ValueError, match="the Pike is no armor"):
        catalog.ask("delve/guard", entry="pike")


def test_a_modifier_sets_a_field_by_cases_and_records(game):
    game.write(
        "catalog/delve/modifiers/ground.yaml",
        """
        name: Ground
        for: gear
        sets:
          edges:
            cases:
              - when: edges
                value: edges + [record(type='sharp', bonus=count(edges))]
        """,
    )
    game.write("catalog/delve/gear/thing.yaml", "name: Thing\nbased_on: pike\nwith: [ground]\n")
    assert game.json("show", "delve/gear/thing")["fields"]["edges"][2] == {"type": "sharp", "bonus": 2}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("- when: weight > 20\n      text", "- text", 5, "this case always holds"),
        ("weight > 5", "wieght > 5", 9, "did you mean `weight`?"),
        ("at {weight}", "at {wieght}", 6, "did you mean `weight`?"),
        ("      value: weight * 2\n", "", 9, "`value`"),
        ("      value: weight * 2\n", "      value: 1\n      text: one\n", 9, "`value`"),
        ("armor-cap", "armour-cap", 8, "did you mean `armor-cap`?"),
        ("cases:", "case:", 4, "did you mean `cases`?"),
    ],
)
def test_a_mistake_is_told_at_its_line(game, old, new, line, words):
    game.write(STAT, LOAD)
    game.edit(STAT, old, new)
    [problem] = game.problems()
    assert (problem["line"], words in told(problem)) == (line, True), problem


def test_a_word_that_no_case_gives_is_a_mistake(game):
    cases = "    cases:\n      - {when: weight > 5, text: heavy}\n      - text: light\n"
    game.write(STAT, f"name: Odd\nfor: gear\nlet:\n  load:\n{cases}value: load == 'haevy'\n")
    [problem] = game.problems()
    assert "did you mean `heavy`?" in told(problem)
