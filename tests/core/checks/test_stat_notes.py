"""The keywords that only change how an entry is shown: a mistake in one is a warning, at its place."""

import pytest


def item(sentence):
    return {"type": "object", "x-sentence": sentence, "properties": {"by": {"type": "integer"}}}


@pytest.fixture
def saga(project):
    project.game("saga", blades={"properties": {"edge": {"type": "integer"}}})
    project.write("catalog/saga/rules/carrying.yaml", "name: Carrying\norder: 1\ntext: Carry little.\n")
    project.write("catalog/saga/blades/sting.yaml", "name: Sting\nedge: 2\n")
    return project


def warning(project):
    [problem] = project.problems()
    assert problem["severity"] == "warning"
    assert project.run("build").exit_code == 0
    line = project.read(problem["file"]).splitlines()[problem["line"] - 1]
    return line.split(":")[0].strip(' "'), f"{problem['message']}; {problem['help']}"


@pytest.mark.parametrize(
    ("field", "keyword", "words"),
    [
        (item("by {bye}"), "x-sentence", "names `bye`, but this has no such field; did you mean `by`?"),
        (item("by {by"), "x-sentence", "`{` has no partner"),
        (item("[by {by}"), "x-sentence", "`[` has no partner"),
        (item("by {by}]"), "x-sentence", "`]` has no partner"),
        (item("{by} [more]"), "x-sentence", "a part in square brackets names no field"),
        (item({"en": "{by}"}), "x-sentence", "it names no field"),
        ({"x-rule": "carying"}, "x-rule", "among this game's rules; did you mean `carrying`?"),
        ({"x-rule": 12}, "x-rule", "does nothing unless it is the NAME of a rule"),
        ({"x-repeats": ["egde"]}, "x-repeats", "no field or derived stat `egde`; did you mean `edge`?"),
        ({"x-repeats": [{}]}, "x-repeats", "no field or derived stat"),
        ({"x-repeats": True}, "x-repeats", "does nothing unless it is a list of stats"),
        ({"x-heading": 2}, "x-heading", "does nothing unless it is a text"),
    ],
)
def test_a_mistake_in_a_schema(saga, field, keyword, words):
    saga.write("schemas/saga/blades.schema.json", {"properties": {"edge": {}, "power": field}})
    saga.write("catalog/saga/blades/sting.yaml", "name: Sting\nedge: 2\npower: {by: 1}\n")
    place, said = warning(saga)
    assert place == keyword
    assert words in said


def test_a_sentence_belongs_on_a_list_s_items(saga):
    powers = {"type": "array", "x-sentence": "{by}", "items": {"type": "object"}}
    saga.write("schemas/saga/blades.schema.json", {"properties": {"edge": {}, "powers": powers}})
    assert warning(saga)[1].endswith("move it into `items`")


@pytest.mark.parametrize(("line", "meant"), [("rule: carying", "carrying"), ("repeats: [egde]", "edge")])
def test_a_mistake_in_a_derived_stat_leaves_it_working(saga, line, meant):
    saga.write("catalog/saga/derived/bite.yaml", f"name: Bite\nfor: blades\nvalue: edge * 2\n{line}\n")
    place, said = warning(saga)
    assert place == line.split(":")[0]
    assert said.endswith(f"did you mean `{meant}`?")
    catalog = saga.load()
    assert catalog.derived(catalog.entries["saga/blades/sting"]) == {"bite": 4}


def test_they_follow_a_renamed_rule_and_stat(saga):
    edge = {"type": "integer", "x-rule": "carrying", "x-repeats": ["bite"]}
    saga.write("schemas/saga/blades.schema.json", {"properties": {"edge": edge}})
    saga.write("catalog/saga/derived/bite.yaml", "name: Bite\nfor: blades\nrule: carrying\nvalue: edge\n")
    for old, new in (("rules/carrying", "loads"), ("derived/bite", "cut")):
        assert saga.run("rename", f"saga/{old}", new).exit_code == 0
    assert saga.found() == []
    saga.run("build")
    page = saga.read("build/site/saga/blades/sting/index.html")
    assert "saga/rules/loads/" in page
    assert 'data-stat="edge"' not in page
