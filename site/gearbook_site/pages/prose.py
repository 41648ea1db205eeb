"""The catalog's Markdown: raw HTML off, only web links, and `[[links]]` to entries."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from gearbook.core.base import markup

LINK, PICTURE = re.compile(markup.LINK), re.compile(markup.PICTURE)
Linker = Callable[[str, str, bool], tuple[Markup, str] | None]
"""From a link's target, its label and whether it embeds: its HTML and words, or None if it is dead."""
Shower = Callable[[str, str], Markup | None]
"""From a picture's address and its words: its HTML, or None if it cannot be shown."""
Writer = Callable[[Sequence[Token]], Markup]


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("https://", "http://", "mailto:"))


def _entry_link(state: StateInline, silent: bool) -> bool:
    found = LINK.match(state.src, state.pos, state.posMax)
    made = found and state.env["link"](found["target"].strip(), found["label"] or "", bool(found["embed"]))
    if not found or not made:
        return False
    if not silent:
        token = state.push("html_inline", "", 0)
        token.content, token.meta = str(made[0]), {"words": made[1], "embed": not made[1]}
    state.pos = found.end()
    return True


def _picture(state: StateInline, silent: bool) -> bool:
    found = PICTURE.match(state.src, state.pos, state.posMax)
    if not found or (made := state.env["show"](found["file"], found["alt"])) is None:
        return False
    if not silent:
        token = state.push("html_inline", "", 0)
        token.content, token.meta = str(made), {"words": ""}
    state.pos = found.end()
    return True


# Any other image would load from another host, so it is left as a link.
_MARKDOWN = _Markdown("commonmark", {"html": False}).disable("image")
_MARKDOWN.inline.ruler.before("link", "entry_link", _entry_link)
_MARKDOWN.inline.ruler.before("link", "picture", _picture)


def _words(token: Token) -> str:
    return " " if token.type.endswith("break") else str(token.meta.get("words", token.content))


def plain(tokens: Iterable[Token]) -> str:
    """The words alone, with a line for each paragraph."""
    lines, bullet = [], ""
    for token in tokens:
        if token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
        elif text := "".join(map(_words, token.children or [token])).strip():
            lines.append(bullet + text)
            bullet = ""
    return "\n".join(lines)


def html(markdown: MarkdownIt, tokens: Sequence[Token], env: Any = None) -> Markup:
    return Markup(markdown.renderer.render(tokens, markdown.options, env or {}))


def render(
    text: str, link: Linker, show: Shower = lambda *_: None, write: Writer | None = None
) -> tuple[Markup, str]:
    """A text as HTML, or as `write` has it; and as plain words."""
    tokens = _MARKDOWN.parse(text, {"link": link, "show": show})
    for index, token in enumerate(tokens):
        if token.tag == "h1":  # the page has its own
            token.tag = "h2"
        if token.type == "paragraph_open" and any(
            t.meta.get("embed") for t in tokens[index + 1].children or ()
        ):
            token.hidden = tokens[index + 2].hidden = True
    return write(tokens) if write else html(_MARKDOWN, tokens), plain(tokens)
