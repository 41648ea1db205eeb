import pytest

from samples import TEXT, WHOLE, closed, list_of, places, told

CLOAK = "A sturdy and weatherproof travelling cloak for the road."
BACKTRACKS = "^([A-Za-z]+ ?)*$"


@pytest.mark.parametrize(
    ("schema", "words"),
    [
        (
            closed(a=WHOLE | {"maxLength": 2}),
            "`maxLength` does nothing for a whole number did you mean `maximum`?",
        ),
        (closed(a=TEXT | {"format": "dice", "maximum": 5}), "limit it with a check"),
        (closed(a=list_of(WHOLE, minimum=0)), "move it into `items`"),
        (closed(a=list_of(TEXT, maxLength=3)), "did you mean `maxItems`?"),
        (closed(a={"enum": [1, 2], "pattern": "1"}), "`pattern` does nothing for a whole number"),
        (closed(a={"$ref": "#/$defs/t", "minimum": 1}) | {"$defs": {"t": TEXT}}, "`minLength`"),
        (closed(a=TEXT) | {"if": {"required": ["a"]}, "then": {"properties": {"a": {"maximum": 1}}}}, "text"),
        (closed(a=TEXT | {"x-lot": True}), "`x-lot` does nothing for text"),
        (closed(a=WHOLE | {"x-lot": 20}), "unless it is true"),
        (closed(a=TEXT | {"x-uses": True}), "`x-uses` works only on a whole number"),
        (closed(a={"type": "number", "x-uses": True}), 'write "type": "integer"'),
        (closed(a={"x-uses": True}), "only on a whole number"),
        (closed(a=WHOLE) | {"x-uses": True}, "only on a whole number"),
        (closed(a=WHOLE | {"x-uses": 6}), "unless it is true"),
        (closed(a=closed(b=WHOLE | {"x-uses": True})), "one of the entry's own fields"),
        (closed(a=TEXT | {"x-roll": True}), "unless it names dice"),
    ],
)
def test_a_keyword_that_cannot_apply_is_a_warning(gear, schema, words):
    fields, [problem] = gear("name: Thing\n", schema)
    assert (fields, problem["rule"], words in told(problem)) == ({"name": "Thing"}, "doubtful-schema", True)


def test_a_keyword_that_applies_somewhere_is_left_in_peace(gear):
    short = {"$ref": "#/$defs/short"}
    either = {"type": ["string", "integer"], "maximum": 3, "maxLength": 3}
    schema = closed(a=TEXT | short, b=WHOLE | short, c=either, d={"anyOf": [TEXT, {"minimum": 1}]})
    assert gear("name: Thing\n", schema | {"$defs": {"short": {"maximum": 3, "maxLength": 3}}})[1] == []


@pytest.mark.parametrize("pattern", [BACKTRACKS, r"^(([A-Za-z]+)(?!x) ?)*$", r"^([\w-,]+ ?)*$"])
@pytest.mark.parametrize("beside", ["a", "[^]", r"\e"])
def test_a_pattern_that_backtracks_gives_its_verdict(gear, pattern, beside):
    schema = closed(label=TEXT | {"pattern": pattern}, other=TEXT | {"pattern": beside})
    assert places(gear(f"name: Cloak\nlabel: {CLOAK}\n", schema)[1]) == [("wrong-form", 2, 8)]


@pytest.mark.parametrize("pattern", [BACKTRACKS, r"^(([A-Za-z]+)(?!x) ?)*$"])
@pytest.mark.parametrize("keyword", ["patternProperties", "propertyNames"])
def test_so_does_one_for_the_names_of_fields(gear, keyword, pattern):
    marks = {"patternProperties": {pattern: WHOLE}, "additionalProperties": False}
    marks = marks if keyword in marks else {keyword: {"pattern": pattern}}
    found = ("unknown-field", 3, 3) if pattern == BACKTRACKS else ("wrong-form", 2, 1)
    assert places(gear(f"name: Cloak\nm:\n  {CLOAK}: 1\n", closed(m=marks))[1]) == [found]


def test_a_schema_that_allows_no_keys(gear):
    [problem] = gear("name: Cloak\nmarks: {red: 1}\n", closed(marks={"propertyNames": False}))[1]
    assert (problem["line"], problem["severity"]) == (2, "error")


@pytest.mark.parametrize(("dye", "found"), [("red", []), ("blue", [("unknown-field", 2, 1)])])
def test_a_field_that_only_a_condition_names(gear, dye, found):
    schema = {
        "type": "object",
        "if": {"properties": {"dye": {"const": "red"}}},
        "unevaluatedProperties": False,
    }
    assert places(gear(f"name: Cloak\ndye: {dye}\n", schema)[1]) == found
