"""A cell of a Markdown table: its words, and the Markdown that a catalog can show of it."""

import re
from dataclasses import replace
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from gearbook.core.base import markup
from gearbook.core.reading.slips.leftovers import TAGS
from gearbook.tools.import_.cells import footnotes
from gearbook.tools.import_.readers.workbooks.styles import struck
from gearbook.tools.import_.sheets import Cell, text_cell

HAS_MARKS = re.compile(r"[*_`\[<&\\~^]|==").search
EMPHASISED = re.compile(r"(\*{1,3}|_{1,3})[^*_].*\1[:*]?|<(b|strong|i|em)>.+</\2>:?")
DEFINITION = re.compile(r" {0,3}\[[^\]^][^\]]*\]: ")
WIKILINK = re.compile(markup.LINK)
FOOTNOTE_MARK = re.compile(r"\[\^[^\s\[\]]{1,40}\]")
RAISED = re.compile(r"\^(\w{1,3})\^")
HIGHLIGHTED = re.compile(r"==(?=[^\s=])([^=]{1,300})(?<=\S)==")
TAG = re.compile(rf"<(/?)({TAGS}|abbr|kbd|mark|nobr|strike|wbr)(?:\s[^>]*|/)?>", re.I)
BREAKS = ("br", "p", "li", "div")
STRUCK = ("s", "del", "strike")
EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}


def _wikilink(state: StateInline, silent: bool) -> bool:
    if not (found := WIKILINK.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("wikilink", "", 0)
        is_picture = found["embed"] and markup.PICTURE_FILE.fullmatch(found["target"].rpartition("/")[2])
        token.content, token.markup = ("", "") if is_picture else (markup.link_words(found), found[0])
    state.pos = found.end()
    return True


# The site leaves HTML and links to files as they are typed. Here they must be parsed, to be taken out.
INLINE = MarkdownIt("commonmark").enable("strikethrough")
INLINE.inline.ruler.before("link", "wikilink", _wikilink)


class _Text:
    """Gathers a cell's tokens, as `runs` of words that are raised or not, and as `markdown`."""

    def __init__(self, tokens: list[Token]) -> None:
        self.runs: list[tuple[str, bool]] = []
        self.markdown: list[str] = []
        self.is_raised = self.is_struck = self.is_product = False
        self.struck, self.address = "", ""
        for token, following in zip(tokens, [*tokens[1:], None], strict=False):
            self.take(token, following.content if following else "")

    def add(self, words: str, markdown: str) -> None:
        if self.is_struck:
            self.struck += words
        else:
            self.runs.append((words, self.is_raised))
            self.markdown.append(footnotes.raised(markdown) if self.is_raised else markdown)

    def take(self, token: Token, following: str) -> None:
        match token.type:
            case "text":
                self.add(token.content, token.content)
            case "code_inline":
                self.add(token.content, f"{token.markup}{token.content}{token.markup}")
            case "em_open" if following[:1].isdigit() and self.runs and self.runs[-1][0][-1:].isalnum():
                self.is_product = True  # the stars of `2*3*4`
                self.add(token.markup, f"\\{token.markup}")
            case "em_close" if self.is_product:
                self.is_product = False
                self.add(token.markup, f"\\{token.markup}")
            case "s_open" | "s_close":
                self.is_struck = token.nesting > 0
            case "link_open":
                address = str(token.attrs["href"])
                self.address = address if re.match("(?i)https?://|mailto:", address) else ""
                self.add("", "[" if self.address else "")
            case "link_close":
                self.add("", f"]({self.address})" if self.address else "")
            case "image":  # in front it is an icon, but after a number it may stand for the coin
                words = token.content if any(words.strip() for words, _ in self.runs) else ""
                self.add(words, words)
            case "html_inline":
                self.tag(token.content)
            case _:
                self.add(token.content, token.markup)

    def tag(self, text: str) -> None:
        """What only looks like a tag, such as `<varies>`, is text."""
        if not (found := TAG.fullmatch(text)):
            return self.add(text, text)
        opens, name = not found[1], found[2].lower()
        if name in BREAKS:
            self.add("\n", "\n")
        elif name in STRUCK:
            self.is_struck = opens
        elif name == "sup":
            self.is_raised = opens
        else:
            self.add("", EMPHASIS.get(name, ""))


def _lines(text: str) -> list[str]:
    return [" ".join(words) for line in text.split("\n") if (words := line.split())]


def is_emphasised(typed: str) -> bool:
    return bool(EMPHASISED.fullmatch(typed))


def has_footnote_mark(typed: str) -> bool:
    return "[^" in typed and bool(FOOTNOTE_MARK.search(typed))


class CellReader:
    """For one file, whose `lines` may define the addresses of links such as `[Sling][1]`."""

    def __init__(self, lines: list[str]) -> None:
        self.definitions: dict[str, Any] = {}
        INLINE.parse("\n\n".join(filter(DEFINITION.match, lines)), self.definitions)

    def read(self, typed: str) -> Cell:
        cell = text_cell(typed)
        if cell.mistake or not HAS_MARKS(typed):
            return cell
        typed = HIGHLIGHTED.sub(r"\1", RAISED.sub(r"<sup>\1</sup>", FOOTNOTE_MARK.sub("", typed)))
        tokens = INLINE.inline.parse(typed, INLINE, self.definitions, [])
        if [token.type for token in tokens] == ["image"]:
            return Cell(str(tokens[0].attrs["src"]).replace("%20", " "))
        text = _Text(tokens)
        words = "\n".join(_lines(footnotes.join_runs(text.runs)))
        if text.struck.strip() and not words:
            return struck(Cell(text.struck))
        # One line break would show as a space, so each line is a paragraph.
        markdown = "\n\n".join(_lines("".join(text.markdown)))
        return replace(cell, text=words, markdown=markdown, is_corrected=bool(text.struck.strip()))
