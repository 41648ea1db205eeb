"""Where things are on the site. Its own folders start with `_`, which no game, kind or entry can."""

from functools import lru_cache
from urllib.parse import quote, urlencode

from markupsafe import Markup, escape

ROOT = "<root>"
"""Stands for the way up to the site's root, so that a piece of HTML can be made once and used at any depth.

No one's text can imitate it, because their `<` is always escaped.
"""


@lru_cache(maxsize=1024)
def file_link(path: str) -> Markup:
    return Markup(ROOT) + escape(quote(path))


def page_link(path: str) -> Markup:
    return file_link(f"{path}/" if path else "")


def form_link(**asked: str) -> Markup:
    """The entry form, to `add`, `change` or make a `variant`; perhaps `at` a field, and for `whose` file."""
    return page_link("_form") + "#" + urlencode(asked, safe="/", quote_via=quote)


def page_file(path: str) -> str:
    return f"{path}/index.html" if path else "index.html"


def with_relative_links(html: str, file: str) -> bytes:
    """A page with its links made relative to the file that it is saved as."""
    depth = file.count("/")
    return html.replace(ROOT, "../" * depth if depth else "./").encode(errors="replace")
