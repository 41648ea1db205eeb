"""A game's own questions."""

import pytest

HIT = "catalog/delve/questions/hit.yaml"


def asked(game, input, *given, value="it"):
    question = f"name: Echo\ninputs:\n  it: {input}\nanswers:\n  it:\n    value: {value}\n"
    game.write("catalog/delve/questions/echo.yaml", question)
    assert game.problems() == []
    return game.run("ask", "delve/echo", *(f"it={each}" for each in given))


@pytest.mark.parametrize(
    ("input", "given", "printed"),
    [
        ("{type: integer}", "−3", "−3"),
        ("{type: integer}", "123456789012", "123456789012"),
        ("{type: number, exclusiveMinimum: 0}", "1/4", "0.25"),
        ("{type: boolean}", "yes", "Yes"),
        ("{enum: [one-handed, 2]}", "One Handed", "one-handed"),
        ("{enum: [one-handed, 2]}", "2.0", "2"),
        ("{measure: money}", "1 gp 5 sp", "1.5"),
        ("{format: dice}", "2d6+1", "2d6+1"),
        ("{choices: entries('traits')}", "big", "bulky"),
        ("{type: integer, unit: ft}", "72 feet", "72"),
        ("{format: chance}", "12.5%", "0.125"),
        ("{enum: [a, b], labels: {b: Both hands}}", "both hands", "b"),
    ],
)
def test_what_is_typed_is_read_by_its_schema(game, input, given, printed):
    assert asked(game, input, given).stdout == f"Echo\n  It  {printed}\n"


@pytest.mark.parametrize(
    ("input", "given", "words"),
    [
        ("{type: integer}", "2.5", "use a whole number"),
        ("{type: integer, minimum: 1, maximum: table('grades').cap}", "4", "use 1 to 3"),
        ("{minimum: 0, multipleOf: 0.5}", "0.3", "a number, 0 or more, in steps of 0.5"),
        ('{choices: "range(0, 50, 10)"}', "5", "0 to 40 in steps of 10"),
        ("{type: integer, unit: ft}", "22 m", "`it` cannot be `22 m`; use a whole number, in `ft`"),
        ("{enum: [5, 10], unit: ft}", "5 m", "use `5` or `10`, in `ft`"),
        ("{measure: money}", "2 groats", "use an amount, in `gp`, `sp` or `cp`"),
        ("{format: chance, minimum: 0, maximum: 1}", "50", "from 0 to 1, or a percentage such as `50%`"),
        ("{format: dice}", "lots", "use dice"),
        ("{type: string, pattern: ^a}", "b", "fits its schema"),
        ("{type: integer}", "9" * 5000, "a whole number"),
    ],
)
def test_a_refusal_says_what_is_allowed(game, input, given, words):
    result = asked(game, input, given)
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_an_optional_input_is_asked_for_once_it_is_needed(game):
    assert "it needs `it`" in asked(game, "{optional: true}").stderr
    assert asked(game, "{optional: true}", value="default(it, 4)").stdout.endswith("It  4\n")


def test_a_fault_on_what_is_typed_names_the_formula(game):
    result = asked(game, "{type: integer}", 0, value="1 / it")
    assert result.exit_code == 2
    assert "at catalog/delve/questions/echo.yaml:6, this divides by 0" in result.stderr


def test_an_unknown_is_never_taken_for_the_default(game):
    result = game.run("ask", "delve/hit", "roll=5", "entry=chalk")
    assert "delve/gear/chalk has no `armor`, so give `armor` yourself" in result.stderr
    assert "delve/gear/mule has no" in game.run("ask", "delve/hit", "roll=5", "entry=mule").stderr


def test_from_may_read_an_input_above_and_is_not_held_to_the_bounds(game):
    game.edit(HIT, "{gear: armor}", "{gear: armor - roll}")
    assert game.json("ask", "delve/hit", "roll=5", "entry=mail")["damage"] == 6


def test_a_default_must_be_one_of_the_choices(game):
    game.edit(HIT, "optional: true", "default: kean")
    assert game.found() == [("unknown-name", 6, 72)]


def test_steps_join_where_their_question_is_first_needed(game):
    text = """
        name: Two hits
        let:
          first: ask('hit', roll=9, armor=4).damage
          second: ask('hit', roll=2).damage
        steps:
          - say: First.
          - work_out: first
          - say: In all, {first + second}.
        answers:
          damage: {value: first + second}
          never: {value: null}
        """
    game.write("catalog/delve/questions/twice.yaml", text)
    assert game.json("ask", "delve/twice") == {
        "damage": 8,
        "never": None,
        "steps": [
            "First.",
            "Armor stops 3, so 6 gets through.",
            "Armor stops 0, so 2 gets through.",
            "In all, 8.",
        ],
        "rulings": ["delve/rulings/armor-cap"],
        "notes": [],
    }


def test_a_pack_changes_a_procedure_and_adds_its_own(game):
    game.game("ours", extends="delve")
    game.write(
        "catalog/ours/questions/hit.yaml",
        "amends: delve/questions/hit\nanswers:\n  damage: {value: through + 1}\n",
    )
    game.write("catalog/ours/questions/luck.yaml", "name: Luck\nanswers:\n  luck: {value: 7}\n")
    game.write("catalog/ours/derived/bulk.yaml", "name: Bulk\nfor: gear\nvalue: slots * 2\n")
    catalog = game.load()
    assert catalog.problems == []
    assert [each.ask("delve/hit", roll=1)["damage"] for each in (catalog, catalog.source_only)] == [2, 1]
    assert catalog.ask("ours/luck")["luck"] == 7
    assert game.json("show", "delve/gear/pike")["derived"] == {"slots": 2, "bulk": 4}
    assert game.json("show", "delve/gear/pike", "--source-only")["derived"] == {"slots": 2}


def test_a_strangers_game_under_a_shipped_name_needs_no_migration(project):
    for id in ("grunt", "twtw", "metaforce", "solar-system"):
        schema = {"properties": {"price": {"type": "integer"}}}
        project.game(id, equipment=schema, gear=schema, armor=schema)
        project.write(f"catalog/{id}/equipment/rope.yaml", "name: Rope\nprice: 1\n")
    assert project.problems() == []
    assert project.json("show", "grunt/equipment/rope")["derived"] == {}
    assert project.json("ask") == {"questions": []}
    assert project.run("build").exit_code == 0
    assert "unofficial" not in project.read("build/site/grunt/index.html")


def noted(game, note):
    game.write(HIT, f"{game.read(HIT)}notes:\n  - {note}\n")
    return game


def test_what_an_entry_cannot_do_is_answered_with_a_note(game):
    catalog = noted(
        game, "{for: gear, when: armor > entry.armor, say: 'the {name} has only {entry.armor}'}"
    ).load()
    assert catalog.problems == []
    answer = catalog.ask("delve/hit", entry="mail", roll=9, armor=5)
    assert (answer["damage"], answer["notes"]) == (6, ["The Mail has only 4"])
    assert (
        "Note  The Mail has only 4" in game.run("ask", "delve/hit", "entry=mail", "roll=9", "armor=5").stdout
    )
    # It does not hold; there is no entry; the entry's own value is unknown.
    for given in ({"entry": "mail"}, {"armor": 5}, {"entry": "pike", "armor": 5}):
        assert catalog.ask("delve/hit", roll=9, **given)["notes"] == []


@pytest.mark.parametrize(
    ("note", "rule", "column"),
    [
        ("{for: kits, when: roll > 1, say: no way}", "unknown-reference", 11),
        ("{for: gear, when: rol > 1, say: no way}", "unknown-name", 23),
        ("{for: gear, when: roll > 1}", "missing-field", 5),
    ],
)
def test_a_mistake_in_a_note_is_located(game, note, rule, column):
    assert [(found, at) for found, _, at in noted(game, note).found()] == [(rule, column)]
