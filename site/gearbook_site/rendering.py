"""From a catalog without errors to every file of its site. Nothing here needs MkDocs."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Set
from dataclasses import replace
from functools import partial
from typing import Any

from gearbook.core.base.shipped import SHIPPED
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import BOOK_KINDS, Game
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.schema.shapes import Shape
from gearbook.tools.explain import Explanation, can_fire, explanations
from gearbook.tools.export.as_json import catalog_json
from gearbook.tools.files.portable_schema import portable
from gearbook_site.browser import cards, form_files, manifest, search
from gearbook_site.browser.form_rules import FormRules
from gearbook_site.browser.kits import KitRules
from gearbook_site.browser.modifier_rules import ModifierRules
from gearbook_site.browser.search import MANUAL, PAGE, Record
from gearbook_site.files import Files
from gearbook_site.packs import changes, choice_sheets
from gearbook_site.packs.choices import Choice
from gearbook_site.pages import docs_folder, manual, pictures
from gearbook_site.pages.book import Book
from gearbook_site.pages.views import View
from gearbook_site.settings import Settings
from gearbook_site.site import THEME, Site

STYLES = "base frame pages stat-blocks tables margins finding forms workings compare print"
"""The parts of the style sheet, in the order in which they override each other."""
NOT_SAVED = (
    "404.html",
    "sitemap.xml",
    "_assets/files.json",
    "offline-worker.js",
    ".nojekyll",
    choice_sheets.FOLDER,
)
"""What a reader who saves the site for offline use does without."""
TOOLS = {
    "compare": "Up to four entries side by side.",
    "loadout": "What you carry, with its totals.",
    "cards": "Entries as cards to print.",
    "form": "Add an entry, or suggest a change to one.",
    "backup": "Save your loadouts, drafts and own entries to a file, or put the site on your Home Screen.",
    "wanted": "The stats that the sources lack.",
}


def plan(catalog: Catalog, settings: Settings) -> Files:
    """The site's files, by their path in its folder. None is made yet."""
    site = Site(catalog, settings)
    site.add_page("", "home")
    for name in TOOLS:
        site.add_page(f"_{name}", name)
    _entries(site)
    pages = [*_games(site), *_manual(site)]
    tools = [Record(f"_{name}", name.title(), "Page", about, PAGE) for name, about in TOOLS.items()]
    site.add_json("_search/index.json", search.index, site.choices, [*pages, *tools])
    _data(site)
    for version in (each for picture in pictures.in_use(catalog) for each in pictures.versions(picture)):
        site.files.planned[version.file] = version.made
    _fittings(site)
    return site.files


def render(catalog: Catalog, settings: Settings, processes: int = 1) -> dict[str, bytes]:
    files = plan(catalog, settings)
    own = [file for file in files.planned if not file.startswith(("_assets/", "offline-worker.js"))]
    files.make(own, processes)
    return dict(files)


def _entries(site: Site) -> None:
    for entry in site.choices.entries.values():
        if entry.kind != "rules":
            template = "formula" if entry.is_formula else "entry"
            site.add_page(entry.id, template, entry=entry, game=entry.game, shelf=site.shelf(entry))
    for game in site.games:
        rules = site.book(game, "rules")
        for before, rule, after in zip([None, *rules], rules, [*rules[1:], None], strict=False):
            site.add_page(
                rule.id,
                "rule",
                entry=rule,
                game=rule.game,
                shelf=site.shelf(rule),
                before=before,
                after=after,
            )


def _games(site: Site) -> Iterator[Record]:
    for game in site.catalog.all_games.values():
        site.add_page(game.id, "game", game=game)
        label = "Pack" if game.extends else "Game"
        views = site.choices.written(site.choices.having(game))
        yield Record(game.id, game.name, label, game.fields.get("summary", ""), PAGE, views=views).of(game)
        if game.extends and (choice := site.choices.by_key[game.id]).owner is game:
            site.add_page(f"{game.id}/_changes", "changes", game=game, choice=choice, changes=changes)
        for shelf in site.shelves[game.id].values():
            if shelf.equipment:
                site.add_page(shelf.id, "kind", game=game, shelf=shelf)
            else:
                site.add_page(shelf.id, "book", game=game, shelf=shelf)
            if not shelf.inherited and (not shelf.formulas or shelf.kind == "modifiers"):
                label = f"{game.name} · List"
                yield Record(shelf.id, shelf.title, label, shelf.description, PAGE, views=views).of(game)
    for game in site.games:
        site.add_page(f"{game.id}/_sheet", "sheet", game=game)
        label = f"{game.name} · Page"
        yield Record(f"{game.id}/_sheet", "Reference sheet", label, "To print.", PAGE).of(game)
        site.add_page(f"{game.id}/_book", "printed-book", game=game, bound=partial(Book, site))
        yield Record(f"{game.id}/_book", "The book", label, "All of it, to print as a PDF.", PAGE).of(game)
        if site.questions(game):
            site.add_page(f"{game.id}/_calculators", "calculators", game=game)
            yield from search.varied(site.choices, game, partial(_calculators, site))


def _calculators(site: Site, view: View, game: Game) -> Record | None:
    asked = " ".join(each.title for each in site.calculators[view].questions(game))
    record = Record(f"{game.id}/_calculators", "Calculators", f"{game.name} · Page", asked, PAGE)
    return record.of(game) if asked else None


def _checks(site: Site, address: str, found: list[Explanation]) -> Iterator[Record]:
    """A game's check is found in the choices that have it, by the name that it has there."""
    record = Record(address, address.rpartition("/")[2], "Manual · Checks", found[0].summary, MANUAL)
    if check := site.choices.entries.get(f"{found[0].game}/checks/{found[0].rule}"):
        yield from search.varied(site.choices, check, lambda _, check: replace(record, words=check.name))
    else:
        yield record


def _manual(site: Site) -> Iterator[Record]:
    published = docs_folder.read(site.catalog.root, site.settings)
    sources = manual.pages(published.pages)
    every, lacking = explanations(site.catalog), manual.OF_GEARBOOK - sources.keys()
    known = can_fire(site.catalog, every) if lacking else every
    absent = frozenset([*lacking, *(f"checks/{rule}.md" for rule in every.keys() - known.keys())])
    written = {file: manual.chapter(file, page, absent) for file, page in sources.items()}
    site.files.planned |= {version.file: version.made for version in published.pictures.values()}
    contents = {chapter.address: chapter.title for chapter in written.values()}
    contents = {"_manual": "Manual"} | contents | {"_manual/checks": "Checks", "_manual/fields": "Fields"}
    for chapter in ({"index.md": manual.chapter("index.md", manual.Page("# Manual"))} | written).values():
        site.add_page(chapter.address, "chapter", chapter=chapter, contents=contents)
        yield Record(chapter.address, chapter.title, "Manual", chapter.words, MANUAL)

    checks = [check for rule, found in known.items() for check in found if check.rule == rule]
    site.add_page("_manual/checks", "checks", checks=checks, contents=contents, inline=manual.inline)
    for rule, found in known.items():
        address = f"_manual/checks/{rule}"
        abouts = (
            site.view_of(check.game).about(check.game, f"{check.summary}\n\n{check.details}")
            for check in found
        )
        site.add_page(address, "check", rule=rule, checks=zip(found, abouts, strict=True), contents=contents)
        yield from _checks(site, address, found)

    shared = {
        name: manual.fields(Shape([json.loads((SHIPPED / f"schemas/{name}.schema.json").read_bytes())]))
        for name in ("entry", "game", "edits", "keywords", *BOOK_KINDS[:3])
    } | {kind: manual.fields(Shape([schema.own])) for kind, schema in formula_schemas().items()}
    kinds = {
        game: {
            kind: own
            for kind, schema in game.schemas.items()
            for own in (schema, *schema.extensions)
            if own.file.startswith(f"schemas/{game.id}/")
        }
        for game in site.catalog.all_games.values()
    }
    site.add_page("_manual/fields", "fields", shared=shared, kinds=kinds, contents=contents)
    for game, schemas in kinds.items():
        for kind, schema in schemas.items():
            address, shape = f"_manual/fields/{game.id}/{kind}", Shape([schema.own])
            site.add_page(
                address,
                "kind-fields",
                owner=game,
                kind=kind,
                shape=shape,
                fields=manual.fields(shape),
                inline=manual.inline,
                contents=contents,
            )


def _data(site: Site) -> None:
    """What scripts read, ours and other people's, and the pages that send former addresses on."""
    catalog, former = site.catalog, defaultdict[str, dict[str, str]](dict)
    moves = {old: new for view in site.calculators for old, new in view.entries.former.items()}
    for old, new in sorted(moves.items()):
        if old not in site.choices.entries and new in site.choices.entries:
            site.add_page(old, "moved", entry=site.choices.entries[new])
        folder, _, name = old.rpartition("/")
        former[folder][name] = new.rpartition("/")[2]
    decks = {}
    for game in catalog.all_games.values():
        for shelf in site.shelves[game.id].values():
            if shelf.equipment:
                site.files.planned.update(choice_sheets.files(site.choices, shelf))
            if shelf.equipment and any(entry.game is game for entry in shelf.entries):
                site.add_json(f"_decks/{shelf.id}.json", cards.deck, site.choices, shelf, former[shelf.id])
                decks[shelf.id] = site.shelf(shelf.entries[0]).id
        for kind, schema in game.schemas.items():
            if not game.extends or game.extends.schemas.get(kind) is not schema:
                site.add_json(f"_data/schemas/{game.id}/{kind}.schema.json", portable, schema)
    site.files.planned["_data/schemas/game.schema.json"] = (SHIPPED / "schemas/game.schema.json").read_bytes
    site.add_json("_decks/index.json", dict, decks)
    for shelf, homes in site.homes.items():
        site.add_json(f"_form/{shelf.id}.json", form_files.of_kind, site.choices, shelf, homes)
    site.add_json("_data/catalog.json", catalog_json, catalog)
    for game in filter(site.questions, site.games):
        site.add_json(f"_rules/{game.id}.json", _rules, site, partial(_of_calculators, site, game), game)
    for game in site.with_kits:
        site.add_json(f"_rules/{game.id}.kits.json", _rules, site, partial(_of_kits, game), game)
    for game in filter(site.modifiers_of, site.games):
        site.add_json(
            f"_rules/{game.id}.modifiers.json", _rules, site, partial(_of_modifiers, site, game), game
        )
    for game in site.games:
        site.add_json(f"_rules/{game.id}.form.json", _rules, site, partial(_of_form, site, game), game)


def _of_calculators(site: Site, game: Game, view: View, known: Set[str]) -> dict[str, Any]:
    return site.calculators[view].for_browser(game, known)


def _of_modifiers(site: Site, game: Game, view: View, known: Set[str]) -> dict[str, Any]:
    return ModifierRules(site.modifiers(view), game).whole(known)


def _of_form(site: Site, game: Game, view: View, known: Set[str]) -> dict[str, Any]:
    return FormRules(site.modifiers(view), game).whole(known)


def _of_kits(game: Game, view: View, known: Set[str]) -> dict[str, Any]:
    return KitRules(view.catalog, game).whole(known)


def _rules(site: Site, of: Callable[[View, Set[str]], dict[str, Any]], game: Game) -> list[tuple[str, Any]]:
    """What the browser runs for a game: the book's rules, and then what each choice lays over them."""
    made: dict[Choice | None, dict[str, Any]] = {None: defaultdict(dict)}
    layers = []
    for choice in site.choices.of_game[game]:
        beneath = made[choice.beneath]
        # Other rules may read other fields of any entry.
        known = set() if game.id in choice.reached else beneath["entries"].keys() - choice.reached
        layer = {
            name: {key: each for key, each in part.items() if beneath[name].get(key) != each}
            for name, part in of(choice.view, known).items()
        }
        made[choice] = {name: beneath[name] | part for name, part in layer.items()}
        layers.append((choice.onward, layer))
    return site.choices.for_browser(layers)


def _fittings(site: Site) -> None:
    """The theme's own files. The offline worker comes last, since it names every other file."""
    files, planned, templates = site.files, site.files.planned, site.templates
    for path in (THEME / "assets").rglob("[!.]*.*"):
        planned[f"_{path.relative_to(THEME).as_posix()}"] = path.read_bytes
    offered = json.dumps(site.choices.offered(), separators=(",", ":")).encode()
    first = (THEME / "assets/pages/frame/before-paint.js").read_bytes()
    planned["_assets/pages/frame/before-paint.js"] = lambda: first.replace(b'"__GAMES__"', offered)
    site.add_json(manifest.FILE, manifest.manifest, site.settings.site_name)
    styles = [THEME / f"styles/{name}.css" for name in STYLES.split()]
    planned["_assets/site.css"] = lambda: b"\n".join(path.read_bytes() for path in styles)
    if site.settings.site_url:
        pages = sorted(file.removesuffix("index.html") for file in planned if file.endswith("index.html"))
        planned["sitemap.xml"] = lambda: templates.get_template("sitemap.xml").render(pages=pages).encode()
    missing = templates.get_template("pages/missing.html")
    planned["404.html"] = lambda: missing.render(offline=False).encode()
    planned["_assets/unsaved.html"] = lambda: missing.render(offline=True).encode()

    def digest(file: str) -> str:
        return hashlib.sha256(files[file]).hexdigest()[:12]

    def saved() -> dict[str, str]:
        return {file: digest(file) for file in sorted(files) if not file.startswith(NOT_SAVED)}

    site.add_json("_assets/files.json", saved)
    worker = (THEME / "offline-worker.js").read_bytes()
    planned["offline-worker.js"] = lambda: worker.replace(
        b"__EDITION__", digest("_assets/files.json").encode()
    )
    planned[".nojekyll"] = bytes  # or GitHub Pages would leave out the folders that start with `_`
