"""A schema's regular expressions."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import jsonschema_rs
import regress


@cache
def compile_pattern(pattern: str) -> regress.Regex:
    """A schema's patterns are JavaScript's: they know `\\p{L}`, and `$` takes no trailing newline."""
    try:
        return regress.Regex(pattern, flags="u")
    except regress.RegressError:
        return regress.Regex(pattern)


_LOOSE = {
    r"(?<!\\)\[\^\]": r"[\\s\\S]",
    r"(\[[^\]]*?(?<!\\)\\[dswDSW])-": r"\1\\-",
    r"(?<!\\)(?<!\\[pPu])\{(?!\d+,?\d*\})": r"\\{",
}
"""What JavaScript allows and the validator does not: `[^]`, `[\\w-.]` and a lone `{`."""


def of_python(pattern: str) -> str:
    """A key of `patternProperties` is Python's, which has two ways of its own."""
    return re.sub(r"\{,(?=\d+\})", "{0,", pattern).replace(r"\Z", "$")


@cache
def matcher(pattern: str) -> Callable[[str], object]:
    """The validator's engine gives up in good time. JavaScript's may not, so it is the last resort."""
    respelt = pattern
    for loose, strict in _LOOSE.items():
        respelt = re.sub(loose, strict, respelt)
    for each in (pattern, respelt):
        with suppress(ValueError):
            return jsonschema_rs.Draft202012Validator({"pattern": each}).is_valid
    return compile_pattern(pattern).find
