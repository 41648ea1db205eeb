"""Dice, amounts, references and links, as rulebooks write them. Every number is exact."""

import math
import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache

import regress

from gearbook.core.base.words import listing, shown

Units = Mapping[str, Fraction]
"""The units of one measure, each with its worth in the first."""

TERM = r"(?:(?:[1-9][0-9]{0,3})?[dD](?:[1-9][0-9]{0,3}|%|F)|[0-9]{1,9})"
DICE = rf"^-?{TERM}(?: ?[+-] ?{TERM}){{0,20}}$"
NUMBER = (
    r"(?:[0-9]{1,15} )?[0-9]{1,15}/[0-9]{1,15}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,4}(?![0-9])(?:\.[0-9]{1,15})?"
    r"|[0-9]{0,15}\.[0-9]{1,15}|[0-9]{1,15}"
)
BRACKETS = {
    "count": re.compile("[1-9][0-9]{0,8}"),
    "integer": re.compile("[-+]?[0-9]{1,9}"),
    "dice": re.compile(DICE),
    "text": re.compile(".+", re.S),
}
"""What a reference may have in brackets: in a bundle, or by what its entry `takes`."""
UNIT_NAMES = (
    "lb pound", "oz ounce", "kg kilo kilogram", "g gram", "ft foot feet ' ′", 'in inch inches " ”', "yd yard",
    "mi mile", "m metre meter", "km kilometre kilometer", "s sec second", "min minute", "h hr hour",
)  # fmt: skip
TAKES = {"integer": ("a whole number", "1"), "dice": ("dice", "1d8"), "text": ("a value", "…")}
"""Each sort of value in brackets in words, and an example."""
CODE = (
    r"^ {0,3}(?P<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^ {0,3}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,9})(?!`)[^\n]*?(?P=ticks)"
)
LINK = r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,300})(?:\|(?P<label>[^\[\]\n]{1,300}))?\]\]"
_LINK_OR_NOT = re.compile(rf"\\.|{CODE}|{LINK}", re.M)
KIND_TABLE = re.compile(r"\s*(?P<kind>[^\s/]+)(?:\s+where\s+(?P<where>.*\S))?\s*")
"""The target of a link that shows a kind's table."""
PICTURE_FILE = re.compile(r"[^/\\\n]{1,200}\.(?i:png|jpe?g|webp)")
PICTURE = (
    r"!\[(?P<alt>[^\[\]\n]{0,300})\]"
    r"\((?P<file>(?:\./|\.\./[^\s/\\().]+/)?[^:/\\()\n]{1,200}\.(?i:png|jpe?g|webp))\)"
)
"""In a text, a picture beside it or in another kind's folder."""
_PICTURE_OR_NOT = re.compile(rf"\\.|{CODE}|{PICTURE}", re.M)


class Malformed(ValueError):
    """Text that is not in the notation. The message says how to write it."""


@cache
def regex(pattern: str) -> regress.Regex:
    """A schema's patterns are JavaScript's: they know `\\p{L}`, and `$` takes no trailing newline."""
    try:
        return regress.Regex(pattern, flags="u")
    except regress.RegressError:
        return regress.Regex(pattern)


def dice_mean(text: str) -> Fraction:
    """The mean of `d6`, `2d6+1` or `1`."""
    if not re.fullmatch(DICE, text):
        raise Malformed("write dice like `d6` or `2d6+1`, or a whole number")
    mean = Fraction(0)
    for sign, term in re.findall(rf"([+-]?) ?({TERM})", text):
        count, die, sides = term.lower().replace("%", "100").partition("d")
        if sides != "f":  # a Fudge die averages 0
            mean += int(sign + (count or "1")) * (Fraction(int(sides) + 1, 2) if die else 1)
    return mean


def plain_digits(text: str) -> str:
    """Text with typeset signs and fractions as a keyboard has them: `−1½` is `-1 1/2`."""
    text = re.sub("(?<=[0-9])(?=[¼-¾⅐-⅞])", " ", text)
    text = "".join(c if c in "¹²³⁰⁴⁵⁶⁷⁸⁹" else unicodedata.normalize("NFKC", c) for c in text)
    return " ".join(re.sub("[‐-―−]", "-", text).replace("⁄", "/").split())


def number(text: str) -> Fraction:
    """`2`, `2.5`, `1,000`, `1/4` or `1 1/2`."""
    if not re.fullmatch(NUMBER, text) or re.search("/0+$", text):
        raise Malformed("write a number like `2`, `2.5` or `1/4`")
    return sum(map(Fraction, text.replace(",", "").split()), Fraction(0))


def is_unit(word: str, unit: str) -> bool:
    """Whether a word is one way to write a unit: `lbs.` and `Pounds` are `lb`."""
    word, unit = (each.casefold().strip().rstrip(".") for each in (word, unit))
    same = next((names.split() for names in UNIT_NAMES if unit in names.split()), [unit])
    singular = re.compile(r"(?<=\w\w)s$")
    return any(singular.sub("", word) == singular.sub("", each) for each in same)


def amount(text: str, units: Units) -> Fraction:
    """`$1.09`, `25 gp`, `1 gp 5 sp` or `2 lb.`, in the first of the units."""
    example = shown(write_amount(Fraction(2), units))
    rest, total = plain_digits(text[:200]), Fraction(0)
    if rest == "0":
        return total
    if re.search(r"[0-9],(?![0-9]{3}(?![0-9]))[0-9]", rest):
        raise Malformed("write decimals with a point, not a comma")
    spellings = {unit.casefold().rstrip("."): worth for unit, worth in units.items()}
    part = re.compile(rf"([^\d\s.,+-]+) ?({NUMBER})(?:,? |$)|({NUMBER}) ?([^\d,]+?)\.?(?:,? (?=[\d.])|$)")
    while (found := part.match(rest)) and len(text) <= 200:
        unit = found[1] or found[4]
        word = unit.casefold()
        worth = units.get(unit) or spellings.get(word) or spellings.get(word.removesuffix("s"))
        if not worth:
            same = next((each for each in units if is_unit(unit, each)), None)
            help = f"convert it to {listing(units)}, or declare it there with its worth"
            help = f"write {shown(same)} for it" if same else help
            raise Malformed(f"{shown(unit)} is not declared in game.yaml; {help}")
        total += number(found[2] or found[3]) * worth
        if not (rest := rest[found.end() :]):
            return total
    raise Malformed(f"write a number and its unit, like {example}")


def rounded(value: Fraction | int, step: Fraction | int) -> Fraction:
    """To the nearest multiple of a step. Halves go away from zero, as in a spreadsheet."""
    return Fraction(
        math.floor(abs(Fraction(value)) / step + Fraction(1, 2)) * step * (-1 if value < 0 else 1)
    )


def write_amount(value: Fraction | int, units: Units) -> str:
    """An amount as it is said: `$1.09`, `1 gp 5 sp`, `2.5 lb`."""
    if value < 0:
        return f"-{write_amount(-value, units)}"
    first = next(iter(units))
    if unicodedata.category(first[-1]) == "Sc" and first != "¢":
        whole, cents = divmod(value * 100, 100)
        return first + (f"{whole:,}.{int(cents):02}" if cents.denominator == 1 else write_number(value))
    steps = [first]
    for unit, worth in units.items():
        if worth < units[steps[-1]]:
            steps.append(unit)
    parts = []
    for unit in steps:
        count = value / units[unit] if unit == steps[-1] else Fraction(value // units[unit])
        value -= count * units[unit]
        if count:
            parts.append(f"{write_number(count)} {unit}")
    return " ".join(parts) or f"0 {first}"


def write_number(value: Fraction | int, places: int = 6) -> str:
    """As a decimal where that is exact, or else as a fraction."""
    if value.denominator == 1 or (value * 10**places).denominator != 1:
        return str(value)
    whole, part = divmod(int(abs(value) * 10**places), 10**places)
    return f"{'-' * (value < 0)}{whole}.{part:0{places}}".rstrip("0")


def write_rounded(value: Fraction | int) -> str:
    """To four places, or to four digits where it is under 1."""
    if value.denominator == 1:
        return str(value)
    places = 4
    while value and abs(value) * 10**places < 1000:
        places += 1
    return write_number(rounded(value, Fraction(1, 10**places)), places)


def write_chance(value: Fraction | int) -> str:
    """What may or may not happen is never written as 0% or 100%."""
    text = f"{write_number(rounded(value * 100, Fraction(1, 10)))}%"
    return {"0%": "under 0.1%", "100%": "over 99.9%"}.get(text, text) if 0 < value < 1 else text


def capitalised(text: str) -> str:
    """With a capital first letter, unless it starts with dice."""
    return text if re.match(r"d[0-9%F]", text) else text[:1].upper() + text[1:]


def split_reference(text: str) -> tuple[str, str | None]:
    """The name and the bracketed value of `thrown (20/60)`."""
    name, bracket, value = text.strip().rpartition("(")
    if bracket and name.strip() and value.endswith(")") and ")" not in value[:-1]:
        return name.strip(), value[:-1].strip()
    return text.strip(), None


def links(text: str) -> Iterator[re.Match[str]]:
    """Each `[[target]]`, `[[target|label]]` and `![[target]]` that is not escaped or quoted as code."""
    if "[[" in text:
        yield from (found for found in _LINK_OR_NOT.finditer(text) if found["target"])


def pictures(text: str) -> Iterator[re.Match[str]]:
    if "![" in text:
        yield from (found for found in _PICTURE_OR_NOT.finditer(text) if found["file"])


def picture_file(beside: str, address: str) -> str:
    """The path from the project's root of the picture that a file names."""
    return posixpath.normpath(f"{beside}/../{address.replace('%20', ' ')}")
