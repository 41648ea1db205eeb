"""What every template may ask about the site as a whole."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial
from html import unescape
from typing import Any

from markupsafe import Markup

from gearbook.core.base.ordering import name_key
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook.display.kinds import name_order
from gearbook.display.marks import mark_of
from gearbook.display.workings.derived_stats import Workings
from gearbook_site.addresses import page_file, page_link, with_relative_links
from gearbook_site.browser import former_names, kits
from gearbook_site.browser.calculators import Calculator, Calculators
from gearbook_site.files import Files
from gearbook_site.packs.choices import Choices
from gearbook_site.pages.backlinks import Backlinks
from gearbook_site.pages.book import Book
from gearbook_site.pages.charts import Drawings
from gearbook_site.pages.html_prose import HtmlProse
from gearbook_site.pages.kind_table import KindTable
from gearbook_site.pages.kinds import Shelf, Shelves
from gearbook_site.pages.modifiers import Modifiers, every_modifier, links_to
from gearbook_site.pages.reference_sheet import Section, sections
from gearbook_site.pages.templates import environment
from gearbook_site.settings import Settings


class Site:
    """`choices` has the catalog in each way that a reader may see it. `files` gathers what is published."""

    def __init__(self, catalog: Catalog, settings: Settings) -> None:
        self.own = [game for game in catalog.all_games.values() if not game.document.shipped]
        """The project's own games and packs, as against those that come with Gearbook."""
        first = [game.name for game in self.own if game.extends not in self.own]
        name = settings.site_name or (first[0] if len(first) == 1 else "Gearbook")
        self.catalog, self.settings = catalog, replace(settings, site_name=name)
        self.files = Files()
        self.templates = environment()
        # Most pages repeat most of their pieces, and `once(macro, …)` draws each of those a single time.
        self.templates.globals |= {"site": self, "once": cache(lambda macro, *arguments: macro(*arguments))}
        self.prose = HtmlProse(self.templates.get_template("parts/in-text.html").module)
        self.choices = choices = Choices(catalog, self.prose.render)
        self.shelves = Shelves(choices, catalog.all_games)
        self.games = sorted(choices.of_game, key=lambda game: (game not in self.own, name_key(game.name)))
        self.unofficial = [game for game in self.games if game.fields.get("unofficial")]
        self.with_kits = [
            game
            for game in self.games
            if choices.where(game, lambda view, game: kits.kinds(view.catalog, game))
        ]
        self.kit_link = kits.link
        self.former_names = former_names.of_site(choices)
        self.has_packs = len(self.games) < len(catalog.all_games)
        self.packs = choices.packs
        self.has_house_packs = any(game.is_house for game in catalog.all_games.values())
        self.has_house = self.has_house_packs or any(entry.is_house for entry in choices.entries.values())
        views = choices.views.made.values()
        self.calculators = {view: Calculators(view) for view in views}
        self.workings = {view: Workings(view) for view in views}
        self.drawings = Drawings().of
        self.kind_table = cache(partial(KindTable, choices))
        self.modifiers = cache(Modifiers)
        self.modifiers_of = cache(partial(every_modifier, choices))
        self.modifier_links = partial(links_to, choices, self.modifiers)

    @cached_property
    def backlinks(self) -> Backlinks:
        return Backlinks(self.choices)

    @cached_property
    def usual_dice(self) -> dict[str, list[tuple[str, int]]]:
        """For each game that has a usual die, its sides in each choice of packs."""
        found = {}
        for game in self.games:
            dice = self.choices.gathered(game, lambda view, game: [view.entries.notation(game).usual_die])
            if stated := [(where, sides) for where, sides in dice if sides]:
                found[game.id] = self.choices.for_browser(stated)
        return found

    def view_of(self, game: str) -> WordedView:
        """That of a game or pack, with only what it extends."""
        return self.choices.by_key[game].view if game in self.choices.by_key else self.choices.source

    def is_switch(self, game: Game | None = None) -> bool:
        """Whether one switch does for a game's packs; or, where there are none, for those of every game."""
        games = [game] if game and self.packs(game) else self.games
        return all(map(self.choices.is_switch, games))

    def changes_link(self, pack: Game) -> Markup:
        return page_link(f"{self.choices.by_key[pack.id].key}/_changes")

    def add_page(self, address: str, template: str, **context: Any) -> None:
        def make() -> bytes:
            html = self.templates.get_template(f"pages/{template}.html").render(address=address, **context)
            html = self.choices.without_script(html, context.get("game"))
            return with_relative_links(html, page_file(address))

        self.files.planned[page_file(address)] = make

    def add_json(self, file: str, make: Callable[..., Any], *arguments: Any) -> None:
        to_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        self.files.planned[file] = lambda: to_json(make(*arguments)).encode(errors="replace")

    def book(self, game: Game) -> Book:
        return Book(game, self.shelves, self.backlinks, self.kind_table)

    def reference_sheet(self, game: Game) -> list[Section]:
        return sections(game, self.shelves, self.backlinks)

    def marks_of(self, view: WordedView, entry: Entry | None, calculator: Calculator) -> list[str]:
        """Those of the packs without which there would be no such calculator, or a different one."""
        found = set(self.calculators[view].amended(calculator.question))
        if entry and calculator.given:
            given = calculator.given
            for layer, (pack, twin) in zip(view.layers, view.twins(entry), strict=False):
                if twin:
                    stated = self.calculators[layer.beneath].on(twin)
                    was = next((c.given for c in stated if c.question.id == calculator.question.id), "")
                    if was != given:
                        found.add(mark_of(pack))
                    given = was
        return sorted(found - {entry.game.mark if entry else ""})

    def packs_title(self, game: Game | None) -> str:
        """What the choice of packs is called, for one game or for all."""
        packs = self.packs(game) if game and self.packs(game) else [*self.catalog.all_games.values()]
        if not any(pack.is_edition for pack in packs):
            return "House rules"
        return "Packs" if any(pack.is_house for pack in packs) else "Edition"

    def questions(self, game: Game) -> int:
        """The choices in which a game has calculators."""
        return self.choices.where(game.base, lambda view, game: self.calculators[view].questions(game))

    def calculating(self, rule: Entry) -> int:
        return self.choices.where(rule, lambda view, rule: self.calculators[view].own(rule))

    def unplaced(self, view: WordedView, game: Game) -> list[Calculator]:
        """The calculators that belong to no rule."""
        made = self.calculators[view]
        return [made.plain(each, each.entry.game) for each in made.questions(game) if not each.rule]

    def titles(self, subject: Entry | Game, shelf: Shelf | None = None) -> list[tuple[str, str | None]]:
        """What the browser's tab calls a page. None leaves it as it is."""
        choices, is_entry = self.choices, isinstance(subject, Entry)
        game = subject.game if isinstance(subject, Entry) else subject
        titles: list[tuple[int, str | None]]
        if shelf and not is_entry:
            titles = [*shelf.titles]
        else:
            titles = choices.varied(subject, lambda _, there: there.name if is_entry else None)
        hidden = (
            [(choices.others(game, choices.having(game)), self.hidden_title(game))] if game.extends else []
        )
        return choices.for_browser([*titles, *hidden])

    def hidden_title(self, pack: Game) -> str:
        return "House content" if pack.is_house else pack.name

    def terms(self, html: str) -> list[Entry]:
        """The entries whose rule some link on a page shows as a tooltip."""
        ids = dict.fromkeys(re.findall(r'" aria-describedby="_tip/([^"]+)"', html))
        return [self.choices.entries[unescape(id)] for id in ids]

    @cached_property
    def wanting(self) -> dict[Game, list[Entry]]:
        """The entries that lack stats in their own game's files, by base game. Both are sorted by name."""
        found: dict[Game, list[Entry]] = {}
        stated = map(self.choices.stated, self.choices.entries.values())
        for entry in sorted(stated, key=name_order):
            if entry.wanted or entry.fields.get("incomplete"):
                found.setdefault(entry.game.base, []).append(entry)
        return {game: found[game] for game in sorted(found, key=lambda game: name_key(game.name))}
