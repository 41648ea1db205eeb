"""`check` asks each question with its ordinary inputs, and then with each choice and each bound."""

import pytest

import delve

QUESTION = "catalog/delve/questions/share.yaml"


@pytest.fixture
def ask(project):
    def write(inputs, value):
        game = delve.write(project)
        game.write(QUESTION, f"name: Share\nanswers:\n  each:\n    value: {value}\ninputs:\n  {inputs}\n")
        return game

    return write


@pytest.mark.parametrize(
    ("inputs", "value", "asked"),
    [
        ("party: {type: integer, minimum: 0, default: 4}", "12 / party", "party=0"),
        ("party: {type: integer, minimum: 1, maximum: 6}", "12 / (6 - party)", "party=6"),
        ("party: {type: integer, exclusiveMinimum: 2, examples: [5]}", "12 / (party - 3)", "party=3"),
        ("party: {type: integer, minimum: 1, maximum: 12, multipleOf: 5}", "1 / (party - 10)", "party=10"),
        ("party: {type: integer, maximum: \"table('grades').cap\"}", "12 / (party - 3)", "party=3"),
        ("party: {enum: [few, many]}", "12 / (party == 'few')", "party=many"),
        ("party: {type: boolean, default: true}", "12 / party", "party=false"),
        ("party: {type: integer, examples: [7]}", "12 / (party - 7)", "party=7"),
    ],
)
def test_a_fault_is_a_warning_that_gives_the_inputs(ask, inputs, value, asked):
    [problem] = ask(inputs, value).problems()
    assert (problem["rule"], problem["severity"], problem["line"]) == ("failing-formula", "warning", 4)
    assert problem["message"] == f"asked with `{asked}`, this divides by 0"


def test_a_refusal_is_an_answer(ask):
    inputs = "party: {type: integer, minimum: 0}\nsteps:\n  - {when: party == 0, refuse: nobody is there}"
    catalog = ask(inputs, "12 / party").load()
    assert (catalog.problems, catalog.skipped) == ([], [])


def test_a_choice_that_a_table_lacks_is_undecided(ask):
    catalog = ask("rank: {type: integer, minimum: 0, maximum: 2}", "table('grades').rows[rank].factor").load()
    [skipped] = catalog.skipped
    assert (skipped.entry, skipped.lacks) == (
        "delve/questions/share",
        ("a list that it needs is too short, when asked with rank=2",),
    )
