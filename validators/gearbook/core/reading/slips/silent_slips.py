"""Legal YAML that would drop, split or swallow what was meant. Each function reports what it finds."""

import re
from itertools import pairwise

from gearbook.core.base.problems import Trail
from gearbook.core.base.words import in_quotes, same_word, shown
from gearbook.core.reading.documents import Node
from gearbook.core.reading.file_problems import FileProblems
from gearbook.core.schema.parts import parts_of
from gearbook.core.schema.shapes import Shape

CUT_SHORT = re.compile(r"(?:[ \t]+|[ \t]*\n +(?!#\w+:))(#+[^\s#][^\n]*)")
BESIDE_BAR = re.compile(r"\S+ +(#[^\s#][^\n]*)")
UNDER_TEXT = re.compile(r" *(#(?!\w+:)\w[^\n]*)")
NO_COLON = re.compile(r"\s*[,}]")


def cut_short(report: FileProblems, node: Node, trail: Trail) -> bool:
    """`Trap #9`"""
    text = report.source.text
    if cut := CUT_SHORT.match(text, node.end):
        whole = shown(in_quotes(text[node.start : cut.end()].strip()), 100)
        message = f"`#` starts a comment, so {shown(cut[1].strip())} would be dropped"
        help = f"put the text in quotes: {whole}; if it is a comment, put a space after the `#`"
        report.add(trail, "lost-text", cut.span(1), message, help)
    return bool(cut)


def comma_in_list(report: FileProblems, items: list[Node], trail: Trail) -> bool:
    """`[1,000]` and `[rope (50, hemp)]`"""
    gaps = [report.source.text[one.end : other.start] for one, other in pairwise(items)]
    spaced = any(gap != "," for gap in gaps)
    padded = any(isinstance(item.content, str) and re.match(r"0\d", item.content) for item in items[1:])
    for (one, other), gap in zip(pairwise(items), gaps, strict=True):
        before, after, span = one.content, other.content, (one.start, other.end)
        if one.style or other.style or not isinstance(before, str) or not isinstance(after, str):
            continue
        if before.count("(") > before.count(")") or before.count("“") > before.count("”"):
            rule, help = "lost-text", "put that item in straight quotes"
        elif gap == "," and before[-1:].isdigit() and after[:1].isdigit():
            help = "write a number without commas (1000, 2.5), text in quotes, and a space between two items"
            if spaced or padded:
                rule = "lost-text"
            elif len(items) == 2 or (re.match(r"\d{3}\b", after) and not re.search(r"\d{3}$", before)):
                rule = "doubtful-text"
            else:
                continue
        else:
            continue
        report.add(trail, rule, span, f"the comma splits {shown(before + gap + after)} into two items", help)
        return rule == "lost-text"
    return False


def comma_in_braces(report: FileProblems, fields: dict[str, Node], trail: Trail) -> bool:
    """`{scope: swords, axes}` and `{reach:1}`: to YAML, a field's name with nothing after it."""
    previous = None
    for key, node in fields.items():
        if node.content != "" or not node.key or not NO_COLON.match(report.source.text, node.key.end):
            previous = node
            continue
        if re.match(r"\w+:\S", key):
            rule, message, help = "missing-space", "there is no space after this colon", "add one"
        elif previous and key.isdigit() and re.fullmatch(r"[-+]?\d+", str(previous.content)):
            rule, message = "lost-text", "inside braces a comma ends the value, so it splits this number"
            help = f"write {shown(f'{previous.content}.{key}')} or {shown(f'{previous.content}{key}')}"
        elif previous and isinstance(previous.content, str):
            whole = in_quotes(report.source.text[previous.start : node.key.end])
            rule, help = "lost-text", f"put the text in quotes: {shown(whole, 100)}"
            message = f"inside braces a comma ends the value, so {shown(key)} is cut off from it"
        else:
            rule, message = "empty-value", f"{shown(key)} has no colon and no value"
            help = "write `name: value` inside braces; if this is text, put it in quotes"
        report.add(trail, rule, node.key.span, message, help)
        return True
    return False


def extra_hyphen(report: FileProblems, items: list[Node], shape: Shape, trail: Trail) -> bool:
    """A `-` in front of each field of what should be one item."""
    for one, other in pairwise(items):
        if isinstance(one.content, dict) and isinstance(other.content, dict) and not other.style:
            first, second, required = one.content.keys(), other.content.keys(), set(shape.item().required)
            if not first & second and required & first and required & second:
                message = "the hyphen starts a new item, but this line belongs to the item above"
                report.add(trail, "bad-indentation", other.span, message, "replace it with a space")
                return True
    return False


def beside_text(report: FileProblems, text: Node, trail: Trail) -> bool:
    """`#1 in the West` on the line of a `|`, or just under its text but not indented."""
    lost = BESIDE_BAR.match(report.source.text, text.start) or UNDER_TEXT.match(report.source.text, text.end)
    if lost:
        message = f"`#` starts a comment, so {shown(lost[1].strip())} would be dropped"
        help = "indent it with the rest of the text; if it is a comment, put a space after the `#`"
        report.add(trail, "lost-text", lost.span(1), message, help)
    return bool(lost)


def swallowed_field(report: FileProblems, text: Node, absent: list[str]) -> None:
    """A field that is indented along with the `|` text above it."""
    for line in re.finditer(r"\n +(\w+):(?= |$)( \S+$)?", report.source.text[text.start : text.end], re.M):
        if line[1] in absent or (line[2] and same_word(line[1], absent)):
            message = f"{shown(line[1])} is indented with the text above, so it is read as part of that"
            span = text.start + line.start(1), text.start + line.end(1)
            report.add((), "doubtful-text", span, message, "if it is a field, line it up with the others")
            return


def switched_off(report: FileProblems, fields: dict[str, Node], shape: Shape) -> None:
    """`#price: 5 gp`: a line of a template that was filled in, but kept its `#`."""
    # An editor that comments a line out adds a space, which leaves an odd number of them.
    for line in re.finditer(r"^#((?:  )*)(?:- )?(\w+):[ \t]*[^\s#]", report.source.text, re.M):
        inner = (part.get("properties", ()) for part in parts_of({"allOf": shape.parts}))
        if (
            any(line[2] in each for each in inner)
            if line[1]
            else line[2] in shape.fields.keys() - fields.keys()
        ):
            message = f"{shown(line[2])} is not read, because its line starts with `#`"
            help = "delete the `#`; if this is a note, put one space after it"
            report.add((), "doubtful-text", (line.start(), line.end(2)), message, help)
