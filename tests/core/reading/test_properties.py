"""What holds for any input."""

import json
import unicodedata

import pytest
from ftfy import fix_encoding
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import gearbook
from gearbook.core.base.problems import Source, Unreadable, tidied
from gearbook.core.reading import entry_files, text_files
from gearbook.tools.files.portable_schema import portable
from samples import GEAR, TEXT, WHOLE, closed, list_of
from scratch import Project

PIECES = [
    *[
        "name",
        "maker",
        "ammo",
        "tags",
        "stats",
        "damage",
        "type",
        "text",
        "free",
        "based_on",
        "amends",
        "formerly",
    ],
    *[
        ": ",
        ":",
        "\n",
        "\n  ",
        "\n- ",
        "\n  - ",
        " ",
        "\t",
        "\r\n",
        "\xa0",
        ", ",
        "1",
        "0",
        "x",
        "é",
        "😀",
        "item",
    ],
    *[
        "[",
        "]",
        "{",
        "}",
        "'",
        '"',
        "\\",
        "#",
        " #",
        "&a ",
        "*a",
        "!",
        "|",
        ">",
        "?",
        "%",
        "---",
        "...",
        "<<",
        "[[",
        "]]",
    ],
]
LINES = st.tuples(st.sampled_from(list(GEAR["properties"])), st.lists(st.sampled_from(PIECES), max_size=6))
YAML_LIKE = st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.lists(LINES, max_size=4).map(
    lambda lines: "name: Rope\n" + "".join(f"{key}: {''.join(pieces)}\n" for key, pieces in lines)
)
BYTES = st.binary(max_size=80) | st.tuples(YAML_LIKE, st.sampled_from(["utf-8", "utf-8", "utf-16"])).map(
    lambda t: t[0].encode(t[1])
)
LETTERS = st.characters(categories=["L", "Nd", "P", "Sc", "Sm"], include_characters=" ", max_codepoint=0x52F)
WORDS = (
    st.text(LETTERS, min_size=1)
    .map(lambda text: "w" + unicodedata.normalize("NFC", text))
    .filter(lambda text: fix_encoding(text) == text)  # by chance, some look garbled
)
ENTRIES = st.fixed_dictionaries(
    {"name": WORDS},
    optional={
        "maker": WORDS | st.sampled_from(["007", "null", "1e3", "a: b", "#9", "two\nlines"]),
        "ammo": st.integers(0, 10**9),
        "weight": st.integers(0, 10**6).map(lambda n: n / 100),
        "rare": st.booleans(),
        "tags": st.lists(WORDS, max_size=3),
        "stats": st.fixed_dictionaries({"reach": st.integers(-9, 9)}),
    },
)
RESAVINGS = [
    lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: text.encode("utf-16-be"),
    lambda text: unicodedata.normalize("NFD", text).encode(),
    lambda text: f"# A note.\n---\n{text}...".encode(),
    lambda text: text.replace("\n", "  \n\n").encode(),
    lambda text: text.replace("\n", "  # a note\n").rstrip().encode(),
    lambda text: "".join(f"  {line}\n" for line in text.splitlines()).encode(),
]


def as_yaml(fields):
    return "".join(f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())


@pytest.fixture(scope="module")
def trial(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("properties"))
    project.game(gear=GEAR, **SCHEMAS)
    return project


@pytest.fixture(scope="module")
def schemas(trial):
    return gearbook.load(trial.root).games["trial"].schemas


def read(data, schema):
    try:
        return entry_files.read(text_files.decode(data, "item.yaml"), "trial/gear/item", schema)
    except Unreadable as unreadable:
        return None, unreadable.problems


@settings(max_examples=600)
@given(data=BYTES)
def test_any_bytes_give_a_result_or_located_problems(schemas, data):
    document, problems = read(data, schemas["gear"])
    assert document or any(problem.severity == "error" for problem in problems)
    for problem in tidied(problems):
        assert problem.line >= 1
        assert 1 <= problem.column <= len(problem.source_line) + 1
        assert (problem.message + problem.help).isprintable()


@settings(max_examples=40)
@given(data=BYTES)
def test_any_bytes_give_a_report_and_no_exception(trial, data):
    file = trial.write("catalog/trial/gear/item.yaml", data)
    assert {problem["file"] for problem in trial.problems()} <= {"catalog/trial/gear/item.yaml"}
    file.unlink()


@given(fields=ENTRIES, resave=st.sampled_from(RESAVINGS))
def test_a_valid_entry_reads_the_same_however_it_is_saved(schemas, fields, resave):
    document, problems = read(resave(as_yaml(fields)), schemas["gear"])
    assert (problems, document.fields) == ([], fields)


@settings(max_examples=25)
@given(fields=ENTRIES, newline=st.sampled_from(["\n", "\r\n"]), encoding=st.sampled_from(["utf-8", "utf-16"]))
def test_a_valid_entry_reads_the_same_after_fix(trial, fields, newline, encoding):
    loose = {
        key.title(): str(value) if isinstance(value, int | float) else value for key, value in fields.items()
    }
    file = trial.write("catalog/trial/gear/item.yaml", as_yaml(loose).replace("\n", newline).encode(encoding))
    assert trial.run("check", "--fix", "--strict").exit_code == 0
    assert trial.load().entries["trial/gear/item"].fields == fields
    file.unlink()


SMALL = WHOLE | {"minimum": 0, "maximum": 2}
SCHEMAS = {
    "conditional": {
        "type": "object",
        "properties": {"name": TEXT, "a": {"enum": ["x", "y"]}},
        "if": {"properties": {"a": {"const": "x"}}, "required": ["a"]},
        "then": {"properties": {"b": SMALL}, "required": ["b"]},
        "else": {"properties": {"c": list_of(SMALL, uniqueItems=True)}},
        "unevaluatedProperties": False,
    },
    "recursive": {
        "allOf": [{"$ref": "#/$defs/node"}, {"not": {"required": ["b", "c"]}}],
        "$defs": {
            "node": {
                "properties": {"a": {"anyOf": [SMALL, {"$ref": "#/$defs/node"}]}, "c": False},
                "type": "object",
            }
        },
    },
    "alternatives": {
        "oneOf": [
            closed(["a"], name=TEXT, a=TEXT, b=SMALL),
            closed(["b"], name=TEXT, b=WHOLE, c={"$ref": "#/$defs/c"}),
        ],
        "dependentRequired": {"c": ["b"]},
        "$defs": {"c": {"contains": {"const": 1}, "prefixItems": [SMALL], "maxItems": 2}},
    },
    "siblings": {
        "properties": {"a": {"$ref": "#/$defs/n", "maximum": 1}, "b": {"$ref": "#/$defs/n", "title": "B"}},
        "dependentSchemas": {"a": {"required": ["b"]}},
        "additionalProperties": {"type": ["string", "object"], "propertyNames": {"const": "a"}},
        "$defs": {"n": SMALL},
    },
    "patterned": {
        "properties": {"name": TEXT, "a": {"pattern": "^[x-y]$"}},
        "patternProperties": {"^[bé]$": {"maximum": 1}, "^c": {"patternProperties": {"a|b": SMALL}}},
        "additionalProperties": False,
    },
    "unevaluated": {
        "properties": {"name": TEXT},
        "anyOf": [{"properties": {"a": SMALL}}, {"patternProperties": {"^[bé]": SMALL}, "required": ["b"]}],
        "dependentSchemas": {"a": {"properties": {"c": {"prefixItems": [SMALL], "unevaluatedItems": False}}}},
        "unevaluatedProperties": {"const": "x"},
    },
}
KEYS = st.sampled_from("abcé")
VALUES = st.recursive(
    st.integers(-1, 3) | st.sampled_from(["x", "y", "z", True, None]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("kind", SCHEMAS)
@settings(max_examples=250)
@given(fields=st.dictionaries(KEYS, VALUES))
def test_our_verdict_is_that_of_plain_jsonschema_on_the_schema_as_written(schemas, kind, fields):
    entry = {"name": "Thing"} | fields
    document, problems = entry_files.read(
        Source("item.yaml", as_yaml(entry)), "trial/gear/item", schemas[kind]
    )
    expected = Draft202012Validator(SCHEMAS[kind]).is_valid(entry)
    assert (not problems) == expected
    assert Draft202012Validator(portable(schemas[kind])).is_valid(entry) == expected
    if expected:
        assert document.fields == entry


@pytest.mark.parametrize("kind", SCHEMAS)
@given(fields=st.dictionaries(KEYS, VALUES), kept=st.sets(KEYS))
def test_any_part_of_a_valid_entry_is_a_valid_variant(schemas, kind, fields, kept):
    whole_is_valid = Draft202012Validator(SCHEMAS[kind]).is_valid({"name": "Thing"} | fields)
    variant = {"based_on": "other"} | {
        key: value for key, value in fields.items() if key in kept and value is not None
    }
    _, problems = entry_files.read(Source("item.yaml", as_yaml(variant)), "trial/gear/item", schemas[kind])
    if [problem.rule for problem in problems] != ["other-spelling"] * len(problems) or not problems:
        assert Draft202012Validator(portable(schemas[kind])).is_valid(variant) == (not problems)
    assert not (whole_is_valid and problems)


def test_a_repeated_line_is_read_by_the_branch_that_its_file_chooses(project):
    branches = {"then": {"properties": {"bore": WHOLE}}, "else": {"properties": {"bore": TEXT}}}
    is_shotgun = {"if": {"required": ["sort"], "properties": {"sort": {"const": "shotgun"}}}}
    project.game(guns={"properties": {"sort": TEXT}} | is_shotgun | branches)
    for n, sort in enumerate(["shotgun", "rifle"] * 2):
        project.write(f"catalog/trial/guns/gun-{n}.yaml", f"name: Gun {n}\nsort: {sort}\nbore: '12'\n")
    entries = project.load().entries
    assert [entries[f"trial/guns/gun-{n}"]["bore"] for n in range(4)] == [12, "12"] * 2
