"""Differences as they are printed: as text, as Markdown, and as JSON."""

from collections.abc import Callable, Iterator
from typing import Any

from gearbook.cli.github import MAX_SUMMARY
from gearbook.cli.github_text import escaped
from gearbook.core.base.words import visible
from gearbook.tools.diff.differences import Differences
from gearbook.tools.diff.entry_changes import Change
from gearbook.tools.diff.wording import full_title, gains_and_losses, outline, totals


def _lines(
    differences: Differences, heading: Callable[[str], str], item: Callable[[int, str, str], str]
) -> Iterator[str]:
    folder = ""
    for depth, change, story in outline(differences):
        own = change.id.rpartition("/")[0] or change.id
        if not depth and own != folder:
            yield heading(folder := own)
        yield item(depth, change.name, story if own == folder else f"{story} [{own}]")
    if differences.kinds:
        yield heading("kinds")
    for old, new in differences.kinds.items():
        yield item(0, new, f"renamed from {old.partition('/')[2]}")
    if differences.renamings:
        yield heading("fields and choices")
    for renaming in differences.renamings:
        yield item(0, f"{renaming.game}/{renaming.subject}", f"renamed to {renaming.new}")
    if differences.schemas:
        yield heading("schemas")
    for file, gains, loses in differences.schemas:
        yield item(0, file, " and ".join(gains_and_losses(gains, loses)) or "changed")
    if differences.skipped:
        yield heading("checks that this leaves undecided")
    for each in differences.skipped:
        yield item(0, each.rule, each.describe())


def text_lines(differences: Differences) -> Iterator[str]:
    return _lines(
        differences,
        lambda folder: f"\n{visible(folder)}",
        lambda depth, name, story: visible(f"    ↳ {name}: {story}" if depth else f"  {name}: {story}"),
    )


def as_text(differences: Differences, revision: str, cautions: list[str]) -> str:
    return "\n".join([visible(totals(differences, revision, cautions)), *text_lines(differences)])


def as_markdown(differences: Differences, revision: str, cautions: list[str]) -> str:
    lines = ["## What changes in the game", "", escaped(totals(differences, revision, cautions))]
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
            {"path": each.path, "title": full_title(each), "before": each.before, "after": each.after}
            | {"pack": each.origin, "source_only": each.source_only}
            | ({"hidden_by": each.hidden_by} if each.hidden_by else {})
            for each in found
        ]
        for found in (change.fields, change.derived)
    )
    keys = ("id", "name", "status", "former_id", "edited", "because", "under", "withdrawn_by")
    about = {key: getattr(change, key) for key in keys}
    return about | {"fields": fields, "derived": derived}
