"""Which of a Markdown file's tables, or of a JSON or YAML file's lists, make the sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import count, did_you_mean, fold, nearest, shown

MOST_NAMED = 30


@dataclass(frozen=True)
class Wanted:
    """`title` is from `--sheet`. `joins` says that tables with the same columns are one sheet."""

    kind: str
    title: str | None = None
    joins: bool = False


@dataclass(kw_only=True, eq=False)
class Candidate:
    """A table or a list. `path` has the headings or keys that it is under, and `title` is what it is called.

    Those with the same `columns` can be joined. One that `is_minor` is passed over if there is another.
    One that `is_inner` is inside the records of another, and is read only when asked for.
    """

    path: tuple[str, ...]
    title: str
    line: int
    columns: str = ""
    is_minor: bool = False
    is_inner: bool = False

    def __str__(self) -> str:
        return f"{shown(self.title)} (line {self.line})" if self.title else f"the one on line {self.line}"

    def is_called(self, label: str) -> bool:
        return fold(label) in map(fold, (self.title, *self.path[-1:]))

    def is_under(self, label: str) -> bool:
        keys = ".".join(self.path)
        return fold(label) in map(fold, self.path) or keys.startswith(f"{label}.") or self.is_called(label)


Table = TypeVar("Table", bound=Candidate)


def _listed(items: Sequence[object]) -> str:
    words = [str(item) for item in items[:MOST_NAMED]]
    if len(items) > MOST_NAMED:
        words.append(f"{len(items) - MOST_NAMED:,} more")
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else words[0]


def _main(tables: list[Table]) -> list[Table]:
    outer = [table for table in tables if not table.is_inner] or tables
    return [table for table in outer if not table.is_minor] or outer


def _sheets(tables: list[Table], joins: bool) -> list[list[Table]]:
    if not joins:
        return [[table] for table in tables]
    by_columns: dict[str, list[Table]] = {}
    for table in tables:
        by_columns.setdefault(table.columns, []).append(table)
    return list(by_columns.values())


def _under(tables: list[Table], label: str, joins: bool) -> list[Table]:
    """The tables right under a heading, with those further down that join them; or else all further down."""
    own = _main([table for table in tables if table.is_called(label)])
    below = _main([table for table in tables if table.is_under(label)])
    if not (own and joins):
        return own or below
    columns, joined = {table.columns for table in own}, {*own, *below}
    return [table for table in tables if table in joined and table.columns in columns]


def _asked_for(tables: list[Table], label: str, joins: bool) -> list[Table]:
    return (
        _under(tables, label, joins)
        or _main([table for table in tables if str(table.line) == label.removeprefix("line ")])
        or [table for table in tables if table.columns and fold(table.columns) == fold(label)]
    )


def _by_default(tables: list[Table], wanted: Wanted) -> list[Table]:
    outer = [table for table in tables if not table.is_inner]
    named = _under(outer, wanted.kind, wanted.joins)
    if wanted.joins and len(named) == 1 and named[0].columns:  # its heading is one section among others
        return [table for table in outer if table.columns == named[0].columns]
    return named or _main(tables)


def _several(sheets: list[list[Table]], name: str, noun: str, joins: bool) -> Refused:
    first = sheets[0][0]
    if joins:
        groups = [f"{shown(each[0].columns, 200)} in {_listed(each)}" for each in sheets[:MOST_NAMED]]
        return Refused(
            f"{name} has {noun}s with different columns: {'; '.join(groups)}. Choose by the columns, as in "
            f'`--sheet "{first.columns}"`, or by a heading that they are under'
        )
    tables = [table for [table] in sheets]
    is_title_enough = first.title and sum(table.title == first.title for table in tables) == 1
    example = f'"{first.title}"' if is_title_enough else first.line
    help = f"Choose one by its name or its line, as in `--sheet {example}`"
    if len({table.columns for table in tables}) < len(tables):
        alike = "those with the same columns" if first.columns else "them all"
        help += f", or give `--sections FIELD` to read {alike} as one"
    return Refused(f"{name} has {count(len(tables), noun)} to choose from: {_listed(tables)}. {help}")


def choose(tables: list[Table], name: str, noun: str, wanted: Wanted) -> tuple[list[Table], list[str]]:
    """Those that are asked for, or named after the kind, or the only ones; and a note if there are more."""
    if wanted.title is None:
        pool = _by_default(tables, wanted)
    elif not (pool := _asked_for(tables, wanted.title, wanted.joins)):
        meant = nearest(wanted.title, [table.title for table in tables if table.title])
        help = did_you_mean(meant) if meant else f"it has {_listed(tables)}"
        raise Refused(f"{name} has no {noun} {shown(wanted.title)}; {help}")
    chosen, *rivals = sheets = _sheets(pool, wanted.joins)
    if rivals:
        raise _several(sheets, name, noun, wanted.joins)
    read = set(chosen)
    others = [table for table in tables if table not in read and not table.is_inner]
    if others and wanted.title is None:
        return chosen, [f"Read {_listed(chosen)}, not {_listed(others)}. --sheet chooses another {noun}."]
    return chosen, [f"Read as one: {_listed(chosen)}."] if len(chosen) > 1 else []


def section_titles(tables: Sequence[Candidate]) -> list[str]:
    """The nearest heading or key of each, passing over one that they all have, such as Prices."""
    paths = [table.path for table in tables]
    while len(set(paths)) > 1 and len({path[-1:] for path in paths}) == 1:
        paths = [path[:-1] for path in paths]
    return [path[-1] if path else "" for path in paths]
