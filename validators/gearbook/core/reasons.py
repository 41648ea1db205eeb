"""Why a value breaks a schema: jsonschema, corrected where Python would disagree with an editor."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators

from gearbook.core.notation import DICE, regex
from gearbook.core.subschemas import mentioned

FORMATS = FormatChecker(formats=[])
FORMATS.checks("dice")(lambda value: not isinstance(value, str) or bool(re.fullmatch(DICE, value)))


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
        error.deciders = getattr(error, "deciders", {}) | {
            key: given.get(key) for key in mentioned(condition)
        }
        yield error


_Validator = validators.extend(  # type: ignore[no-untyped-call]
    Draft202012Validator, {"pattern": _pattern, "multipleOf": _multiple_of, "if": _if}
)


def errors(value: Any, schema: Any) -> Iterator[ValidationError]:
    yield from _Validator(schema, format_checker=FORMATS).iter_errors(value)
