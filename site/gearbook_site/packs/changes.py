"""What a pack changes in the game or pack that it extends, in the words of the entries' pages."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from gearbook.core.base.problems import Trail
from gearbook.core.model.entries import Entry
from gearbook.core.schema import pack_changes
from gearbook.core.schema.file_schema import Schema
from gearbook.core.schema.shapes import Shape
from gearbook.display.entries import WordedView
from gearbook.display.kinds import kind_order, kind_title, name_order
from gearbook.display.values import Value, format_value, title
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
        # Another title or label is told once, among the changes to the schema.
        is_reworded = is_kept and old.schema.changes != new.schema.changes
        is_retyped = is_kept and was[key].raw != fact.raw
        if key not in ("based_on", "formerly", "incomplete") and not (is_reworded or is_retyped):
            yield from _lines(fact.label, *(each[key].value if key in each else None for each in (was, now)))


def _how(old: Entry | None, new: Entry | None) -> str:
    if not new:
        return "withdrawn"
    if not old:
        return "added"
    return "changed" if old.documents != new.documents else "following"


def to_entries(choice: Choice) -> dict[str, dict[str, list[Change]]]:
    """By kind, the entries that are `changed`, `added` or `withdrawn`, or only `following`."""
    assert choice.beneath
    before, after = choice.beneath.view, choice.view
    found: dict[str, dict[str, list[Change]]] = defaultdict(lambda: defaultdict(list))
    every = before.entries.current | after.entries.current
    place = kind_order(choice.owner, choice.owner.lineage)
    reached = [every[id] for id in every.keys() & choice.reached]
    for entry in sorted(reached, key=lambda each: (place(each.kind), each.kind, name_order(each), each.id)):
        old, new = before.entries.current.get(entry.id), after.entries.current.get(entry.id)
        lines = [*_of_entry(before, old, after, new)] if old and new else []
        how = _how(old, new)
        if lines or how != "following":
            found[how][kind_title(after.entries, entry.game, entry.kind)].append(Change(entry, lines))
    return found


def added_fields(choice: Choice) -> dict[str, list[str]]:
    """The titles of the fields that a pack adds to each kind."""
    found = {}
    for kind, old, new in _extended(choice):
        found[kind] = [
            title(shape, key) for key, shape in new.shape.fields.items() if key not in old.shape.fields
        ]
    return {kind: titles for kind, titles in found.items() if titles}


def _extended(choice: Choice) -> Iterator[tuple[str, Schema, Schema]]:
    """Each kind for which a pack has a schema, as it is before and after."""
    pack = choice.owner
    for kind in sorted(pack.schemas, key=kind_order(pack, pack.lineage)):
        schema = pack.schemas[kind]
        if (
            pack.extends
            and (old := pack.extends.schemas.get(kind))
            and pack.shares(kind, pack.extends)
            and schema is not old
        ):
            yield kind, old, schema


def _field_title(kind: Shape, trail: Trail) -> str:
    keys = ((n, step) for n, step in enumerate(trail, 1) if isinstance(step, str))
    return " › ".join(title(kind.at(trail[:n]), key) for n, key in keys).removeprefix("Rows › ")


def _in_words(
    choice: Choice, kind: str, old: Shape, new: Shape, change: pack_changes.Change
) -> Iterator[str]:
    was, now, name = old.at(change.trail), new.at(change.trail), _field_title(new, change.trail)
    if change.keyword == "x-columns":
        shapes = choice.view.derived_shapes(choice.owner, kind) | new.fields
        yield f"Its columns are {', '.join(title(shapes.get(key, Shape([])), key) for key in change.value)}."
    elif change.keyword == "enum":
        yield f"{name} may also be {' or '.join(format_value(each, now) for each in change.value)}."
    elif change.keyword == "x-uses":
        yield f"{name} can be ticked off in a loadout."
    elif change.keyword == "x-labels":
        for each in was.choices or change.value:
            if (before := format_value(each, was)) != (after := format_value(each, now)):
                yield f"{name}: {before} is called {after}."
    elif not change.trail:
        yield f"{title(old, kind.rpartition('/')[2])} is called {change.value}."
    elif (before := _field_title(old, change.trail)) != name:
        yield f"{before} is called {change.value}."


def to_schemas(choice: Choice) -> dict[str, list[str]]:
    """For each kind, a sentence for each new choice, each other title, and other columns."""
    found = {
        kind: [
            sentence
            for change in new.changes[len(old.changes) :]
            for sentence in _in_words(choice, kind, old.shape, new.shape, change)
        ]
        for kind, old, new in _extended(choice)
    }
    return {kind: sentences for kind, sentences in found.items() if sentences}
