"""What a pack's schema changes in a kind that is there already: its choices, titles, counters and columns."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.problems import Mistake, Trail
from gearbook.core.base.words import shown, suggestion, typed
from gearbook.core.schema.parts import IN_PLACE, Part, as_json, map_inner
from gearbook.core.schema.shapes import Shape, type_of

ITEM = -1
"""The step of a trail that stands for every item of a list."""
HEEDED_AT_TOP = IN_PLACE | {"properties", "patternProperties", "propertyNames", "minProperties"}
HEEDED_AT_TOP |= {"maxProperties", "required", "dependentRequired", "type", "$comment", "x-help"}
WHAT_A_PACK_CAN_DO = (
    "a pack can give it a `title`, and more choices with `enum` and `x-labels`; take this out"
)


@dataclass(frozen=True)
class Change:
    """One `keyword` of the field at `trail`, or of the kind itself where that is empty.

    The `value` of an `enum` has only the new choices, and that of `x-labels` only the labels that differ.
    """

    trail: Trail
    keyword: str
    value: Any

    @property
    def place(self) -> Trail:
        """Where it is in the pack's schema."""
        return _place(self.trail, self.keyword)


def _idle(place: Trail, message: str, help: str) -> Mistake:
    """A keyword of the pack's schema that does nothing."""
    return Mistake("doubtful-schema", message, help, place)


def _place(trail: Trail, keyword: str) -> Trail:
    steps = (("items",) if step == ITEM else ("properties", step) for step in trail)
    return *(each for step in steps for each in step), keyword


def _name(trail: Trail) -> str:
    name = shown(".".join(step for step in trail if isinstance(step, str)))
    return f"each item of {name}" if trail[-1] == ITEM else name


def _is_restated(shape: Shape, keyword: str, value: Any) -> bool:
    """Someone who starts from a copy of the game's schema repeats much of it, and all of that still holds."""
    stated = (part for part in shape.parts if keyword in part)
    return any(as_json({keyword: part[keyword]}) == as_json({keyword: value}) for part in stated)


def _of_choices(shape: Shape, trail: Trail, choices: list[Any]) -> Iterator[Change | Mistake]:
    place, name = _place(trail, "enum"), _name(trail)
    new = [choice for choice in choices if choice not in shape.choices]
    if not shape.choices and shape.item().choices:
        yield _idle(place, f"`enum` does nothing for {name}, which is a list", "move it into `items`")
    elif not shape.choices or all({"enum", "anyOf", "oneOf"}.isdisjoint(part) for part in shape.parts):
        message = f"`enum` does nothing here, because {name} has no list of choices to add to"
        yield _idle(place, message, "take it out; to limit the values, write a check in checks/")
    elif odd := [choice for choice in new if shape.types and type_of(choice) not in shape.types]:
        message = f"{shown(odd[0])} is of another type than the choices of {name}"
        help = f"a pack cannot change a field's type; write it like {shown(shape.choices[0])}"
        yield Mistake("broken-schema", message, help, place)
    elif new:
        yield Change(trail, "enum", new)


def _of_labels(shape: Shape, trail: Trail, part: Part) -> Iterator[Change | Mistake]:
    place, choices = _place(trail, "x-labels"), [*map(typed, (*shape.choices, *part.get("enum", ())))]
    if shape.types and shape.types <= {"array", "object"}:
        yield _idle(place, f"`x-labels` does nothing for {_name(trail)}", "put it beside the choices")
        return
    labels = {}
    for choice, label in part["x-labels"].items():
        if shape.choices and choice not in choices:
            message = f"{shown(choice)} is no choice of {_name(trail)}, so its label does nothing"
            yield _idle((*place, choice), message, suggestion(choice, choices))
        elif label != shape.get("x-labels", {}).get(choice):
            labels[choice] = label
    if labels:
        yield Change(trail, "x-labels", labels)


def _of_field(
    shape: Shape, trail: Trail, part: Any, outer: tuple[Part, ...] = ()
) -> Iterator[Change | Mistake]:
    """`outer` are the schemas around this one, since a schema may hold itself."""
    if not isinstance(part, dict) or any(part is each for each in outer):
        return
    for keyword, value in part.items():
        place = _place(trail, keyword)
        if keyword == "title":
            if value != shape.get("title"):
                yield Change(trail, keyword, value)
        elif keyword == "enum":
            yield from _of_choices(shape, trail, value)
        elif keyword == "x-labels":
            yield from _of_labels(shape, trail, part)
        elif keyword == "x-uses" and value is True and not shape.is_counter:
            yield Change(trail, keyword, value)
        elif keyword == "items" and shape.item().parts:
            yield from _of_field(shape.item(), (*trail, ITEM), value, (*outer, part))
        elif keyword == "properties" and shape.fields:
            for key, inner in value.items():
                if key in shape.fields:
                    yield from _of_field(shape.fields[key], (*trail, key), inner, (*outer, part))
                else:
                    message = f"{_name(trail)} has no field {shown(key)}, and a pack cannot add one there"
                    yield _idle((*place, key), message, suggestion(key, shape.fields))
        elif keyword == "type":
            if Shape([{"type": value}]).types != shape.types:
                message = f"{_name(trail)} is there already, and a pack cannot change its type"
                yield Mistake(
                    "broken-schema", message, "take this out, or give your field another name", place
                )
        elif keyword != "$comment" and not _is_restated(shape, keyword, value):
            message = f"{shown(keyword)} does nothing here, because {_name(trail)} is there already"
            yield _idle(place, message, WHAT_A_PACK_CAN_DO)


def with_present_names(pack: Any, kind: Shape) -> Any:
    """A pack's schema that was written before a field was renamed means that field, and no new one."""
    if not (isinstance(pack, dict) and (former := kind.former_fields)):
        return pack
    pack = map_inner(pack, lambda inner: with_present_names(inner, kind), IN_PLACE)
    for keyword in pack.keys() & {"required", "x-columns"}:
        pack[keyword] = [former.get(key, key) for key in pack[keyword]]
    if "properties" in pack:
        pack["properties"] = {former.get(key, key): part for key, part in pack["properties"].items()}
    return pack


def read(kind: Shape, own: Shape, pack: Part) -> Iterator[Change | Mistake]:
    """`kind` is what the pack builds on, and `own` is the same without the fields of every entry."""
    for keyword, value in pack.items():
        if keyword in HEEDED_AT_TOP or _is_restated(kind, keyword, value):
            continue
        if keyword == "title":
            yield Change((), keyword, value)
        elif keyword == "x-columns":
            # A list of only new columns comes after the others.
            if not kind.get(keyword) or {*kind.fields, *kind.get(keyword)}.intersection(value):
                yield Change((), keyword, value)
        elif keyword != "x-loadout" or kind.get(keyword) is not None:
            message = f"{shown(keyword)} does nothing here, because this kind is there already"
            yield _idle((keyword,), message, "a pack can give it a `title` and `x-columns`; take this out")
    for key, part in pack.get("properties", {}).items():
        if key in own.fields:
            yield from _of_field(kind.fields[key], (key,), part)
        elif key in kind.fields:
            for found in _of_field(kind.fields[key], (key,), part):
                message = f"{shown(key)} is a field of every entry, so a pack cannot change it"
                yield found if isinstance(found, Mistake) else _idle(found.place, message, "take this out")


def _with_choices(schema: Any, choices: list[Any]) -> Any:
    if not isinstance(schema, dict):
        return schema
    schema = map_inner(schema, lambda inner: _with_choices(inner, choices), {"allOf"})
    if "enum" in schema:
        schema["enum"] = [*schema["enum"], *choices]
    for keyword in schema.keys() & {"anyOf", "oneOf"}:
        if Shape([{keyword: schema[keyword]}]).choices:
            schema[keyword] = [*schema[keyword], {"enum": choices}]
    return schema


def _changed(schema: Any, trail: Trail, change: Change, through: set[str]) -> Any:
    """Only what is on the way is copied, so another field with the same definition stays as it is."""
    if not isinstance(schema, dict):
        return schema
    if not trail and change.keyword == "enum":
        return _with_choices(schema, change.value)
    if not trail:
        return schema | {change.keyword: change.value}
    schema = map_inner(schema, lambda inner: _changed(inner, trail, change, through), through)
    step, fields = trail[0], schema.get("properties", {})
    if step == ITEM and "items" in schema:
        schema["items"] = _changed(schema["items"], trail[1:], change, through)
    elif step in fields:
        inner = {} if fields[step] is True else fields[step]
        schema["properties"] = fields | {step: _changed(inner, trail[1:], change, through)}
    return schema


def applied(schema: Part, change: Change) -> Part:
    shape = Shape([schema]).at(change.trail)
    through = IN_PLACE - {"if", "not"}
    if change.keyword == "x-labels":
        change = Change(change.trail, change.keyword, shape.get("x-labels", {}) | change.value)
    elif change.keyword == "enum" and Shape(shape.sure).choices:
        through = {"allOf"}  # a branch that allows only some of the choices keeps to those
    changed: Part = _changed(schema, change.trail, change, through)
    return changed
