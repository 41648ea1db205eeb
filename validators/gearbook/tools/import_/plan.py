"""What an import is asked to do, and what it would do."""

from collections.abc import Callable
from dataclasses import dataclass, field

from gearbook.core.base.problems import Problem
from gearbook.tools.import_.layout.table import Layout
from gearbook.tools.import_.new_kind.inferred_schema import InferredSchema
from gearbook.tools.import_.sheets import Row

Progress = Callable[[str, int, int | None], None]
"""Told what is being done, how much of it is done, and how much there is, if that is known."""


@dataclass(frozen=True)
class Options:
    force: bool = False
    decimal: str = ""
    layout: Layout = field(default_factory=Layout)
    rates: tuple[str, ...] = ()


@dataclass
class Plan:
    """`changes` may be made only if there are no `errors`.

    `problems` are in the sheet. `elsewhere` are the errors that the changes would cause in other files.
    `replaced` says how each replaced file differs, and `amended` what each new amendment changes.
    `new_schema` is a new kind's or table's, or what is added to a schema. `table_rows` counts a rule table's.
    """

    header: Row
    notes: list[str]
    has_records: bool = False
    new_schema: InferredSchema | None = None
    changes: dict[str, bytes | None] = field(default_factory=dict)
    added: list[str] = field(default_factory=list)
    replaced: dict[str, str] = field(default_factory=dict)
    amended: dict[str, str] = field(default_factory=dict)
    table_rows: int = 0
    unchanged: int = 0
    passed_over: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    elsewhere: list[Problem] = field(default_factory=list)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"] + self.elsewhere
