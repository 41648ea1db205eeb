"""Whether a value fits a schema that has its references inlined, and if not, which keywords it breaks."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import jsonschema_rs

from gearbook.core.base.problems import Trail
from gearbook.core.schema.parts import LISTED, NAMED, ONE, Part, as_json, mentioned, parts_of
from gearbook.core.schema.patterns import matcher, of_python

_DESCEND = {"properties", "patternProperties", "additionalProperties", "items", "prefixItems"}


class _Compiled(NamedTuple):
    schema: Any
    text: str
    is_valid: Callable[[Any], bool]


_COMPILED: dict[int, _Compiled] = {}
"""By the schema's `id`. Holding the schema keeps that id from being used again."""


@dataclass(frozen=True)
class Unmet:
    """A `keyword` of the schema `part` that the `value` at `trail` does not meet.

    `deciders` are the fields whose `if` brought the part into play. An `anyOf` or a `oneOf` has the unmet
    keywords of each of its `branches`, and a keyword that refuses fields has their `keys`.
    """

    keyword: str
    part: Part
    value: Any
    trail: Trail
    deciders: dict[str, Any]
    branches: list[list["Unmet"]] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)

    @property
    def limit(self) -> Any:
        return self.part.get(self.keyword)


class _Pattern:
    def __init__(self, _: Any, pattern: str, path: Any) -> None:
        self.matches = matcher(pattern)

    def validate(self, value: Any) -> None:
        if isinstance(value, str) and not self.matches(value):
            raise ValueError("pattern")


@lru_cache(maxsize=500)
def _compile(text: str) -> Any:
    """Cached by its JSON, since a command that writes loads the same schemas again for its trial."""
    plain = json.loads(text)
    try:
        return jsonschema_rs.Draft202012Validator(plain, validate_formats=False)
    except ValueError:
        for part in (part for part in parts_of(plain) if "patternProperties" in part):
            part["patternProperties"] = {of_python(p): s for p, s in part["patternProperties"].items()}
        return jsonschema_rs.Draft202012Validator(
            plain, validate_formats=False, keywords={"pattern": _Pattern}
        )


@lru_cache(maxsize=500)
def _compile_for_verdict(text: str) -> Any:
    """Most of the time goes on a few patterns that every schema has, so here each is compiled only once.

    Such a validator cannot say that the engine gave up on one, so it words no message.
    """
    if '"patternProperties"' in text:  # `_compile` knows how to read those
        return _compile(text)
    plain = json.loads(text)
    return jsonschema_rs.Draft202012Validator(plain, validate_formats=False, keywords={"pattern": _Pattern})


def _compiled(schema: Any) -> _Compiled:
    if id(schema) not in _COMPILED:
        if len(_COMPILED) > 2000:  # `serve` loads a schema anew after each edit to it
            _COMPILED.clear()
        plain = as_json(schema) if isinstance(schema, dict) else schema
        text = json.dumps(plain)
        _COMPILED[id(schema)] = _Compiled(schema, text, _compile_for_verdict(text).is_valid)
    return _COMPILED[id(schema)]


def fits(value: Any, schema: Any) -> bool:
    return _compiled(schema).is_valid(value)


def _key(holder: Any, step: str | int) -> Any:
    """A path gives a key such as `007` as a number."""
    if isinstance(holder, list) or isinstance(step, str):
        return step
    return next((key for key in holder if key.isdecimal() and int(key) == step), str(step))


def _unmet(error: Any, whole: Any, schema: Any) -> Unmet:
    """Follow an error's two paths together: through the schema, and through the value."""
    values, trail = [whole], []
    for step in error.instance_path:
        trail.append(_key(values[-1], step))
        values.append(values[-1][trail[-1]])
    steps, depth, deciders = iter(error.evaluation_path), 0, dict[str, Any]()
    keyword, part = "not", schema if isinstance(schema, dict) else {}
    for keyword in (step for step in steps if step != "$ref"):
        inner = part.get(keyword)
        if keyword in LISTED | NAMED and (name := next(steps, None)) is not None and inner is not None:
            inner = inner[_key(inner, name)] if keyword != "allOf" or name < len(inner) else None
        if inner is None or (keyword == "pattern" and "pattern" not in part):  # `as_json` put it there
            return Unmet("format", part, values[-1], tuple(trail), deciders)
        if inner is False and keyword == "items":
            return Unmet(keyword, part, values[-2], tuple(trail[:-1]), deciders)
        ends = keyword in ("not", "contains", "propertyNames") or keyword.startswith("unevaluated")
        if ends or keyword not in ONE | LISTED | NAMED or not isinstance(inner, dict):
            break
        if keyword in ("then", "else"):
            given = values[depth] if isinstance(values[depth], dict) else {}
            deciders = {key: given.get(key) for key in mentioned(part["if"])} | deciders
        depth += keyword in _DESCEND
        part = inner
    about = error.kind.as_dict()
    if isinstance(about.get("error"), str):  # the engine gave up
        return Unmet("backtracking", part, values[-1], tuple(trail), deciders)
    keys = [about["error"].instance] if "error" in about else about.get("unexpected", [])
    keys = keys if isinstance(values[-1], dict) else []
    branches = [list(_each_once(branch, whole, schema)) for branch in about.get("context", ())]
    keyword = "not" if error.kind.name == "falseSchema" else keyword
    return Unmet(keyword, part, values[-1], tuple(trail), deciders, branches, keys)


def _each_once(errors: Iterable[Any], value: Any, schema: Any) -> Iterator[Unmet]:
    """Each keyword once for each value, though `required` has an error for each field."""
    seen = set()
    for error in errors:
        unmet = _unmet(error, value, schema)
        if (mark := (unmet.keyword, id(unmet.part), unmet.trail, *unmet.keys)) not in seen:
            seen.add(mark)
            yield unmet


def unmet_keywords(value: Any, schema: Any) -> Iterator[Unmet]:
    if not fits(value, schema):
        yield from _each_once(_compile(_compiled(schema).text).iter_errors(value), value, schema)
