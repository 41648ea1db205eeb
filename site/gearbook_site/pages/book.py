"""A game as one chapter to print: its parts, in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from gearbook.core.base import markup
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.columns import NOT_COLUMNS, Column
from gearbook.display.entries import WordedView
from gearbook_site.packs.choices import EVERY, union
from gearbook_site.pages.backlinks import Backlinks
from gearbook_site.pages.kind_table import KindTable
from gearbook_site.pages.kinds import Shelf, Shelves


@dataclass(frozen=True)
class Part:
    """A `rule`, a `shelf`'s price list, or else what its anchor says. It is there in the choices `where`."""

    anchor: str
    title: str
    where: int
    entries: Sequence[Entry] = ()
    rule: Entry | None = None
    shelf: Shelf | None = None


def _has_words(view: WordedView, entry: Entry) -> bool:
    return bool(view.gist(entry) or view.picture(entry) or view.shown(entry).keys() - NOT_COLUMNS)


class Book:
    def __init__(
        self, game: Game, shelves: Shelves, backlinks: Backlinks, table_of: Callable[[Shelf], KindTable]
    ) -> None:
        self.game, self.rules = game, shelves.entries(game, "rules")
        self._entries, self._choices = shelves.entries, shelves.choices
        self._backlinks, self._table_of = backlinks, table_of
        self.shelves = [shelf for shelf in shelves.with_packs(game) if shelf.equipment and shelf.entries]
        self.traits = [shelf for shelf in self.shelves if shelf.traits]

    def layouts(self, shelf: Shelf) -> list[tuple[int, list[Column]]]:
        """The columns in each choice of packs, but for a text, which has its paragraphs under the list."""
        layouts = self._table_of(shelf).layouts
        return [(where, [each for each in columns if each.key != "text"]) for where, columns in layouts]

    def unexplained(self, shelf: Shelf) -> list[Entry]:
        return [entry for entry in shelf.entries if not self._choices.where(entry, _has_words)]

    def _shown_in(self, table: Entry) -> int:
        """The choices in which some rule's text shows a table."""

        def shows(view: WordedView, rule: Entry) -> bool:
            links = (
                link["target"].strip() for link in markup.find_links(rule.get("text", "")) if link["embed"]
            )
            return any(view.entries.find_id(rule.set_by["text"].game, [], each) == table.id for each in links)

        return union(self._choices.where(rule, shows) for rule, *_ in self._backlinks.to(table, "rules"))

    def _parts(self) -> Iterator[Part]:
        having = self._choices.having
        for rule in self.rules:
            yield Part(rule.id, rule.name, having(rule), rule=rule)
        tables = [each for each in self._entries(self.game, "tables") if having(each) & ~self._shown_in(each)]
        yield Part("_tables", "Other tables" if self.rules else "Tables", having(*tables), tables)
        for shelf in (shelf for shelf in self.shelves if not shelf.traits):
            yield Part(shelf.id, shelf.title, having(*shelf.entries), shelf.entries, shelf=shelf)
        modifiers = self._entries(self.game, "modifiers")
        yield Part("_modifiers", "Modifiers", self._choices.offering(*modifiers), modifiers)
        titles = [title for shelf in self.traits for _, title in shelf.titles]
        title = f"Glossary of {titles[0].lower()}" if len(titles) == 1 else "Glossary"
        yield Part("_glossary", title, having(*(entry for shelf in self.traits for entry in shelf.entries)))
        yield Part("_credits", "Credits and licence", EVERY)

    @cached_property
    def parts(self) -> list[Part]:
        return [part for part in self._parts() if part.where]
