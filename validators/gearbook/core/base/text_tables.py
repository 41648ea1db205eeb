"""The tables in a Markdown text, as they are typed: where each one is, and where its cells end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from gearbook.core.base.markup import CODE

_BAR_OR_NOT = re.compile(r"\\\||\[\[(?:[^\[\]\n]|\[[^\[\]\n]{0,300}\]){0,600}\]\]|\|")
"""A bar ends a cell, unless it is escaped or is within a `[[link|words]]` or a `[[= formula]]`."""
_MARGIN = re.compile(r"[\s>]*(?:(?:[-+*]|\d{1,9}[.)]) +)?")
"""What a quotation or a list puts before a line."""
_DASHES = re.compile(r":?-+:?")
_OTHER_BLOCK = re.compile(r"[\s>]*(?:(?:[-+*]|\d{1,9}[.)]|#{1,6})(?:\s|$)|$)")
_CODE = re.compile(CODE, re.M)


def mask_inner_bars(text: str) -> str:
    """The text at its own length, with no bars but those that end a cell."""
    return _BAR_OR_NOT.sub(lambda found: "|" if found[0] == "|" else found[0].replace("|", "_"), text)


def cells(line: str) -> list[str]:
    """Every cell of a row, with its escaped bars as plain ones."""
    found, start = [], 0
    for masked in mask_inner_bars(line).split("|"):
        found.append(line[start : start + len(masked)].strip().replace("\\|", "|"))
        start += len(masked) + 1
    if not found[0]:
        del found[0]
    if found and not found[-1]:
        del found[-1]
    return found


def fitted(row: list[str], width: int) -> list[str]:
    """A short row is filled up. What a long one has too many joins its last cell, so that none is lost."""
    if len(row) <= width:
        return row + [""] * (width - len(row))
    return [*row[: width - 1], " | ".join(filter(None, row[width - 1 :]))]


@dataclass(frozen=True)
class TypedTable:
    """Its lines are without their margins. `lines` says which of the text's they are, from 0."""

    headings: str
    dashes: str
    rows: list[str]
    lines: range

    @property
    def width(self) -> int:
        return len(cells(self.headings))

    @property
    def is_valid(self) -> bool:
        """Markdown takes it for a paragraph unless each heading has its dashes."""
        return self.width == len(cells(self.dashes))


def without_code(text: str) -> str:
    """With a blank line for each line of a fenced block."""
    return _CODE.sub(lambda found: "\n" * found[0].count("\n") if found["fence"] else found[0], text)


def _starts_table(headings: str, dashes: str) -> bool:
    if "|" not in headings or not (columns := cells(dashes)) or not all(map(_DASHES.fullmatch, columns)):
        return False
    return "|" in dashes or len(cells(headings)) == 1  # bare dashes underline a title


def find_tables(text: str) -> Iterator[TypedTable]:
    """For `check` and the terminal, which do without a Markdown parser."""
    if "|" not in text:
        return
    typed = without_code(text).split("\n")
    lines = [_MARGIN.sub("", line, count=1).rstrip() for line in typed]
    start = 0
    while start + 1 < len(lines):
        if not _starts_table(lines[start], lines[start + 1]):
            start += 1
            continue
        end = start + 2
        while end < len(lines) and not _OTHER_BLOCK.match(typed[end]):
            end += 1
        yield TypedTable(lines[start], lines[start + 1], lines[start + 2 : end], range(start, end))
        start = end


def is_in_table(text: str, offset: int) -> bool:
    line = text.count("\n", 0, offset)
    return any(line in table.lines for table in find_tables(text))
