"""The text of a cell: what is blank, and what a spreadsheet would not leave as it is."""

import re
import unicodedata

DASH = re.compile("(?i)[-‐-―−]{0,3}|n/a")
SHEET_ERROR = re.compile(r"#(?:N/A|REF!|VALUE!|DIV/0!|NAME\?|NUM!|NULL!|SPILL!|ERROR!|##+)")
SUM = re.compile(r"(?i)(?:sub|grand )?totals?:?")
RETYPED = re.compile(r"(?i)[-+=@＝＋－＠].*|(?![1-9]\d{0,10}$)[.,]?\d[\d.,:/ e%-]*|true|false", re.S)
"""Text that a spreadsheet would run as a formula, or turn into a number or a date."""


def tidy(text: str) -> str:
    """Text without the stray spaces and invisible breaks that pasting leaves."""
    if not text.isascii():
        text = re.sub("[\xad\u200b\u2060\ufeff]", "", unicodedata.normalize("NFC", text))
        text = re.sub("[\xa0\u2000-\u200a\u202f]", " ", text)
    return text.strip()


def is_none(text: str) -> bool:
    return bool(DASH.fullmatch(text)) or text.lower() == "none"


def with_unit(figure: str, unit: str) -> str:
    if unit in ("$", "£", "¥", "€"):
        return unit + figure
    return figure + unit if unit in ("", "%") else f"{figure} {unit}"
