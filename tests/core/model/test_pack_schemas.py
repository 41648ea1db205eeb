"""A pack's schema adds choices, retitles, and chooses columns."""

import pytest

import delve
from samples import TEXT, WHOLE, closed, list_of

SCHEMA = "schemas/second/gear.schema.json"
MOUNT = {"class": {"title": "Sort", "enum": ["mount"], "x-labels": {"mount": "Riding beast"}}}
PONY = "name: Pony\nclass: mount\n"


@pytest.fixture
def game(project):
    delve.write(project)
    project.game("second", extends="delve", gear={"title": "Equipment", "properties": MOUNT})
    project.write("catalog/second/gear/pony.yaml", PONY)
    return project


def blamed(project):
    return [(p["file"].partition("/")[2], p["rule"]) for p in project.problems()]


def test_a_pack_makes_a_counter_of_the_games_whole_number(project):
    project.game(gear=closed(ammo=WHOLE))
    project.game("ours", extends="trial", gear={"properties": {"ammo": WHOLE | {"x-uses": True}}})
    project.write("catalog/trial/gear/gun.yaml", "name: Gun\nammo: 6\n")
    catalog = project.load()
    shapes = (view.entries["trial/gear/gun"].shape for view in (catalog, catalog.source_only))
    assert ([shape.field("ammo").is_counter for shape in shapes], catalog.problems) == ([True, False], [])


def test_a_choice_is_for_the_pack_and_those_on_top(game):
    game.game("ours", extends="second")
    game.write("catalog/ours/gear/mule.yaml", "amends: delve/gear/mule\nclass: mount\n")
    game.write("catalog/second/derived/rides.yaml", "name: Rides\nfor: gear\nvalue: class == 'mount'\n")
    assert game.json("show", "delve/gear/mule")["derived"]["rides"] is True
    assert game.problems() == []
    game.game("theirs", extends="delve")
    game.write("catalog/theirs/gear/ox.yaml", "name: Ox\nclass: mount\n")
    game.write("catalog/delve/gear/ass.yaml", "name: Ass\nclass: mount\n")
    assert blamed(game) == [
        (f"{name}.yaml", "unknown-choice") for name in ("delve/gear/ass", "theirs/gear/ox")
    ]


def test_titles_hold_for_the_games_entries_but_not_for_the_book_alone(game):
    game.write("schemas/second/gear.schema.json", {"properties": MOUNT | {"weight": {"title": "Load"}}})
    assert "Riding beast" in game.run("show", "second/gear/pony").stdout
    assert "Sort" in game.run("show", "delve/gear/pike").stdout
    assert "Total load" in game.run("show", "delve/kits/scout").stdout
    assert "Class" in game.run("show", "delve/gear/pike", "--source-only").stdout


def test_new_and_editor_offer_the_choice(game):
    game.run("new", "second/gear", "Ox")
    game.run("editor")
    assert "mount" in game.read("catalog/second/gear/ox.yaml")
    assert '"mount"' in game.read(f".vscode/{SCHEMA}")
    assert '"mount"' not in game.read(".vscode/schemas/delve/gear.schema.json")


@pytest.mark.parametrize(
    ("field", "more", "value"),
    [
        (list_of({"enum": ["a"]}), {"type": "array", "items": {"enum": ["b"]}}, "[a, b]"),
        (list_of(closed(x={"enum": ["a"]})), {"items": {"properties": {"x": {"enum": ["b"]}}}}, "[{x: b}]"),
        ({"oneOf": [{"const": "a"}, {"const": "c"}]}, {"enum": ["b"]}, "b"),
        ({"allOf": [{"enum": ["a"]}]}, {"enum": ["a", "b"]}, "b"),
        (WHOLE | {"enum": [1]}, {"enum": [2]}, "2"),
    ],
)
def test_choices_are_added_however_the_game_lists_them(project, field, more, value):
    project.game("first", gear=closed(it=field))
    project.game("second", extends="first", gear={"properties": {"it": more}})
    project.write("catalog/second/gear/new.yaml", f"name: New\nit: {value}\n")
    assert project.problems() == []


def test_another_field_with_the_same_definition_gains_nothing(project):
    size = {"$ref": "#/$defs/size"}
    project.game("first", gear=closed(size=size, fits=size) | {"$defs": {"size": {"enum": ["small"]}}})
    project.game("second", extends="first", gear={"properties": {"size": {"enum": ["huge"]}}})
    project.write("catalog/second/gear/new.yaml", "name: New\nsize: huge\nfits: huge\n")
    assert project.found() == [("unknown-choice", 3, 7)]


def test_a_choice_that_is_a_tables_row_needs_that_row(project):
    size = {"enum": ["small"], "x-rows": "sizes.size"}
    rows = list_of(closed(size=TEXT | {"enum": ["small"]})) | {"x-key": ["size"]}
    project.game("first", gear=closed(size=size), **{"tables/sizes": closed(rows=rows)})
    project.write("catalog/first/tables/sizes.yaml", "name: Sizes\nrows: [{size: small}]\n")
    huge = {"properties": {"size": {"enum": ["huge"]}}}
    project.game("second", extends="first", gear=huge)
    assert [problem["rule"] for problem in project.problems()] == ["rows-differ-from-choices"]
    project.write("schemas/second/tables/sizes.schema.json", {"properties": {"rows": {"items": huge}}})
    project.write(
        "catalog/second/tables/sizes.yaml", "amends: first/tables/sizes\nadds: {rows: [{size: huge}]}"
    )
    assert project.problems() == []


@pytest.mark.parametrize(
    ("columns", "expected"),
    [(["class", "price"], ["class", "price"]), (["speed"], ["price", "weight", "speed"])],
)
def test_columns_are_chosen_unless_all_are_new(game, columns, expected):
    game.write("schemas/delve/gear.schema.json", delve.GEAR | {"x-columns": ["price", "weight"]})
    game.write(SCHEMA, {"x-columns": columns, "properties": MOUNT | {"speed": WHOLE}})
    assert game.load().entries["delve/gear/pike"].schema.shape.get("x-columns") == expected


@pytest.mark.parametrize(
    ("schema", "key", "rule"),
    [
        ({"properties": {"weight": {"minimum": 1}}}, "minimum", "doubtful-schema"),
        ({"properties": {"weight": {"titel": "Load"}}}, "titel", "doubtful-schema"),
        ({"properties": {"weight": {"enum": [1]}}}, "enum", "doubtful-schema"),
        ({"properties": {"class": {"x-labels": {"tol": "Kit"}}}}, "tol", "doubtful-schema"),
        ({"properties": {"edges": {"items": {"properties": {"dull": {}}}}}}, "dull", "doubtful-schema"),
        ({"properties": {"source": {"title": "Page"}}}, "title", "doubtful-schema"),
        ({"description": "Ours."}, "description", "doubtful-schema"),
        ({"properties": {"weight": {"type": "string"}}}, "type", "broken-schema"),
        ({"properties": {"class": {"enum": [3]}}}, "enum", "broken-schema"),
    ],
)
def test_what_a_pack_cannot_do_is_told_at_its_keyword(game, schema, key, rule):
    game.game("third", extends="delve", gear=schema)
    [problem] = game.problems()
    line = game.read("schemas/third/gear.schema.json").splitlines()[problem["line"] - 1]
    assert (problem["rule"], line.split('"')[1]) == (rule, key)


def test_a_copy_of_the_games_schema_is_no_problem(game):
    game.game("third", extends="delve", gear=delve.GEAR)
    assert game.problems() == []


@pytest.mark.parametrize(
    "schema",
    [
        {"title": "Kit"},
        {"properties": {"class": {"title": "Type"}}},
        {"properties": {"class": {"enum": ["mount"], "x-labels": {"mount": "Steed"}}}},
    ],
)
def test_packs_that_apply_together_are_told_where_they_differ(game, schema):
    game.game("third", extends="delve", gear=schema)
    [problem] = game.problems()
    assert problem["file"] == "schemas/third/gear.schema.json"
    assert problem["message"].startswith(f"{SCHEMA} calls this")
    game.game("third", extends="delve", more="optional: true\n")
    assert game.problems() == []
    game.game("third", extends="second")
    assert game.problems() == []
