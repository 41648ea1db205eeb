"""What one typed value means. The schema decides; where it gives no type, YAML 1.2 does."""

import math
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from typing import Any

from gearbook.core.base.amounts import is_unit
from gearbook.core.base.dice import DICE_PATTERN
from gearbook.core.base.numbers import format_number, parse_number, plain_digits
from gearbook.core.base.problems import Mistake, former_name
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import fold, in_quotes, is_name, same_word, shown, slug, typed
from gearbook.core.reading.slips import leftovers
from gearbook.core.schema.shapes import Shape, type_of

WORDS = {"~": None} | {
    spell(word): value
    for word, value in (("null", None), ("true", True), ("false", False))
    for spell in (str.lower, str.title, str.upper)
}
YES_OR_NO = {
    "yes": True,
    "y": True,
    "on": True,
    "true": True,
    "no": False,
    "n": False,
    "off": False,
    "false": False,
}
NUMBER = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?|0o[0-7]+|0x[0-9a-fA-F]+")
NOT_FINITE = re.compile(r"[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)")
RETYPED_ELSEWHERE = re.compile(r"[-+]?(0b[01_]+|0[xo][0-9a-fA-F_]+|[0-9][0-9_]*_[0-9_]*(\.[0-9_]*)?)|=|<<")
"""Text in YAML 1.2, but not to the common readers of it."""
LIGATURE = re.compile("[\ufb00-\ufb06]")
MAY_BE_MARKUP = re.compile(r"[<&]|\]\(").search
BETWEEN_WORDS = re.compile(r"(?<=[^\W\d])\xa0(?=[^\W\d])")


def as_yaml(value: Any) -> str:
    """A scalar as YAML that every reader takes the same way, in a list or out of one."""
    if not isinstance(value, str):
        return typed(value)
    plain = re.fullmatch(r"[\w$][\w ()/.+'-]*(?<! )", value) and value.lower() not in YES_OR_NO
    return value if plain and not _retyped(value) else in_quotes(value)


def _retyped(text: str) -> bool:
    if text[:1].isalpha():
        return text in WORDS
    return text == "~" or any(pattern.fullmatch(text) for pattern in (NUMBER, NOT_FINITE, RETYPED_ELSEWHERE))


def _exact(text: str) -> int | float | None:
    """The number that YAML 1.2 reads, unless JSON and the browser would lose some of it."""
    with suppress(ValueError, ArithmeticError):
        value = (
            int(text, 0)
            if text[:2] in ("0x", "0o")
            else int(text)
            if text.lstrip("+-").isdigit()
            else float(text)
        )
        if abs(value) <= 2**53 and (isinstance(value, int) or Decimal(repr(value)) == Decimal(text)):
            return value
    return None


def _respelt(text: str, value: Any, fix: str | None = None) -> tuple[Any, Mistake]:
    fix = fix or as_yaml(value)
    message = f"{shown(text)} is read as {shown(value)}"
    return value, Mistake("other-spelling", message, f"write {shown(fix)}", fix=fix)


def _number(text: str, raw: str, plain: bool, whole: bool) -> tuple[Any, Mistake | None]:
    """A number as people write them: `"6"`, `010`, `−1`, `2,5`, `1/4`."""
    digits = plain_digits(text).strip("“”‘’")
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}" + (r"([.,][0-9]{3})+" if whole else "(,[0-9]{3})+"), digits):
        message = f"{shown(text)} may have a thousands separator or a decimal one"
        decimal = (
            ""
            if whole or digits.count(",") > 1
            else f", or {shown(digits.replace(',', '.'))} if that is what you mean"
        )
        return text, Mistake("unclear-number", message, f"write {shown(re.sub('[.,]', '', digits))}{decimal}")
    digits = re.sub(r"^([-+]?)0+(?=[0-9])", r"\1", re.sub(r"(?<=[0-9])_(?=[0-9])", "", digits))
    digits = re.sub(r"^([-+]?[0-9]+),(?=[0-9]+$)", r"\1.", digits)
    if found := re.fullmatch(r"([-+]?)((?:\d{1,15} )?(\d{1,15})/(\d{1,15}))", digits, re.ASCII):
        above, below = int(found[3]), int(found[4])
        # Rulebooks write `20/60` and `4/2` for two numbers, so only what looks like a fraction is one.
        digits = "" if whole or not 0 < above < below or math.gcd(above, below) > 1 else digits
        digits = digits and found[1] + format_number(parse_number(found[2]))
        if not NUMBER.fullmatch(digits):
            help = "write one whole number" if whole else "write one number, with a decimal point if need be"
            return text, Mistake("unclear-number", f"{shown(text)} is not one exact number", help)
    if not NUMBER.fullmatch(digits) and not NOT_FINITE.fullmatch(digits):
        return text, None
    if (value := _exact(digits)) is None:
        message = f"{shown(text)} is not a number that can be kept exactly"
        help = "write an ordinary number of up to 15 digits; leave the field out if it is unknown"
        return text, Mistake("unclear-number", message, help)
    if whole and value != int(value):
        return value if plain and digits == text else text, None
    value = int(value) if whole else value
    if digits[:2] in ("0x", "0o"):
        return _respelt(raw, value)
    return (value, None) if plain and digits == text else _respelt(raw, value, digits)


def _with_unit(text: str, shape: Shape) -> tuple[Any, Mistake | None] | None:
    """`3 lbs` where the field is in `lb`, and `5%` where it is a share of 1."""
    unit = shape.get("x-unit") or ("%" if shape.get("x-percent") else "")
    found = unit and re.fullmatch(r"(\D*?) ?([-+]?\.?\d[\d.,/ ]*?) ?(\D*)", plain_digits(text))
    if not found or not is_unit(found[1] + found[3], unit):
        return None
    value, mistake = _number(found[2], found[2], True, "number" not in shape.types)
    if isinstance(value, str):
        return (text, mistake) if mistake else None
    if shape.get("x-percent") and unit == "%":
        return _respelt(text, float(Decimal(str(value)) / 100))
    return _respelt(text, value, mistake.fix if mistake else found[2])


def _reference(text: str, shape: Shape) -> str:
    """A reference with its name spelled as files are: `Thrown (20/60)` is `thrown (20/60)`."""
    name, value = split_reference(text) if shape.get("x-ref") else (text, None)
    parts = [part if is_name(part) else slug(part) for part in name.removesuffix(".yaml").split("/")]
    return "/".join(parts) + ("" if value is None else f" ({value})") if all(parts) else text


def _text(text: str, plain: bool, shape: Shape) -> tuple[str, Mistake | None]:
    if (shape.get("x-ref") or shape.get("x-name")) and (reference := _reference(text, shape)) != text:
        return _respelt(text, reference)
    if plain and _retyped(text):
        message = f"{shown(text)} is text here, but other tools would read it as something else"
        return text, Mistake("unquoted-text", message, "put it in quotes", fix=in_quotes(text))
    value, mistake = (text, None) if text.isascii() else _beyond_ascii(text, plain, shape)
    if not mistake and MAY_BE_MARKUP(text):
        mistake = leftovers.markup(text, shape.is_markdown)
    return value, mistake


def _beyond_ascii(text: str, plain: bool, shape: Shape) -> tuple[str, Mistake | None]:
    if (
        shape.get("format") == "dice"
        and re.fullmatch(DICE_PATTERN, dice := plain_digits(text))
        and dice != text
    ):
        return _respelt(text, dice)
    if garbled := leftovers.garbling(text):
        return text, garbled
    if plain and BETWEEN_WORDS.search(text):
        spaced = BETWEEN_WORDS.sub(" ", text)
        message = "there is a no-break space (U+00A0) between two words; it is read as an ordinary one"
        help = "type an ordinary space; to keep it, put the text in quotes"
        return spaced, Mistake("other-spelling", message, help, fix=as_yaml(spaced))
    if found := LIGATURE.search(text):
        mended = LIGATURE.sub(lambda joined: unicodedata.normalize("NFKC", joined[0]), text)
        message = f"{shown(found[0])} is a single joined letter from a PDF, which a search will not find"
        return text, Mistake(
            "garbled-text", message, "type the letters apart", fix=as_yaml(mended) if plain else None
        )
    if plain and re.fullmatch("“[^“”]*”|‘[^‘’]*’", text):
        message = "curly quotes do not count as quotes, so they would be part of the text"
        return text, Mistake(
            "garbled-text", message, "use straight quotes; to keep these, put straight ones round them"
        )
    return text, None


@lru_cache(maxsize=4096)
def meaning(text: str, raw: str, plain: bool, shape: Shape) -> tuple[Any, Mistake | None]:
    """The value of `text`, typed as `raw`. What cannot fit is returned as it is."""
    types = shape.types
    numeric = not types or "integer" in types
    if plain and text in WORDS and (not types or type_of(WORDS[text]) in types):
        return WORDS[text], None
    if plain and numeric and (NUMBER.fullmatch(text) or NOT_FINITE.fullmatch(text)):
        whole = bool(types) and "number" not in types
        value, mistake = _number(text, raw, plain, whole)
        if type_of(value) in types or "string" not in types:
            return value, mistake
    if present := shape.former_choices.get(text):
        return present, former_name(text, present, fix=as_yaml(present))
    if shape.choices and text not in shape.choices:
        choices = {typed(choice): choice for choice in shape.choices}
        labelled = {label: choices[key] for key, label in shape.get("x-labels", {}).items() if key in choices}
        choices = choices if same_word(text, choices) else labelled
        if word := same_word(text, choices):
            return _respelt(raw, choices[word])
    if not types or "string" in types:
        return _text(text, plain, shape)
    if "boolean" in types and fold(text) in YES_OR_NO:
        return _respelt(raw, YES_OR_NO[fold(text)])
    if not numeric:
        return text, None
    return _with_unit(text, shape) or _number(text, raw, plain, "number" not in types)
