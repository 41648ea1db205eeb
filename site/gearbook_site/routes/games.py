"""The pages of each game and pack, of their kinds, and of their entries."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from gearbook.core.model.games import Game
from gearbook.display.entries import WordedView
from gearbook_site.browser import search
from gearbook_site.browser.search import PAGE, Record
from gearbook_site.packs import changes
from gearbook_site.site import Site

SEARCHED_CHANGES = 5000
"""How many letters of a `CHANGES.md` are searched. Every reader fetches them, and the newest come first."""


def add_entry_pages(site: Site) -> None:
    for entry in site.choices.entries.values():
        if entry.kind != "rules":
            template = "games/formula" if entry.is_formula else "games/entry"
            site.add_page(entry.id, template, entry=entry, game=entry.game, shelf=site.shelves.holding(entry))
    for game in site.games:
        rules = site.shelves.entries(game, "rules")
        for before, rule, after in zip([None, *rules], rules, [*rules[1:], None], strict=False):
            site.add_page(
                rule.id,
                "games/rule",
                entry=rule,
                game=rule.game,
                shelf=site.shelves.holding(rule),
                before=before,
                after=after,
            )


def add_game_pages(site: Site) -> Iterator[Record]:
    """Yields what search finds of them."""
    for game in site.catalog.all_games.values():
        site.add_page(game.id, "games/game", game=game)
        label = "Pack" if game.extends else "Game"
        views = site.choices.spelled(site.choices.having(game))
        yield Record(game.id, game.name, label, game.fields.get("summary", ""), PAGE, views=views).of(game)
        if game.changes:
            site.add_page(f"{game.id}/_new", "games/whats-new", game=game)
            yield from search.varied(site.choices, game, partial(_whats_new, site))
        if game.extends and (choice := site.choices.by_key[game.id]).owner is game:
            site.add_page(f"{game.id}/_changes", "games/changes", game=game, choice=choice, changes=changes)
        for shelf in site.shelves.own(game):
            if shelf.equipment:
                site.add_page(shelf.id, "games/kind", game=game, shelf=shelf)
            else:
                site.add_page(shelf.id, "games/contents", game=game, shelf=shelf)
            if not shelf.inherited and (not shelf.formulas or shelf.kind == "modifiers"):
                label = f"{game.name} · List"
                for where, title in shelf.titles:
                    spelled = site.choices.spelled(where)
                    yield Record(shelf.id, title, label, shelf.description, PAGE, views=spelled).of(game)
    for game in site.games:
        site.add_page(f"{game.id}/_sheet", "games/reference-sheet", game=game)
        label = f"{game.name} · Page"
        yield Record(f"{game.id}/_sheet", "Reference sheet", label, "To print.", PAGE).of(game)
        site.add_page(f"{game.id}/_book", "games/book", game=game)
        yield Record(f"{game.id}/_book", "The book", label, "All of it, to print as a PDF.", PAGE).of(game)
        if site.questions(game):
            site.add_page(f"{game.id}/_calculators", "games/calculators", game=game)
            views, words = site.choices.spelled(site.questions(game)), "All of them, on one page."
            yield Record(f"{game.id}/_calculators", "Calculators", label, words, PAGE, views=views).of(game)


def _whats_new(site: Site, view: WordedView, game: Game) -> Record:
    words = site.prose.render_changes(view, game).text[:SEARCHED_CHANGES]
    record = Record(f"{game.id}/_new", "What’s new", f"{game.name} · Page", words, PAGE)
    return replace(record, also_called=("Changes", "Changelog", "Versions")).of(game)


def add_redirects(site: Site) -> None:
    """The pages that send former addresses on."""
    entries = site.choices.entries
    for old, new in site.choices.former_ids().items():
        if old not in entries and new in entries:
            site.add_page(old, "games/moved", target=new, name=entries[new].name, what="entry")
    for game in site.catalog.all_games.values():
        for shelf in site.shelves.own(game):
            for old in shelf.former_ids:
                site.add_page(old, "games/moved", target=shelf.id, name=shelf.title, what="table")
