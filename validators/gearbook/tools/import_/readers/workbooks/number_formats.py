"""What a number format makes of a number: a figure with its unit, a text, or something in doubt.

Digits that the format only rounds away are kept.
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from gearbook.core.base.words import shown
from gearbook.tools.import_.cells import footnotes, units
from gearbook.tools.import_.readers.workbooks.format_codes import Format, Section, parse
from gearbook.tools.import_.sheets import Cell, unclear_cell

SPACES = " \xa0\u202f\u200e\u200f"
AROUND = SPACES + "+-−–—()"
LEADING_UNITS = {*units.COINS, "%", "cr", "kr", "fr", "chf", "eur", "gbp", "usd"}
"""With currency signs, what is a unit in front of a number. Other text there is part of it, as in `d6`."""
NO_CENTS = re.compile(r"^[.,](?:[-–—]{1,2}|(?= |$))")
"""As in `15,- €`."""
AS_SHOWN = "or save the sheet as CSV, which has each cell as it shows"


def _figure(value: float) -> str:
    return f"{value:.15g}"  # a spreadsheet shows 15 digits; the rest is noise


def in_doubt(text: str, code: str, cause: str) -> Cell:
    message = f"this cell holds {shown(text)}, but its format {shown(code)} {cause}"
    return unclear_cell(text, message, f"give it a plain format and type the value as meant, {AS_SHOWN}")


@lru_cache(maxsize=1024)
def _beside(section: Section) -> tuple[str, str, str]:
    """The words before and after the number, and the signs and brackets around those."""
    before, after = section.before, NO_CENTS.sub("", section.after)
    words = before.strip(AROUND), after.strip(AROUND)
    signs = before.replace(words[0], "", 1) + after.replace(words[1], "", 1)
    return *words, re.sub("[−–—]", "-", re.sub(f"[{SPACES}]", "", signs))


@lru_cache(maxsize=1024)
def _unit(section: Section) -> str | None:
    """None if what it shows beside the number is more than a unit."""
    before, after, _ = _beside(section)
    if (before and after) or re.search(r"\d|^[/.,]", before + after):
        return None
    is_currency = section.has_currency or any(unicodedata.category(each) == "Sc" for each in before)
    if before and not is_currency and before.lower().rstrip(".") not in LEADING_UNITS:
        return None
    return before or after


def _changes_unit(format: Format) -> bool:
    """Whether small and large numbers show different units, of which only one can be the stored number's."""
    if not any(section.condition and section.condition[1] for section in format.numbers):
        return False
    unit_names = {"".join(_beside(each)[:2]).removesuffix("s") for each in format.numbers if each.number}
    return len(unit_names) > 1


def _doubt(value: float, format: Format, section: Section) -> str:
    """Why a number cannot be read in this section, if it cannot."""
    joins_digits = re.search(r"\d[.,]?$", section.before) or re.match(r"[.,]?\d", section.after)
    if not section.is_understood or section.is_date or (section.number and joins_digits):
        return "is not one that Gearbook reads"
    if re.search(r",(?:\.|$)", section.number):
        return "shows it in thousands or millions"
    if section.number and _changes_unit(format):
        return "shows another unit for other numbers"
    if value and not (section.number or (section.before + section.after).strip(SPACES)):
        return "hides it"
    return ""


def is_date(value: float, code: str) -> bool:
    section = parse(code).section_for(value)
    return bool(section and section.is_date and not section.number)


def with_text(value: float, section: Section) -> Cell:
    """A number among its section's text and signs."""
    before, _, signs = _beside(section)
    size, unit = abs(value), _unit(section)
    figure = _figure(size * 100 if section.is_percent else size)
    if unit in ("", None) and re.fullmatch("0+", section.number) and figure.isdigit():
        figure = figure.zfill(len(section.number))
    has_own_sign = signs in ("+", "-") and value >= 0 and re.search("[-+−–—]", section.before)
    if unit is None or (signs and not has_own_sign):
        sign = "-" if value < 0 else ""
        return Cell(f"{sign}{section.before}{figure}{section.after}".strip(SPACES))
    if size and (value < 0 or signs == "-"):
        figure = f"-{figure}"
    elif signs == "+" and not before:
        figure = f"+{figure}"
    if unit and footnotes.unmarked(figure + unit) == figure:
        return Cell(figure + unit, "number")
    return Cell(figure, "number", unit)


def negative(value: float, section: Section) -> Cell | None:
    """A number in a section for negative ones, which supplies the sign. None if nothing shows that sign."""
    before, after, signs = _beside(section)
    if not signs:
        return with_text(value, section) if section.is_coloured else None
    if signs in ("-", "()", "(-)", "-()") and _unit(section) is not None:
        return with_text(value, replace(section, before=before, after=after))
    return with_text(-value, section)


def number_cell(value: float, code: str) -> Cell:
    format = parse(code)
    if not (section := format.section_for(value)):
        return in_doubt(_figure(value), code, "is not one that Gearbook reads")
    if cause := _doubt(value, format, section):
        return in_doubt(_figure(value), code, cause)
    before, after, signs = _beside(section)
    if value == 0 and signs == "-" and section.is_filled:  # accounting writes its zero as a dash
        return Cell("0", "number", before or after)
    if not section.number or (value == 0 and signs == "-" and not section.number.strip("?#")):
        return Cell(section.before.strip(SPACES) + section.after.strip(SPACES))
    if value < 0 and all(section is not format.section_for(other) for other in (0, 1)):
        return negative(value, section) or in_doubt(_figure(value), code, "hides its minus sign")
    return with_text(value, section)


def formatted_text(cell: Cell, code: str) -> Cell:
    """A format may add to a text too, as `@" gp"` does."""
    section = parse(code).text
    if not section or not cell or cell.type:
        return cell
    if not section.is_understood:
        return in_doubt(cell.text, code, "is not one that Gearbook reads")
    if not (section.before + section.after).strip(SPACES):
        return cell if section.number else in_doubt(cell.text, code, "hides it")
    text = cell.text if section.number else ""
    return Cell(section.before + text + section.after, is_corrected=cell.is_corrected)
