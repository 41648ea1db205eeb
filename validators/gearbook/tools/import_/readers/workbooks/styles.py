"""What the styles of a cell and of its text do to its meaning, in either kind of workbook."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown
from gearbook.tools.import_.cells import footnotes
from gearbook.tools.import_.sheets import Cell, text_cell, unclear_cell


@dataclass(frozen=True)
class Style:
    """`code` is a number format. None leaves a setting to the style that this one is laid over."""

    code: str | None = None
    is_struck: bool | None = None
    is_raised: bool | None = None

    def over(self, other: "Style") -> "Style":
        return Style(
            other.code if self.code is None else self.code,
            other.is_struck if self.is_struck is None else self.is_struck,
            other.is_raised if self.is_raised is None else self.is_raised,
        )


Run = tuple[str, Style]
"""A stretch of a cell's text."""


def struck(cell: Cell) -> Cell:
    """It may be withdrawn, or only ticked off."""
    if not cell or cell.type == "long":
        return cell
    help = "if it no longer counts, clear the cell or delete its row; if it does, remove the strikethrough"
    return unclear_cell(cell.text, f"{shown(cell.text.strip())} is struck out", help)


def _joined(runs: Iterable[Run]) -> Cell:
    return text_cell(footnotes.join_runs((text, bool(style.is_raised)) for text, style in runs))


def of_runs(runs: Iterable[Run], cell_style: Style) -> Cell:
    """What is struck out beside other text has been corrected, and is left out."""
    styled = [(text, style.over(cell_style)) for text, style in runs if text]
    kept = [(text, style) for text, style in styled if not (style.is_struck and text.strip())]
    if len(kept) == len(styled):
        return _joined(styled)
    if not any(text.strip() for text, style in kept if not style.is_raised):
        return struck(_joined(styled))
    cell = _joined(kept)
    return replace(cell, text=re.sub("(?<=[^ \n])  +", " ", cell.text).strip(), is_corrected=True)


def uncalculated(formula: str) -> Cell:
    """`formula` is empty where another cell holds it for this one."""
    subject = f"the formula {shown(formula)}" if formula else "this cell's formula"
    # LibreOffice keeps a stored 0 unless it is told to recalculate.
    help = (
        "open the workbook in a spreadsheet, recalculate it (Ctrl+Alt+F9 in Excel, "
        "Ctrl+Shift+F9 in LibreOffice), and save it again"
    )
    mistake = Mistake("unclear-cell", f"{subject} was saved without its result", help)
    return Cell(formula or "=", "formula", mistake=mistake)


def _differs(cell: Cell, other: Cell) -> bool:
    return bool(other.mistake) or (cell.text.lstrip("+0"), cell.unit) != (other.text.lstrip("+0"), other.unit)


def under_conditions(read: Callable[[Style], Cell], style: Style, conditional: Iterable[Style]) -> Cell:
    """Conditions are formulas, which are not run here, so a cell must mean the same whichever holds."""
    cell = read(style)
    if not cell or cell.mistake:
        return cell
    for other in conditional:
        if _differs(cell, read(other.over(style))):
            effect = "strike out" if other.is_struck else f"give the format {shown(other.code)} to"
            message = f"conditional formatting may {effect} {shown(cell.text)}"
            return unclear_cell(
                cell.text, message, "remove that rule, and make its changes in the cells themselves"
            )
    return cell


def under_default(cell: Cell, by_default: Cell) -> Cell:
    """For a cell with no style, Excel ignores that of its row or column, and LibreOffice shows it."""
    if cell.mistake or not _differs(cell, by_default):
        return cell
    message = f"{shown(cell.text)} lacks the format of its row or column, so spreadsheets differ on it"
    help = "select the whole row or column, and set or clear its format again"
    return unclear_cell(cell.text, message, help)
