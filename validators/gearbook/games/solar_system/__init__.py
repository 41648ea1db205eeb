"""The Solar System: checks, ratings, imbuements, and the making and breaking of equipment."""

from gearbook.games.solar_system import breaking, imbuements, making, masteries, odds, ratings
from gearbook.games.solar_system.ruleset import rules

__all__ = ["breaking", "imbuements", "making", "masteries", "odds", "ratings", "rules"]
