"""Any valid schema works for a kind, and a broken one is a located problem."""

import pytest

from samples import TEXT, WHOLE, closed, list_of, places, told

CONDITIONAL = {
    "properties": {"class": {"enum": ["gun", "blade"]}},
    "required": ["class"],
    "if": {"properties": {"class": {"const": "gun"}}},
    "then": {"required": ["ammo"], "properties": {"ammo": WHOLE, "calibre": TEXT}},
    "else": {"properties": {"edge": WHOLE}},
    "unevaluatedProperties": False,
}
TAGGED = {
    "oneOf": [
        closed(["form", "blade"], form={"const": "axe"}, blade=WHOLE),
        closed(["form"], form={"const": "bow"}, string=TEXT),
    ]
}
EITHER = {"properties": {"a": WHOLE, "b": WHOLE}, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]}
PARTS = list_of({"$ref": "#/$defs/part"})
TREE = {"properties": {"parts": PARTS}, "$defs": {"part": closed(["label"], label=TEXT, parts=PARTS)}}
SELF = closed(["name"], name=TEXT, parts=list_of({"$ref": "#"}))
DYNAMIC = {
    "$id": "https://example.com/a",
    "$dynamicAnchor": "n",
    "properties": {"in": {"$dynamicRef": "#n"}, "v": WHOLE},
}
MERGED = {
    "allOf": [{"$ref": "#/$defs/base"}],
    "unevaluatedProperties": False,
    "$defs": {"base": {"properties": {"a": WHOLE, "b": WHOLE}}},
}
ODDS = {
    "properties": {
        "range": {"anyOf": [WHOLE, {"enum": ["varies"]}]},
        "pair": {"type": "array", "prefixItems": [WHOLE, TEXT], "items": False},
        "has": {"type": "array", "contains": {"const": "edge"}},
        "map": {"type": "object", "propertyNames": {"enum": ["a", "b"]}, "additionalProperties": WHOLE},
        "never": False,
        "cents": {"multipleOf": 0.01},
        "code": {"pattern": "^\\p{Lu}+$", "patternErrorMessage": "capitals"},
        "step": WHOLE | {"multipleOf": 5, "x-help": "count whole squares"},
    },
    "dependentRequired": {"cents": ["code"]},
    "patternProperties": {"^s": WHOLE},
}


@pytest.mark.parametrize(
    ("schema", "text"),
    [
        (CONDITIONAL, "class: gun\nammo: 6\nsummary: A common field."),
        (CONDITIONAL, "incomplete: true\nedge: 1"),
        (CONDITIONAL, "incomplete: true\nclass: gun"),
        (TAGGED, "form: axe\nblade: 1\nsource: p. 4"),
        (TAGGED, "incomplete: true"),
        (EITHER, "b: 1"),
        (TREE, "parts: [{label: a, parts: [{label: b}]}]"),
        (MERGED, "a: 1\ntext: Words."),
        (ODDS, "cents: 0.07\ncode: É\nsummary: Not caught by the pattern for numbers."),
        (b"true", "anything: 1"),
        ({"$ref": "#/components/a", "components": {"a": closed(a=WHOLE)}}, "a: 1"),
    ],
)
def test_an_entry_that_fits(gear, schema, text):
    assert gear(f"name: Thing\n{text}\n", schema)[1] == []


@pytest.mark.parametrize(
    ("schema", "text", "place", "words"),
    [
        (CONDITIONAL, "class: gun", ("missing-field", 1, 1), "lacks `ammo`, needed when `class` is `gun`"),
        (CONDITIONAL, "class: gun", ("missing-field", 1, 1), "incomplete: true"),
        (CONDITIONAL, "summary: x", ("missing-field", 1, 1), "lacks `class` "),
        (CONDITIONAL, "class: blade\nammo: 3", ("not-allowed", 3, 1), "`ammo`"),
        (CONDITIONAL, "class: gun\nammo: x\ncalibre: big", ("wrong-type", 3, 7), "whole number"),
        (CONDITIONAL, "class: gun\nammo: 6\ncalibre: .44", ("unquoted-text", 4, 10), '".44"'),
        (CONDITIONAL, "clas: blade", ("unknown-field", 2, 1), "`class`"),
        (CONDITIONAL, "class: blde\nedge: 1", ("unknown-choice", 2, 8), "`blade`"),
        (CONDITIONAL, "incomplet: true", ("unknown-field", 2, 1), "`incomplete`"),
        (TAGGED, "form: club", ("unknown-choice", 2, 7), "`axe` or `bow`"),
        (TAGGED, "form: axe\nblade: big", ("wrong-type", 3, 8), "whole number"),
        (TAGGED, "form: axe\nbalde: 1", ("unknown-field", 3, 1), "`blade`"),
        (TAGGED, "form: bow\nblade: 1", ("not-allowed", 3, 1), "`blade`"),
        (EITHER, "summary: x", ("missing-field", 1, 1), "`a` or `b`"),
        (EITHER, "a: 1\nb: 2", ("not-allowed", 1, 1), "`a` and `b`"),
        (TREE, "parts:\n- label: a\n  parts: [{lable: b}]", ("unknown-field", 4, 12), "`label`"),
        (SELF, "incomplete: true\nparts: [{}]", ("missing-field", 3, 9), "`name`"),
        (DYNAMIC, "in: {in: {v: x}}", ("wrong-type", 2, 14), "`v`"),
        (MERGED, "a: x\nb: 1", ("wrong-type", 2, 4), "`a`"),
        (ODDS, "range: varie", ("unknown-choice", 2, 8), "`varies`"),
        (ODDS, "pair: [1, a, b]", ("out-of-range", 2, 7), "more items"),
        (ODDS, "has: [grip]", ("out-of-range", 2, 6), "`edge`"),
        (ODDS, "map: {c: 1}", ("unknown-field", 2, 7), "`a` or `b`"),
        (ODDS, "never: 1", ("not-allowed", 2, 8), "`never`"),
        (ODDS, "cents: 1", ("missing-field", 2, 1), "needs `code`"),
        (ODDS, "cents: 0.075\ncode: A", ("out-of-range", 2, 8), "0.07 or 0.08"),
        (ODDS, 'code: "A\\n"', ("wrong-form", 2, 7), "must be capitals"),
        (ODDS, "step: 7", ("out-of-range", 2, 7), "count whole squares"),
        ({"type": "object"}, "sumary: x", ("doubtful-text", 2, 1), "`summary`"),
    ],
)
def test_one_mistake_gives_one_problem_in_plain_words(gear, schema, text, place, words):
    _, problems = gear(f"name: Thing\n{text}\n", schema)
    assert places(problems) == [place]
    assert words in told(problems[0])


@pytest.mark.parametrize("id", [{}, {"$id": "https://example.com/schemas/gear.json"}])
def test_a_sibling_file_is_found_by_its_name_and_is_no_kind(gear, project, id):
    project.write("schemas/trial/shared.schema.json", {"$defs": {"size": {"enum": ["small"]}}})
    _, problems = gear(
        "name: Thing\nsize: smal\n", id | closed(size={"$ref": "shared.schema.json#/$defs/size"})
    )
    assert places(problems) == [("unknown-choice", 2, 7)]
    assert "shared" not in project.load().games["trial"].schemas


def test_two_files_with_one_id_each_keep_their_own_definitions(gear, project):
    def schema(field):
        return {"$id": "https://example.com/kind", "$defs": {"a": field}} | closed(a={"$ref": "#/$defs/a"})

    for other in ("aaa", "zzz"):
        project.write(f"schemas/trial/{other}.schema.json", schema(TEXT))
    assert gear("name: Thing\na: 1\n", schema(WHOLE)) == ({"name": "Thing", "a": 1}, [])


@pytest.mark.parametrize(
    "schema",
    [
        {"if": {"properties": {"k": {"const": "gun"}}}, "then": {"properties": {"bore": TEXT}}},
        {
            "oneOf": [
                closed(k={"const": "gun"}, bore=TEXT),
                closed(k={"const": "pipe"}, bore={"type": "number"}),
            ]
        },
    ],
)
def test_the_branch_that_applies_gives_a_value_its_type(gear, schema):
    fields, problems = gear("name: Thing\nbore: .40\nk: gun\n", schema)
    assert (fields["bore"], places(problems)) == (".40", [("unquoted-text", 2, 7)])
    assert gear("name: Thing\nbore: .40\nk: pipe\n", schema) == (
        {"name": "Thing", "bore": 0.4, "k": "pipe"},
        [],
    )


def test_a_choice_may_be_written_as_its_label(gear):
    fields, problems = gear(
        "name: Thing\na: Tools & Utility\n",
        closed(a={"enum": ["tools"], "x-labels": {"tools": "Tools & Utility"}}),
    )
    assert (fields["a"], places(problems)) == ("tools", [("other-spelling", 2, 4)])


@pytest.mark.parametrize(
    "field",
    [{"format": "Dice"}, TEXT | {"x-at-most": "a"}, {"propertyNames": {"x-ref": "gear"}}, {"minimun": 0}],
)
def test_a_keyword_that_would_do_nothing_is_pointed_out(gear, field):
    assert [problem["rule"] for problem in gear("name: Thing\n", closed(a=field))[1]] == ["doubtful-schema"]


def test_a_reference_counts_only_in_the_branch_that_applies(gear, project):
    schema = closed(base={"anyOf": [{"const": "none"}, TEXT | {"x-ref": "gear"}]})
    assert gear("name: Thing\nbase: none\n", schema)[1] == []
    assert places(gear("name: Thing\nbase: nine\n", schema)[1]) == [("unknown-reference", 2, 7)]


@pytest.mark.parametrize(
    ("text", "column", "words"),
    [
        ('{"a": 1,}', 8, "no comma after the last"),
        ('{"a": 1 // note\n}', 9, "no comments"),
        ("{'a': 1}", 2, "double quotes"),
        ("", 1, "not JSON"),
        ('{"minimum": NaN}', 13, "not JSON"),
        ('{"type": "objekt"}', 10, "did you mean `object`?"),
        ('{"type": "string"}', 10, "set of fields"),
        ('{"required": "name"}', 14, '["weight"]'),
        ('{"properties": {"a": "string"}}', 22, '{"type": "string"}'),
        ('{"properties": {"a": {"pattern": "("}}}', 34, "regular expression"),
        ('{"$id": "http://[x"}', 9, "address"),
        ('{"$ref": "#"}', 10, "circle"),
        ('{"$ref": "#/$defs/siez", "$defs": {"size": {}}}', 10, "`#/$defs/size`"),
        ('{"$ref": "https://example.invalid/a.json"}', 10, "network"),
        ('{"$ref": "../../../outside.json"}', 10, "points to no schema"),
        ('{"properties": {"a": {"x-ref": "geer"}}}', 32, "did you mean `gear`?"),
        ('{"properties": {"a": {"x-ref": "gear", "type": "array"}}}', 32, "`items`"),
        ('{"properties": {"a": {"x-at-most": "b"}}}', 36, "no such field"),
        ('{"properties": {"a": {"x-at-most": "a.b"}}}', 36, "no kind has"),
        ('{"properties": {"a": {"x-measure": "money"}}}', 36, "game.yaml"),
        ('{"properties": {"requires": {"type": "integer"}}}', 38, "another name"),
    ],
)
def test_a_broken_schema_is_one_located_problem(gear, text, column, words):
    _, problems = gear("name: Thing\nunknown: 1\n", text.encode())
    assert places(problems) == [("broken-schema", 1, column)]
    assert problems[0]["file"] == "schemas/trial/gear.schema.json"
    assert words in told(problems[0])


def test_references_that_multiply_are_refused(gear):
    defs = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 2} for n in range(40)} | {"d40": {}}
    _, [problem] = gear("name: Thing\n", {"$ref": "#/$defs/d0", "$defs": defs})
    assert "10,000" in problem["message"]


def test_a_schema_saved_on_windows_is_read(gear):
    schema = '{\r\n\t"properties": {"grip": {"enum": ["e\u0301pe\u0301e"]}}\r\n}'.encode("utf-16")
    assert gear("name: Thing\ngrip: épée\n", schema) == ({"name": "Thing", "grip": "épée"}, [])


@pytest.mark.parametrize("key", ["e", "é"])
def test_a_verdict_on_one_field_does_not_depend_on_another(gear, key):
    stats = {"type": "object", "patternProperties": {"^\\w+$": WHOLE | {"maximum": 5}}}
    schema = closed(stats=stats, ammo=WHOLE)
    alone = places(gear(f"name: Thing\nstats: {{{key}: 99}}\n", schema)[1])
    beside = places(gear(f"name: Thing\nstats: {{{key}: 99}}\nammo: x\n", schema)[1])
    assert beside == [*alone, ("wrong-type", 3, 7)]
    assert bool(alone) == (key == "e")  # in JSON Schema, `\w` is ASCII
