"""A bundle's `total_weight` and the like, as formulas get them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from math import inf
from typing import Any

from gearbook.core.base.problems import Lacks, Misfire
from gearbook.core.formulas.rules import Stat
from gearbook.core.formulas.runner.run import Run
from gearbook.core.formulas.unknowns import Lack, Unknown, caught
from gearbook.core.formulas.values import NUMBERS
from gearbook.core.model import bundles
from gearbook.core.model.bundles import Sum
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game


class BundleTotals:
    def __init__(self, entries: Entries, stats_of: Callable[[Entry], Mapping[str, Stat]]) -> None:
        self.entries, self.stats_of = entries, stats_of
        self._may_be_negative: dict[tuple[Game, str], bool] = {}

    def of(self, run: Run, key: str) -> bundles.Totals:
        """With a derived stat in place of the field, for a kind that has one."""

        def derived(entry: Entry) -> Sum:
            if key not in self.stats_of(entry):
                return Sum()
            if type(value := run.world.get(run, entry, key)) is Unknown:
                return Sum(None, (entry,))
            return Sum(value) if type(value) in NUMBERS else Sum()

        return bundles.Totals(self.entries, key, derived)

    def _lowest_values(self, world: Any, game: Game, key: str) -> Iterator[Any]:
        for kind in (
            kind
            for each in self.entries.games.values()
            if each.base is game
            for kind in each.schemas.values()
        ):
            yield from map(kind.shape.field(key).get, ("minimum", "exclusiveMinimum"))
        for entry in self.entries.values():
            if entry.game.base is not game:
                continue
            with suppress(Lacks, Misfire):
                yield bundles.own_number(self.entries, entry, key)
                if key in self.stats_of(entry) and not any(bundles.contents(self.entries, entry)):
                    yield world.get(Run(world, entry.game, entry, {}, {}), entry, key)

    def may_be_negative(self, run: Run, key: str) -> bool:
        """Whether what is unknown could lower a total: a schema allows for that, or some entry does it."""
        if (mark := (run.game.base, key)) not in self._may_be_negative:
            self._may_be_negative[mark] = True  # for a derived stat that needs a total itself
            values = self._lowest_values(run.world, *mark)
            self._may_be_negative[mark] = any(type(n) in (*NUMBERS, float) and n < 0 for n in values)
        return self._may_be_negative[mark]

    def stat(self, run: Run, key: str, is_exact: bool) -> Any:
        """The exact total, or else its known part. Each is a number only where the other is not."""
        assert run.entry
        if not any(bundles.contents(self.entries, run.entry)):
            return None
        run.consulted |= {held.id: held for held in bundles.held_by(self.entries, run.entry)}
        try:
            known, lacking = self.of(run, key).total(run.entry)
        except Lacks as lacks:
            return caught(lacks)
        if not lacking:
            if is_exact or known is None:
                return known
            return Unknown((Lack(f"has an exact total {key}", run.entry),), least=known, most=known)
        unknown = tuple(Lack(f"has no `{key}`", entry) for entry in lacking)
        if self.may_be_negative(run, key):
            return Unknown(unknown)
        return known if known and not is_exact else Unknown(unknown, least=known or 0, most=inf)
