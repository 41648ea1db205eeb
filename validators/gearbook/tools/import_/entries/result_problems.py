"""What `check` finds in the result of an import, each at the cell that it came from."""

from bisect import bisect_right
from contextlib import suppress
from functools import lru_cache

from gearbook.core.base.problems import Mistake, Problem, Source, Trail, Unreadable, steps_into
from gearbook.core.base.words import as_sentence
from gearbook.core.catalog import Catalog
from gearbook.core.reading import text_files, yaml_parser
from gearbook.core.reading.documents import Node
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.sheets import Row, trail_to

NEED_FORCE = ("entry-differs", "edit-conflict")
"""These say nothing against a cell's value, so what `check` says of it is news."""
FOLLOW_FROM_LOST_COLUMNS = ("missing-field", "missing-picture", "missing-requirement")


@lru_cache(maxsize=1)
def _parsed(text: str) -> tuple[Source, Node | None]:
    """A rule table is one file with the problems of many rows."""
    source = Source("", text)
    with suppress(Unreadable):
        return source, yaml_parser.read(source)[0]
    return source, None


def _trail_at(text: str, problem: Problem) -> Trail:
    """The way to the value in a file that a problem points at."""
    source, node = _parsed(text)
    if not node:
        unindented = [each for each in source.lines[: problem.line] if each[:1].strip()]
        return (unindented[-1].partition(":")[0],) if unindented else ()
    at, trail = source.line_starts[problem.line - 1] + problem.column - 1, list[str | int]()
    while not isinstance(node.content, str):
        parts: list[tuple[str | int, Node]] = list(steps_into(node.content))
        before = bisect_right(parts, at, key=lambda part: (part[1].key or part[1]).start)
        if not before:
            break
        step, node = parts[before - 1]
        trail.append(step)
    return tuple(trail)


def _edited_field(text: str, trail: Trail) -> str:
    """The field at a trail, or the one that is added to or removed there."""
    root = _parsed(text)[1]
    if root and len(trail) > 1 and trail[0] == "removes":
        return str(root.at(trail[:2]).content).partition(".")[0]
    return str(trail[1]) if len(trail) > 1 and trail[0] == "adds" else ""


def _column_of(problem: Problem, row: Row, text: str, indexes: dict[str, int]) -> int | None:
    if problem.rule == "over-limit" and len(text.encode()) > text_files.MAX_BYTES:
        return max(indexes.values(), key=lambda index: len(row.at(index).text))
    if problem.rule == "missing-field" and problem.line == 1:
        return next((index for key, index in indexes.items() if key in problem.fields), None)
    trail = _trail_at(text, problem)
    return indexes.get(str(trail[0]), indexes.get(_edited_field(text, trail))) if trail else None


def _table_cell(
    problem: Problem, text: str, changes: FileChanges, indexes: dict[str, int]
) -> tuple[Row, int | None] | None:
    trail = _trail_at(text, problem)
    depth = 3 if trail[:1] == ("adds",) else 2
    if not (row := changes.table_rows.get(trail[:depth])):
        return None
    keys = problem.fields if problem.rule == "missing-field" else trail[depth : depth + 1]
    return row, next((index for key, index in indexes.items() if key in keys), None)


def _help(problem: Problem, key: str, changes: FileChanges) -> str:
    place = changes.place
    if problem.rule == "unknown-reference" and place.kind_listed_in(changes.shape.field(key)):
        return f"{as_sentence(problem.advice)} --add-columns starts an entry for each new name"
    if problem.rule != "unknown-choice" or not place.schema(place.table) or place.has_fixed_fields:
        return problem.advice
    help = f"{as_sentence(problem.advice)} A new choice goes in {place.schema_file(place.schema_key)}"
    if not changes.options.layout.adds_columns:
        help += "; --add-columns puts it there"
    return help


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
        cell = _table_cell(problem, text, changes, indexes) if changes.place.table else None
        index = None if changes.place.table else _column_of(problem, row, text, indexes)
        trail = trail_to(*cell) if cell else trail_to(row, index)
        if not cell and index is None and is_error and problem.line > 1:  # the sheet has no column for it
            elsewhere.append(problem)
        elif trail not in reported and not (lacks_columns and problem.rule in FOLLOW_FROM_LOST_COLUMNS):
            key = next((key for key, each in indexes.items() if each == index), "")
            help = _help(problem, key, changes)
            mistakes.append(Mistake(problem.rule, problem.message, help, trail, severity=problem.severity))
    return mistakes, elsewhere
