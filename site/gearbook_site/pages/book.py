"""A game as one chapter to print: its parts, in order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gearbook.core.base import markup
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.columns import NOT_COLUMNS, Column
from gearbook_site.packs.choices import EVERY, union
from gearbook_site.pages.shelves import Shelf
from gearbook_site.pages.views import View
from gearbook_site.site import Site


@dataclass(frozen=True)
class Part:
    """A `rule`, a `shelf`'s price list, or else what its anchor says. It is there in the choices `where`."""

    anchor: str
    title: str
    where: int
    entries: Sequence[Entry] = ()
    rule: Entry | None = None
    shelf: Shelf | None = None


def _has_words(view: View, entry: Entry) -> bool:
    return bool(view.gist(entry) or view.picture(entry) or view.shown(entry).keys() - NOT_COLUMNS)


class Book:
    def __init__(self, site: Site, game: Game) -> None:
        self.site, self.game, self.rules = site, game, site.book(game, "rules")
        self.shelves = [shelf for shelf in site.shelves_of(game) if shelf.equipment and shelf.entries]
        self.traits = [shelf for shelf in self.shelves if shelf.traits]

    def columns(self, shelf: Shelf) -> list[Column]:
        """Without a text, which has its paragraphs under the list."""
        return [column for column in self.site.listing(shelf).columns if column.key != "text"]

    def unexplained(self, shelf: Shelf) -> list[Entry]:
        return [entry for entry in shelf.entries if not self.site.choices.where(entry, _has_words)]

    def _shown_in(self, table: Entry) -> int:
        """The choices in which some rule's text shows a table."""

        def shows(view: View, rule: Entry) -> bool:
            links = (
                link["target"].strip() for link in markup.find_links(rule.get("text", "")) if link["embed"]
            )
            return any(view.entries.find_id(rule.set_by["text"].game, [], each) == table.id for each in links)

        return union(
            self.site.choices.where(rule, shows) for rule, *_ in self.site.backlinks.to(table, "rules")
        )

    def _parts(self) -> Iterator[Part]:
        site, having = self.site, self.site.choices.having
        for rule in self.rules:
            yield Part(rule.id, rule.name, having(rule), rule=rule)
        tables = [each for each in site.book(self.game, "tables") if having(each) & ~self._shown_in(each)]
        yield Part("_tables", "Other tables" if self.rules else "Tables", having(*tables), tables)
        for shelf in (shelf for shelf in self.shelves if not shelf.traits):
            yield Part(shelf.id, shelf.title, having(*shelf.entries), shelf.entries, shelf=shelf)
        modifiers = site.book(self.game, "modifiers") if "modifiers" in self.game.formula_kinds else []
        yield Part("_modifiers", "Modifiers", having(*modifiers), modifiers)
        title = f"Glossary of {self.traits[0].title.lower()}" if len(self.traits) == 1 else "Glossary"
        yield Part("_glossary", title, having(*(entry for shelf in self.traits for entry in shelf.entries)))
        yield Part("_credits", "Credits and licence", EVERY)

    @cached_property
    def parts(self) -> list[Part]:
        return [part for part in self._parts() if part.where]
