"""The rows under the headings that are no entries: subheadings, sums and footnotes."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown, slug
from gearbook.tools.import_.cells import figures, footnotes
from gearbook.tools.import_.cells.cell_text import SUM, is_none
from gearbook.tools.import_.column_types import lists, references
from gearbook.tools.import_.layout.columns import heading_of, list_rows
from gearbook.tools.import_.sheets import Cell, Row

SURELY_SUM = re.compile(
    rf"{SUM.pattern}|.*\bsub[- ]?totals?\b.*|totals? ?[:(].*|total (?:weight|cost|price|value):?"
    r"|(?:zwischen|gesamt)?summe:?|gesamt:?|sous-total:?|итого:?|[合小総][計计]"
)
MAYBE_SUM = re.compile(r"(?i)\b(?:totals?|sum)\b")
"""`Weapons total` is a sum and `Total Cover` is not, which only their figures can tell."""
DECORATED = re.compile(r".+:|([-–—=#*~_]).+\1|#+ .+")


def _figure(cell: Cell) -> float:
    parts = figures.with_units(cell.text)
    with suppress(Mistake):
        if len(parts) == 1:
            return figures.value_of(parts[0][0], ".") or 0
    return 0


def _adds_up(row: Row, above: list[Row]) -> bool:
    """Whether it has only figures, one of them the sum of those above it, however far up that goes."""
    if not all(figures.with_units(cell.text) or is_none(cell.text) for cell in row.filled[1:]):
        return False
    for index, cell in enumerate(row.cells):
        stated, total = _figure(cell), 0.0
        if not stated:
            continue
        for other in reversed(above):
            total += _figure(other.at(index))
            if math.isclose(total, stated):
                return True
    return False


def _sums(rows: list[Row], name: int) -> Iterator[Row]:
    above: list[Row] = []
    for row in rows:
        label = footnotes.unmarked(heading_of(row.at(name) or row.filled[0]))
        if SURELY_SUM.fullmatch(label) or (MAYBE_SUM.search(label) and _adds_up(row, above)):
            yield row
        else:
            above.append(row)


def _is_merged_across(row: Row, header: Row) -> bool:
    """Over two headings or more, since some sheets merge each name over a spare column."""
    cell = row.filled[0]
    start = row.cells.index(cell)
    return len(row.filled) == 1 and sum(map(bool, header.cells[start : start + cell.width])) > 1


def _subheadings(rows: list[Row], name: int, kind: str, are_expected: bool) -> list[Row]:
    """The names alone above a group, if they `are_expected`, or the sheet shows that they are no entries."""
    full = [row for row in rows if len(row.filled) > 1]
    alone = [row for row in rows if len(row.filled) == 1 and any(row.cells[: name + 1])]
    if not full or not alone or len(alone) > 2 * len(full):
        return []
    texts = {row.number: heading_of(row.filled[0]) for row in alone}
    stats = {cell.text for row in full for cell in row.cells[name + 1 :]}
    items = (item for text in stats for item in lists.items(text))
    bundled = {slug(references.split_count(item)[0]) for item in items}
    endings = {slug(row.at(name).text).rpartition("-")[2] for row in full}
    has_small_letters = any(not row.at(name).text.isupper() for row in full)

    def looks_like_subheading(row: Row) -> bool:
        text = texts[row.number]
        last = slug(text).rpartition("-")[2]
        return bool(
            DECORATED.fullmatch(text)
            or not row.at(name)
            or (text.isupper() and len(text) > 4 and text.replace(" ", "").isalpha() and has_small_letters)
            or (last == kind and kind.endswith("s") and last not in endings)
        )

    above = [row for row, below in pairwise(rows) if row.number in texts and len(below.filled) > 1]
    above = [row for row in above if slug(texts[row.number]) not in bundled]
    # A sheet in sections starts with one, and has few other names alone.
    first = [row for row in above[:1] if row is rows[0]]
    if sure := [row for row in alone if row is not rows[-1] and looks_like_subheading(row)]:
        return [row for row in first if row not in sure] + sure
    if are_expected:
        return above
    if not first or len(alone) >= 2 * len(above):
        return []
    is_plural_above_several = texts[rows[0].number].endswith("s") and len(full) > 1
    return above if len(above) > 1 or is_plural_above_several else []


def entry_rows(
    header: Row,
    rows: list[Row],
    name: int,
    kind: str,
    is_entry: Callable[[Row], bool],
    field: str,
    notes: list[str],
) -> tuple[list[Row], list[Row]]:
    """The entries, and the subheadings. `field` is the one that those are to fill, if any.

    `name` is the column of names. `is_entry` tells the rows that are known to be entries.
    """

    def without(found: list[Row], what: str, more: str = "") -> list[Row]:
        found = [row for row in found if not is_entry(row)]
        if not found or len(found) == len(rows):
            return rows
        notes.append(f"{what}: {list_rows(found, 30)}. To keep one, give --keep-row {found[0].number}.{more}")
        left_out = {row.number for row in found}
        return [row for row in rows if row.number not in left_out]

    rows = without(list(_sums(rows, name)), "Left out, as a row of sums")
    if len(header.filled) == 1:
        return rows, []
    alone = [row for row in rows if len(row.filled) == 1]
    rows = without(
        [row for row in alone if footnotes.FOOTNOTE.match(row.filled[0].text)], "Left out, as a footnote"
    )
    merged = [row for row in rows if _is_merged_across(row, header)]
    is_in_sections = any(row is not rows[-1] for row in merged)
    are_expected = bool(field) and not rows[0].section
    found = merged if is_in_sections else _subheadings(rows, name, kind, are_expected) + merged
    if field:
        entries = without(found, f"Read as the {shown(field)} of the rows under it, and not as an entry")
    else:
        entries = without(found, "Left out, as a subheading", " --sections FIELD makes a field of them.")
    kept = {row.number for row in entries}
    return entries, [row for row in rows if row.number not in kept]
