import json

import pytest

SCHEMA = "schemas/trial/gear.schema.json"
SHEET = "Name,Size,Reach (ft),Tags\nPike,Extra Long,10,Pierce 2\nAwl,small,5,\n"


def test_without_the_flag_the_help_names_it(trial):
    said = trial.refused(SHEET)
    assert "To make it a new field, give --add-columns" in said
    assert f"A new choice goes in {SCHEMA}; --add-columns puts it there" in said


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('{"type": "object"}', '{"type": "object", "properties": {"reach": NEW}}'),
        ('{"type": "object", "properties": { }}', '{"type": "object", "properties": {"reach": NEW}}'),
        (
            '{\r\n\t"properties": {\r\n\t\t"a":  {"title": "}"}\r\n\t}\r\n}',
            '{\r\n\t"properties": {\r\n\t\t"a":  {"title": "}"},\r\n\t\t"reach": NEW\r\n\t}\r\n}',
        ),
    ],
)
def test_the_schema_keeps_its_layout(trial, before, after):
    trial.write(SCHEMA, before.encode())
    assert trial.imported("Name,Reach\nPike,10\n", "--add-columns")["pike"]["reach"] == 10
    assert trial.read(SCHEMA) == after.replace("NEW", '{"title": "Reach", "type": "integer"}')


@pytest.mark.parametrize("game", ["trial", "second"])
def test_columns_and_choices_are_added_and_named(trial, game):
    trial.game("second", extends="trial")
    trial.write("catalog/trial/gear/pike.yaml", "name: Pike\n")
    options = ("--add-columns", "--force")
    said = trial.load_sheet(SHEET, *options, "--dry-run", to=f"{game}/gear").output
    assert "more choices: `extra-long`" in said
    trial.imported(SHEET, *options, to=f"{game}/gear")
    pike = trial.load().entries["trial/gear/pike"]
    assert pike.fields == {"name": "Pike", "size": "extra-long", "reach": 10, "tags": ["pierce (2)"]}
    fields = json.loads(trial.read(f"schemas/{game}/gear.schema.json"))["properties"]
    assert fields["reach"] == {"title": "Reach", "type": "integer", "x-unit": "ft"}
    assert fields["size"]["x-labels"]["extra-long"] == "Extra Long"


def test_a_likely_slip_is_pointed_at(trial):
    said = trial.load_sheet("Name,Wieght,Size\nPike,1,smal\n", "--add-columns", "--dry-run").stderr
    assert "`wieght` is very like `weight`" in said
    assert "`smal` is very like `small`" in said


def test_a_built_in_schema_takes_no_columns(trial):
    assert "Gearbook's own" in trial.refused("Name,Hue\nA,red\n", "--add-columns", to="trial/rules", status=2)


@pytest.mark.parametrize("game", ["trial", "second"])
@pytest.mark.parametrize(
    "sheet",
    [
        'Name,Traits\nNet,"Snare 1, Light, Thrown 20/60"\nAwl,-\n',
        '[{"name": "Net", "traits": ["Snare 1", "Light", "Thrown 20/60"]}]',
    ],
)
def test_a_new_trait_gets_an_entry(trial, game, sheet):
    trial.game("second", extends="trial")
    assert "--add-columns starts an entry for each new name" in trial.refused(sheet, to=f"{game}/gear")
    found = trial.imported(sheet, "--add-columns", to=f"{game}/gear")
    assert found["net"]["traits"] == ["snare (1)", "light", "thrown (20/60)"]
    assert trial.read(f"catalog/{game}/traits/snare.yaml") == "name: Snare\ntakes: integer\n"
    assert len([*trial.root.glob("catalog/*/traits/*")]) == 4


def test_a_rating_on_a_trait_that_takes_none_offers_takes(trial):
    assert "add `takes: dice` to Light" in trial.refused("Name,Traits\nNet,Light 1d6\n")


def test_a_new_column_that_holds_what_a_lacking_field_does_is_pointed_at(trial):
    said = trial.load_sheet("Name,Cost,Hit,Damage\nPike,5 gp,1d4,1d6\n", "--add-columns", "--dry-run").stderr
    assert '--column "Cost=price"' in said
    assert "Hit=" not in said
