"""Whether a value fits a schema that has its references inlined.

Nearly every value does, so a compiled validator is asked first. jsonschema, whose errors say more, is only
imported to explain a refusal.
"""

from collections.abc import Callable, Iterator
from typing import Any

import jsonschema_rs

from gearbook.core.subschemas import as_json

_COMPILED: dict[int, tuple[Any, Callable[[Any], bool]]] = {}
"""By the schema's `id`. Holding the schema keeps that id from being used again."""


def _reasons(value: Any, schema: Any) -> Iterator[Any]:
    from gearbook.core import reasons

    return reasons.errors(value, schema)


def _compile(schema: Any) -> Callable[[Any], bool]:
    try:
        plain = as_json(schema) if isinstance(schema, dict) else schema
        return jsonschema_rs.Draft202012Validator(plain, validate_formats=False).is_valid
    except ValueError:  # a pattern that JavaScript knows and it does not
        return lambda value: next(_reasons(value, schema), None) is None


def fits(value: Any, schema: Any) -> bool:
    if id(schema) not in _COMPILED:
        if len(_COMPILED) > 2000:  # `serve` loads the schemas anew after each edit
            _COMPILED.clear()
        _COMPILED[id(schema)] = schema, _compile(schema)
    return _COMPILED[id(schema)][1](value)


def violations(value: Any, schema: Any) -> Iterator[Any]:
    """jsonschema's errors for a value."""
    return iter(()) if fits(value, schema) else _reasons(value, schema)
