"""Problems as GitHub Actions takes them: annotations, the log, and the step summary."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from gearbook.cli import reports
from gearbook.core.base.problems import Problem
from gearbook.core.base.words import visible
from gearbook.core.checks.tally import Skipped

MAX_SUMMARY = 900_000
"""In bytes. GitHub drops a step's whole summary if it is over 1 MiB."""


def _message(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _message(text).replace(":", "%3A").replace(",", "%2C")


def _annotation(problem: Problem, folder: Path) -> str:
    properties = {
        "file": (folder / problem.file).as_posix(),
        "line": problem.line,
        "endLine": problem.line,
        "col": problem.column,
        "endColumn": problem.column + max(problem.width - 1, 0),
        "title": problem.rule,
    }
    listed = ",".join(f"{key}={_property(str(value))}" for key, value in properties.items())
    return f"::{problem.severity} {listed}::" + _message(f"{problem.message}\nhelp: {problem.help}")


def _summary(report: str, totals: str) -> str:
    shortened = report.encode(errors="replace")[:MAX_SUMMARY].decode(errors="ignore")
    # The report cannot close the fence, however many backticks it has: none of its lines starts with one.
    lines = ["## Catalog check", "", totals.partition("\n")[0], ""]
    if report:
        lines += ["```text", shortened.rstrip(), "```", ""]
    if len(shortened) < len(report):
        lines += ["The rest of the report is in this step's log.", ""]
    return "\n".join(lines) + "\n"


def report(problems: Sequence[Problem], skipped: Sequence[Skipped], totals: str, root: Path) -> None:
    """Annotate each problem. GitHub shows only ten errors a step, so the whole report follows."""
    repository = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    for problem in problems:
        annotation = _annotation(problem, root.relative_to(repository)).replace("##[", "## [")
        click.echo(annotation.encode(errors="backslashreplace"))  # as text, it would be made inert
    texts = map(click.unstyle, (*reports.texts(problems), *reports.skipped_texts(skipped)))
    text = "".join("\n".join(map(visible, each.split("\n"))) + "\n\n" for each in texts)
    click.echo(text + totals)
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as summary:
            summary.write(_summary(text, totals))
