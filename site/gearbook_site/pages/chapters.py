"""The manual's pages that are written in Markdown: Gearbook's, and a project's own."""

import posixpath
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup

from gearbook.core.base.shipped import SHIPPED
from gearbook.display import prose
from gearbook_site.addresses import page_file

ORDER = (
    "index contributing maintaining changing catalog-format house-rules own-game own-rules formulas "
    "spreadsheets site commands api architecture limits benchmarks"
)
OF_GEARBOOK = {"own-game.md", "own-rules.md", "api.md", "architecture.md", "limits.md", "benchmarks.md"}
"""The pages that are about Gearbook, or other games. Only a project that has them itself publishes them."""
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class Page:
    """Its Markdown. `files` has each other file that it names, with its place on the site, or None."""

    text: str
    files: tuple[tuple[str, str | None], ...] = ()


@dataclass(frozen=True)
class Chapter:
    """`file` is its Markdown, from the manual's folder; `sections` has the anchor and title of each."""

    file: str
    title: str
    html: Markup
    words: str
    sections: list[tuple[str, str]]

    @property
    def address(self) -> str:
        return address_of(self.file)


def address_of(file: str) -> str:
    return re.sub(r"(/index)?\.md$", "", f"_manual/{file}")


def pages(own: Mapping[str, Page]) -> dict[str, Page]:
    """The shipped pages that a contributor needs, and then a project's own, which may replace them."""
    shipped = (path for path in sorted(SHIPPED.glob("site/docs/[!.]*.md")) if path.name not in OF_GEARBOOK)
    found = {path.name: Page(path.read_text("utf-8")) for path in shipped} | dict(own)
    places = {f"{name}.md": place for place, name in enumerate(ORDER.split())}
    return dict(sorted(found.items(), key=lambda pair: places.get(pair[0], len(places))))


def _without_rows(text: str, absent: frozenset[str]) -> str:
    """A table of contents, without the pages that are not there."""
    for file in absent:
        text = re.sub(rf"(, )\[[^\]]*\]\({re.escape(file)}\)|\[[^\]]*\]\({re.escape(file)}\)(, )?", "", text)
    return re.sub(r"(?m)^\|[^|]*\| +\|\n", "", text)


def _target(file: str, token: Token) -> str | None:
    """The file that a link or a picture names, from the manual's folder. None if it names no file."""
    url = urlsplit(str(token.attrs.get("href") or token.attrs.get("src") or ""))
    if url.scheme or url.netloc or not url.path:
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(file), unquote(url.path)))


@lru_cache(maxsize=1024)
def targets(file: str, text: str, token_type: str) -> tuple[str, ...]:
    """The files that a page names in each `image`, or in each `link_open`."""
    inline = (token for block in MARKDOWN.parse(text) for token in block.children or ())
    named = (_target(file, token) for token in inline if token.type == token_type)
    return tuple(dict.fromkeys(filter(None, named)))


def _relink(file: str, tokens: list[Token], files: Mapping[str, str | None]) -> None:
    """Point links at pages instead of Markdown files. One to what is not published is left as words."""
    here = posixpath.dirname(page_file(address_of(file)))

    def way_to(place: str) -> str:
        return quote(posixpath.relpath(f"/{place}", f"/{here}"))

    for index, token in enumerate(tokens):
        target = _target(file, token)
        if token.type == "image":
            if target and (picture := files.get(target)):
                token.attrs["src"] = way_to(picture)
            else:  # nothing loads from another host, and nothing with its metadata
                token.type = "text"
        elif target:
            place = files.get(target, address_of(target))
            if place is None or target.startswith(("..", "/")):
                closing = next(each for each in tokens[index:] if each.type == "link_close")
                token.hidden = closing.hidden = True
                continue
            address = f"{way_to(place)}/" if target.endswith(".md") else way_to(place)
            fragment = urlsplit(str(token.attrs["href"])).fragment
            token.attrs["href"] = f"{address}#{fragment}" if fragment else address


@lru_cache(maxsize=512)
def chapter(file: str, page: Page, absent: frozenset[str] = frozenset()) -> Chapter:
    """`absent` are the pages of Gearbook's whole manual that this site does without."""
    text = _without_rows(page.text, absent) if file == "index.md" else page.text
    files = dict.fromkeys(absent) | dict(page.files)
    tokens, headings, seen = MARKDOWN.parse(text), [], Counter[str]()
    for place, token in enumerate(tokens):
        if token.type == "heading_open":
            words = prose.plain_words([tokens[place + 1]])
            anchor = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")  # as GitHub makes them
            token.attrs["id"] = f"{anchor}-{seen[anchor]}" if seen[anchor] else anchor
            seen[anchor] += 1
            headings.append((token.tag, str(token.attrs["id"]), words))
        elif token.type in ("table_open", "fence", "code_block"):
            # These scroll, so a keyboard must reach them.
            token.attrs["tabindex"] = "0"
        _relink(file, token.children or [], files)
    title = next((words for tag, _, words in headings if tag == "h1"), Path(file).stem)
    sections = [(anchor, words) for tag, anchor, words in headings if tag == "h2"]
    html = Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
    return Chapter(file, title, html, prose.plain_words(tokens), sections)


def inline(text: str) -> Markup:
    return Markup(MARKDOWN.renderInline(text))
