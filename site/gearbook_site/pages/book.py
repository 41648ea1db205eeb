"""A game as one chapter to print: its parts, in order."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gearbook.core.base import markup
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.columns import NOT_COLUMNS, Column
from gearbook.display.entries import WordedView
from gearbook_site.packs.choices import EVERY, union
from gearbook_site.pages.backlinks import Backlinks
from gearbook_site.pages.kind_table import KindTable
from gearbook_site.pages.kinds import Order, Shelf, Shelves


@dataclass(frozen=True)
class Part:
    """A `rule`, a `shelf`'s price list, the glossary of some `traits`, or else what its anchor says.

    It is there in the choices `where`.
    """

    anchor: str
    title: str
    where: int
    entries: Sequence[Entry] = ()
    rule: Entry | None = None
    shelf: Shelf | None = None
    traits: Sequence[Shelf] = ()


def _has_words(view: WordedView, entry: Entry) -> bool:
    return bool(view.gist(entry) or view.picture(entry) or view.shown(entry).keys() - NOT_COLUMNS)


class Book:
    def __init__(
        self, game: Game, shelves: Shelves, backlinks: Backlinks, table_of: Callable[[Shelf], KindTable]
    ) -> None:
        self.game, self.rules = game, shelves.entries(game, "rules")
        self._entries, self._choices = shelves.entries, shelves.choices
        self._backlinks, self._table_of = backlinks, table_of
        self._orders = shelves.orders(game)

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

    def _glossary(self, traits: list[Shelf]) -> Part:
        titles = [title for shelf in traits for _, title in shelf.titles]
        title = f"Glossary of {titles[0].lower()}" if len(titles) == 1 else "Glossary"
        entries = (entry for shelf in traits for entry in shelf.entries)
        return Part("_glossary", title, self._choices.having(*entries), traits=traits)

    def _equipment(self, order: Order) -> list[Part]:
        """The glossary is last, unless a kind of traits is listed ahead of a price list."""
        shelves = [shelf for shelf in order.shelves if shelf.equipment and shelf.entries]
        parts = [
            Part(shelf.id, shelf.title, self._choices.having(*shelf.entries), shelf.entries, shelf=shelf)
            for shelf in shelves
            if not shelf.traits
        ]
        traits = [shelf for shelf in shelves if shelf.traits]
        is_early = traits and traits[0].kind in order.listed and shelves.index(traits[0]) < len(parts)
        modifiers = self._entries(self.game, "modifiers")
        parts.append(Part("_modifiers", "Modifiers", self._choices.offering(*modifiers), modifiers))
        parts.insert(shelves.index(traits[0]) if is_early else len(parts), self._glossary(traits))
        return parts

    def _parts(self) -> Iterator[Part]:
        having = self._choices.having
        for rule in self.rules:
            yield Part(rule.id, rule.name, having(rule), rule=rule)
        tables = [each for each in self._entries(self.game, "tables") if having(each) & ~self._shown_in(each)]
        yield Part("_tables", "Other tables" if self.rules else "Tables", having(*tables), tables)
        for number, order in enumerate(self._orders):
            for part in self._equipment(order):
                anchor = f"{part.anchor}~{number}" if number else part.anchor
                yield replace(part, anchor=anchor, where=part.where & order.where)
        yield Part("_credits", "Credits and licence", EVERY)

    @cached_property
    def parts(self) -> list[Part]:
        return [part for part in self._parts() if part.where]
