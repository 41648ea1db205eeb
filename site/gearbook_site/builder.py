"""From a catalog without errors to every file of its site. Nothing here needs MkDocs."""

from gearbook.core.catalog import Catalog
from gearbook.tools.export import pictures
from gearbook_site.browser import search
from gearbook_site.browser.search import PAGE, Record
from gearbook_site.files import Files
from gearbook_site.routes import assets, data, games, manual, rules
from gearbook_site.settings import Settings
from gearbook_site.site import Site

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
        site.add_page(f"_{name}", f"tools/{name}")
    games.add_entry_pages(site)
    pages = [*games.add_game_pages(site), *manual.add_pages(site)]
    tools = [Record(f"_{name}", name.title(), "Page", about, PAGE) for name, about in TOOLS.items()]
    site.add_json("_search/index.json", search.index, site.choices, [*pages, *tools])
    games.add_redirects(site)
    data.add_files(site)
    rules.add_files(site)
    for version in (each for picture in pictures.in_use(catalog) for each in pictures.versions(picture)):
        site.files.planned[version.file] = version.made
    assets.add_files(site)
    return site.files


def render(catalog: Catalog, settings: Settings, processes: int = 1) -> dict[str, bytes]:
    files = plan(catalog, settings)
    own = [file for file in files.planned if not file.startswith(("_assets/", "offline-worker.js"))]
    files.make(own, processes)
    return dict(files)
