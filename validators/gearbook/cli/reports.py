"""Problems as they are printed."""

import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

import click

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import count, visible
from gearbook.core.checks.tally import Skipped, Tally

KEYS = ("file", "line", "column", "severity", "rule", "message", "help")
COLOURS = {"error": "red", "warning": "yellow"}
MANY_FILES = 3
"""A problem that this many files have is told once."""
WIDTH = 110
AROUND = 90
"""How much of a long line is shown on each side of the place."""


def _character_width(character: str) -> int:
    if unicodedata.east_asian_width(character) in "WF":
        return 2
    return 0 if unicodedata.combining(character) else 1


def width_of(text: str) -> int:
    """How wide a text is in a terminal."""
    return len(text) if text.isascii() else sum(map(_character_width, text))


def as_text(problem: Problem) -> str:
    """The line, a mark under the place, and the help. Colours drop out where there is no terminal."""
    colour, pad = COLOURS[problem.severity], " " * len(str(problem.line))
    bar = click.style("|", fg="blue")
    lines = [
        click.style(f"{problem.severity}[{problem.rule}]", fg=colour, bold=True) + f": {problem.message}",
        f" {pad}{click.style('-->', fg='blue')} {visible(problem.file)}:{problem.line}:{problem.column}",
    ]
    if line := problem.source_line:
        start = problem.column - 1
        end = start + min(problem.width, AROUND)
        before, after = visible(line[max(0, start - AROUND) : start]), visible(line[end : end + AROUND])
        if start > AROUND:
            before = f"…{before}"
        if len(line) > end + AROUND:
            after = f"{after}…"
        marked = visible(line[start:end])
        marks = " " * width_of(before) + click.style("^" * max(1, width_of(marked)), fg=colour, bold=True)
        lines += [f" {pad} {bar}", f" {problem.line} {bar} {before}{marked}{after}", f" {pad} {bar} {marks}"]
    label = click.style("help:", fg="cyan", bold=True)
    if problem.corrected_line:
        lines.append(f" {pad}{label} {problem.advice}; the corrected line is:")
        lines.append(f" {problem.line} {bar} {click.style(problem.corrected_line, fg='green')}")
    else:
        lines.append(f" {pad}{label} {problem.advice}")
    return "\n".join(lines)


def _each_once(problems: Sequence[Problem]) -> Iterator[list[Problem]]:
    """The problems in order, with one that many files have as a group at its first place."""
    groups: dict[object, list[Problem]] = {}
    for problem in problems:
        groups.setdefault((problem.severity, problem.rule, problem.message, problem.advice), []).append(
            problem
        )
    shared = [group for group in groups.values() if len({each.file for each in group}) >= MANY_FILES]
    firsts, grouped = {group[0]: group for group in shared}, {each for group in shared for each in group}
    for problem in problems:
        if problem in firsts or problem not in grouped:
            yield firsts.get(problem, [problem])


def texts(problems: Sequence[Problem]) -> Iterator[str]:
    for first, *others in _each_once(problems):
        lines = [as_text(first)]
        if others:
            pad = " " * len(str(first.line))
            lines.append(
                f" {pad}{click.style('also:', fg='cyan', bold=True)} the same in {len(others):,} more places"
            )
            places = [f"{visible(each.file)}:{each.line}:{each.column}" for each in others]
            across = max(1, WIDTH // (max(map(len, places)) + 2))
            lines += [f" {pad}  " + "  ".join(places[n : n + across]) for n in range(0, len(places), across)]
        yield "\n".join(lines)


def print_problems(problems: Sequence[Problem], err: bool = False) -> None:
    for text in texts(problems):
        click.echo(text + "\n", err=err)


def skipped_texts(skipped: Sequence[Skipped]) -> Iterator[str]:
    for rule, group in groupby(skipped, lambda each: each.rule):
        lines = [f"  {visible(each.describe())}" for each in group]
        heading = click.style(f"undecided[{rule}]", fg="blue", bold=True)
        yield "\n".join([f"{heading}: for {count(len(lines), 'entry', 'entries')}", *lines])


def _kind_to_explain(problem: Problem) -> str | None:
    """`GAME/KIND` or `GAME/tables/NAME`, for a problem that a list of its fields would help with."""
    found = re.fullmatch(r"catalog/([^/]+/tables/[^/]+)\.ya?ml|catalog/([^/]+/[^/]+)/[^/]+", problem.file)
    if found and problem.rule in ("unknown-field", "missing-field"):
        return found[1] or found[2]
    return None


def summary(problems: Sequence[Problem], tally: Tally, entries: int | None = None) -> str:
    """The closing lines. `entries` is for where only some files count."""
    errors = sum(problem.severity == "error" for problem in problems)
    found = [count(n, noun) for n, noun in ((errors, "error"), (len(problems) - errors, "warning")) if n]
    looked_at = count(tally.entries() if entries is None else entries, "entry", "entries")
    if checks := tally.checks():
        looked_at += f", {count(checks, 'check')}"
    lines = [f"Checked {looked_at}: {' and '.join(found) or 'no problems'}."]
    if skipped := tally.skipped():
        lines[0] += f" {len(skipped):,} could not be decided (`gearbook check --skipped`)."
    if fixable := sum(problem.fix is not None for problem in problems):
        where = ", in files without errors" if errors else ""
        lines.append(f"`gearbook check --fix` can mend {fixable}{where}.")
    if problems:
        lines.append(f"`gearbook explain {problems[0].rule}` says more about a rule.")
    if kind := next(filter(None, map(_kind_to_explain, problems)), None):
        lines.append(f"`gearbook explain {visible(kind)}` lists that kind's fields.")
    return "\n".join(lines)


def skipped_json(skipped: Skipped) -> dict[str, Any]:
    return asdict(skipped)


def as_json(problem: Problem) -> dict[str, Any]:
    return {key: getattr(problem, key) for key in KEYS}


def json_bytes(value: Any) -> bytes:
    """JSON that holds no command to GitHub Actions, and reads back the same."""
    text = json.dumps(value, indent=2, ensure_ascii=False).replace("##[", r"##\u005b")
    return f"{text}\n".encode(errors="backslashreplace")


def print_json(value: Any) -> None:
    click.echo(json_bytes(value), nl=False)
