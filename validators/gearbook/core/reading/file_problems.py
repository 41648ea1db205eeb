"""The problems of one file, as they are found."""

from dataclasses import dataclass, field

from gearbook.core.base.problems import MAX_PROBLEMS, Problem, Source, Span, Trail, Unreadable, severity_of


@dataclass(frozen=True)
class FileProblems:
    """`bad` has the trail of each value that is in error, or that a slip was aimed at."""

    source: Source
    problems: list[Problem] = field(default_factory=list)
    bad: set[Trail] = field(default_factory=set)

    def add(
        self, trail: Trail, rule: str, span: Span, message: str, help: str, fix: str | None = None
    ) -> None:
        self.problems.append(self.source.problem(rule, span, message, help, fix))
        if severity_of(rule) == "error":
            self.bad.add(trail)
        if len(self.bad) > MAX_PROBLEMS:
            raise Unreadable(*self.problems)
