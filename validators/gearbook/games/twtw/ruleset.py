"""The ruleset that the other modules add to, and the terms that they share."""

from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.rulesets import Ruleset

rules = Ruleset("twtw")

RANGED = ("firearms", "muscle-weapons")
WEAPONS = (*RANGED, "hand-weapons")


def has(weapon: Entry, book: Book, attribute: str) -> bool:
    return any(attribute in each.entry.slugs for each in book.listed(weapon, "attributes").values())


def action_in(table: str, weapon: Entry, book: Book) -> str | None:
    """The first row of a table of actions that a weapon has as an attribute."""
    return next((action for action in book.column(table, "action") if has(weapon, book, action)), None)


def as_action(table: str, attribute: Entry, book: Book) -> str:
    """What a table of actions calls an attribute, which may have been renamed since."""
    actions = [*book.column(table, "action"), "cartridge"]
    return next((slug for slug in attribute.slugs if slug in actions), attribute.slug)


def printed(attribute: str) -> str:
    return attribute.replace("-", " ").title()


def number(title: str, unit: str = "", nullable: bool = False) -> dict[str, Any]:
    """The schema of a whole number in a stat or an answer."""
    schema = {"title": title, "type": ["integer", "null"] if nullable else "integer"}
    return schema | {"x-unit": unit} if unit else schema


def rows(title: str, **columns: dict[str, Any]) -> dict[str, Any]:
    """The schema of a stat that is a small table."""
    return {"title": title, "type": "array", "items": {"type": "object", "properties": columns}}
