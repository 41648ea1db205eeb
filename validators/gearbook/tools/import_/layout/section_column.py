"""The column that `--sections` adds, with the subheading above each row."""

import re
from dataclasses import replace

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import capitalised, same_word, shown
from gearbook.tools.import_.cells import footnotes
from gearbook.tools.import_.layout import columns
from gearbook.tools.import_.sheets import UNSAID, Cell, Row

DECORATION = re.compile(r"^(?:[=#*~_]+|[-–—]{2,}|[-–—](?!\d))|(?:[=#*~_:]+|[-–—]+)$")
ABBREVIATION = re.compile(r"[IVX]+|[B-DF-HJ-NP-TV-XZ\d]+")
"""A Roman numeral, or capitals with no vowel."""


def title_of(text: str) -> str:
    """`-- MELEE WEAPONS --` is `Melee weapons`."""
    text = " ".join(text[:1000].split())
    text = footnotes.unmarked(DECORATION.sub("", text).strip() or text)
    if not text.isupper():
        return text
    return capitalised(re.sub(r"[\w'’]+", _quietened, text))


def _quietened(word: re.Match[str]) -> str:
    return word[0] if ABBREVIATION.fullmatch(word[0]) else word[0].lower()


def _refuse_taken(header: Row, heading: str, renamed: list[str]) -> None:
    for cell in header.filled:
        if columns.key_of(cell) == columns.as_key(heading) and not same_word(cell.text, renamed):
            raise Refused(
                f"the sheet has a column {shown(cell.text)} already; give --sections another field, "
                f'or leave that column out with `--skip "{cell.text}"`'
            )


def add(
    header: Row, rows: list[Row], subheadings: list[Row], heading: str, renamed: list[str], notes: list[str]
) -> tuple[Row, list[Row]]:
    """A subheading among the rows holds until the next one, or until the end of its table."""
    _refuse_taken(header, heading, renamed)
    index = max(len(row.cells) for row in (header, *rows))
    starts = {row.number for row in subheadings}
    table, cell, result = "", UNSAID, []
    for row in sorted(rows + subheadings, key=lambda row: row.number):
        if row.section != table:
            table = row.section
            cell = Cell(title_of(table)) if table else UNSAID
        if row.number in starts:
            cell = replace(row.filled[0], text=title_of(row.filled[0].text), width=1, markdown="")
        else:
            result.append(row.with_cell(index, cell))
    without = [row for row in result if not row.at(index)]
    if len(without) == len(result):
        raise Refused(
            "--sections found no subheading; one is a row with nothing but its title, a heading above a "
            "Markdown table, or the key of a list"
        )
    if without:
        notes.append(
            f"No {shown(heading)} is given to what is under no subheading: {columns.list_rows(without)}."
        )
    return header.with_cell(index, Cell(heading, "section")), result
