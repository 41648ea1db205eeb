"""From a catalog without errors to every file of its site. Nothing here needs MkDocs."""

from concurrent.futures import ThreadPoolExecutor

from gearbook.core.catalog import Catalog
from gearbook.tools.export import pictures
from gearbook_site.browser import search
from gearbook_site.files import Files
from gearbook_site.routes import assets, data, games, manual, rules, tools
from gearbook_site.settings import Settings
from gearbook_site.site import Site


def plan(catalog: Catalog, settings: Settings) -> Files:
    """The site's files, by their path in its folder. None is made yet."""
    site = Site(catalog, settings)
    site.add_page("", "home")
    games.add_entry_pages(site)
    records = [*games.add_game_pages(site), *manual.add_pages(site), *tools.add_pages(site)]
    site.add_json("_search/index.json", search.index, site.choices, records)
    games.add_redirects(site)
    data.add_files(site)
    rules.add_files(site)
    for picture in pictures.in_use(catalog):
        site.files.planned |= {version.file: version.encode for version in pictures.versions(picture)}
    assets.add_files(site)
    return site.files


def render(catalog: Catalog, settings: Settings, processes: int = 1) -> dict[str, bytes]:
    files = plan(catalog, settings)
    picture_files = [file for file in files.planned if file.startswith("_pictures/")]
    # The assets come last, since one of them has every other file's digest.
    later = ("_pictures/", "_assets/", "offline-worker.js")
    files.make([file for file in files.planned if not file.startswith(later)], processes)
    # Threads do for pictures: Pillow releases the GIL, and no bytes need be sent between processes.
    with ThreadPoolExecutor(processes) as threads:
        list(threads.map(files.__getitem__, picture_files))
    return dict(files)
