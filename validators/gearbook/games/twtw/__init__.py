"""The West That Wasn't, version 3.0."""

from gearbook.games.twtw import damage, firing, gear, hits, loading, mounts, weapons
from gearbook.games.twtw.ruleset import rules

__all__ = ["damage", "firing", "gear", "hits", "loading", "mounts", "rules", "weapons"]
