"""The steps of a migration, in order."""

from collections.abc import Callable

from gearbook.core.catalog import Catalog
from gearbook.tools.migrate.draft import Draft
from gearbook.tools.migrate.steps import game_formulas, rewritten_rules, taken_names

STEPS: list[Callable[[Draft], Draft]] = [taken_names.migrate, game_formulas.migrate, rewritten_rules.migrate]
"""Each looks for itself whether the project needs it, and otherwise gives the draft back as it is."""


def plan(catalog: Catalog) -> Draft:
    """All that a project needs. Its files must still be there, and are not changed."""
    draft = Draft(catalog.root, catalog)
    for step in STEPS:
        draft = step(draft)
    return draft
