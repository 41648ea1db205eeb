"""The order of a game's reference sheet."""

from typing import NamedTuple

from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook_site.pages.backlinks import Backlinks
from gearbook_site.pages.kinds import Shelves


class Section(NamedTuple):
    rule: Entry | None
    tables: list[Entry]


def sections(game: Game, shelves: Shelves, backlinks: Backlinks) -> list[Section]:
    """Each rule with the tables that it is the first to name, and then the tables that none names."""
    having = shelves.choices.having
    under: dict[Entry | None, list[Entry]] = {rule: [] for rule in (*shelves.entries(game, "rules"), None)}
    for table in shelves.entries(game, "tables"):
        naming = (link.entry for link in backlinks.to(table, "rules"))
        # A table goes only under a rule that is there whenever the table is.
        rules = [rule for rule in naming if rule.game is table.game and not having(table) & ~having(rule)]
        under[min(rules, key=lambda rule: rule.fields.get("order", 0), default=None)].append(table)
    return [Section(rule, tables) for rule, tables in under.items() if rule or tables]
