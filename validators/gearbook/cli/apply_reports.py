"""What came of a proposal: in words, for GitHub, and for the page that saved it."""

import textwrap
from collections.abc import Iterable
from typing import Any

import click

from gearbook.cli import diff_reports, reports
from gearbook.cli.github_text import unlinked
from gearbook.core.base.words import count, visible
from gearbook.tools.apply.file_changes import FileChange
from gearbook.tools.apply.outcome import Outcome

MAX_PART = 15_000
"""In characters. GitHub takes 65,536 in a pull request or a comment."""


def _file_line(change: FileChange, dry_run: bool) -> str:
    if change.content is None:
        verb = "Would delete" if dry_run else "Deleted"
    elif change.is_new:
        verb = "Would write" if dry_run else "Wrote"
    else:
        verb = "Would change" if dry_run else "Changed"
    note = f": {change.note}" if change.note else ""
    return visible(f"{verb} {change.file}{note}.")


def verdict(outcome: Outcome, dry_run: bool = False) -> list[str]:
    """A line for each file, or one that says why none is written."""
    if outcome.is_refused:
        errors = sum(problem.severity == "error" for problem in outcome.problems)
        return [f"Nothing was written: {count(errors, 'error')}."]
    if not outcome.files:
        return [f"Nothing to do: {visible(outcome.file)} has this change already."]
    return [_file_line(change, dry_run) for change in outcome.files]


def effects(outcome: Outcome) -> list[str]:
    lines = list(diff_reports.text_lines(outcome.differences))
    if outcome.files and not lines:
        return ["\nNothing in the game changes."]
    return lines


def as_text(outcome: Outcome, dry_run: bool = False) -> str:
    problems = [reports.as_text(problem) + "\n" for problem in outcome.problems]
    lines = [*problems, *verdict(outcome, dry_run), *effects(outcome)]
    if outcome.why and outcome.files:
        lines.append(f"\nWhy: {visible(' '.join(outcome.why.split()))}")
    return "\n".join(lines)


def _code_block(heading: str, texts: Iterable[str], wrap: bool = True) -> str:
    """An indented code block, which no text can end."""
    lines = []
    for line in map(unlinked, "\n".join(texts).strip("\n").split("\n")):
        if wrap:
            indent = " " * min(len(line) - len(line.lstrip()) + 2, 10)
            line = textwrap.fill(line, 90, subsequent_indent=indent)
        lines.append(line)
    block = textwrap.indent("\n".join(lines), "    ")
    if len(block) > MAX_PART:
        block = f"{block[:MAX_PART]} …"
    return f"## {heading}\n\n{block}\n\n" if block else ""


def as_markdown(outcome: Outcome, dry_run: bool) -> str:
    """All that a proposal may have put words into is in a code block."""
    problems = [click.unstyle(reports.as_text(problem)) + "\n" for problem in outcome.problems]
    if not outcome.files:
        return _code_block("Not applied", [*problems, *verdict(outcome)], wrap=False).rstrip()
    return (
        _code_block("What changes in the game", [*verdict(outcome, dry_run), *effects(outcome)])
        + _code_block("Why", [outcome.why])
        + _code_block("Warnings", problems, wrap=False)
    ).rstrip()


def for_browser(outcome: Outcome) -> dict[str, Any]:
    said, *other_files = verdict(outcome)
    return {
        "page": outcome.page,
        "said": said,
        "effects": other_files + [line.strip() for line in effects(outcome) if line.startswith(" ")],
        "problems": [*map(reports.as_json, outcome.problems)],
    }
