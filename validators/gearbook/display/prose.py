"""The catalog's Markdown: raw HTML off, only web links, tables, and `[[links]]` to entries."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from gearbook.core.base import markup, text_tables
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading.pictures import Picture
from gearbook.display.columns import Column
from gearbook.display.entries import WordedView
from gearbook.display.kinds import kind_title, reading_order
from gearbook.display.values import Block, TextTable, Value, table_in_words

LINK, PICTURE = re.compile(markup.LINK), re.compile(markup.PICTURE)


class _Link(NamedTuple):
    """An embedded table has no `words`."""

    rendered: str
    words: str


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
        token.content, token.meta = str(made.rendered), {"words": made.words, "embed": not made.words}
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


_masked = lru_cache(maxsize=1)(text_tables.mask_inner_bars)
"""Cached, since each line of a text is tried as the start of a table."""


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library finds the rows. We cut their cells, since it would part a link and drop extra cells.

    A row's `tr_open` has all of its cells, as typed, in `meta["cells"]`.
    """
    text, indent, first = state.src, state.blkIndent, len(state.tokens)
    state.src = _masked(text)
    if silent:  # a table that is not indented ends the list above it
        state.blkIndent = min(indent, state.sCount[start])
    is_table = table(state, start, end, silent)
    state.src, state.blkIndent = text, indent
    width, cells = 0, iter(list[str]())
    for token in state.tokens[first:]:
        if token.type == "tr_open" and token.map:
            line = token.map[0]
            row = text_tables.cells(text[state.bMarks[line] + state.tShift[line] : state.eMarks[line]])
            width = width or len(row)
            token.meta["cells"], cells = row, iter(text_tables.fitted(row, width))
        elif token.type == "inline":
            token.content = next(cells, "")
    return is_table


# Any other image would load from another host, so it is left as a link.
MARKDOWN = _Markdown("commonmark", {"html": False}).enable("table").disable("image")
MARKDOWN.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
MARKDOWN.inline.ruler.before("link", "entry_link", _entry_link)
MARKDOWN.inline.ruler.before("link", "picture", _picture)


def _words(token: Token) -> str:
    return " " if token.type.endswith("break") else str(token.meta.get("words", token.content))


def words_in(token: Token) -> str:
    """Those of a paragraph, a heading or a cell."""
    return "".join(map(_words, token.children or [token])).strip()


def alignment(cell: Token) -> str:
    """`left`, `center` or `right`; empty where its column does not say."""
    return str(cell.attrs.get("style", "")).removeprefix("text-align:")


def _text_table(tokens: Iterable[Token]) -> TextTable:
    rows, alignments = list[list[str]](), []
    for token in tokens:
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            alignments.append(alignment(token))
        elif token.type == "inline":
            rows[-1].append(words_in(token))
    return TextTable(tuple(map(tuple, rows)), tuple(alignments))


def _plain_blocks(tokens: Iterable[Token]) -> Iterator[Block]:
    rest, bullet = iter(tokens), ""
    for token in rest:
        if token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
        elif token.type == "table_open":
            yield _text_table(takewhile(lambda inner: inner.type != "table_close", rest))
            bullet = ""
        elif text := words_in(token):
            yield bullet + text
            bullet = ""


def plain_words(tokens: Iterable[Token]) -> str:
    """The words alone, with a line for each paragraph, and for each row of a table."""
    lines: list[str] = []
    for block in _plain_blocks(tokens):
        lines += [block] if isinstance(block, str) else table_in_words(block.rows)
    return "\n".join(lines)


def parse(
    text: str,
    link: Callable[[str, str, bool], _Link | None] = lambda *_: None,
    show: Callable[[str, str], str | None] = lambda *_: None,
) -> list[Token]:
    """`link` takes a target, a label and whether it embeds, and `show` a picture's address and words.

    What they give None for stays as it is typed.
    """
    tokens = MARKDOWN.parse(text, {"link": link, "show": show})
    for index, token in enumerate(tokens):
        if token.tag == "h1":  # the page has its own
            token.tag = "h2"
        if token.type == "paragraph_open":
            inline, closing = tokens[index + 1 : index + 3]
            if any(child.meta.get("embed") for child in inline.children or ()):
                token.hidden = closing.hidden = True
    return tokens


class ProseRenderer:
    """Gives a text's plain words. A subclass also renders it in its own markup, by the first five methods."""

    def text(self, tokens: Sequence[Token]) -> str:
        return ""

    def link(self, target: Entry | None, words: str) -> str:
        return ""

    def picture(self, picture: Picture, words: str) -> str:
        return ""

    def rule_table(self, view: WordedView, table: Entry) -> str:
        return ""

    def price_list(self, view: WordedView, title: str, columns: list[Column], entries: list[Entry]) -> str:
        return ""

    def render(self, view: WordedView, game: Game, text: str, kind: str) -> Value:
        tokens = parse(text, partial(self._resolve_link, view, game, kind), partial(self._show, game, kind))
        has_table = any(token.type == "table_open" for token in tokens)
        blocks = tuple(_plain_blocks(tokens)) if has_table else ()
        return Value(plain_words(tokens), "prose", rendered=self.text(tokens), blocks=blocks)

    def render_changes(self, view: WordedView, game: Game) -> Value:
        """A `CHANGES.md` outlasts what it names, so a link that finds nothing is plain words.

        It embeds no table, which would be today's and not that version's.
        """

        def link(name: str, label: str, _: bool) -> _Link:
            words = label.strip() or name.rpartition("/")[2].replace("-", " ").strip() or name or " "
            return self._resolve_link(view, game, "", name, label, False) or _Link(
                self.link(None, words), words
            )

        tokens = parse(game.changes or "", link)
        return Value(plain_words(tokens), "prose", rendered=self.text(tokens))

    def _show(self, game: Game, kind: str, address: str, words: str) -> str | None:
        picture = game.picture(f"catalog/{game.id}/{kind}/file", address)
        return self.picture(picture, words) if picture else None

    def _resolve_link(
        self, view: WordedView, game: Game, kind: str, name: str, label: str, embeds: bool
    ) -> _Link | None:
        entries, kind_tables = view.entries, view.catalog.rulebook.library.kind_tables
        if embeds and kind == "rules" and (table := kind_tables.get((game.id, name, label))):
            rows = sorted(filter(None, map(entries.current.get, table.rows)), key=reading_order)
            columns = view.columns(game, table.kind, rows, table.columns)
            return _Link(self.price_list(view, kind_title(view.entries, game, table.kind), columns, rows), "")
        id = entries.find_id(game.id, [], name) or ""
        if id in entries.withdrawn:
            words = label.strip() or entries.withdrawn[id][0].name
            return _Link(self.link(None, words), words)
        if not (target := entries.current.get(id)):
            return None
        # A table's own text embeds no table, or two could hold each other.
        if embeds and kind != "tables" and target.kind == "tables":
            return _Link(self.rule_table(view, target), "")
        words = label.strip() or target.name
        return _Link(self.link(target, words), words)
