"""Metaforce: wielding, range, damage, armor and enhancements."""

from gearbook.games.metaforce import armor, damage, enhancements, protection, ranges, wielding
from gearbook.games.metaforce.ruleset import rules

__all__ = ["armor", "damage", "enhancements", "protection", "ranges", "rules", "wielding"]
