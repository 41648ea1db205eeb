"""`x-sentence`: a nested item in words, as in `{effect} by {by}[, but only {when}]`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from gearbook.core.base.problems import Malformed
from gearbook.core.base.words import shown, suggestion

TOKEN = re.compile(r"\{(?P<field>[^{}]+)\}|(?P<doubled>[][{}])(?P=doubled)|[^][{}]+|.", re.S)


@dataclass(frozen=True)
class Clause:
    """`words` has one more than `fields`: what stands before each field, and after the last."""

    optional: bool
    words: list[str]
    fields: list[str]


@lru_cache(maxsize=1024)
def clauses(text: str) -> list[Clause]:
    found = [Clause(False, [""], [])]
    for token in TOKEN.finditer(text):
        last = found[-1]
        if token["field"]:
            last.fields.append(token["field"].strip())
            last.words.append("")
        elif token[0] == ("]" if last.optional else "["):
            if last.optional and not last.fields:
                raise Malformed("a part in square brackets names no field")
            found.append(Clause(not last.optional, [""], []))
        elif token[0] in "[]{}" and len(token[0]) == 1:
            raise Malformed(f"{shown(token[0])} has no partner")
        else:
            last.words[-1] += token["doubled"] or token[0]
    if found[-1].optional:
        raise Malformed("`[` has no partner")
    if not any(clause.fields for clause in found):
        raise Malformed("it names no field")
    return found


def usable(sentence: Any) -> list[Clause]:
    """Nothing, for what is no sentence."""
    try:
        return clauses(sentence) if isinstance(sentence, str) else []
    except Malformed:
        return []


def mistakes(sentence: Any, fields: list[str]) -> Iterator[tuple[str, str]]:
    """Each with its help. Where a schema names no `fields`, any may be meant."""
    try:
        named = [
            name
            for clause in clauses(sentence if isinstance(sentence, str) else "")
            for name in clause.fields
        ]
    except Malformed as error:
        help = 'write it like "{effect} by {by}[, only {when}]", and double a bracket that is to be printed'
        yield f"`x-sentence` is not used, since {error}", help
        return
    for name in named:
        if fields and name not in fields:
            yield f"`x-sentence` names {shown(name)}, but this has no such field", suggestion(name, fields)
