"""Footnote marks, whether typed or raised, and the raised text that is not one."""

import re
from collections.abc import Iterable
from itertools import groupby

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ⁽⁾⁽⁾˒˒"
LEVEL = "0123456789abcdefghijklmnoprstuvwxyz()[],;"
SIGNS = "*∗＊†‡§¶※"
NEVER_A_MARK = re.compile(r"st|nd|rd|th|er|re|ère|ème|TM|\W*")
MARK = rf"(?>(?:⁽[^⁾]{{1,40}}⁾|\([{SIGNS}]{{1,3}}\)|[{RAISED}{SIGNS}]){{1,12}})"
MEANT = (
    r"(?<![^\W\d])(?i:[kcdm]?m|ft|in|yd|mi|feet|foot|inch(?:es)?|yards?|miles?|met(?:er|re)s?|s)\.?[²³]"
    r"|(?<=\d)(?:ˢᵗ|ⁿᵈ|ʳᵈ|ᵗʰ|ᵉʳ|ʳᵉ)|(?<=\w) ?\* ?(?=\d)"
)
"""A square or a cube, an ordinal, or a product."""
MARKS = re.compile(rf"({MEANT})|^{MARK}(?![/⁄]) ?| ?{MARK}(?![\w⁄]|/[₀-₉]|[.,]\d)")
FOOTNOTE = re.compile(rf"{MARK}.*\w \w", re.S)
"""The line under a table that explains a mark."""


def unmarked(text: str) -> str:
    """`5¹` and `5*` are `5`. A mark with nothing to mark stays."""
    return MARKS.sub(r"\1", text) or text


def raised(text: str) -> str:
    if NEVER_A_MARK.fullmatch(word := text.strip()):
        return text
    packed = word.replace(" ", "")
    can_rise = set(packed) <= set(LEVEL)
    return text.replace(word, packed.translate(str.maketrans(LEVEL, RAISED)) if can_rise else f"⁽{word}⁾")


def join_runs(runs: Iterable[tuple[str, bool]]) -> str:
    """A workbook's runs of text, each raised or not, as if the raised ones were typed that way."""
    grouped = groupby((run for run in runs if run[0]), lambda run: run[1])
    parts = [("".join(text for text, _ in group), is_raised) for is_raised, group in grouped]
    text = ""
    for index, (part, is_raised) in enumerate(parts):
        if not is_raised or len(parts) == 1:
            text += part
        elif parts[index + 1 :] and re.fullmatch(r"[/⁄]\d+\D*", parts[index + 1][0]):  # a fraction's top
            text += f" {part}" if text[-1:].isdigit() else part
        else:
            text += raised(part)
    return text
