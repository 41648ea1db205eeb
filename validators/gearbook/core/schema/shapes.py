"""What a schema says about one value, however it says it: directly, in `allOf`, or in a branch."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from gearbook.core.base.problems import Trail, steps_into
from gearbook.core.schema.parts import Part, mentioned, parts_of
from gearbook.core.schema.patterns import matcher, of_python
from gearbook.core.schema.verdict import fits

MARKS = {"x-ref", "x-measure", "x-at-most", "x-key", "x-roll", "format", "contentMediaType"}
BRANCHING = {"anyOf", "oneOf", "then", "else", "dependentSchemas"}
TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", list: "array", dict: "object"}


def type_of(value: Any) -> str:
    return TYPES.get(type(value), "null")


def _branches(part: Part) -> list[Any]:
    if BRANCHING.isdisjoint(part):
        return []
    others = [part.get("then"), part.get("else"), *part.get("dependentSchemas", {}).values()]
    return [*part.get("anyOf", ()), *part.get("oneOf", ()), *filter(None, others)]


def _opened(schemas: Iterable[Any], branches: bool = False) -> list[Part]:
    parts = []
    for schema in schemas:
        if isinstance(schema, dict):
            parts.append(schema)
            if "allOf" in schema:
                parts += _opened(schema["allOf"], branches)
            if branches:
                parts += _opened(_branches(schema), branches)
    return parts


def _choices(part: Part) -> list[Any] | None:
    return [part["const"]] if "const" in part else part.get("enum")


def _types(part: Part) -> set[str]:
    stated = part.get("type") or map(type_of, _choices(part) or ())
    types = {stated} if isinstance(stated, str) else set(stated)
    if not types and "x-ref" in part:
        return {"string"}
    return types | {"integer"} if "number" in types else types


def _for_key(part: Part, key: str) -> list[Any]:
    found = [part["properties"][key]] if key in part.get("properties", ()) else []
    if patterns := part.get("patternProperties"):
        found += [schema for pattern, schema in patterns.items() if matcher(of_python(pattern))(key)]
    return found or [part.get("additionalProperties")]


def _tags(part: Part) -> dict[str, list[Any]]:
    """The fields to which a branch gives a fixed value, or a few."""
    fields = part.get("properties", {}).items()
    return {key: choices for key, field in fields if isinstance(field, dict) and (choices := _choices(field))}


def _admits(branch: Any, known: dict[str, Any]) -> bool:
    tags = (tag for part in _opened([branch]) for tag in _tags(part).items())
    return all(key not in known or known[key] in choices for key, choices in tags)


def _any_marks(parts: list[Any]) -> bool:
    return not all(map(MARKS.isdisjoint, parts_of({"allOf": parts})))


class Shape:
    """The `sure` parts of a schema always apply to the value; the `maybe` parts are its branches."""

    def __init__(self, sure: Iterable[Any], maybe: Iterable[Any] = ()) -> None:
        self.sure = _opened(sure)
        self._outer = list(maybe)
        self._branches = [branch for part in self.sure for branch in _branches(part)]
        self.maybe = _opened(self._branches + self._outer, branches=True)
        self.parts = self.sure + self.maybe
        self._inner: dict[object, Shape] = {}
        self._items: dict[int, Shape] = {}
        self._bare_parts: dict[int, Part] = {}

    def get(self, keyword: str, default: Any = None) -> Any:
        """A keyword such as `x-unit`, from the first part that has it."""
        return self._keywords.get(keyword, default)

    @cached_property
    def _keywords(self) -> Part:
        return {keyword: value for part in reversed(self.parts) for keyword, value in part.items()}

    @property
    def is_markdown(self) -> bool:
        return bool(self.get("contentMediaType") == "text/markdown")

    @property
    def is_counter(self) -> bool:
        """Whether it is a whole number that a loadout ticks off."""
        return self.get("x-uses") is True and "integer" in self.types and "number" not in self.types

    @cached_property
    def sure_types(self) -> set[str]:
        stated = [types for part in self.sure if (types := _types(part))]
        return set.intersection(*stated) if stated else set()

    @cached_property
    def types(self) -> set[str]:
        """The JSON types that it may have; empty if the schema does not say."""
        return self.sure_types or set().union(*map(_types, self.maybe))

    @cached_property
    def choices(self) -> list[Any]:
        """The values that it may have; empty if they are not listed."""
        for part in self.sure:
            if choices := _choices(part):
                return choices
        if any(not _choices(part) and ("string" in _types(part) or "pattern" in part) for part in self.maybe):
            return []
        found = [choice for part in self.maybe for choice in _choices(part) or ()]
        return list({repr(choice): choice for choice in found}.values())

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        """The fields that the schema names, in its order."""
        return {key: self._field(key) for part in self.parts for key in part.get("properties", ())}

    def _formerly(self) -> list[Any]:
        notes = (part.get("x-formerly") for part in self.parts)
        return [each for note in notes if isinstance(note, list) for each in note]

    @cached_property
    def former_names(self) -> list[str]:
        """Those that this field or kind had."""
        return [each for each in self._formerly() if isinstance(each, str)]

    @cached_property
    def former_fields(self) -> dict[str, str]:
        """The present key for each former one that no field has taken since."""
        found = {old: key for key, field in self.fields.items() for old in field.former_names}
        return {old: key for old, key in found.items() if old not in self.fields}

    @cached_property
    def former_choices(self) -> dict[str, str]:
        """The same, for its choices, or for the names in a column of texts."""
        pairs = (pair for each in self._formerly() if isinstance(each, dict) for pair in each.items())
        found = {old: new for old, new in pairs if isinstance(new, str) and old not in self.choices}
        return {old: new for old, new in found.items() if new in self.choices or not self.choices}

    @cached_property
    def required(self) -> list[str]:
        return list(dict.fromkeys(key for part in self.sure for key in part.get("required", ())))

    @cached_property
    def closed(self) -> bool:
        """Whether it can have no field but those that the schema names."""
        shut = any(
            False in (p.get("additionalProperties"), p.get("unevaluatedProperties")) for p in self.sure
        )
        loose = any(part.get("patternProperties") or part.get("additionalProperties") for part in self.parts)
        return shut and not loose

    def field(self, key: str) -> "Shape":
        if key not in self._inner:
            self._inner[key] = self.fields.get(key) or self._field(key)
        return self._inner[key]

    def _field(self, key: str) -> "Shape":
        sure = [each for part in self.sure for each in _for_key(part, key)]
        maybe = [each for part in self.maybe for each in _for_key(part, key)]
        if not any(sure + maybe):
            sure = [part.get("unevaluatedProperties") for part in self.sure]
        return self._shape(sure, maybe)

    def item(self, index: int = -1) -> "Shape":
        """A list's item at `index`; by default, any that `prefixItems` does not cover."""
        index = index if index < len(self.get("prefixItems", ())) else -1
        if index not in self._items:
            sure, maybe = (
                [
                    p["prefixItems"][index] if 0 <= index < len(p.get("prefixItems", ())) else p.get("items")
                    for p in parts
                ]
                for parts in (self.sure, self.maybe)
            )
            self._items[index] = Shape(sure, maybe)
        return self._items[index]

    def at(self, trail: Trail) -> "Shape":
        shape = self
        for step in trail:
            shape = shape.item(step) if isinstance(step, int) else shape.field(step)
        return shape

    def given(self, value: Any) -> "Shape":
        """This shape with its branches decided for a value. Of several that fit, the first is taken."""
        if not self._branches:
            return self
        return self._shape(self._decided(self.sure, value), self._outer)

    def _decided(self, parts: Iterable[Part], value: Any) -> list[Part]:
        decided = []
        for part in parts:
            decided.append(self._bare(part))
            if BRANCHING.isdisjoint(part):
                continue
            taken = [
                next((b for b in part.get(key, ()) if fits(value, b)), None) for key in ("anyOf", "oneOf")
            ]
            if "if" in part:
                taken.append(part.get("then" if fits(value, part["if"]) else "else"))
            if isinstance(value, dict):
                taken += [schema for key, schema in part.get("dependentSchemas", {}).items() if key in value]
            decided += self._decided(_opened(taken), value)
        return decided

    @cached_property
    def deciders(self) -> list[str]:
        """The fields whose values choose among its branches."""
        tested = [key for part in self.parts for key in mentioned(part.get("if"))]
        tags = [key for part in self.maybe for key in _tags(part)]
        return list(dict.fromkeys(tested + tags))

    def narrowed(self, known: dict[str, Any]) -> "Shape":
        """This shape without the branches that some of its fields rule out. The rest stay open."""
        sure, maybe, waiting = [], list(self._outer), list(self.sure)
        for part in waiting:
            sure.append(self._bare(part))
            maybe += part.get("dependentSchemas", {}).values()
            groups = [
                [b for b in part.get(key, ()) if _admits(b, known)] or part.get(key, [])
                for key in ("anyOf", "oneOf")
            ]
            if "if" in part and known.keys() >= set(mentioned(part["if"])):
                groups.append([part.get("then" if fits(known, part["if"]) else "else")])
            else:
                groups.append([part.get("then"), part.get("else")])
            for group in groups:
                (waiting if len(group) == 1 else maybe).extend(_opened(group))
        return self._shape(sure, maybe)

    def _bare(self, part: Part) -> Part:
        """A part without its branches; the same dict each time, since shapes are kept by their parts."""
        if id(part) not in self._bare_parts:
            gone = {"allOf", *BRANCHING}
            self._bare_parts[id(part)] = {keyword: part[keyword] for keyword in part if keyword not in gone}
        return self._bare_parts[id(part)]

    def _shape(self, sure: list[Any], maybe: list[Any]) -> "Shape":
        key = (*map(id, sure), None, *map(id, maybe))
        if key not in self._inner:
            self._inner[key] = Shape(sure, maybe)
        return self._inner[key]

    @cached_property
    def _has_marks(self) -> bool:
        return _any_marks(self.parts)

    @cached_property
    def _marks_in_branches(self) -> bool:
        return _any_marks(self._branches)

    def marked(self, value: Any, trail: Trail = ()) -> list[tuple[Trail, "Shape", Any]]:
        """The part of `walk` whose schemas have one of the `MARKS`, which the checks look at."""
        shape = self.given(value) if self._marks_in_branches else self
        found = [] if MARKS.isdisjoint(shape._keywords) or not trail else [(trail, shape, value)]
        if isinstance(value, dict | list):
            for step, inner in steps_into(value):
                below = shape.item(step) if isinstance(step, int) else shape.field(step)
                if below._has_marks:
                    found += below.marked(inner, (*trail, step))
        return found

    def walk(self, value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, "Shape", Any]]:
        """This value and every value inside it, each with its trail and its shape."""
        shape = self.given(value)
        yield trail, shape, value
        if isinstance(value, dict):
            for key, inner in value.items():
                yield from shape.field(key).walk(inner, (*trail, key))
        elif isinstance(value, list):
            for index, inner in enumerate(value):
                yield from shape.item(index).walk(inner, (*trail, index))


def kinds_of(shape: Shape) -> list[str]:
    """The kinds that an `x-ref` may name."""
    kinds = shape.get("x-ref", [])
    return [kinds] if isinstance(kinds, str) else list(kinds)
