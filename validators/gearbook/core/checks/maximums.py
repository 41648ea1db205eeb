"""`x-at-most`: a number, or the length of a list, that another field limits."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.problems import Mistake, Trail, value_at
from gearbook.core.base.words import count, shown
from gearbook.core.formulas.unknowns import Lack, Unknown, lacking
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.schema.messages import label
from gearbook.core.schema.shapes import Shape

RULE = "over-maximum"


def _limit(entry: Entry, entries: Entries, holder: Trail, way: str) -> tuple[Any, Entry]:
    """The value that `x-at-most` names, and the entry that has it."""
    value, trail = value_at(entry.fields, holder), holder
    for key in way.split("."):
        if isinstance(value, str):
            target = next((ref.target for ref in entries.references(entry) if ref.trail == trail), None)
            if not target:
                return lacking("names no entry", entry, "mistake"), entry
            entry, value, trail = target, target.fields, ()
        if not isinstance(value, dict) or key not in value:
            if not trail and key in entry.faulty:
                return lacking("has a mistake", entry, "mistake"), entry
            default = entry.schema.shape.at((*trail, key)).get("default")
            if default is None:
                return Unknown((Lack(f"has no `{key}`", entry, is_of_part=bool(trail)),)), entry
            value = {key: default}
        value, trail = value[key], (*trail, key)
    return value, entry


def _outcome(
    entry: Entry, entries: Entries, trail: Trail, shape: Shape, value: Any
) -> Mistake | Unknown | None:
    way = shape.get("x-at-most")
    last_key = max(index for index, step in enumerate(trail) if isinstance(step, str))
    limit, owner = _limit(entry, entries, trail[:last_key], way)
    size, most = (len(each) if isinstance(each, list) else each for each in (value, limit))
    if isinstance(limit, Unknown):
        return limit if size else None
    if type(size) not in (int, float) or type(most) not in (int, float) or size <= most:
        return None
    first, last = way.partition(".")[0], way.rpartition(".")[2]
    name = shown(last) if owner is entry else f"{shown(last)} of {owner.name}"
    has = f"has {count(len(value), 'item')}" if isinstance(value, list) else f"is {size}"
    message = f"{label(trail)} {has}, but {name} allows at most {most}"
    help = shape.get("x-help") or f"bring it down to {most}, or change {shown(first)}"
    return Mistake(RULE, message, help, trail, also=[first], consulted=[owner.id])


def outcomes(entry: Entry, entries: Entries) -> Iterator[Mistake | Unknown | None]:
    """One for each value that has a limit, which is None where it keeps to it."""
    for trail, shape, value in entry.marked:
        if shape.get("x-at-most"):
            yield _outcome(entry, entries, trail, shape, value)
