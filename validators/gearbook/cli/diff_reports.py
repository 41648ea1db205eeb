"""Differences as they are printed: in words, in Markdown, and as JSON."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import groupby
from typing import Any

from gearbook.cli import values
from gearbook.cli.github import MAX_SUMMARY
from gearbook.cli.github_text import escaped
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import count, visible
from gearbook.core.formulas.values import as_json as plain
from gearbook.core.schema.shapes import Shape
from gearbook.tools.diff.differences import Differences
from gearbook.tools.diff.entry_changes import Change
from gearbook.tools.diff.value_changes import ValueChange

LONG = 80
MOST_PASSAGES = 5
COUNTED = ("added", "removed", "withdrawn", "restored", "renamed", "changed", "affected")


def _has_fields(value: Any) -> bool:
    return any(isinstance(item, dict) for item in (value if isinstance(value, list) else [value]))


def _value(value: Any, shape: Shape) -> str:
    if isinstance(value, str):
        text = " ".join(shape.get("x-labels", {}).get(value, value).split())
        prose = shape.get("contentMediaType") or len(text) > LONG / 2
        return f"“{text[: 2 * LONG]}{'…' * (len(text) > 2 * LONG)}”" if prose else text or "“”"
    text = re.sub(r"(?<![\w-])-(?=\d)", "−", values.inline(plain(value), shape))
    return f"({text})" if _has_fields(value) else text


def _passages(before: str, after: str) -> str:
    """The words that differ in a long text, with a few on each side."""
    old, new = before.split(), after.split()
    passages = [
        " → ".join(
            f"“{'…' * (start > 0)}{' '.join(words[start:end])[: 4 * LONG]}{'…' * (end < len(words))}”"
            for words, start, end in ((old, group[0][1], group[-1][2]), (new, group[0][3], group[-1][4]))
        )
        for group in SequenceMatcher(None, old, new).get_grouped_opcodes(3)
    ]
    more = [f"{len(passages) - MOST_PASSAGES} more"] * (len(passages) > MOST_PASSAGES)
    return " and ".join(passages[:MOST_PASSAGES] + more) or "is laid out differently"


def _gains_and_losses(gains: list[str], loses: list[str]) -> list[str]:
    return [f"{verb} {', '.join(items)}" for verb, items in (("gains", gains), ("loses", loses)) if items]


def _exchange(each: ValueChange, gains: list[str], loses: list[str]) -> str:
    """`Thrown (20) → Thrown (30) and gains Fan Fire`."""

    def named(item: str) -> str:
        name = split_reference(item)[0]
        if name in each.names:
            return item.replace(name, each.names[name], 1)
        text = _value(item, shape := each.shape.item())
        return f"“{text}”" if " " in text and text[0] != "“" and not shape.choices else text

    olds = {name: item for item in loses if (name := split_reference(item)[0]) in each.names}
    pairs = {item: olds.pop(name) for item in gains if (name := split_reference(item)[0]) in olds}
    rest = ([named(i) for i in items if i not in (*pairs, *pairs.values())] for items in (gains, loses))
    return " and ".join(
        [f"{named(old)} → {named(new)}" for new, old in pairs.items()] + _gains_and_losses(*rest)
    )


def _movement(each: ValueChange) -> str:
    before, after = each.before, each.after
    if isinstance(before, str) and isinstance(after, str) and len(before + after) > LONG:
        return _passages(before, after)
    if exchange := each.exchange:
        return _exchange(each, *exchange)
    return " → ".join("none" if value is None else _value(value, each.shape) for value in (before, after))


def _title(each: ValueChange) -> str:
    return " › ".join(each.titles)


def _clauses(found: list[ValueChange], change: Change) -> str:
    """Cells of one row share its name: `heavy (Speed 0.6 → 0.5, Weight 2 → 3)`."""
    clauses, added = [], change.status == "added"
    for (row, pack, hiders), group in groupby(found, lambda c: (c.titles[:-1], c.origin, c.hidden_by)):
        cells = [f"{c.titles[-1]} {_value(c.after, c.shape) if added else _movement(c)}" for c in group]
        said = f"{' › '.join(row)} ({', '.join(cells)})" if row else ", ".join(cells)
        notes = [f"in {pack}"] * (pack not in (None, change.under))
        notes += [f"hidden by {' and '.join(hiders)}"] * bool(hiders)
        clauses.append(said + f" ({'; '.join(notes)})" * bool(notes))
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
            (each.before, each.after) == (field.before, field.after) and _title(each).endswith(_title(field))
            for field in change.fields
        )
    ]


def _story(change: Change, others: list[str]) -> str:
    """`Deflection 6 → 8, so Reflex −3 → −4`."""
    if change.status == "removed":
        return "removed"
    parts = ["added"] * (change.status == "added")
    if change.withdrawn_by:
        parts.append(
            "brought back, no longer " * (change.status == "restored") + f"withdrawn by {change.withdrawn_by}"
        )
    if change.former_id:
        lost = "" if change.redirects else ", whose address stops working unless `formerly` lists it"
        parts.append(f"renamed from {change.former_id.rpartition('/')[2]}{lost}")
    for source_only in (False, True):
        fields, derived = (
            _clauses([each for each in found if each.source_only is source_only], change)
            for found in _worth_saying(change)
        )
        if fields or derived:
            parts.append("without packs, " * source_only + ", so ".join(filter(None, (fields, derived))))
    for each in change.fields if "/" not in change.id and change.status == "changed" else ():
        if each.path == ("optional",) and bool(each.before) != bool(each.after):
            parts.append("it is now off unless it is chosen" if each.after else "it need no longer be chosen")
    return "; ".join(parts + [f"also follows {' and '.join(others)}"] * bool(others))


def _outline(differences: Differences) -> Iterator[tuple[int, Change, str]]:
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
        for cause in () if change.edited else causes[n]:
            followers.setdefault(cause, []).append(n)
    for top, change in enumerate(changes):
        for n in [top, *followers.get(top, ())] if change.edited or not causes[top] else ():
            if n == top or top == min(causes[n]):
                story = _story(changes[n], [changes[cause].name for cause in causes[n] if cause != top])
            else:
                story = f"see under {changes[min(causes[n])].name}"
            under = changes[n].under
            yield int(n != top), changes[n], f"with {under} chosen, {story}" if under else story


def _totals(differences: Differences, revision: str, cautions: list[str]) -> str:
    words = {(change.id, change.status if change.edited else "affected") for change in differences.changes}
    edited = {id for id, word in words if word != "affected"}
    times = Counter[str](word for id, word in words if word != "affected" or id not in edited)
    counts = [
        f"{times[word]:,} {word.replace('restored', 'brought back')}" for word in COUNTED if times[word]
    ]
    counts += [count(len(differences.schemas), "schema") + " changed"] * bool(differences.schemas)
    if counts:
        return f"Since {revision}: {', '.join(counts)}."
    if cautions:
        return f"What has changed since {revision} cannot be told for sure."
    return f"Nothing in the game has changed since {revision}."


def _lines(
    differences: Differences, heading: Callable[[str], str], item: Callable[[int, str, str], str]
) -> Iterator[str]:
    folder = ""
    for depth, change, story in _outline(differences):
        own = change.id.rpartition("/")[0] or change.id
        if not depth and own != folder:
            yield heading(folder := own)
        yield item(depth, change.name, story + f" [{own}]" * (own != folder))
    if differences.schemas:
        yield heading("schemas")
    for file, gains, loses in differences.schemas:
        yield item(0, file, " and ".join(_gains_and_losses(gains, loses)) or "changed")


def text_lines(differences: Differences) -> Iterator[str]:
    return _lines(
        differences,
        lambda folder: f"\n{visible(folder)}",
        lambda depth, name, story: visible(f"  {'  ↳ ' * depth}{name}: {story}"),
    )


def as_text(differences: Differences, revision: str, cautions: list[str]) -> str:
    return "\n".join([visible(_totals(differences, revision, cautions)), *text_lines(differences)])


def as_markdown(differences: Differences, revision: str, cautions: list[str]) -> str:
    lines = ["## What changes in the game", "", escaped(_totals(differences, revision, cautions))]
    lines += [f"\n> {escaped(caution)}" for caution in cautions]
    size = 0
    for line in _lines(
        differences,
        lambda folder: f"\n### {escaped(folder)}\n",
        lambda depth, name, story: f"{'  ' * depth}- **{escaped(name)}**: {escaped(story)}",
    ):
        if (size := size + len(line.encode()) + 1) > MAX_SUMMARY:
            return "\n".join([*lines, "\nThe rest is too long for a summary; `gearbook diff` prints it all."])
        lines.append(line)
    return "\n".join(lines)


def as_json(change: Change) -> dict[str, Any]:
    fields, derived = (
        [
            {"path": each.path, "title": _title(each), "before": each.before, "after": each.after}
            | {"pack": each.origin, "source_only": each.source_only}
            | ({"hidden_by": each.hidden_by} if each.hidden_by else {})
            for each in found
        ]
        for found in (change.fields, change.derived)
    )
    keys = ("id", "name", "status", "former_id", "edited", "because", "under", "withdrawn_by")
    about = {key: getattr(change, key) for key in keys}
    return about | {"fields": fields, "derived": derived}
