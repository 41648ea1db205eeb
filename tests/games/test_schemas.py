"""Every shipped schema, read as plain JSON Schema and without Gearbook's own loader."""

import json

import pytest
from jsonschema import Draft202012Validator
from referencing import Registry
from referencing.jsonschema import DRAFT202012

from scratch import REPO

FILES = {
    path.relative_to(REPO).as_posix(): json.loads(path.read_text(encoding="utf-8"))
    for path in sorted((REPO / "schemas").rglob("*.json"))
}
REGISTRY = Registry().with_resources(
    (f"file:///{file}", DRAFT202012.create_resource(schema)) for file, schema in FILES.items()
)
each_file = pytest.mark.parametrize("file", FILES)


def resolver_of(file):
    return REGISTRY.resolver(f"file:///{file}")


def followed(schema, resolver):
    """A schema with the keywords of whatever it refers to."""
    if "$ref" not in schema:
        return schema
    target = resolver.lookup(schema["$ref"])
    return followed(target.contents, target.resolver) | schema


def described(schema, where="#", declared=()):
    """`(where, schema, is a field)` for each value that a schema declares.

    A condition, or a branch that narrows fields declared beside it, declares nothing new.
    """
    if not isinstance(schema, dict):
        return
    if not declared:
        yield where, schema, where.split("/")[-2:-1] == ["properties"]
    for key, inner in schema.get("properties", {}).items():
        if key not in declared:
            yield from described(inner, f"{where}/properties/{key}")
    for keyword in ("$defs", "patternProperties"):
        for key, inner in schema.get(keyword, {}).items():
            yield from described(inner, f"{where}/{keyword}/{key}")
    for keyword in ("items", "additionalProperties"):
        if keyword not in declared:
            yield from described(schema.get(keyword), f"{where}/{keyword}")
    for index, inner in enumerate(schema.get("prefixItems", ())):
        yield from described(inner, f"{where}/prefixItems/{index}")
    branches = [(key, schema.get(key)) for key in ("then", "else")]
    branches += [
        (f"dependentSchemas/{key}", each) for key, each in schema.get("dependentSchemas", {}).items()
    ]
    for keyword in ("allOf", "anyOf", "oneOf"):
        branches += [(f"{keyword}/{index}", each) for index, each in enumerate(schema.get(keyword, ()))]
    for step, inner in branches:
        yield from described(inner, f"{where}/{step}", (*declared, *schema.get("properties", ())))


def open_objects(schema, resolver):
    found = []
    for where, part, _ in described(schema):
        part = followed(part, resolver)
        others = part.get("additionalProperties", part.get("unevaluatedProperties"))
        free_names = isinstance(others, dict) and "properties" not in part
        if ("properties" in part or part.get("type") == "object") and others is not False and not free_names:
            found.append(where)
    return found


def unlabelled(schema, resolver):
    return [
        where
        for where, part, is_field in described(schema)
        if (is_field or where == "#")
        and not all(followed(part, resolver).get(key, "").strip() for key in ("title", "description"))
    ]


def references(value):
    if isinstance(value, dict) and isinstance(value.get("$ref"), str):
        yield value["$ref"]
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from references(inner)


def test_every_game_and_the_top_level_are_covered():
    folders = {file.split("/")[1] for file in FILES}
    assert {"metaforce", "solar-system", "twtw", "grunt", "entry.schema.json"} <= folders


@each_file
def test_it_is_valid_2020_12(file):
    assert FILES[file]["$schema"] == "https://json-schema.org/draft/2020-12/schema"
    Draft202012Validator.check_schema(FILES[file])


@each_file
def test_its_references_lead_to_schemas(file):
    targets = [resolver_of(file).lookup(reference).contents for reference in references(FILES[file])]
    assert all(isinstance(target, dict) for target in targets)


@each_file
def test_it_is_closed_to_unknown_keys(file):
    assert open_objects(FILES[file], resolver_of(file)) == []


@each_file
def test_each_field_has_a_title_and_a_description(file):
    assert unlabelled(FILES[file], resolver_of(file)) == []


@each_file
def test_its_examples_fit_their_fields(file):
    for where, part, _ in described(FILES[file]):
        validator = Draft202012Validator({"$ref": f"file:///{file}{where}"}, registry=REGISTRY)
        assert [each for each in part.get("examples", ()) if not validator.is_valid(each)] == [], where


def test_these_tests_see_a_fault_at_any_depth():
    label = {"title": "A", "description": "B"}
    row = {"type": "object", "properties": {"cost": {"title": "Cost"}}}
    schema = label | {
        "additionalProperties": False,
        "properties": {
            "rows": label | {"items": row},
            "prices": label | {"type": "object", "additionalProperties": {"type": "number"}},
        },
        "allOf": [{"then": {"properties": {"rows": {"minItems": 1}, "stray": {}}}}],
    }
    assert open_objects(schema, None) == ["#/properties/rows/items"]
    assert unlabelled(schema, None) == [
        "#/properties/rows/items/properties/cost",
        "#/allOf/0/then/properties/stray",
    ]
