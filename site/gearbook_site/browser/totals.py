"""What the browser needs in order to add up a loadout, so that it goes into no bundle of the catalog."""

from collections.abc import Callable
from functools import cache

from gearbook.core.base.problems import Lacks, Misfire
from gearbook.core.formulas.runner.run import MAX_STEPS, Run
from gearbook.core.model.bundles import Sum
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView


class Totals:
    """Those of one game in one view. A bundle that is in many others is added up once."""

    def __init__(self, view: WordedView, game: Game) -> None:
        runner = view.catalog.rulebook.runner
        self._run, self._totals = Run(runner, game, None, {}, {}), runner.totals
        self._of = cache(lambda key: runner.totals.of(self._run, key))

    def _sum(self, add_up: Callable[[Entry], Sum], entry: Entry) -> Sum:
        self._run.left = MAX_STEPS  # the limit is for each entry
        try:
            return add_up(entry)
        except (Lacks, Misfire):
            return Sum(None, (entry,))

    def share(self, entry: Entry, key: str) -> Sum:
        """What one of an entry adds to a total."""
        return self._sum(self._of(key).share, entry)

    def total(self, bundle: Entry, key: str) -> Sum:
        return self._sum(self._of(key).total, bundle)

    def may_be_negative(self, key: str) -> bool:
        return self._totals.may_be_negative(self._run, key)
