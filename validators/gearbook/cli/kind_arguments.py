"""What `list` and `set` have in common: a `GAME/KIND`, and formulas about its entries."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from gearbook.cli import reports
from gearbook.cli.arguments import normalized
from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import count
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.unknowns import Unknown
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.tools.export.scope import scope_of
from gearbook.tools.typed_formulas import Rejected, TypedFormulas

MOST_REASONS = 3


def scope_in(argument: str) -> str:
    """It may be typed as its folder."""
    return normalized(argument).replace("\\", "/").removeprefix("catalog/").rstrip("/")


def game_and_kind(catalog: Catalog, scope: str) -> tuple[Game, str]:
    id, _, kind = scope.partition("/")
    game = catalog.all_games.get(id)
    if not game or kind in game.broken_kinds:
        ids = [each.id for each in game.lineage] if game else [id]
        folders = tuple(f"{top}/{each}/" for top in ("catalog", "schemas") for each in ids)
        if errors := [error for error in catalog.errors if error.file.startswith(folders)]:
            reports.print_problems(errors, err=True)
            raise Lacks(f"{scope} cannot be read, because of {count(len(errors), 'error')}", broken=True)
    game, kind = scope_of(catalog, scope)
    if not kind:
        raise Refused(f"name a kind too, as in {id}/{next(iter(game.equipment), 'rules')}")
    return game, kind


@contextmanager
def problems_printed(formulas: TypedFormulas) -> Iterator[None]:
    """The formulas' warnings, and whatever a request is rejected for."""
    try:
        yield
    except Rejected as rejected:
        reports.print_problems([*formulas.warnings, *rejected.problems], err=True)
        raise
    reports.print_problems(formulas.warnings, err=True)


def entries(number: int) -> str:
    return count(number, "entry", "entries")


def reasons(unknowns: Mapping[Entry, Unknown]) -> str:
    """The commonest ones, each with the first entry that it is of."""
    why = {entry: unknown.first.describe(entry) for entry, unknown in unknowns.items()}
    firsts = {reason: entry for entry, reason in reversed(why.items())}
    times, said = Counter(why.values()), []
    for reason, number in times.most_common(MOST_REASONS):
        others = f" and {number - 1:,} more" if number > 1 else ""
        said.append(f"{firsts[reason].name}{others}: {reason}")
    return "; ".join([*said, "…"] if len(times) > MOST_REASONS else said)
