"""From a formula's text to Python's syntax tree, or to the slip that keeps it from being one.

`ast` sees a mask of the text: the same length, in ASCII, with a plain word for each name. So a field may be
called `class`, and a node's columns are offsets into the formula.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from gearbook.core.base.numbers import MAX_DIGITS, exact
from gearbook.core.base.problems import Mistake, Span
from gearbook.core.base.words import shown

MAX_LENGTH = 1000
MAX_BRACKETS = 20
MAX_DEPTH = 60
JOINERS = {"and", "or", "in", "if", "else", "for"}
OPERATORS = {"+", "-", "*", "/", "//", "%", "**", "==", "!=", "<", "<=", ">", ">=", ",", "=", "."}
CLOSERS = {"(": ")", "[": "]"}
LETTER = r"[^\s\0-/:-@\[-^`{-\x7f×÷−–—≤≥≠“”‘’]"
TOKEN = re.compile(
    rf"""(?P<text>'[^']*'|"[^"]*")|(?P<number>\.?[0-9](?:{LETTER}|\.)*)|(?P<word>{LETTER}+)"""
    r"|\*\*|//|[=!]==|[=!<>]=|<>|=[<>]|&&|\|\||\S"
)
CONDITIONAL = "write a choice as `A if CONDITION else B`"
HABITS = {
    sign: help
    for signs, help in {
        "^": "write `**` for a power",
        "<> ≠ !==": "write `!=` for “is not”",
        "=== is": "write `==` to compare",
        "=> ≥": "write `>=`",
        "=< ≤": "write `<=`",
        "&& AND": "write `and`, in lower case, between the two conditions",
        "|| | OR": "write `or`, in lower case, between the two conditions",
        "! NOT": "write `not`, in lower case",
        "&": "write `+` to join texts, or `and` to join conditions",
        "×": "write `*` to multiply",
        "÷": "write `/` to divide",
        "− – —": "write a plain hyphen, `-`",
        ";": "write a comma",
        "? : IF ELSE then THEN": CONDITIONAL,
        "“ ” ‘ ’ `": "put text in straight quotes, 'like this'",
        "{ }": "braces belong in sentences; in a formula, write the name alone",
        "$": "write money as `amount('$5')`, and a field by its name alone",
    }.items()
    for sign in signs.split()
}
"""What people bring along from spreadsheets, rulebooks and other languages."""
NOT_NAMES = {*JOINERS, "not", *HABITS}
SIGNS = {*OPERATORS, *JOINERS, "not"}
WITH_PARTS = (ast.expr, ast.keyword, ast.comprehension)


@dataclass(frozen=True)
class Blank:
    """A formula in the braces of a sentence. `style` is what follows its colon."""

    formula: ast.expr
    style: str
    style_span: Span


def span_of(node: ast.expr | ast.keyword) -> Span:
    return node.col_offset, node.end_col_offset or node.col_offset


def quoted_text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _check_number(token: re.Match[str], after_value: bool) -> None:
    text, span = token[0], token.span()
    if after_value and text.startswith("."):
        raise Mistake(
            "bad-formula", "an item of a list is not found with a dot", "write `[0]` for the first", span=span
        )
    if re.fullmatch("000|0[0-9][0-9]", text) and token.string[: token.start()].endswith(","):
        raise Mistake(
            "bad-formula",
            "a comma does not group the digits of a number",
            "write it without: 1000",
            span=span,
        )
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text):
        help = f"write dice as `dice('{text}')`" if re.match(r"\d+[dD]([\d%Fx]|$)", text) else ""
        help = help or "write digits and at most one point, `*` to multiply, and money as `amount('5 gp')`"
        raise Mistake("bad-formula", f"{shown(text)} is not a number", help, span=span)
    if len(text) > MAX_DIGITS:
        raise Mistake("over-limit", f"this is past the limit of {MAX_DIGITS} digits", "shorten it", span=span)


def _missing_sign(before: re.Match[str], token: re.Match[str]) -> Mistake:
    help = "put a sign such as `+` or `*` between them; in a name, write `_` for a space"
    if token[0] == "x":
        help = HABITS["×"]
    elif before["number"] and token["word"]:
        help = f"write a measure as `amount('{before[0]} {token[0]}')`, or put `*` between them"
    elif before["text"] and before.end() == token.start():
        help = 'put text that has an apostrophe in double quotes, "like this"'
    return Mistake(
        "bad-formula",
        f"{shown(token[0])} cannot come straight after {shown(before[0])}",
        help,
        span=token.span(),
    )


def _tokens(text: str, start: int, end: int) -> Iterator[tuple[re.Match[str], str]]:
    """Each token with its mask. Values and signs must take turns, which is where most slips show."""
    opened: list[tuple[re.Match[str], bool]] = []
    seen: list[re.Match[str]] = []
    after_value = False
    for token in TOKEN.finditer(text, start, end):
        word, span, last = token[0], token.span(), seen[-1][0] if seen else ""
        is_name = token["word"] and (last == "." or word not in NOT_NAMES)
        mask = word
        if is_name or token["text"] or token["number"]:
            if token["number"]:
                _check_number(token, after_value)
            if after_value:
                raise _missing_sign(seen[-1], token)
            mask, after_value = "x" * len(word), True
        elif word in HABITS or (word == "if" and not after_value):
            raise Mistake(
                "bad-formula",
                f"a formula cannot have {shown(word)} here",
                HABITS.get(word, CONDITIONAL),
                span=span,
            )
        elif word in ("'", '"'):
            raise Mistake(
                "bad-formula",
                f"this {shown(word)} is never closed",
                f"add {shown(word)} after the text",
                span=span,
            )
        elif word in CLOSERS:
            if after_value and seen[-1]["number"]:
                raise Mistake(
                    "bad-formula", "a bracket cannot come straight after a number", HABITS["×"], span=span
                )
            opened.append((token, after_value and word == "("))
            after_value = False
            if len(opened) > MAX_BRACKETS:
                message = f"these brackets are nested past the limit of {MAX_BRACKETS}"
                raise Mistake("over-limit", message, "name some parts under `let`", span=span)
        elif word in CLOSERS.values():
            if not opened or CLOSERS[opened.pop()[0][0]] != word:
                raise Mistake(
                    "bad-formula",
                    f"this {shown(word)} closes nothing",
                    "match it with one that opens",
                    span=span,
                )
            if not after_value and last not in ("(", "[", ","):
                break
            after_value = True
        elif word == "=" and not (opened and opened[-1][1] and len(seen) > 1 and seen[-2][0] in "(,"):
            if not seen:
                raise Mistake("bad-formula", "a formula does not start with `=`", "delete it", span=span)
            raise Mistake("bad-formula", "one `=` does not compare", "write `==`", span=span)
        elif word == "," and not opened:
            help = "write a number as 1000 or 2.5, and put a list in square brackets"
            raise Mistake("bad-formula", "a comma cannot stand outside brackets", help, span=span)
        elif word not in SIGNS:
            raise Mistake(
                "bad-formula",
                f"a formula cannot have {shown(word)}",
                "if it is text, put it in quotes",
                span=span,
            )
        elif not after_value and word not in ("-", "+", "not") and (last, word) != ("not", "in"):
            raise Mistake(
                "bad-formula",
                f"a value is missing before {shown(word)}",
                "add one, or delete this",
                span=span,
            )
        else:
            after_value = False
        seen.append(token)
        yield token, mask
    if not seen:
        raise Mistake(
            "bad-formula", "this formula is empty", "write one, such as `weight * 2`", span=(start, end)
        )
    if not after_value:
        help = "write 50% as `0.5`" if seen[-1][0] == "%" else "add one, or delete this"
        raise Mistake(
            "bad-formula", f"a value is missing after {shown(seen[-1][0])}", help, span=seen[-1].span()
        )
    for bracket, _ in opened:
        raise Mistake(
            "bad-formula",
            f"this {shown(bracket[0])} is never closed",
            f"add `{CLOSERS[bracket[0]]}`",
            span=bracket.span(),
        )


def _leaf(token: re.Match[str]) -> ast.expr:
    """A name, a text or a number."""
    word, (start, end) = token[0], token.span()
    if token["word"]:
        return ast.Name(word, ast.Load(), col_offset=start, end_col_offset=end)
    value: Any = word[1:-1] if token["text"] else exact(int(word) if word.isdecimal() else Fraction(word))
    return ast.Constant(value, col_offset=start, end_col_offset=end)


def _unmasked(tree: ast.expr, tokens: list[re.Match[str]], shift: int) -> ast.expr:
    """The tree with the formula's own names, values and columns in place of the mask's."""
    starting = {token.start(): token for token in tokens}
    ending = {token.end(): token for token in tokens}

    def unmask(node: Any, depth: int) -> Any:
        if depth >= MAX_DEPTH:
            raise RecursionError
        if not isinstance(node, ast.comprehension):
            start = node.col_offset = node.col_offset - shift
            end = node.end_col_offset = node.end_col_offset - shift
        if isinstance(node, ast.Name):
            return _leaf(starting[start])
        if isinstance(node, ast.Attribute):
            node.attr = ending[end][0]
        elif isinstance(node, ast.keyword) and node.arg:
            node.arg = starting[start][0]
        for name in node._fields:
            if isinstance(part := getattr(node, name), WITH_PARTS):
                setattr(node, name, unmask(part, depth + 1))
            elif isinstance(part, list) and name != "ops":
                part[:] = [unmask(each, depth + 1) for each in part]
        return node

    return unmask(tree, 0)  # type: ignore[no-any-return]


def _parse(text: str, start: int, end: int, opening: str = "(") -> ast.expr:
    if end - start > MAX_LENGTH:
        message = f"this is past the limit of {MAX_LENGTH:,} characters"
        raise Mistake("over-limit", message, "name some parts under `let`", span=(start + MAX_LENGTH, end))
    tokens, masked = [], [" "] * (end - start)
    for token, mask in _tokens(text, start, end):
        tokens.append(token)
        masked[token.start() - start : token.end() - start] = mask
    if len(tokens) == 1 and opening == "(":  # as most in a sentence are
        return _leaf(tokens[0])
    shift = len(opening) - start
    try:
        tree = ast.parse(f"{opening}{''.join(masked)})", mode="eval").body
        return _unmasked(tree, tokens, shift)
    except (RecursionError, MemoryError):
        message = f"this is past the limit of {MAX_DEPTH} operations, one on top of another"
        raise Mistake("over-limit", message, "name some parts under `let`", span=(start, end)) from None
    except SyntaxError as error:
        words = [token[0] for token in tokens]
        if words.count("if") > words.count("else") and "for" not in words and opening == "(":
            raise Mistake(
                "bad-formula", "this `if` has no `else`", CONDITIONAL, span=tokens[words.index("if")].span()
            ) from None
        token = next((t for t in tokens if t.end() >= (error.offset or 0) - shift), tokens[-1])
        help = f"{CONDITIONAL}, a list as `[A for item in LIST]`, and named values last in a call"
        help = help if opening == "(" else "write it as `item in LIST`, or `item in LIST if CONDITION`"
        raise Mistake(
            "bad-formula", f"this formula cannot be read at {shown(token[0])}", help, span=token.span()
        ) from None


@lru_cache(maxsize=4096)
def formula(text: str) -> ast.expr:
    return _parse(text, 0, len(text))


@lru_cache(maxsize=1024)
def loops(text: str) -> list[ast.comprehension]:
    """`line in damage`, with any `if` and further `for` that a list could have."""
    tree = _parse(text, 0, len(text), "(0 for ")
    assert isinstance(tree, ast.GeneratorExp)
    return tree.generators


@lru_cache(maxsize=4096)
def blank(text: str, start: int, end: int) -> Blank:
    style = re.search(r""":\s*([^\s:'")\]]*)\s*$""", text[start:end])
    colon = start + style.start() if style else end
    return Blank(_parse(text, start, colon), style[1] if style else "", (colon + 1, end))


@lru_cache(maxsize=4096)
def sentence(text: str) -> list[str | Blank]:
    """Its words, and the formulas among them. `{{` and `}}` stand for the braces themselves."""
    parts: list[str | Blank] = []
    for part in re.finditer(r"""\{\{|\}\}|\{((?:'[^']*'|"[^"]*"|[^{}])*+)\}|[{}]|[^{}]+""", text.rstrip()):
        if part[1] is not None:
            parts.append(blank(text, *part.span(1)))
        elif part[0] in "{}":
            message = "this `{` is never closed" if part[0] == "{" else "this `}` closes nothing"
            raise Mistake(
                "bad-formula",
                message,
                f"match it, or write `{part[0] * 2}` for the brace itself",
                span=part.span(),
            )
        else:
            parts.append(part[0][0] if part[0] in ("{{", "}}") else part[0].replace("\n", " "))
    return parts
