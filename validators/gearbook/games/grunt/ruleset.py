"""The ruleset that the other modules add to."""

from gearbook.core.rulesets import Ruleset

rules = Ruleset("grunt")
