"""The problems that a change would bring."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping

from gearbook.core.base.problems import Problem
from gearbook.core.catalog import Catalog


def _beyond(old: Counter[Hashable], after: Catalog, mark: Callable[[Problem], Hashable]) -> list[Problem]:
    found = []
    for each in after.problems:
        old[mark(each)] -= 1
        if old[mark(each)] < 0:
            found.append(each)
    return found


def new_problems(before: Catalog, after: Catalog) -> list[Problem]:
    def mark(problem: Problem) -> Hashable:
        return problem.file, problem.rule, problem.message

    return _beyond(Counter(map(mark, before.problems)), after, mark)


def new_under_other_names(before: Catalog, after: Catalog, moved: Mapping[str, str]) -> list[Problem]:
    """After a rename, a message may have another name, and a file may have `moved`. Errors come first."""
    old = Counter[Hashable]((moved.get(each.file, each.file), each.rule) for each in before.problems)
    found = _beyond(old, after, lambda problem: (problem.file, problem.rule))
    return sorted(found, key=lambda each: each.severity != "error")
