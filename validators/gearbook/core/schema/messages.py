"""A schema's verdict in a contributor's words: one message for each mistake."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from gearbook.core.base.dice import DICE_HELP
from gearbook.core.base.problems import MAX_PROBLEMS, Mistake, Trail
from gearbook.core.base.words import did_you_mean, listing, nearest, shown, typed
from gearbook.core.schema.parts import mentioned
from gearbook.core.schema.shapes import Shape, type_of
from gearbook.core.schema.verdict import Unmet, unmet_keywords

NOTHING = re.compile(r"(?i)null|~|none|n/?a|unknown|tbd|\?+|[-–—]+|")
"""What people write where there is no value."""
WITH_MORE = re.compile(r"([$£€]?)([-+]?[\d.,/ ]*\d)(\D*)")
IF_UNKNOWN = "If the source does not say, write `incomplete: true`"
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


def label(trail: Trail) -> str:
    """What a message calls the value at the end of a trail."""
    keys = [step for step in trail if isinstance(step, str)]
    if not keys:
        return "this entry"
    return f"this item of {shown(keys[-1])}" if isinstance(trail[-1], int) else shown(keys[-1])


def described(value: Any) -> str:
    return NOUNS[type_of(value)] if isinstance(value, list | dict) else shown(value)


def about(shape: Shape, help: str) -> str:
    """Help, followed by what the schema says of the field."""
    sentences = [help]
    if description := shape.get("description"):
        sentences.append(f"{shape.get('title', 'It is')}: {description[:300].rstrip('.')}")
    if examples := shape.get("examples"):
        sentences.append(f"For example: {shown(examples[0])}")
    return ". ".join(sentences)


def which_field(meant: str | None, shape: Shape) -> str:
    """The help for a field that is not known."""
    if meant:
        return f"did you mean {shown(meant)}?"
    return f"the fields are {listing(shape.fields, 'and', 30)}" if shape.fields else "remove it"


def _remedy(keyword: str, limit: Any, given: Any) -> str:
    if keyword == "multipleOf":
        below = given // limit * limit
        return f"use {below:.15g} or {below + limit:.15g}"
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


def takes_one(shape: Shape) -> bool:
    """Whether a list in its place is several values, and not a text that lacks its quotes."""
    return bool(shape.choices) or any(map(shape.get, ("x-ref", "x-name", "x-measure", "format")))


def only_one(trail: Trail) -> str:
    if trail == ("based_on",):
        return "choose one base, and write here the fields that it should have of the other"
    return "write one value, without brackets or a hyphen"


def _number_alone(number: str, rest: str, shape: Shape) -> str:
    """What stands beside a number may change its meaning, so it is never just dropped."""
    if unit := shape.get("x-unit"):
        return f"this field is in {shown(unit)}: convert it to that, and write the number alone"
    return about(
        shape, f"write the number alone, {shown(number)}, but only if {shown(rest)} goes without saying"
    )


def _wrong_type(value: Any, types: Iterable[str], shape: Shape, trail: Trail) -> Mistake:
    types = set(types) - ({"integer"} if "number" in types else set())
    given = described(value)
    help = about(shape, next((f"write {SAMPLES[name]}" for name in SAMPLES if name in types), "correct it"))
    if NOTHING.fullmatch(typed(value)):
        help = "leave the field out if there is none, or it is unknown"
    elif "array" in types:
        fields = shape.item().fields
        item = "{" + ", ".join(f"{key}: …" for key in list(fields)[:3]) + "}" if fields else "…"
        help = f"put each item on its own line, as `- {item}`, or all of them in square brackets"
    elif "object" in types and shape.fields:
        help = f"write its fields, {listing(shape.fields, 'and')}, indented on the lines below"
    elif isinstance(value, list) and takes_one(shape):
        help = only_one(trail)
    elif "string" in types:
        help = "put it in quotes; for text of several lines, put `|` after the colon"
    elif types & {"integer", "number"} and (found := WITH_MORE.fullmatch(typed(value))):
        help = _number_alone(found[2], rest, shape) if (rest := (found[1] + found[3]).strip()) else help
    message = (
        f"{label(trail)} must be {' or '.join(NOUNS[name] for name in NOUNS if name in types)}, not {given}"
    )
    return Mistake("wrong-type", message, help, trail)


def _unknown_choice(value: Any, choices: list[Any], trail: Trail) -> Mistake:
    given = described(value)
    words = list(dict.fromkeys(map(typed, choices)))
    help = f"use {listing(words)}"
    if isinstance(value, str) and (meant := nearest(value, words)):
        help = did_you_mean(meant)
        if len(words) > 1:
            help += f" The choices are {listing(words, 'and')}"
    return Mistake("unknown-choice", f"{label(trail)} cannot be {given}", help, trail)


def _branches(unmet: Unmet, root: Shape, shape: Shape) -> Iterator[Mistake]:
    """For `anyOf` and `oneOf`: the mistakes of the branch that was most likely meant."""
    value, trail, branches = unmet.value, unmet.trail, unmet.branches
    if not all(branches):
        fitting = [Shape([each]) for each, failed in zip(unmet.limit, branches, strict=True) if not failed]
        keys = list(dict.fromkeys(key for branch in fitting for key in branch.required))
        message = f"{label(trail)} has {listing(keys, 'and')}, which do not go together"
        if len(keys) < 2:
            message = f"{label(trail)} fits more than one of the forms that its schema allows"
        yield Mistake("not-allowed", message, about(shape, "keep to one"), trail)
        return
    left = [b for b in branches if not any(e.keyword == "type" and e.trail == trail for e in b)]
    if not left:
        yield _wrong_type(value, Shape([], unmet.limit).types, shape, trail)
        return
    misses = [
        {e.trail: e for e in b if e.keyword in ("const", "enum") and len(e.trail) < len(trail) + 2}
        for b in left
    ]
    if (len(left) > 1 or not trail) and (
        shared := [way for way in misses[0] if all(way in m for m in misses)]
    ):
        choices = [choice for miss in misses for choice in Shape([miss[shared[0]].part]).choices]
        yield _unknown_choice(misses[0][shared[0]].value, choices, shared[0])
        return
    left = [branch for branch, miss in zip(left, misses, strict=True) if not miss] or left
    if len(left) > 1 and all(e.keyword == "required" and e.trail == trail for b in left for e in b):
        options = [[key for key in branch[0].limit if key not in value] for branch in left]
        common = [key for key in options[0] if all(key in option for option in options)]
        wanted = listing(common, "and") or " or ".join(listing(option, "and") for option in options)
        keys = [key for option in options for key in option]
        yield Mistake(
            "missing-field", f"{label(trail)} needs {wanted}", "add it", trail, also=keys, on_key=True
        )
        return
    for inner in min(left, key=len):
        yield from _translate(inner, root)


def _unexpected(unmet: Unmet, shape: Shape) -> Iterator[Mistake]:
    name = label(unmet.trail)
    for key in unmet.keys:
        trail = (*unmet.trail, key)
        if unmet.keyword == "propertyNames":
            form = (isinstance(unmet.limit, dict) and unmet.limit.get("patternErrorMessage")) or _wanted(
                unmet.limit
            )
            message, help = f"{shown(key)} cannot be a field of {name}", f"use a name that is {form}"
            yield Mistake("unknown-field", message, help, trail, on_key=True)
        elif key in shape.fields:
            message = f"{shown(key)} does not go with the other fields of {name}"
            help = about(shape.fields[key], "remove it")
            yield Mistake(
                "not-allowed", message, help, trail, also=[*shape.fields], on_key=True, is_secondary=True
            )
        else:
            meant = nearest(key, [other for other in shape.fields if other not in unmet.value])
            message, help = f"{shown(key)} is not a field of {name}", which_field(meant, shape)
            yield Mistake("unknown-field", message, help, trail, on_key=True, meant=meant)


def _explain(unmet: Unmet, root: Shape) -> Iterator[Mistake]:
    keyword, limit, value, trail = unmet.keyword, unmet.limit, unmet.value, unmet.trail
    shape, name = root.at(trail), label(trail)
    if unmet.keys:
        yield from _unexpected(unmet, shape)
    elif keyword == "type":
        if shape.choices and isinstance(value, str) and "boolean" not in shape.types:
            yield _unknown_choice(value, shape.choices, trail)
        else:
            yield _wrong_type(value, [limit] if isinstance(limit, str) else limit, shape, trail)
    elif keyword in ("enum", "const"):
        yield _unknown_choice(value, limit if keyword == "enum" else [limit], trail)
    elif keyword in LIMITS:
        bound = LIMITS[keyword].format(limit, s="" if limit == 1 else "s")
        given = len(value) if isinstance(value, str | list | dict) else value
        help = about(shape, _remedy(keyword, limit, given))
        yield Mistake("out-of-range", f"{name} must {bound}, not {given}", help, trail)
    elif keyword == "format":
        yield Mistake("wrong-form", f"{shown(value)} is not dice notation", DICE_HELP, trail)
    elif keyword == "pattern":
        form = unmet.part.get("patternErrorMessage") or f"text of the form {shown(limit)}"
        help = about(shape, "rewrite it in that form")
        yield Mistake("wrong-form", f"{name} must be {form}, not {shown(value)}", help, trail)
    elif keyword == "backtracking":
        message = f"{name} cannot be matched with its schema's pattern in good time"
        help = "check it against the pattern; there, avoid a repeat inside a repeat, such as `(a+)*`"
        yield Mistake("wrong-form", message, help, trail)
    elif keyword == "required":
        missing = tuple(key for key in limit if key not in value)
        yield Mistake("missing-field", "", "", trail, on_key=True, missing=missing)
    elif keyword == "dependentRequired":
        for key in limit.keys() & value.keys():
            if absent := [other for other in limit[key] if other not in value]:
                message = f"{shown(key)} also needs {listing(absent, 'and')}"
                yield Mistake("missing-field", message, "add it", (*trail, key), also=absent, on_key=True)
    elif keyword == "uniqueItems":
        seen: dict[str, int] = {}
        again = next((i for i, x in enumerate(value) if seen.setdefault(typed(x), i) != i), len(value) - 1)
        yield Mistake(
            "repeated-item", f"{name} lists {shown(value[again])} twice", "keep one", (*trail, again)
        )
    elif keyword in ("contains", "minContains", "maxContains"):
        least = unmet.part.get("minContains", 1)
        count = f"at most {limit}" if keyword == "maxContains" else f"at least {least}"
        message = f"{name} must have {count} with {_wanted(unmet.part['contains'])}"
        yield Mistake("out-of-range", message, about(shape, "correct the list"), trail)
    elif keyword in ("items", "unevaluatedItems"):
        message = f"{name} has more items than its schema describes"
        yield Mistake("out-of-range", message, about(shape, "remove the extra ones"), trail)
    elif keyword in ("anyOf", "oneOf"):
        yield from _branches(unmet, root, shape)
    elif (
        keyword == "not" and isinstance(value, dict) and (keys := [k for k in mentioned(limit) if k in value])
    ):
        together = " together with ".join(f"{shown(key)} {shown(value[key])}" for key in keys)
        message = f"{name} cannot have {together}"
        yield Mistake("not-allowed", message, "remove or change it", (*trail, keys[-1]), on_key=True)
    else:
        verdict = f"cannot be {shown(value)}" if isinstance(limit, dict) and limit else "is not allowed"
        yield Mistake("not-allowed", f"{name} {verdict}", about(shape, "remove or change it"), trail)


def _translate(unmet: Unmet, root: Shape) -> Iterator[Mistake]:
    given = unmet.deciders
    when = " and ".join(
        f"{shown(key)} is {'left out' if v is None else shown(v)}" for key, v in given.items()
    )
    for found in _explain(unmet, root):
        message = f"{found.message} when {when}" if when else found.message
        help = unmet.part.get("x-help") or found.help
        yield replace(found, message=message, help=help, also=(*found.also, *given))


def find(value: Any, schema: Any, shape: Shape, bad: set[Trail], is_rule: bool = False) -> list[Mistake]:
    """How a value breaks a schema, less whatever follows from the `bad` trails or from another mistake."""
    some = islice(unmet_keywords(value, schema), MAX_PROBLEMS + 1)
    found = [each for unmet in some for each in _translate(unmet, shape)]
    if not found:
        return []
    found = [each for each in found if not any(each.trail[:n] in bad for n in range(len(each.trail) + 1))]
    bad = bad | {(*each.trail[:-1], each.meant) for each in found if each.meant}
    wrong = bad | {each.trail for each in found if not each.also and not each.missing}
    absent = {(*each.trail, key) for each in found if not each.also for key in each.missing}
    unsure = {step for trail in wrong | absent for step in trail}
    holders = {trail[:n] for trail in bad for n in range(len(trail))}
    # A branch that fails disowns its fields, whatever it failed for.
    failing = {each.trail[:n] for each in found if not each.is_secondary for n in range(len(each.trail) + 1)}
    found = [each for each in found if not (each.is_secondary and each.trail[:-1] in failing)]
    kept: dict[object, Mistake] = {}
    lacking: dict[Trail, dict[str, str]] = {}
    for each in found:
        if unsure.intersection(each.also) or (each.trail in holders and each.rule == "out-of-range"):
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
            if not (trail or is_rule) and "incomplete" in shape.fields and list(whens) != ["name"]:
                help = f"{help}. {IF_UNKNOWN}"
            message = f"{label(trail)} lacks {listing(whens, 'and')}{reason}"
            missing.append(Mistake("missing-field", message, help, trail, on_key=True, missing=tuple(whens)))
    return [*kept.values(), *missing]
