"""The parts of a number format, such as `#,##0 "gp";[Red]-#,##0 "gp"`."""

import operator
import re
from dataclasses import dataclass, replace
from functools import lru_cache

COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
SEPARATOR = r"[, '’\xa0\u202f]"
DIGITS = rf'[0#?]+(?:(?:\\?{SEPARATOR}|"{SEPARATOR}")[0#?]+)*'
NUMBER = rf"(?:{DIGITS},*(?:\.[0#?]+)?|\.[0#?]+)(?:e[-+][0#]+| ?/ ?(?:[1-9]\d*|[0#?]+))?,*"
TOKEN = re.compile(
    rf'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|\[(?P<bracket>[^\]]*)\]'
    rf"|(?P<gap>_.)|(?P<fill>\*.)|(?P<number>general|{NUMBER})|(?P<date>[ymdhs]+(?:\.0+)?|am/pm|a/p|aaa+)"
    r"|(?P<end>;)|(?P<other>.)",
    re.I | re.S,
)
CONDITION = re.compile(r"(<>|[<>]=?|=) *(-?(?:\d+\.?\d*|\.\d+))")
COLOUR = re.compile(r"(?i)black|blue|cyan|green|magenta|red|white|yellow|colou?r ?\d+")
NUMERALS = re.compile(r"(?i)(?:dbnum|natnum)\d+")
ELAPSED = re.compile(r"(?i)h+|m+|s+")
LONGEST = 1000


@dataclass(eq=False)
class Section:
    """One of the parts between semicolons. `number` is where the value goes: its digits, or `@` for text.

    `is_filled` says that it spreads over the cell's width, as accounting formats do.
    """

    before: str = ""
    number: str = ""
    after: str = ""
    condition: tuple[str, float] | None = None
    has_currency: bool = False
    is_percent: bool = False
    is_coloured: bool = False
    is_filled: bool = False
    is_date: bool = False
    is_understood: bool = True

    def holds_for(self, value: float) -> bool:
        return not self.condition or bool(COMPARISONS[self.condition[0]](value, self.condition[1]))


@dataclass(frozen=True)
class Format:
    """A number takes the first of `numbers` that holds for it."""

    numbers: tuple[Section, ...]
    text: Section | None

    def section_for(self, value: float) -> Section | None:
        return next((section for section in self.numbers if section.holds_for(value)), None)


def _add_text(section: Section, text: str) -> None:
    if section.number:
        section.after += text
    else:
        section.before += text


def _add_bracket(section: Section, text: str) -> None:
    if found := CONDITION.fullmatch(text):
        section.condition = found[1], float(found[2])
    elif COLOUR.fullmatch(text):
        section.is_coloured = True
    elif ELAPSED.fullmatch(text):
        section.is_date = True
    elif not NUMERALS.fullmatch(text):
        section.is_understood = False


def _add(section: Section, kind: str | None, text: str) -> None:
    if kind == "number" or (kind, text) == ("other", "@"):
        if section.number:
            section.is_understood = False
        section.number = text
    elif kind == "bracket":
        _add_bracket(section, text)
    elif kind == "date":
        section.is_date = True
    elif kind == "fill":
        section.is_filled = True
    elif kind == "currency":
        section.has_currency = section.has_currency or bool(text)
        _add_text(section, text)
    elif (kind, text) == ("other", "%"):
        if section.is_percent:
            section.is_understood = False
        section.is_percent = True
        _add_text(section, text)
    elif kind == "other" and text in '"[':
        section.is_understood = False
    elif kind != "gap":
        _add_text(section, text)


def _with_conditions(sections: list[Section]) -> tuple[Section, ...]:
    """Unless they say otherwise, two are for zero and up, then the rest; three for above, below and zero."""
    usual = {2: [">="], 3: [">", "<"]}.get(len(sections), [])
    for section, comparison in zip(sections, usual, strict=False):
        section.condition = section.condition or (comparison, 0)
    return tuple(sections)


@lru_cache(maxsize=1024)
def parse(code: str) -> Format:
    if len(code) > LONGEST:
        return Format((), None)
    sections = [Section()]
    for token in TOKEN.finditer(code or "General"):
        if token.lastgroup == "end":
            sections.append(Section())
        else:
            _add(sections[-1], token.lastgroup, token[token.lastgroup or 0])
    text = sections.pop() if len(sections) > 3 or sections[-1].number == "@" else None
    if text and not sections:
        sections = [replace(text, number="General")]
    return Format(_with_conditions(sections), text)
