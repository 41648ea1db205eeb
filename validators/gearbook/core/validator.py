"""jsonschema, corrected where Python would disagree with a contributor's editor."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Any

import regress
from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators

from gearbook.core.notation import DICE

FORMATS = FormatChecker(formats=[])
FORMATS.checks("dice")(lambda value: not isinstance(value, str) or bool(re.fullmatch(DICE, value)))


@cache
def regex(pattern: str) -> regress.Regex:
    """A schema's patterns are JavaScript's: they know `\\p{L}`, and `$` takes no trailing newline."""
    try:
        return regress.Regex(pattern, flags="u")
    except regress.RegressError:
        return regress.Regex(pattern)


def _pattern(_: Any, pattern: str, value: Any, schema: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not regex(pattern).find(value):
        yield ValidationError("pattern")


def _multiple_of(validator: Any, step: float, value: Any, schema: Any) -> Iterator[ValidationError]:
    # In floating point, 0.07 is no multiple of 0.01.
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError("multipleOf")


def _if(validator: Any, condition: Any, value: Any, schema: Any) -> Iterator[ValidationError]:
    # Each error keeps the fields that brought its branch into play, so that a message can name them.
    for error in Draft202012Validator.VALIDATORS["if"](validator, condition, value, schema):
        given = value if isinstance(value, dict) else {}
        error.deciders = deciders(error) | {key: given.get(key) for key in mentioned(condition)}
        yield error


def deciders(error: ValidationError) -> dict[str, Any]:
    return getattr(error, "deciders", {})


def mentioned(schema: Any) -> list[str]:
    """The fields that a schema names, itself or in its branches."""
    if not isinstance(schema, dict):
        return []
    inner = [schema.get(keyword) for keyword in ("not", "if", "then", "else")]
    inner += [branch for keyword in ("allOf", "anyOf", "oneOf") for branch in schema.get(keyword, ())]
    keys = [*schema.get("properties", ()), *schema.get("required", ())]
    return list(dict.fromkeys(keys + [key for each in inner for key in mentioned(each)]))


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {"pattern": _pattern, "multipleOf": _multiple_of, "if": _if}
)
_VALIDATOR = _Validator({}, format_checker=FORMATS)


def violations(value: Any, schema: Any) -> Iterator[ValidationError]:
    """How a value breaks a schema that has its references inlined."""
    found: Iterator[ValidationError] = _VALIDATOR.evolve(schema=schema).iter_errors(value)
    return found


def fits(value: Any, schema: Any) -> bool:
    return next(violations(value, schema), None) is None
