"""`also_called` is a common field, except where an open schema lets an entry have something else there."""

import pytest

ROPE, CORD = "catalog/trial/gear/rope.yaml", "catalog/trial/gear/cord.yaml"
CLOSED = {"properties": {"weight": {"type": "integer"}}, "additionalProperties": False}
OPEN = {"properties": {"weight": {"type": "integer"}}}


def rope_and_cord(project, schema, line):
    project.game(gear=schema)
    project.write(ROPE, f"name: Rope\n{line}\n")
    project.write(CORD, "name: Cord\nbased_on: rope\n")
    catalog = project.load()
    assert not catalog.problems
    return catalog.entries["trial/gear/rope"], catalog.entries["trial/gear/cord"]


@pytest.mark.parametrize("schema", [CLOSED, OPEN])
def test_any_kind_takes_it_and_a_variant_does_not_inherit_it(project, schema):
    rope, cord = rope_and_cord(project, schema, "also_called: [line, hemp]")
    assert rope.also_called == ["line", "hemp"]
    assert "also_called" not in cord.fields


@pytest.mark.parametrize(
    ("schema", "typed", "value"),
    [
        (OPEN, "Old Faithful", "Old Faithful"),
        (OPEN, "[1, 2]", [1, 2]),
        (OPEN, "{elves: hithlain}", {"elves": "hithlain"}),
        (OPEN | {"additionalProperties": {"type": "string"}}, "line", "line"),
        (CLOSED | {"patternProperties": {"^also": {"type": "integer"}}}, "12", 12),
    ],
)
def test_anything_but_a_list_of_texts_is_a_stat(project, schema, typed, value):
    rope, cord = rope_and_cord(project, schema, f"also_called: {typed}")
    assert rope.also_called is None
    assert rope.fields["also_called"] == cord.fields["also_called"] == value


def test_another_shape_is_a_mistake_where_it_always_was(project):
    project.game(gear=CLOSED)
    project.write(ROPE, "name: Rope\nalso_called: {elves: hithlain}\n")
    assert [(problem.rule, problem.line) for problem in project.load().problems] == [("wrong-type", 2)]


def test_new_offers_it(project):
    project.game(gear=CLOSED)
    project.run("new", "trial/gear", "Rope")
    assert "Example: [nickname, another word]\n#also_called:\n" in project.read(ROPE)


@pytest.mark.parametrize("kind", ["gear", "tools"])
def test_a_spreadsheet_gives_it_and_gets_it_back(project, kind):
    project.game(gear=CLOSED)
    sheet = project.write("sheet.csv", 'Name,Weight,Also called\nRope,2,"line, 550"\n')
    assert project.run("import", sheet, f"trial/{kind}").exit_code == 0
    assert project.load().entries[f"trial/{kind}/rope"].also_called == ["line", "550"]
    exported = project.run("export", f"trial/{kind}", "--format", "csv").stdout
    unstamped = [line.rpartition(",")[0] for line in exported.splitlines()]
    assert unstamped == ["name,weight,also_called", 'Rope,2,"line, 550"']


def test_a_heading_still_finds_a_games_own_field_of_that_title(project):
    project.game(gear=CLOSED | {"properties": {"alias": {"title": "Also called", "type": "string"}}})
    project.run("import", project.write("sheet.csv", "Name,Also called\nRope,line\n"), "trial/gear")
    assert project.read(ROPE) == "name: Rope\nalias: line\n"
