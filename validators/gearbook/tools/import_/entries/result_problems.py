"""What `check` finds in the result of an import, each at the cell that it came from."""

from contextlib import suppress

from gearbook.core.base.problems import Mistake, Problem, Source, Unreadable
from gearbook.core.base.words import as_sentence
from gearbook.core.catalog import Catalog
from gearbook.core.reading import text_files, yaml_parser
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.sheets import Row, trail_to

NEED_FORCE = ("entry-differs", "edit-conflict")
"""These say nothing against a cell's value, so what `check` says of it is news."""
FOLLOW_FROM_LOST_COLUMNS = ("missing-field", "missing-picture", "missing-requirement")


def _key_at(text: str, line: int) -> str:
    """The field that a line of an entry's file belongs to."""
    source = Source("", text)
    with suppress(Unreadable):
        fields = yaml_parser.read(source)[0].content
        if not isinstance(fields, dict):
            return ""
        keys = [key for key, node in fields.items() if node.key and source.line_of(node.key.start) <= line]
        return keys[-1] if keys else ""
    unindented = [each for each in source.lines[:line] if each[:1].strip()]
    return unindented[-1].partition(":")[0] if unindented else ""


def _column_of(problem: Problem, row: Row, text: str, indexes: dict[str, int]) -> int | None:
    if problem.rule == "over-limit" and len(text.encode()) > text_files.MAX_BYTES:
        return max(indexes.values(), key=lambda index: len(row.at(index).text))
    if problem.rule == "missing-field" and problem.line == 1:
        return next((index for key, index in indexes.items() if key in problem.fields), None)
    return indexes.get(_key_at(text, problem.line))


def _help(problem: Problem, changes: FileChanges) -> str:
    schema = changes.place.schema("")
    if problem.rule == "unknown-choice" and schema:
        return f"{as_sentence(problem.advice)} A new choice goes in {schema.file}"
    return problem.advice


def trace_to_cells(
    after: Catalog, changes: FileChanges, lacks_columns: bool
) -> tuple[list[Mistake], list[Problem]]:
    """The mistakes in the sheet that are not reported yet, and the errors that no cell has."""
    indexes = {column.key: column.index for column in changes.columns}
    before = {(each.file, each.rule, each.message) for each in changes.place.catalog.problems}
    reported = {mistake.trail for mistake in changes.mistakes if mistake.rule not in NEED_FORCE}
    mistakes, elsewhere = [], []
    for problem in after.problems:
        is_error = problem.severity == "error"
        is_new = (problem.file, problem.rule, problem.message) not in before
        if problem.file not in changes.results:
            if is_error and is_new:
                elsewhere.append(problem)
            continue
        if not is_new and problem.file not in changes.plan.changes:
            continue
        row, text = changes.results[problem.file]
        index = _column_of(problem, row, text, indexes)
        trail = trail_to(row, index)
        if index is None and is_error and problem.line > 1:  # in a field that the sheet has no column for
            elsewhere.append(problem)
        elif trail not in reported and not (lacks_columns and problem.rule in FOLLOW_FROM_LOST_COLUMNS):
            help = _help(problem, changes)
            mistakes.append(Mistake(problem.rule, problem.message, help, trail, severity=problem.severity))
    return mistakes, elsewhere
