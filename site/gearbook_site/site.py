"""What every template may ask about the site as a whole."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, cached_property, partial
from html import unescape
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup, escape

from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display import origins
from gearbook.display.columns import on_paper
from gearbook_site.addresses import file_link, form_link, page_file, page_link, settled
from gearbook_site.browser import kits
from gearbook_site.browser.calculators import Calculator, Calculators
from gearbook_site.files import Files
from gearbook_site.packs.choice_sheets import plain_choice
from gearbook_site.packs.choices import Choices, union
from gearbook_site.pages.backlinks import Backlinks, traits
from gearbook_site.pages.charts import Drawing
from gearbook_site.pages.colours import accent
from gearbook_site.pages.listings import Listing
from gearbook_site.pages.modifiers import Modifiers, every_modifier, links_to
from gearbook_site.pages.pictures import versions
from gearbook_site.pages.shelves import Shelf, shelves, widest
from gearbook_site.pages.views import View
from gearbook_site.pages.workings import Workings, worked
from gearbook_site.settings import Settings

THEME = Path(__file__).parent / "theme"


class _Compiled(BytecodeCache):
    """Keeps compiled templates from one build to the next."""

    code: ClassVar[dict[str, bytes]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self.code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.code[bucket.key] = bucket.bytecode_to_string()


def environment() -> Environment:
    made = Environment(
        loader=FileSystemLoader(THEME),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_Compiled(),
    )
    # JSON is full of double quotes, which would each take five characters.
    made.filters["in_single_quotes"] = lambda text: Markup(str(escape(text)).replace("&#34;", '"'))
    made.globals |= {"page_link": page_link, "file_link": file_link, "accent": cache(accent)}
    made.globals |= {"origins": origins, "traits": traits, "worked": worked, "form_link": form_link}
    made.globals |= {"versions": versions, "on_paper": on_paper}
    made.filters["union"] = union
    return made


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
        self._drawings: dict[str, Drawing] = {}
        macros = self.templates.get_template("in-text.html").module
        self.choices = choices = Choices(catalog, macros)
        self.shelves = shelves(choices, catalog.all_games)
        self.games = sorted(choices.of_game, key=lambda game: (game not in self.own, game.name.casefold()))
        self.unofficial = [game for game in self.games if game.fields.get("unofficial")]
        self.with_kits = [
            game
            for game in self.games
            if choices.where(game, lambda view, game: kits.kinds(view.catalog, game))
        ]
        self.kit_link = kits.link
        self.has_packs = len(self.games) < len(catalog.all_games)
        self.is_switch = all(map(choices.is_switch, self.games))
        views = {choice.view for choice in choices.by_key.values()}
        self.calculators = {view: Calculators(view.catalog) for view in views}
        self.workings = {view: Workings(view) for view in views}
        self.listing = cache(partial(Listing, choices))
        self.plain_choice = partial(plain_choice, choices)
        self.modifiers = cache(Modifiers)
        self.modifiers_of = cache(partial(every_modifier, choices))
        self.modifier_links = partial(links_to, choices, self.modifiers)

    @cached_property
    def backlinks(self) -> Backlinks:
        return Backlinks(self.choices)

    def view_of(self, game: str) -> View:
        """That of a game or pack, with only what it extends."""
        return self.choices.by_key[game].view if game in self.choices.by_key else self.choices.source

    def changes_link(self, pack: Game) -> Markup:
        return page_link(f"{self.choices.by_key[pack.id].key}/_changes")

    def add_page(self, address: str, template: str, **context: Any) -> None:
        def make() -> bytes:
            html = self.templates.get_template(f"pages/{template}.html").render(address=address, **context)
            return settled(self.choices.without_script(html, context.get("game")), page_file(address))

        self.files.planned[page_file(address)] = make

    def add_json(self, file: str, make: Callable[..., Any], *arguments: Any) -> None:
        written = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
        self.files.planned[file] = lambda: written(make(*arguments)).encode(errors="replace")

    @cached_property
    def _packs(self) -> dict[Game, list[Game]]:
        found: dict[Game, list[Game]] = {game: [] for game in self.catalog.all_games.values()}
        for pack in found:
            for game in {pack.extends, pack.base} if pack.extends else ():
                found[game].append(pack)
        return found

    def packs(self, game: Game) -> list[Game]:
        """All of a game's packs; or, for a pack, those that extend it directly."""
        return self._packs[game]

    def shelves_of(self, game: Game) -> list[Shelf]:
        """A game's shelves, and those of any new kinds that its packs bring."""
        added = (s for pack in self.packs(game) for s in self.shelves[pack.id].values() if not s.inherited)
        return sorted([*self.shelves[game.id].values(), *added], key=lambda shelf: not shelf.equipment)

    @cached_property
    def tabs(self) -> dict[Game, list[Shelf]]:
        """What each game's pages offer at the top: its rules, and then its equipment."""
        return {
            game: sorted(
                (shelf for shelf in self.shelves_of(game) if shelf.equipment or shelf.kind == "rules"),
                key=lambda shelf: shelf.equipment,
            )
            for game in self.games
        }

    def shelf(self, entry: Entry) -> Shelf:
        """The widest shelf that an entry is on."""
        return self.shelves[widest(entry).id][entry.kind]

    def stocked(self, shelf: Shelf) -> int:
        """The choices that offer a shelf. One of the book is not offered while it is empty."""
        return self.choices.having(*[shelf.game] if shelf.equipment else shelf.entries)

    def defined_by(self, game: Game, kind: str) -> Game:
        return next(each for each in reversed(game.lineage) if each.shares(kind, game))

    def sheet(self, game: Game) -> list[tuple[Entry | None, list[Entry]]]:
        """Each rule with the tables that it is the first to name, and then the tables that none names."""
        places: dict[Entry | None, list[Entry]] = {rule: [] for rule in (*self.book(game, "rules"), None)}
        for table in self.book(game, "tables"):
            links, needed = self.backlinks.to(table, "rules"), self.choices.having(table)
            rules = [
                rule
                for rule, *_ in links
                if rule.game is table.game and not needed & ~self.choices.having(rule)
            ]
            places[min(rules, key=lambda rule: rule.fields.get("order", 0), default=None)].append(table)
        return [(rule, tables) for rule, tables in places.items() if rule or tables]

    def is_pictured(self, shelf: Shelf) -> bool:
        has_any = any(game.pictures for game in (shelf.game.base, *self.packs(shelf.game.base)))
        return has_any and any(self.choices.where(entry, View.picture) for entry in shelf.entries)

    def explained(self, shelf: Shelf) -> list[Entry]:
        return [entry for entry in shelf.entries if self.choices.where(entry, View.gist)]

    def book(self, game: Game, kind: str) -> list[Entry]:
        shelf = self.shelves[game.id].get(kind)
        return shelf.entries if shelf else []

    def rests_on_house(self, view: View, entry: Entry | None, calculator: Calculator) -> bool:
        """Whether the authors' own rules and entry would give no such calculator, or a different one."""
        if self.calculators[view].amended(calculator.question):
            return not (entry and entry.game.extends)
        twin = view.twin(entry) if entry and calculator.given else None
        stated = self.calculators[self.choices.source].on(twin) if twin else [calculator]
        return (calculator.question.id, calculator.given) not in [(c.question.id, c.given) for c in stated]

    def questions(self, game: Game) -> int:
        """The choices in which a game has calculators."""
        return self.choices.where(game.base, lambda view, game: self.calculators[view].questions(game))

    def calculating(self, rule: Entry) -> int:
        return self.choices.where(rule, lambda view, rule: self.calculators[view].own(rule))

    def unplaced(self, view: View, game: Game) -> list[Calculator]:
        """The calculators that belong to no rule."""
        made = self.calculators[view]
        return [made.plain(each, each.entry.game) for each in made.questions(game) if not each.rule]

    def drawings(self, view: View, entry: Entry) -> list[Drawing]:
        drawings = (
            self._drawings.setdefault(repr(chart), Drawing(chart)) for chart in view.catalog.charts(entry)
        )
        return [drawing for drawing in drawings if drawing.series]

    def titles(self, subject: Entry | Game) -> list[tuple[str, str | None]]:
        """What the browser's tab calls a page. None leaves it as it is."""
        choices, is_entry = self.choices, isinstance(subject, Entry)
        game = subject.game if isinstance(subject, Entry) else subject
        titles = choices.varied(subject, lambda _, there: there.name if is_entry else None)
        hidden = [(choices.others(game, choices.having(game)), "House content")] if game.extends else []
        return choices.for_browser([*titles, *hidden])

    def terms(self, html: str) -> list[Entry]:
        """The entries whose rule some link on a page shows as a tooltip."""
        ids = dict.fromkeys(re.findall(r'" aria-describedby="_tip/([^"]+)"', html))
        return [self.choices.entries[unescape(id)] for id in ids]

    @cached_property
    def wanting(self) -> dict[Game, list[Entry]]:
        """The entries that lack stats in their own game's files, by base game."""
        found: dict[Game, list[Entry]] = {}
        for entry in self.choices.entries.values():
            stated = self.choices.stated(entry)
            if stated.wanted or stated.fields.get("incomplete"):
                found.setdefault(entry.game.base, []).append(stated)
        return found

    @cached_property
    def homes(self) -> dict[Shelf, list[Game]]:
        """Each kind's widest shelf, with the game and the packs in which its files can be."""
        found: dict[Shelf, list[Game]] = {}
        for game in self.catalog.all_games.values():
            for owner in game.lineage:
                for kind, shelf in self.shelves[owner.id].items():
                    if not shelf.inherited and game.shares(kind, owner):
                        found.setdefault(shelf, []).append(game)
        return found

    @cached_property
    def widest(self) -> dict[str, str]:
        """For each `GAME/KIND` or `PACK/KIND`, the id of that kind's widest shelf."""
        return {f"{game.id}/{shelf.kind}": shelf.id for shelf, homes in self.homes.items() for game in homes}
