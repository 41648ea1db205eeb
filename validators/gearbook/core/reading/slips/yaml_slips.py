"""Naming the cause when text is not the YAML that its writer meant. A parser only knows where it gave up."""

import re
from collections.abc import Iterable
from typing import Any

from gearbook.core.base.problems import Problem, Source
from gearbook.core.base.words import in_quotes, shown
from gearbook.core.reading.documents import Node
from gearbook.core.reading.text_files import character

ODD_SPACE = "[\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]"
_LEAD = r"^ *(?:- +)*"
_KEY = r"[^\W\d][\w -]{0,60}"
_VALUE = rf"^ *(?:(?:- +)*{_KEY}: +|(?:- +)+(?!{_KEY}:))(?![ ])"
_QUOTE_IT = "put the whole text in straight quotes: {quoted}"

# What is wrong wherever it stands. `at` is the place; `text`, the value that wants quotes.
_ANYWHERE: list[tuple[str, str, str, str]] = [
    (r"^ *(?P<at>```|~~~)", "pasted-leftover",
     "a code fence (```) was pasted along with the entry", "delete this line, and the fence at the end"),
    (r"^[ -]*(?P<at>\t)", "tab-indentation",
     "this line is indented with a tab", "use spaces instead: two for each level"),
    (rf"{_LEAD}(?:-|{_KEY}: *)?(?P<at>{ODD_SPACE})", "invisible-character",
     "this {character} is not an ordinary space", "type an ordinary space in its place"),
    (r"[\[{][^\]}\"']*\s(?P<at>#)\S.*[\]}]", "needs-quotes",
     "`#` starts a comment, which hides the rest of this line", "put the text that has it in quotes"),
    (r"^(?P<at>%(?!YAML 1\.[12]))", "pasted-leftover",
     "a line that starts with `%` is an instruction to YAML tools", "delete it; a comment starts with `#`"),
    (r"^ *(?P<at>//|/\*|<!--)", "bad-syntax", "{at} does not start a comment here", "use `#`"),
]  # fmt: skip

# What is wrong in a line of fields or list items.
_IN_BLOCKS: list[tuple[str, str, str, str]] = [
    (r"^(?P<at>[+>]|\d+[ \t|]+(?=\w+:)|@@|diff --git)(?: *[^\W\d]\w*:|(?<=[@t]) )", "pasted-leftover",
     "{at} came along from a diff, a quoted message or a numbered listing",
     "delete it, here and on the other lines"),
    (r"^(?P<at>={7}|<!DOCTYPE|<html|\|.*\|)", "pasted-leftover",
     "this line is left over from a merge, a web page or a table", "write each field as `name: value`"),
    (r"^ *(?P<at>[•●▪◦‣·*+‐-―−\uf0b7])\s", "bad-syntax",
     "a list's items start with a hyphen, not {at}", "start each item with `- `"),
    (rf"{_LEAD}{_KEY}(?P<at>：|=|;(?= ))", "bad-syntax",
     "a field's name is followed by a colon, not {at}", "write it as `name: value`"),
    (rf"{_LEAD}\w[\w-]*(?P<at>:)(?!//)[^\s:](?!.*: )", "missing-space",
     "there is no space after this colon", "add a space: `name: value`"),
    (r"^ *(?P<at>-)[^\s\d-]", "missing-space",
     "there is no space after this hyphen", "add a space: `- item`"),
    (rf"{_VALUE}(?P<text>(?P<at>\"(?:[^\"\\]|\\.)*+\"|'(?:[^']|'')*+') *+[^\s#:].*)", "needs-quotes",
     "this text goes on after its closing quote", _QUOTE_IT),
    (rf"{_VALUE}(?P<text>(?P<at>[\[{{])(?:.*[\]}}] *+[^\s#\]}},][^\]}}]*$|[^\[{{}}]*\}} *+[^\s#\]}},].*))",
     "needs-quotes", "text that starts with {at} is read as a list or as fields", _QUOTE_IT),
    (rf"{_LEAD}{_KEY}: +(?P<at>-)(?: |$)", "needs-quotes", "a lone hyphen starts an item of a list",
     "leave the field out for none; write -1 without a space, a list on the lines below, and text in quotes"),
    (rf"{_VALUE}(?P<text>(?P<at>[@`%,\]}}]|[-?:](?= |$)|[*&](?![\w-]+ *(?:#|$))"
     r"|[|>](?![-+1-9]* *(?: #|$))).*)",
     "needs-quotes", "text cannot start with {at} unless it is in quotes", _QUOTE_IT),
    (rf"{_VALUE}(?P<text>(?![\"'\[{{&!])[^#]*?(?P<at>:)(?: .*|$))", "needs-quotes",
     "a colon in plain text starts a new field", _QUOTE_IT),
    (r"^(?![-#%.\"'\[{?])(?P<at>[^\s:][^:]*)$", "bad-syntax",
     "this line has no field name and colon",
     "write it as `name: value`; if it continues the text above, indent it"),
]  # fmt: skip


def in_lines(source: Source, lines: Iterable[int], in_brackets: bool = False) -> Problem | None:
    """The first known slip on these lines."""
    slips = _ANYWHERE if in_brackets else _ANYWHERE + _IN_BLOCKS
    for line in lines:
        for pattern, rule, message, help in slips:
            if found := re.search(pattern, source.lines[line - 1][:500]):
                text = re.sub(r"\s+#\s.*", "", found.groupdict().get("text", "")).strip()  # less its comment
                # `'it's fine'` is in quotes; the formula `'a' if x else 'b'` only starts and ends with some.
                if text[:1] + text[-1:] in ("“”", "‘’") or re.fullmatch(
                    r"""(["'])(?:(?!\1).)*\1\w.*\1""", text
                ):
                    text = text[1:-1]
                words = {"at": shown(found["at"]), "character": character(found["at"][0])}
                words["quoted"] = shown(in_quotes(text), 100)
                start, end = (source.line_starts[line - 1] + column for column in found.span("at"))
                return source.problem(rule, (start, end), message.format(**words), help.format(**words))
    return None


def in_node(source: Source, node: Node) -> Problem | None:
    """The first known slip in plain text that stands where fields or a list should."""
    return in_lines(source, range(source.line_of(node.start), source.line_of(node.end) + 1))


def _unclosed(source: Source, at: int) -> Problem:
    sign = source.text[at : at + 1]
    closer = {"[": "]", "{": "}"}.get(sign, sign)
    help = f"add {shown(closer)} at its end; if it is part of the text, put other quotes round the whole"
    return source.problem("never-closed", (at, at + 1), f"this {shown(sign)} is never closed", help)


def _backslash(source: Source, at: int) -> Problem:
    message = "inside double quotes, a backslash stands for a special character"
    return source.problem("needs-quotes", (at, at + 2), message, "use single quotes: 'like \\ this'")


def in_scalar(source: Source, node: Node, text: str, is_key: bool) -> Problem | None:
    """A slip that YAML lets through, with a meaning that nobody intends."""
    raw = source.text[node.start : node.end]
    if node.style in ('"', "'"):
        if "\n" in raw:
            line = source.lines[source.line_of(node.start) - 1]
            indent = len(line) - len(line.lstrip(" -"))
            if re.search(rf"\n {{0,{indent}}}(- |{_KEY}:\s)", raw):
                return _unclosed(source, node.start)
        odd = re.search("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]", text)
        if node.style == '"' and (odd or re.search(r"\b[A-Z]:\\[nt]", raw)):
            return _backslash(source, node.start + max(raw.find("\\"), 0))
    elif not node.style:
        if found := re.search(rf"^{ODD_SPACE}|^-{ODD_SPACE}|{ODD_SPACE}$", raw):
            at = node.start + found.end() - 1
            message = f"this {character(source.text[at])} is not an ordinary space"
            return source.problem(
                "invisible-character", (at, at + 1), message, "type an ordinary space in its place"
            )
        if is_key and re.match(r"[+•●▪–—-] ?[^\W\d]|\d+\s+[a-z_]+$", raw):
            return in_node(source, node)
        if found := re.search(r"\n +(- |-[^\W\d]|[a-z_]+:(?!//)\S)", raw):
            message = "this line is indented too far, so it would become part of the text above"
            help = "line it up with its neighbours; for text of several lines, put `|` after the colon"
            at = node.start + found.start(1)
            first = in_lines(source, [source.line_of(node.start)])
            return first or source.problem("bad-indentation", (at, at + 1), message, help)
    return None


def diagnose(source: Source, error: Any, last: Node | None) -> Problem:
    """The cause of a parser's error. `last` is the last text that it read well."""
    at = min(getattr(getattr(error, "problem_mark", None), "index", 0), len(source.text.rstrip()))
    opened = getattr(getattr(error, "context_mark", None), "index", at)
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    line = source.line_of(at)
    first = 1 if not last else source.line_of(last.end if last.style else last.start)
    if "escape" in said or "hexdecimal" in said:
        return _backslash(source, max(source.text.rfind("\\", 0, at + 1), 0))
    if "quoted scalar" in said:
        return _unclosed(source, opened)
    in_brackets = "flow" in said
    first = min(first, source.line_of(opened) if in_brackets else line)
    if slip := in_lines(source, range(max(first, line - 200), line + 1), in_brackets):
        return slip
    if in_brackets:
        if sum(map(source.text.count, "[{")) > sum(map(source.text.count, "]}")):
            return _unclosed(source, max(source.text.rfind(sign, 0, opened + 1) for sign in "[{"))
        message = "a comma is missing or doubled here, or this is text that needs quotes"
        help = (
            "put one comma between items, quotes round text with `,` `:` or brackets, and close `[` with `]`"
        )
        return source.problem("bad-syntax", (at, at + 1), message, help)
    text = source.lines[line - 1]
    start = source.line_starts[line - 1] + len(text) - len(text.lstrip())
    if "tab" in said or source.text[at : at + 1] == "\t":
        return source.problem("tab-indentation", (at, at + 1), "there is a tab here", "use spaces instead")
    if "mapping values" in said and not re.match(r"[\w-]+ *$", source.text[start:at]):
        help = (
            "put the whole text in quotes, or put `|` after its field's colon and the text on the lines below"
        )
        return source.problem("needs-quotes", (at, at + 1), "a colon in plain text starts a new field", help)
    if "simple key" in said:
        help = "write it as `name: value`; if it continues the text above, indent it further"
        return source.problem(
            "bad-syntax", (opened, opened + 1), "this line has no field name and colon", help
        )
    if at == start or "mapping values" in said:
        message = "this line's indentation does not match the lines around it"
        help = (
            "line up fields that belong together, and indent a list or a text under its field by two spaces"
        )
        return source.problem("bad-indentation", (start, start + 1), message, help)
    message = f"{shown(source.text[at : at + 1] or 'the end of the file')} cannot stand here"
    return source.problem("bad-syntax", (at, at + 1), message, "if it is part of a text, put that in quotes")
