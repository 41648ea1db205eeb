"""Problems as they are printed."""

import json
import unicodedata
from collections.abc import Sequence
from typing import Any

import click

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import count, visible

KEYS = ("file", "line", "column", "severity", "rule", "message", "help")
COLOURS = {"error": "red", "warning": "yellow"}
AROUND = 90
"""How much of a long line is shown on each side of the place."""


def _character_width(character: str) -> int:
    if unicodedata.east_asian_width(character) in "WF":
        return 2
    return 0 if unicodedata.combining(character) else 1


def _columns(text: str) -> int:
    """How wide a text is in a terminal."""
    return sum(map(_character_width, text))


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
        marks = " " * _columns(before) + click.style("^" * max(1, _columns(marked)), fg=colour, bold=True)
        lines += [f" {pad} {bar}", f" {problem.line} {bar} {before}{marked}{after}", f" {pad} {bar} {marks}"]
    label = click.style("help:", fg="cyan", bold=True)
    if problem.corrected_line:
        lines.append(f" {pad}{label} {problem.advice}; the corrected line is:")
        lines.append(f" {problem.line} {bar} {click.style(problem.corrected_line, fg='green')}")
    else:
        lines.append(f" {pad}{label} {problem.advice}")
    return "\n".join(lines)


def summary(problems: Sequence[Problem], entries: int) -> str:
    errors = sum(problem.severity == "error" for problem in problems)
    found = [count(n, noun) for n, noun in ((errors, "error"), (len(problems) - errors, "warning")) if n]
    lines = [f"Checked {count(entries, 'entry', 'entries')}: {' and '.join(found) or 'no problems'}."]
    if fixable := sum(problem.fix is not None for problem in problems):
        where = ", in files without errors" if errors else ""
        lines.append(f"`gearbook check --fix` can mend {fixable}{where}.")
    if problems:
        lines.append(f"`gearbook explain {problems[0].rule}` says more about a rule.")
    return "\n".join(lines)


def print_problems(problems: Sequence[Problem], err: bool = False) -> None:
    for problem in problems:
        click.echo(as_text(problem) + "\n", err=err)


def as_json(problem: Problem) -> dict[str, Any]:
    return {key: getattr(problem, key) for key in KEYS}


def json_bytes(value: Any) -> bytes:
    """JSON that holds no command to GitHub Actions, and reads back the same."""
    text = json.dumps(value, indent=2, ensure_ascii=False).replace("##[", r"##\u005b")
    return f"{text}\n".encode(errors="backslashreplace")


def print_json(value: Any) -> None:
    click.echo(json_bytes(value), nl=False)
