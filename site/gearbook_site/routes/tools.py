"""The pages that belong to no game: the loadout, the form and the like."""

from collections.abc import Iterator

from gearbook_site.browser.search import PAGE, Record
from gearbook_site.site import Site

TOOLS = {
    "compare": "Up to four entries side by side.",
    "loadout": "What you carry, with its totals.",
    "cards": "Entries as cards to print.",
    "form": "Add an entry, or suggest a change to one.",
    "backup": "Save your loadouts, drafts and own entries to a file, or put the site on your Home Screen.",
    "wanted": "The stats that the sources lack.",
}


def add_pages(site: Site) -> Iterator[Record]:
    """Yields what search finds of them."""
    for name, about in TOOLS.items():
        site.add_page(f"_{name}", f"tools/{name}")
        yield Record(f"_{name}", name.title(), "Page", about, PAGE)
