"""The catalog's Markdown as HTML."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup

from gearbook.core.model.entries import Entry
from gearbook.core.reading.pictures import Picture
from gearbook.display.columns import Column
from gearbook.display.entries import WordedView
from gearbook.display.prose import MARKDOWN, ProseRenderer, words_in

BRIEF, WORDY = 12, 30
"""In letters: a cell that is kept on one line, and one that needs a wide column."""
WIDEST_COLUMN, PADDING = 20, 2
WIDE = 50
"""The letters that fit across a column of the book."""


def _letters_needed(cell: str) -> int:
    """Enough for its longest word, and for all of it on about three lines."""
    return min(max([len(cell) // 3, *map(len, cell.split())]), WIDEST_COLUMN) + PADDING


def _marked_up(table: list[Token]) -> list[Token]:
    """A table in a box that scrolls. For paper, it says how many letters each column needs."""
    cells = [(token, words_in(inner)) for token, inner in pairwise(table) if inner.type == "inline"]
    headings = [token for token in table if token.type == "th_open"]
    total = 0
    for column, heading in enumerate(headings):
        letters = max(_letters_needed(text) for _, text in cells[column :: len(headings)])
        total += letters
        style = filter(None, [str(heading.attrs.get("style", "")), f"--letters:{letters}"])
        heading.attrs |= {"scope": "col", "style": ";".join(style)}
    for cell, text in cells:
        if len(text) > WORDY:
            cell.attrs["class"] = "words"
        elif len(text) <= BRIEF and " " in text:
            cell.attrs["class"] = "unbroken"
    box = Token("div_open", "div", 1, block=True)
    classes = "scroll text-table wide" if total > WIDE else "scroll text-table"
    box.attrs = {"class": classes, "tabindex": "0", "style": f"--all-letters:{total}"}
    return [box, *table, Token("div_close", "div", -1, block=True)]


def _with_tables_marked_up(tokens: Sequence[Token]) -> Iterator[Token]:
    table: list[Token] = []
    for token in tokens:
        if table or token.type == "table_open":
            table.append(token.copy(attrs=dict(token.attrs)))
        else:
            yield token
        if token.type == "table_close":
            yield from _marked_up(table)
            table = []


class HtmlProse(ProseRenderer):
    """`macros` are those of `in-text.html`."""

    def __init__(self, macros: Any) -> None:
        self._macros = macros

    def text(self, tokens: Sequence[Token]) -> Markup:
        return Markup(MARKDOWN.renderer.render([*_with_tables_marked_up(tokens)], MARKDOWN.options, {}))

    def link(self, target: Entry | None, words: str) -> str:
        return str(self._macros.link(target, words))

    def picture(self, picture: Picture, words: str) -> str:
        return str(self._macros.picture(picture, words))

    def rule_table(self, view: WordedView, table: Entry) -> str:
        return str(self._macros.rule_table(view, table))

    def price_list(self, view: WordedView, title: str, columns: list[Column], entries: list[Entry]) -> str:
        return str(self._macros.price_list(title, columns, entries, view))
