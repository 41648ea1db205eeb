"""What a pack changes in the game or pack that it extends, in the words of the entries' pages."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gearbook.core.base.ordering import NameKey, name_key
from gearbook.core.model.entries import Entry
from gearbook.display.entries import WordedView
from gearbook.display.kinds import kind_title
from gearbook.display.values import Value, title
from gearbook_site.packs.choices import Choice

Line = tuple[str, Value | None, Value | None, bool]
"""A label, with the value before and after, and whether that is one item of a list."""


@dataclass(frozen=True)
class Change:
    entry: Entry
    lines: list[Line]


def _lines(label: str, old: Value | None, new: Value | None) -> Iterator[Line]:
    if old and new and (old.text == new.text or (old.quantity and old.quantity == new.quantity)):
        return
    if not (old and new and {old.form, new.form} <= {"list", "rows"}):
        yield label, old, new, False
        return
    before, after = ({part.name: part for part in each.parts} for each in (old, new))
    names_repeat = len(before) < len(old.parts) or len(after) < len(new.parts)
    if names_repeat:
        before, after = ({part.text: part for part in each.parts} for each in (old, new))
    for name in before | after:
        was, now = before.get(name), after.get(name)
        if not (was and now):
            yield label, was, now, True
            continue
        for cell in dict.fromkeys(was.labels + now.labels):
            yield from _lines(
                f"{label} › {name} › {cell}".removeprefix("Rows › "), was.under(cell), now.under(cell)
            )


def _of_entry(before: WordedView, old: Entry, after: WordedView, new: Entry) -> Iterator[Line]:
    was, now, notation = before.facts(old), after.facts(new), after.entries.notation(new.game)
    for key, fact in (was | now).items():
        is_kept = key in was and key in now and notation.are_equal(was[key].raw, fact.raw, fact.shape)
        if key not in ("based_on", "formerly", "incomplete") and not (is_kept and was[key].raw != fact.raw):
            yield from _lines(fact.label, *(each[key].value if key in each else None for each in (was, now)))


def _how(old: Entry | None, new: Entry | None) -> str:
    if not new:
        return "withdrawn"
    if not old:
        return "added"
    return "changed" if old.documents != new.documents else "following"


def _by_kind_and_name(entry: Entry) -> tuple[str, NameKey, str]:
    return entry.kind, name_key(entry.name), entry.id


def to_entries(choice: Choice) -> dict[str, dict[str, list[Change]]]:
    """By kind, the entries that are `changed`, `added` or `withdrawn`, or only `following`."""
    assert choice.beneath
    before, after = choice.beneath.view, choice.view
    found: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    every = before.entries.current | after.entries.current
    for entry in sorted((every[id] for id in every.keys() & choice.reached), key=_by_kind_and_name):
        old, new = before.entries.current.get(entry.id), after.entries.current.get(entry.id)
        lines = [*_of_entry(before, old, after, new)] if old and new else []
        how = _how(old, new)
        if lines or how != "following":
            found[how][kind_title(after.entries, entry.game, entry.kind)].append(Change(entry, lines))
    return found


def added_fields(choice: Choice) -> dict[str, list[str]]:
    """The titles of the fields that a pack adds to each kind."""
    pack, found = choice.owner, {}
    for kind, schema in pack.schemas.items():
        if pack.extends and (base := pack.extends.schemas.get(kind)) and pack.shares(kind, pack.extends):
            added = schema.shape.fields.items() if schema is not base else ()
            found[kind] = [title(shape, key) for key, shape in added if key not in base.shape.fields]
    return {kind: titles for kind, titles in found.items() if titles}
