import json

import pytest

BOTH = {"axe": {"name": "Axe", "weight": 4}, "bow": {"name": "Bow", "weight": 2}}
AXE, BOW = map(json.dumps, BOTH.values())


def rope(**fields):
    return json.dumps([{"name": "Rope", **fields}], indent=1)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff[{AXE}, null, {BOW}]",
        f"{AXE}\r\n\r\n{BOW}\r\n",
        f'{{"name": "Book", "meta": {{"by": "me"}}, "data": {{"count": 2, "items": [{AXE}, {BOW}]}}}}',
        f'{{"meta": {{"by": "me"}}, "items": {{"axe": {AXE}, "bow": {BOW}}}}}',
        f'{{"sources": [{{"name": "Book"}}], "gear": [{AXE}, {BOW}]}}',
        f'[{{"group": "Melee", "items": [{AXE}]}}, {{"group": "Ranged", "items": [{BOW}]}}]',
        f'[{{"fields": {AXE}}}, {{"fields": {BOW}}}]',
        '{"$schema": "a", "Axe": {"weight": 4}, "Bow": {"weight": 2}}',
        '{"Axe": {"weight": {"value": 4}}, "Bow": {"weight": {"value": 2}}}',
        '{"name": "Book", "rows": [{"item": "Axe", "weight": 4}, {"item": "Bow", "weight": 2}]}',
        "# Gear\n- name: Axe\n  weight: 4\n- {name: Bow, weight: 2}\n",
        "- Axe:\n    weight: 4\n- Bow:\n    weight: 2\n",
        "Axe:\n  weight: 4\nBow:\n  weight: 2\n",
        "gear:\n  - &axe\n    name: Axe\n    weight: 4\n  - {<<: *axe, name: Bow, weight: 2}\n",
    ],
)
def test_records_are_found_wherever_they_are(trial, text):
    assert trial.imported(text) == BOTH


def test_each_document_of_a_yaml_file_is_a_record(trial):
    trial.write("a.yml", "---\nname: Axe\nmagic: yes\n---\nname: Bow\n---\n")
    assert trial.run("import", "a.yml", "trial/gear").stdout.endswith(": 2 new.\n")


@pytest.mark.parametrize(
    ("key", "given", "value"),
    [
        ("range", "-", "-"),
        ("range", "4-Jan", "4-Jan"),
        ("range", "'007", "'007"),
        ("range", 1.5, "1.5"),
        ("range", None, None),
        ("range", ["near"], "near"),
        ("damage", "—", None),
        ("weight", 1.234, 1.234),
        ("weight", "2 lb.", 2),
        ("weight", {"value": 2, "units": "lb"}, 2),
        ("magic", False, False),
        ("notes", ["a, b", "c; d"], ["a, b", "c; d"]),
        ("levels", [1, 200], [1, 200]),
        ("traits", ["Two-Handed", "Thrown (20/60)"], ["big", "thrown (20/60)"]),
        ("traits", [{"name": "Light", "url": "/light"}], ["light"]),
        ("size", {"index": "huge", "name": "Huge"}, "very-large"),
        ("price", {"quantity": 1.125, "unit": "gp"}, "1.125 gp"),
        ("price", {"value": {"gp": 1, "sp": 5}}, "1 gp 5 sp"),
        ("price", {"quantity": None, "unit": "gp"}, None),
        ("hits", [{"die": "d6, d8", "at": 2}], [{"die": "d6, d8", "at": 2}]),
        ("text", ["One.", "| a | b |", "|-|-|", "Two."], "One.\n\n| a | b |\n|-|-|\n\nTwo."),
    ],
)
def test_a_value_means_what_it_says(trial, key, given, value):
    assert trial.imported(rope(**{key: given}))["rope"].get(key) == value


def test_a_new_kind_is_inferred_from_what_the_file_stores(empty):
    pack = {"name": "Total", "contents": [{"item": {"name": "Lamp, oil", "url": "/a"}, "quantity": 2}]}
    lamp = {"name": "Lamp, oil", "code": "1.10", "cost": {"quantity": 2, "unit": "gp"}, "tags": ["Hot"]}
    lamp |= {"light": {"nearRange": 5, "far": None}, "uses": ["a, b"], "lit": "no"}
    entries = empty.imported(json.dumps([pack, lamp]), to="new/gear")
    assert entries["total"]["contents"] == ["lamp-oil (2)"]
    assert entries["lamp-oil"] == {
        "name": "Lamp, oil",
        "code": "1.10",
        "cost": "2 gp",
        "tags": ["hot"],
        "light_near_range": 5,
        "uses": ["a, b"],
        "lit": "no",
    }


def test_a_nested_heading_repeats_no_word(empty):
    text = rope(damage={"damage_dice": "1d4", "damage_type": "cold"})
    assert empty.imported(text, to="new/gear")["rope"].keys() == {"name", "damage_dice", "damage_type"}


def test_options_name_a_nested_field_or_a_whole_record(trial):
    text = rope(hit={"dice": "1d4", "type": {"a": 1}}, cost={"quantity": 3, "unit": "sp"})
    assert "--> sheet, line 2, key hit.dice" in trial.refused(text)
    options = ["--column", "hit.dice=damage", "--skip", "hit.type"]
    options += ["--column", "cost.quantity=capacity", "--skip", "cost.unit"]
    assert trial.imported(text, *options)["rope"] == {"name": "Rope", "damage": "1d4", "capacity": 3}


def test_a_field_that_takes_fields_gets_the_whole_record(empty):
    empty.game(gear={"type": "object", "properties": {"range": {"type": "object"}}})
    assert empty.imported(rope(range={"near": 5, "far": None}))["rope"]["range"] == {"near": 5}


def test_only_null_removes_a_field(trial):
    trial.imported(f"[{AXE}, {BOW}]")
    text = '[{"name": "Axe", "traits": []},\n{"name": "Bow", "weight": null}]'
    assert "as it is: line 1, `Axe`." in trial.load_sheet(text, "--force", "--dry-run").stderr
    assert trial.imported(text, "--force") == {"axe": BOTH["axe"], "bow": {"name": "Bow"}}


def test_several_lists_are_named_and_chosen(trial):
    text = f'{{"a": {{"melee": [{AXE}],\n"ranged": [{BOW}]}}}}'
    assert "`a.melee` (line 1) and `a.ranged` (line 2)" in trial.refused(text, status=2)
    assert list(trial.imported(text, "--sheet", "ranged")) == ["bow"]
    assert trial.imported(text, "--sheet", "a.melee") == BOTH


def test_a_list_inside_records_is_offered(empty):
    text = f'[{{"name": "Melee", "items": [{AXE}]}}, {{"name": "Ranged", "items": [{BOW}]}}]'
    assert 'give --sheet "items"' in empty.load_sheet(text, "--dry-run").stderr
    assert empty.imported(text, "--sheet", "items", "--sections", "type")["bow"]["type"] == "ranged"


@pytest.mark.parametrize(
    ("value", "said"),
    [
        ("12345678901234567890", "too many digits"),
        ("1e999", "too many digits"),
        ("NaN", "`NaN` is not a number"),
        ("[1, 2]", "must be a number"),
    ],
)
def test_records_on_one_line_are_told_by_their_number(trial, value, said):
    told = trial.refused(f'[{AXE}, {{"name": "Bow", "weight": {value}}}]')
    assert said in told
    assert "--> sheet, record 2, key weight" in told


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        ("a.json", f"[{AXE},\n{BOW},]", "delete the comma"),
        ("a.json", f"[{AXE},\n,{BOW}]", "delete this comma"),
        ("a.json", f"[{AXE}\n{BOW}]", "line 2, column 1 of a.json is not JSON"),
        ("a.json", f"[{AXE},\n", "ends in the middle"),
        ("a.json", "// Gear\n[]", "JSON has no comments"),
        ("a.json", '[{"name": "A",\n"name": "B"}]', "line 2, column 1 of a.json has the key `name` again"),
        ("a.json", '[{"name": "\\ud800"}]', "half of a character"),
        ("a.json", f'[{AXE},\n"Rope"]', 'line 2 of a.json has `"Rope"` among the records'),
        ("a.json", '{"Axe": 4}', "line 1 of a.json starts no list of records"),
        ("a.json", "[{}]", "only empty records"),
        ("a.json", " ", "a.json is empty"),
        ("a.json", "[" * 100_000, "nested deeper than the limit of 32"),
        ("a.jsonl", "{}\n" * 20_001, "20,000 rows"),
        ("a.json", rope(a={str(n): n for n in range(201)}), "200 columns"),
        ("a.yaml", "- name: A\n  name: B\n", "line 2 of a.yaml: `name` is already set on line 1"),
        ("a.yaml", "- name: A\n- name: B\x01\n", "line 2 of a.yaml has an invisible"),
        ("a.yaml", "[" * 40 + "]" * 40, "nested deeper than the limit of 32"),
        ("a.yaml", "- a\n" * 20_001, "20,000 rows"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_at_its_line(trial, file, text, said):
    trial.write(file, text)
    before, result = trial.files(), trial.run("import", file, "trial/gear")
    assert (result.exit_code, trial.files()) == (2, before)
    assert said in result.stderr
