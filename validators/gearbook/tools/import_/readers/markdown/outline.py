"""Where a Markdown file has its tables, under which headings, and what only looks like a table."""

import re
from collections import Counter
from dataclasses import dataclass, field

from markdown_it.token import Token

from gearbook.core.base import markup, text_tables
from gearbook.core.base.problems import Refused
from gearbook.display.prose import MARKDOWN
from gearbook.tools.import_.readers.markdown.cells import CellReader
from gearbook.tools.import_.sheets import MAX_COLUMNS, MAX_ROWS, over_limit

FRONT_MATTER = re.compile(r"\s*+---[ \t]*\n(?=#.*\n\S|[\w\"' -]+:|---)(?:.*\n)*?(?:---|\.\.\.)[ \t]*$", re.M)
COMMENT = re.compile(rf"{markup.CODE}|(?P<comment><!--[\s\S]*?(?:-->|\Z)|^%%[\s\S]*?(?:%%|\Z))", re.M)
GONE = "\ue000"
"""Stands for a comment until the lines that have nothing else are taken out."""
QUOTE_MARKS = re.compile(r"[>\s]*")
CAPTION = re.compile(r"(?:\*\*|__)([^*_\n]+)(?:\*\*|__):?|(Table\b[^\n]{0,12}[-–—:][^\n]+)")
CAPTION_LABEL = re.compile(r"^Table(?: [\d.–-]*\d)? ?[-–—:.] *")
HEADING_ID = re.compile(r" *\{[#:.][^{}]*\}$")
HTML_TABLE = re.compile(r"(?<!`)<table[\s>]", re.I)


@dataclass
class Block:
    """A table as typed: the number and the cells of each line, the headings first.

    `barless` are those of them without a bar. `loose_end` is a line after it that looks like one more row.
    """

    path: tuple[str, ...]
    caption: str
    lines: list[tuple[int, list[str]]]
    barless: set[int]
    loose_end: int | None = None


@dataclass
class Outline:
    """`html` and `loose` have the first line of each HTML table, and of other rows that are in no table."""

    cells: CellReader
    blocks: list[Block] = field(default_factory=list)
    html: list[int] = field(default_factory=list)
    loose: list[int] = field(default_factory=list)


class _Tokens(list[Token]):
    """Keeps no tokens of a table's body, which has three for each cell. Its lines are read instead."""

    def append(self, token: Token) -> None:
        if not self or self[-1].type != "tbody_open" or token.type == "tbody_close":
            super().append(token)


def _without_comment(found: re.Match[str]) -> str:
    is_closed = found["comment"] and len(found[0]) > 3 and found[0].endswith(("-->", "%%"))
    return GONE + f"\n{GONE}" * found[0].count("\n") if is_closed else found[0]


def _shown_lines(text: str) -> dict[int, str]:
    """By their numbers, without front matter and comments. A row in a comment does not end its table."""
    front = FRONT_MATTER.match(text)
    start = front.end() if front else 0
    body = text[start:]
    if "<!--" in body or "%%" in body:
        body = COMMENT.sub(_without_comment, body)
    lines = enumerate(body.split("\n"), text.count("\n", 0, start) + 1)
    return {
        number: line.replace(GONE, "")
        for number, line in lines
        if GONE not in line or line.strip(f"{GONE}> \t")
    }


def _bars(line: str) -> int:
    return text_tables.mask_inner_bars(line).count("|")


def _check_size(lines: dict[int, str], name: str) -> None:
    """Before parsing, which takes far longer. A line that only rules off the headings is no row."""
    rows = 0
    for number, line in lines.items():
        if "|" in line and line.strip("|-:> "):
            rows += 1
            if _bars(line) > MAX_COLUMNS + 1:
                raise over_limit(f"line {number} of {name}", f"{MAX_COLUMNS} columns")
        if rows > MAX_ROWS:
            raise over_limit(name, f"{MAX_ROWS:,} rows")


def _unquoted(line: str) -> str:
    return QUOTE_MARKS.sub("", line, count=1).rstrip()


def _split(line: str) -> list[str]:
    return text_tables.cells(_unquoted(line))


def _looks_like_row(line: str) -> bool:
    return _unquoted(line).startswith("|") or _bars(line) > 1


class _Walk:
    def __init__(self, text: str, name: str) -> None:
        shown = _shown_lines(text)
        _check_size(shown, name)
        self.name, self.numbers, self.lines = name, list(shown), list(shown.values())
        self.tokens = _Tokens()
        MARKDOWN.block.parse("\n".join(self.lines), MARKDOWN, {}, self.tokens)
        self.outline = Outline(CellReader(self.lines))
        self.headings: dict[str, str] = {}
        self.caption = ""

    def run(self) -> Outline:
        for index, token in enumerate(self.tokens):
            start, end = token.map or (0, 0)
            if token.map and token.nesting > 0 and token.level + 1 >= MARKDOWN.options["maxNesting"]:
                limit = MARKDOWN.options["maxNesting"] - 1  # the parser skips what is deeper
                raise Refused(
                    f"line {self.numbers[start]} of {self.name} is nested deeper than the limit of {limit}; "
                    "flatten it"
                )
            if token.type == "heading_open":
                self.heading(token.tag, self.tokens[index + 1].content)
            elif token.type == "table_open":
                self.table(index, start, end)
            elif token.type in ("paragraph_open", "code_block"):
                self.prose(start, end)
        self.add_captions()
        return self.outline

    def words(self, text: str) -> str:
        return " ".join(self.outline.cells.read(text).text.split())

    def heading(self, tag: str, text: str) -> None:
        self.headings = {outer: words for outer, words in self.headings.items() if outer < tag}
        self.headings[tag] = self.words(HEADING_ID.sub("", text[:1000]))
        self.caption = ""

    def prose(self, start: int, end: int) -> None:
        lines = [(self.numbers[at], self.lines[at]) for at in range(start, end)]
        self.outline.html += [number for number, line in lines if HTML_TABLE.search(line)]
        rows = [number for number, line in lines if _looks_like_row(line)]
        if rows and (len(rows) > 1 or _unquoted(self.lines[start]).startswith("|")):
            self.outline.loose.append(rows[0])
        found = CAPTION.fullmatch(_unquoted(self.lines[end - 1]))
        self.caption = CAPTION_LABEL.sub("", self.words(found[1] or found[2])).rstrip(":") if found else ""

    def table(self, index: int, start: int, end: int) -> None:
        headings = self.tokens[index + 2].meta["cells"]  # after the marks that open the table and its head
        rows = [(self.numbers[at], _split(self.lines[at])) for at in range(start + 2, end)]
        path = tuple(filter(None, self.headings.values()))
        barless = {self.numbers[at] for at in range(start + 2, end) if "|" not in self.lines[at]}
        block = Block(path, self.caption, [(self.numbers[start], headings), *rows], barless)
        after = next((at for at in range(end, len(self.lines)) if _unquoted(self.lines[at])), None)
        if after is not None:
            line = self.lines[after]
            if _unquoted(line).startswith("|") or len(_split(line)) == len(headings) > 1:
                block.loose_end = self.numbers[after]
        if self.outline.blocks and self.outline.blocks[-1].loose_end == self.numbers[start]:
            self.outline.blocks[-1].loose_end = None
        self.outline.blocks.append(block)
        self.caption = ""

    def add_captions(self) -> None:
        """A bold line above a table may be any remark, so it names the table only where no heading does."""
        uses = Counter(block.path for block in self.outline.blocks)
        for block in self.outline.blocks:
            if block.caption and (not block.path or uses[block.path] > 1):
                block.path += (block.caption,)


def outline_of(text: str, name: str) -> Outline:
    return _Walk(text, name).run()
