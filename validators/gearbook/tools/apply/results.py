"""The project with a proposal's files written, and the stand-ins for them taken out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from gearbook.core.base.problems import Problem
from gearbook.core.catalog import Catalog
from gearbook.tools.apply.amendment_files import AmendmentFile
from gearbook.tools.apply.file_changes import FileChange, as_changes
from gearbook.tools.apply.pictures import delete_dropped_picture
from gearbook.tools.apply.stand_ins import StandIns
from gearbook.tools.files.new_problems import new_problems
from gearbook.tools.files.trial import catalog_after


@dataclass(frozen=True)
class Result:
    """`problems` are those that the project did not have before. `packs` have given up a stand-in."""

    files: list[FileChange]
    catalog: Catalog
    problems: list[Problem]
    packs: set[str]

    @property
    def faults(self) -> tuple[int, int]:
        """Less is better."""
        return sum(problem.severity == "error" for problem in self.problems), len(self.problems)


def _changes_to(catalog: Catalog, amendment: AmendmentFile) -> Iterator[FileChange]:
    """Its own, and the deletion of a picture that was a stand-in."""
    if not amendment.taken:
        return
    yield amendment.change()
    yield from delete_dropped_picture(catalog, amendment.original, amendment.document)


def _on_disk(problem: Problem, amendments: list[StandIns]) -> Problem:
    """At the line that it has in an amendment which is not changed after all."""
    for original in (each.file.original for each in amendments if each.file.taken):
        if original.file == problem.file and problem.source_line in original.source.lines:
            return replace(problem, line=original.source.lines.index(problem.source_line) + 1)
    return problem


def _without_a_misfit(amendment: StandIns, problems: list[Problem]) -> StandIns:
    """Only one, since the next problem may come of it, and its place has moved."""
    return next(filter(None, map(amendment.without_misfit, problems)), amendment)


def _contents(amendments: list[StandIns]) -> list[bytes]:
    return [each.file.content for each in amendments]


def _settled(catalog: Catalog, own: list[FileChange], amendments: list[StandIns]) -> Result:
    """Each round takes out stand-ins that no longer fit, so there is a last one."""
    while True:
        files = [*own, *(change for each in amendments for change in _changes_to(catalog, each.file))]
        after = catalog_after(catalog.root, as_changes(files))
        problems = new_problems(catalog, after)
        fewer = [_without_a_misfit(each, problems) for each in amendments]
        if _contents(fewer) == _contents(amendments):
            break
        amendments = fewer
    if any(problem.severity == "error" for problem in problems):
        problems = [_on_disk(problem, amendments) for problem in problems]
    return Result(files, after, problems, {each.file.document.game for each in amendments if each.file.taken})


def result_of(catalog: Catalog, own: list[FileChange], stand_ins: list[StandIns]) -> Result:
    """`own` are the entry's file and its pictures.

    A pack keeps the rows that are not given while the table is incomplete, or where the game needs them.
    """
    keeps_rows = any(each.file.stated.fields.get("incomplete") for each in stand_ins)
    first = [each.without_given(keeps_rows) for each in stand_ins]
    result = _settled(catalog, own, first)
    if not result.problems:
        return result
    second = [each.without_given(not keeps_rows) for each in stand_ins]
    if _contents(second) == _contents(first):
        return result
    return min(result, _settled(catalog, own, second), key=lambda each: each.faults)
