"""The catalog's Markdown as HTML."""

from collections.abc import Sequence
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup

from gearbook.core.model.entries import Entry
from gearbook.core.reading.pictures import Picture
from gearbook.display.columns import Column
from gearbook.display.entries import WordedView
from gearbook.display.prose import MARKDOWN, ProseRenderer


class HtmlProse(ProseRenderer):
    """`macros` are those of `in-text.html`."""

    def __init__(self, macros: Any) -> None:
        self._macros = macros

    def text(self, tokens: Sequence[Token]) -> Markup:
        return Markup(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))

    def link(self, target: Entry | None, words: str) -> str:
        return str(self._macros.link(target, words))

    def picture(self, picture: Picture, words: str) -> str:
        return str(self._macros.picture(picture, words))

    def rule_table(self, view: WordedView, table: Entry) -> str:
        return str(self._macros.rule_table(view, table))

    def price_list(self, view: WordedView, title: str, columns: list[Column], entries: list[Entry]) -> str:
        return str(self._macros.price_list(title, columns, entries, view))
