import pytest


@pytest.fixture
def metaforce(project):
    project.copy("metaforce", "metaforce-house")
    return project


def test_alone_it_lists_the_questions(metaforce):
    assert "metaforce/wield" in metaforce.run("ask").stdout
    listed = {question["id"]: question for question in metaforce.json("ask")["questions"]}
    assert (
        listed["metaforce/range"]["inputs"][0]["values"]
        == "a whole number, 5 or more, in steps of 5, in `ft`"
    )


def test_text_gives_the_answer_then_the_steps_then_the_rulings(metaforce):
    lines = metaforce.run("ask", "metaforce/armor", "template=Heavy", "deflection=10").stdout.splitlines()
    assert lines[1].split()[-1] == "−4"
    assert 1 < lines.index("Steps") < lines.index("Rests on our rulings") < len(lines) - 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("metaforce/weild", "did you mean `metaforce/wield`?"),
        ("metaforce/armor template=light", "needs `deflection`: 0 to 4"),
        ("metaforce/armor template=light deflection=5", "use 0 to 4"),
        ("metaforce/armor tempalte=light", "did you mean `template`?"),
        ("metaforce/armor light", "KEY=VALUE"),
        ("metaforce/armor template=light template=heavy", "twice"),
        ("metaforce/mitigate damage=1 reduction=0 resistant=1", "`false` or `true`"),
        ("metaforce/armor entry=metaforce-house/weapons/longbow", "`armor`"),
        ("metaforce/armor entry=metaforce-house/armor/brigandin", "`metaforce-house/armor/brigandine`"),
        ("metaforce/range entry=metaforce-house/weapons/dagger", "has no `range`"),
    ],
)
def test_a_refusal_says_what_is_allowed(metaforce, arguments, words):
    result = metaforce.run("ask", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_a_broken_table_is_a_problem_in_the_data(metaforce):
    metaforce.write("catalog/metaforce/tables/armor-templates.yaml", "\tbroken")
    result = metaforce.run("ask", "metaforce/armor", "template=light", "deflection=1")
    assert (result.exit_code, "gearbook check" in result.stderr) == (1, True)
    assert len(metaforce.problems()) == 1
