"""Differences in sentences. Each value in them is worded by `display/`, as on its page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from gearbook.core.base.references import split_reference
from gearbook.core.base.words import count
from gearbook.display.values import leaf_with_names, present
from gearbook.tools.diff.differences import Differences
from gearbook.tools.diff.entry_changes import Change
from gearbook.tools.diff.value_changes import ValueChange

LONG = 80
MOST_PASSAGES = 5
COUNTED = ("added", "removed", "withdrawn", "restored", "renamed", "changed", "affected")


def _has_fields(raw: Any) -> bool:
    items = raw if isinstance(raw, list) else [raw]
    return any(isinstance(item, dict) for item in items)


def marked_off(raw: Any, each: ValueChange) -> str:
    """One side of a change, in quotes or brackets where it would run into the words around it."""
    if raw is None:
        return "none"
    value = present(raw, each.shape, leaf_with_names(each.names))
    text = " ".join(value.text.split())
    if isinstance(raw, str) and (each.shape.get("contentMediaType") or not 0 < len(text) <= LONG / 2):
        return f"“{text[: 2 * LONG]}…”" if len(text) > 2 * LONG else f"“{text}”"
    if value.form == "sentence":
        return f"“{text}”"
    return f"({text})" if _has_fields(raw) else text


def _excerpt(words: list[str], start: int, end: int) -> str:
    opening = "…" if start > 0 else ""
    closing = "…" if end < len(words) else ""
    return f"“{opening}{' '.join(words[start:end])[: 4 * LONG]}{closing}”"


def _passages(before: str, after: str) -> str:
    """The words that differ in a long text, with a few on each side."""
    old, new, passages = before.split(), after.split(), []
    for group in SequenceMatcher(None, old, new).get_grouped_opcodes(3):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = group[0], group[-1]
        passages.append(f"{_excerpt(old, old_start, old_end)} → {_excerpt(new, new_start, new_end)}")
    if len(passages) > MOST_PASSAGES:
        passages[MOST_PASSAGES:] = [f"{len(passages) - MOST_PASSAGES} more"]
    return " and ".join(passages) or "is laid out differently"


def gains_and_losses(gains: list[str], loses: list[str]) -> list[str]:
    return [f"{verb} {', '.join(items)}" for verb, items in (("gains", gains), ("loses", loses)) if items]


def _exchange(each: ValueChange, gains: list[str], loses: list[str]) -> str:
    """`Thrown (20) → Thrown (30) and gains Fan Fire`."""
    of_item = replace(each, shape=each.shape.item())

    def named(item: str) -> str:
        if split_reference(item)[0] in each.names:
            return present(item, of_item.shape, leaf_with_names(each.names)).text
        text = marked_off(item, of_item)
        needs_quotes = " " in text and not text.startswith("“") and not of_item.shape.choices
        return f"“{text}”" if needs_quotes else text

    olds = {name: item for item in loses if (name := split_reference(item)[0]) in each.names}
    pairs = {item: olds.pop(name) for item in gains if (name := split_reference(item)[0]) in olds}
    rest = ([named(i) for i in items if i not in (*pairs, *pairs.values())] for items in (gains, loses))
    moved = [f"{named(old)} → {named(new)}" for new, old in pairs.items()]
    return " and ".join(moved + gains_and_losses(*rest))


def movement(each: ValueChange) -> str:
    before, after = each.before, each.after
    is_text = isinstance(before, str) and isinstance(after, str) and not each.shape.choices
    if is_text and len(before + after) > LONG:
        return _passages(before, after)
    if exchange := each.exchange:
        return _exchange(each, *exchange)
    return f"{marked_off(before, each)} → {marked_off(after, each)}"


def full_title(each: ValueChange) -> str:
    return " › ".join(each.titles)


def _whole_sentences(found: list[ValueChange]) -> Iterator[ValueChange]:
    """Changes within one sentence are told once, as the change to that sentence."""
    for sentence, group in groupby(found, lambda each: each.sentence):
        if sentence:
            first = next(group)
            yield replace(sentence, origin=first.origin, hidden_by=first.hidden_by)
        else:
            yield from group


def in_clauses(found: list[ValueChange], change: Change) -> str:
    """Cells of one row share its name: `Heavy (Speed 0.6 → 0.5, Weight 2 → 3)`."""

    def cell(each: ValueChange) -> str:
        words = marked_off(each.after, each) if change.status == "added" else movement(each)
        return f"{each.titles[-1]} {words}"

    clauses = []
    rows = groupby(_whole_sentences(found), lambda each: (each.titles[:-1], each.origin, each.hidden_by))
    for (row, pack, hiders), group in rows:
        cells, notes = ", ".join(map(cell, group)), []
        clause = f"{' › '.join(row)} ({cells})" if row else cells
        if pack not in (None, change.under):
            notes.append(f"in {pack}")
        if hiders:
            notes.append(f"hidden by {' and '.join(hiders)}")
        clauses.append(f"{clause} ({'; '.join(notes)})" if notes else clause)
    return ", ".join(clauses)


def _worth_saying(change: Change) -> tuple[list[ValueChange], list[ValueChange]]:
    """Not a total that only repeats a field, nor a new entry's name or whole derived tables. JSON has all."""
    if change.status == "added":
        fields = [each for each in change.fields if each.path != ("name",)]
        return fields, [each for each in change.derived if not _has_fields(each.after)]
    return change.fields, [
        each
        for each in change.derived
        if not any(
            (each.before, each.after) == (field.before, field.after)
            and full_title(each).endswith(full_title(field))
            for field in change.fields
        )
    ]


def _events(change: Change) -> Iterator[str]:
    """What has happened to an entry as a whole."""
    if change.status == "added":
        yield "added"
    if change.withdrawn_by:
        withdrawn = f"withdrawn by {change.withdrawn_by}"
        yield f"brought back, no longer {withdrawn}" if change.status == "restored" else withdrawn
    if change.former_id:
        lost = "" if change.redirects else ", whose address stops working unless `formerly` lists it"
        _, kind, name = change.former_id.split("/")
        is_moved = kind != change.id.split("/")[1]
        yield f"moved from {kind}/{name}{lost}" if is_moved else f"renamed from {name}{lost}"


def _story(change: Change, others: list[str]) -> str:
    """`Deflection 6 → 8, so Reflex −3 → −4`."""
    if change.status == "removed":
        return "removed"
    parts = list(_events(change))
    for source_only in (False, True):
        fields, derived = (
            in_clauses([each for each in found if each.source_only is source_only], change)
            for found in _worth_saying(change)
        )
        if said := ", so ".join(filter(None, (fields, derived))):
            parts.append(f"without packs, {said}" if source_only else said)
    is_of_game = "/" not in change.id
    if is_of_game and change.status == "changed":
        for each in change.fields:
            if each.path == ("optional",) and bool(each.before) != bool(each.after):
                parts.append(
                    "it is now off unless it is chosen" if each.after else "it need no longer be chosen"
                )
    if others:
        parts.append(f"also follows {' and '.join(others)}")
    return "; ".join(parts)


def outline(differences: Differences) -> Iterator[tuple[int, Change, str]]:
    """Each edit at depth 0, and under it at depth 1 what only follows it. That is told in full just once."""
    changes = differences.changes
    edits = {(change.id, change.under): n for n, change in enumerate(changes) if change.edited}
    # An edit beneath a pack is told where it is made.
    first = {id: n for (id, _), n in reversed(edits.items())}
    causes = [
        [edits.get((id, each.under), first[id]) for id in each.because if id in first] for each in changes
    ]
    followers: dict[int, list[int]] = {}
    for n, change in enumerate(changes):
        if not change.edited:
            for cause in causes[n]:
                followers.setdefault(cause, []).append(n)
    for top, change in enumerate(changes):
        if causes[top] and not change.edited:
            continue
        for n in [top, *followers.get(top, ())]:
            if n == top or top == min(causes[n]):
                story = _story(changes[n], [changes[cause].name for cause in causes[n] if cause != top])
            else:
                story = f"see under {changes[min(causes[n])].name}"
            under = changes[n].under
            yield 0 if n == top else 1, changes[n], f"with {under} chosen, {story}" if under else story


def totals(differences: Differences, revision: str, cautions: list[str]) -> str:
    words = {(change.id, change.status if change.edited else "affected") for change in differences.changes}
    edited = {id for id, word in words if word != "affected"}
    times = Counter[str](word for id, word in words if word != "affected" or id not in edited)
    counts = [
        f"{times[word]:,} {word.replace('restored', 'brought back')}" for word in COUNTED if times[word]
    ]
    if differences.kinds:
        counts.append(f"{count(len(differences.kinds), 'kind')} renamed")
    if differences.renamings:
        counts.append(f"{count(len(differences.renamings), 'field or choice', 'fields or choices')} renamed")
    if differences.schemas:
        counts.append(f"{count(len(differences.schemas), 'schema')} changed")
    if counts:
        return f"Since {revision}: {', '.join(counts)}."
    if cautions:
        return f"What has changed since {revision} cannot be told for sure."
    return f"Nothing in the game has changed since {revision}."
