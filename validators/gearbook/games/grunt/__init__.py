"""Grunt, by James LaFond."""

from gearbook.games.grunt import actions, checks, equipment, exertion
from gearbook.games.grunt.ruleset import rules

__all__ = ["actions", "checks", "equipment", "exertion", "rules"]
