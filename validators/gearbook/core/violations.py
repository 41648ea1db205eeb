"""A schema's verdict in a contributor's words: one fault for each mistake."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from gearbook.core.faults import values as faults
from gearbook.core.findings import IF_UNKNOWN, MAX_PROBLEMS, NOTHING, about, label, which_field
from gearbook.core.problems import Rule, Trail
from gearbook.core.shapes import Shape, type_of
from gearbook.core.subschemas import mentioned
from gearbook.core.validator import fits, violations
from gearbook.core.words import listing, nearest, shown, suggestion, typed

NOUNS = {
    "string": "text", "integer": "a whole number", "number": "a number", "boolean": "true or false",
    "array": "a list", "object": "a set of fields", "null": "empty",
}  # fmt: skip
LIMITS = {
    "minimum": "be at least {}", "maximum": "be at most {}", "multipleOf": "be a multiple of {}",
    "exclusiveMinimum": "be more than {}", "exclusiveMaximum": "be less than {}",
    "minLength": "have at least {} character{s}", "maxLength": "have at most {} character{s}",
    "minItems": "have at least {} item{s}", "maxItems": "have at most {} item{s}",
    "minProperties": "have at least {} field{s}", "maxProperties": "have at most {} field{s}",
}  # fmt: skip
SAMPLES = {
    "boolean": "`true` or `false`",
    "number": "a number, like `2` or `0.5`",
    "integer": "a whole number, like `6`",
}


@dataclass(frozen=True)
class Violation:
    """`missing` are required fields of the value at `trail`, and `meant` is the one that a misspelt key
    stands for. `deciders` are the fields that brought the rule into play."""

    rule: Rule
    trail: Trail
    message: str
    help: str
    on_key: bool = False
    missing: tuple[str, ...] = ()
    deciders: tuple[str, ...] = ()
    meant: str | None = None


def _remedy(keyword: str, limit: Any, given: Any) -> str:
    if keyword == "multipleOf":
        below = given // limit * limit
        return f"use {below:g} or {below + limit:g}"
    more = "min" in keyword.lower()
    if keyword.endswith("imum"):
        return ("raise" if more else "lower") + (" it" if keyword.startswith("ex") else f" it to {limit}")
    return f"{'add' if more else 'remove'} {abs(limit - given)}"


def _wanted(schema: Any) -> str:
    """What a `contains` or a `not` describes, in few words."""
    shape = Shape([schema])
    fields = [
        f"{shown(key)} {listing(inner.choices)}" for key, inner in shape.fields.items() if inner.choices
    ]
    return (
        listing(shape.choices)
        or " and ".join(fields)
        or shape.get("title")
        or "of the form that its schema describes"
    )


def _wrong_type(value: Any, types: Iterable[str], shape: Shape, trail: Trail) -> Violation:
    types = set(types) - ({"integer"} if "number" in types else set())
    given = NOUNS[type_of(value)] if isinstance(value, list | dict) else shown(value)
    help = about(shape, next((f"write {SAMPLES[name]}" for name in SAMPLES if name in types), "correct it"))
    if NOTHING.fullmatch(typed(value)):
        help = "leave the field out if there is none, or it is unknown"
    elif "array" in types:
        fields = shape.item().fields
        item = "{" + ", ".join(f"{key}: …" for key in list(fields)[:3]) + "}" if fields else "…"
        help = f"put each item on its own line, as `- {item}`, or all of them in square brackets"
    elif "object" in types and shape.fields:
        help = f"write its fields, {listing(shape.fields, 'and')}, indented on the lines below"
    elif "string" in types:
        help = "put it in quotes; for text of several lines, put `|` after the colon"
    elif types & {"integer", "number"} and (
        found := re.fullmatch(r"[$£€]?([-+]?[\d.]+)( ?[^\d]*)", typed(value))
    ):
        help = f"write the number alone: {shown(found[1])}" if isinstance(value, str) else help
    message = (
        f"{label(trail)} must be {' or '.join(NOUNS[name] for name in NOUNS if name in types)}, not {given}"
    )
    return Violation(faults.wrong_type, trail, message, help)


def _unknown_choice(value: Any, choices: list[Any], trail: Trail) -> Violation:
    given = NOUNS[type_of(value)] if isinstance(value, list | dict) else shown(value)
    words = list(dict.fromkeys(map(typed, choices)))
    help = suggestion(value, words) if isinstance(value, str) else f"use {listing(words)}"
    if help.startswith("did") and len(words) > 1:
        help += f" The choices are {listing(words, 'and')}"
    return Violation(faults.unknown_choice, trail, f"{label(trail)} cannot be {given}", help)


def _branches(error: Any, root: Shape, shape: Shape, trail: Trail) -> Iterator[Violation]:
    """For `anyOf` and `oneOf`: the faults of the branch that was most likely meant."""
    value = error.instance
    if not error.context:
        fitting = [Shape([branch]) for branch in error.validator_value if fits(value, branch)]
        keys = list(dict.fromkeys(key for branch in fitting for key in branch.required))
        message = f"{label(trail)} has {listing(keys, 'and')}, which do not go together"
        if len(keys) < 2:
            message = f"{label(trail)} fits more than one of the forms that its schema allows"
        yield Violation(faults.not_allowed, trail, message, about(shape, "keep to one"))
        return
    branches: dict[int, list[Any]] = {}
    for inner in error.context:
        branches.setdefault(inner.relative_schema_path[0] if inner.relative_schema_path else -1, []).append(
            inner
        )
    left = [b for b in branches.values() if not any(e.validator == "type" and not e.relative_path for e in b)]
    if not left:
        yield _wrong_type(value, Shape([], error.validator_value).types, shape, trail)
        return
    misses = [
        {tuple(e.path): e for e in b if e.validator in ("const", "enum") and len(e.path) < 2} for b in left
    ]
    if (len(left) > 1 or not trail) and (
        shared := [way for way in misses[0] if all(way in m for m in misses)]
    ):
        choices = [choice for miss in misses for choice in Shape([miss[shared[0]].schema]).choices]
        yield _unknown_choice(misses[0][shared[0]].instance, choices, trail + shared[0])
        return
    left = [branch for branch, miss in zip(left, misses, strict=True) if not miss] or left
    if len(left) > 1 and all(e.validator == "required" and not e.path for branch in left for e in branch):
        options = [[key for key in branch[0].validator_value if key not in value] for branch in left]
        common = [key for key in options[0] if all(key in option for option in options)]
        wanted = listing(common, "and") or " or ".join(listing(option, "and") for option in options)
        keys = [key for option in options for key in option]
        yield Violation(
            faults.missing_field,
            trail,
            f"{label(trail)} needs {wanted}",
            "add it",
            True,
            deciders=tuple(keys),
        )
        return
    for inner in min(left, key=len):
        yield from _translate(inner, root)


def _explain(error: Any, root: Shape, shape: Shape, trail: Trail) -> Iterator[Violation]:
    keyword, limit, value, name = error.validator, error.validator_value, error.instance, label(trail)
    if "propertyNames" in error.schema_path and isinstance(value, str) and not shape.types & {"string"}:
        form = error.schema.get("patternErrorMessage") or _wanted(error.schema)
        message = f"{shown(value)} cannot be a field of {name}"
        yield Violation(faults.unknown_field, (*trail, value), message, f"use a name that is {form}", True)
    elif keyword == "type":
        if shape.choices and isinstance(value, str) and "boolean" not in shape.types:
            yield _unknown_choice(value, shape.choices, trail)
        else:
            yield _wrong_type(value, [limit] if isinstance(limit, str) else limit, shape, trail)
    elif keyword in ("enum", "const"):
        yield _unknown_choice(value, limit if keyword == "enum" else [limit], trail)
    elif keyword in LIMITS:
        bound = LIMITS[keyword].format(limit, s="s" * (limit != 1))
        given = len(value) if isinstance(value, str | list | dict) else value
        yield Violation(
            faults.out_of_range,
            trail,
            f"{name} must {bound}, not {given}",
            about(shape, _remedy(keyword, limit, given)),
        )
    elif keyword == "format":
        help = "write dice like `d6` or `2d6+1`, or a whole number"
        yield Violation(faults.wrong_form, trail, f"{shown(value)} is not dice notation", help)
    elif keyword == "pattern":
        form = error.schema.get("patternErrorMessage") or f"text of the form {shown(limit)}"
        yield Violation(
            faults.wrong_form,
            trail,
            f"{name} must be {form}, not {shown(value)}",
            about(shape, "rewrite it in that form"),
        )
    elif keyword == "required":
        yield Violation(
            faults.missing_field, trail, "", "", True, tuple(key for key in limit if key not in value)
        )
    elif keyword == "dependentRequired":
        for key in limit.keys() & value.keys():
            if absent := tuple(other for other in limit[key] if other not in value):
                message = f"{shown(key)} also needs {listing(absent, 'and')}"
                yield Violation(faults.missing_field, (*trail, key), message, "add it", True, deciders=absent)
    elif keyword in ("additionalProperties", "unevaluatedProperties"):
        for key in (key for key in value if repr(key) in error.message.partition(" not match any")[0]):
            if key in shape.fields:
                message = f"{shown(key)} does not go with the other fields of {name}"
                help = about(shape.fields[key], "remove it")
                # jsonschema disowns the fields of every branch that fails, whatever it failed for.
                yield Violation(
                    faults.not_allowed, (*trail, key), message, help, True, deciders=tuple(shape.fields)
                )
            else:
                meant = nearest(key, [other for other in shape.fields if other not in value])
                message = f"{shown(key)} is not a field of {name}"
                yield Violation(
                    faults.unknown_field, (*trail, key), message, which_field(meant, shape), True, meant=meant
                )
    elif keyword == "uniqueItems":
        seen: dict[str, int] = {}
        again = next(
            (i for i, item in enumerate(value) if seen.setdefault(typed(item), i) != i), len(value) - 1
        )
        yield Violation(
            faults.repeated_item, (*trail, again), f"{name} lists {shown(value[again])} twice", "keep one"
        )
    elif keyword in ("contains", "minContains", "maxContains"):
        count = (
            f"at most {limit}"
            if keyword == "maxContains"
            else f"at least {error.schema.get('minContains', 1)}"
        )
        message = f"{name} must have {count} with {_wanted(error.schema['contains'])}"
        yield Violation(faults.out_of_range, trail, message, about(shape, "correct the list"))
    elif keyword in ("items", "unevaluatedItems"):
        message = f"{name} has more items than its schema describes"
        yield Violation(faults.out_of_range, trail, message, about(shape, "remove the extra ones"))
    elif keyword in ("anyOf", "oneOf"):
        yield from _branches(error, root, shape, trail)
    elif (
        keyword == "not"
        and isinstance(value, dict)
        and (keys := [key for key in mentioned(limit) if key in value])
    ):
        message = f"{name} cannot have " + " together with ".join(
            f"{shown(key)} {shown(value[key])}" for key in keys
        )
        yield Violation(faults.not_allowed, (*trail, keys[-1]), message, "remove or change it", True)
    else:
        message = (
            f"{name} cannot be {shown(value)}"
            if isinstance(limit, dict) and limit
            else f"{name} is not allowed"
        )
        yield Violation(faults.not_allowed, trail, message, about(shape, "remove or change it"))


def _translate(error: Any, root: Shape) -> Iterator[Violation]:
    trail, given = tuple(error.absolute_path), getattr(error, "deciders", {})
    when = " and ".join(
        f"{shown(key)} is {'left out' if v is None else shown(v)}" for key, v in given.items()
    )
    help = error.schema.get("x-help") if isinstance(error.schema, dict) else None
    for found in _explain(error, root, root.at(trail), trail):
        message = f"{found.message} when {when}" if when else found.message
        yield replace(found, message=message, help=help or found.help, deciders=(*found.deciders, *given))


def find(value: Any, schema: Any, shape: Shape, bad: set[Trail]) -> list[Violation]:
    """How a value breaks a schema, less whatever follows from the `bad` trails or from another fault."""
    found = [
        each for error in islice(violations(value, schema), MAX_PROBLEMS) for each in _translate(error, shape)
    ]
    if not found:
        return []
    found = [each for each in found if not any(each.trail[:n] in bad for n in range(len(each.trail) + 1))]
    bad = bad | {(*each.trail[:-1], each.meant) for each in found if each.meant}
    wrong = bad | {each.trail for each in found if not each.deciders and not each.missing}
    absent = {(*each.trail, key) for each in found if not each.deciders for key in each.missing}
    unsure = {step for trail in wrong | absent for step in trail}
    holders = {trail[:n] for trail in bad for n in range(len(trail))}
    kept: dict[object, Violation] = {}
    lacking: dict[Trail, dict[str, str]] = {}
    for each in found:
        if unsure.intersection(each.deciders) or (each.trail in holders and each.rule is faults.out_of_range):
            continue
        if each.missing:
            keys = (key for key in each.missing if (*each.trail, key) not in bad)
            lacking.setdefault(each.trail, {}).update(dict.fromkeys(keys, each.message))
        else:
            kept.setdefault(each.trail, each)
    missing = []
    for trail, whens in lacking.items():
        if whens:
            reason = next((f", needed{when}" for when in whens.values() if when), "")
            inner = shape.at(trail).field(next(iter(whens)))
            help = about(inner, "add it") if len(whens) == 1 else "add them"
            if not trail and "incomplete" in shape.fields and list(whens) != ["name"]:
                help = f"{help}. {IF_UNKNOWN}"
            message = f"{label(trail)} lacks {listing(whens, 'and')}{reason}"
            missing.append(Violation(faults.missing_field, trail, message, help, True, tuple(whens)))
    return [*kept.values(), *missing]
