"""Each game's checks, derived stats and questions: a package named after its folder, with a `rules`."""

import importlib
import pkgutil
from functools import cache

from gearbook.core.rulesets import Ruleset

GAMES = sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__) if module.ispkg)


@cache
def ruleset(game: str) -> Ruleset:
    """A game's Python, imported when it is first needed."""
    if game not in GAMES:
        return Ruleset(game)
    rules: Ruleset = importlib.import_module(f"{__name__}.{game.replace('-', '_')}").rules
    return rules
