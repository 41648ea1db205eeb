"""From nodes to values, led by the schema, with a problem wherever YAML would drop or split what was meant."""

import re
from itertools import pairwise
from typing import Any

from gearbook.core import scalars, slips
from gearbook.core.documents import Node
from gearbook.core.faults import syntax
from gearbook.core.faults import values as faults
from gearbook.core.problems import Problem, Rule, Source, Span, Trail
from gearbook.core.shapes import Shape
from gearbook.core.words import in_quotes, nearest, same_word, shown, suggestion

CUT_SHORT = re.compile(r"[ \t]+(#[^\s#][^\n]*)")
NO_COLON = re.compile(r"\s*[,}]")


def label(trail: Trail) -> str:
    """What a message calls the value at the end of a trail."""
    keys = [step for step in trail if isinstance(step, str)]
    return "this entry" if not keys else "this item of " * isinstance(trail[-1], int) + shown(keys[-1])


class Reading:
    """One file's values. `bad` has the trail of each that is in error, and of each that a slip was aimed at."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.problems: list[Problem] = []
        self.bad: set[Trail] = set()

    def report(
        self, trail: Trail, rule: Rule, span: Span, message: str, help: str, fix: str | None = None
    ) -> None:
        self.problems.append(self.source.problem(rule, span, message, help, fix))
        if rule.severity == "error":
            self.bad.add(trail)

    def value(self, node: Node, shape: Shape, trail: Trail = ()) -> Any:
        if isinstance(node.content, str):
            return self.scalar(node, node.content, shape, trail)
        if shape.types and ("array" if isinstance(node.content, list) else "object") not in shape.types:
            return self.misfit(node, shape, trail)
        if isinstance(node.content, dict):
            node.content = self.keys(node, node.content, shape, trail)
            return {
                key: self.value(inner, shape.field(key), (*trail, key)) for key, inner in node.content.items()
            }
        if node.style and self.is_split(node.content, trail):
            return []
        return [
            self.value(item, shape.item(index), (*trail, index)) for index, item in enumerate(node.content)
        ]

    def misfit(self, node: Node, shape: Shape, trail: Trail) -> Any:
        """A list or fields where the schema wants something else. What is inside them is not looked at."""
        raw = self.source.text[node.start : node.end].strip()
        first = self.source.text[node.start : node.start + 1]
        in_list = bool(trail) and isinstance(trail[-1], int)
        if "string" in shape.types and "\n" not in raw and (node.style or in_list) and first != "-":
            cause = f"starts with {shown(first)}" if first in "[{" else "has a colon in it"
            message = f"{label(trail)} must be text, but it {cause}, so it is read as a list or as fields"
            self.report(
                trail,
                syntax.needs_quotes,
                node.span,
                message,
                f"put it in quotes: {shown(in_quotes(raw), 100)}",
            )
        return [] if isinstance(node.content, list) else {}

    def scalar(self, node: Node, text: str, shape: Shape, trail: Trail) -> Any:
        plain, types, raw = not node.style, shape.types, self.source.text[node.start : node.end]
        if text and types and "string" not in types and types & {"array", "object"}:
            if plain and (slip := slips.in_node(self.source, node)):
                self.problems.append(slip)
                self.bad.add(trail)
                return text
            if (
                types == {"array"}
                and not re.search(r"[,;\n]", raw)
                and not shape.item().types & {"array", "object"}
            ):
                item, note = scalars.meaning(text, raw, plain, shape.item(0))
                if text not in scalars.WORDS and (not note or note.rule.severity == "warning"):
                    fix = f"[{scalars.as_yaml(item)}]"
                    message = f"{label(trail)} is a list, so this is read as {shown(fix)}"
                    self.report(
                        trail, faults.other_spelling, node.span, message, "put it in square brackets", fix
                    )
                    self.is_cut_short(node, raw, trail)
                    return [item]
        value, note = scalars.meaning(text, raw, plain, shape)
        free_text = isinstance(value, str) and not (
            shape.choices or shape.get("x-ref") or shape.get("format")
        )
        if plain and (free_text or not text) and self.is_cut_short(node, raw, trail):
            return value
        if not text and node.style not in ("'", '"'):
            if not plain or (types and "null" not in types):
                help = "give it a value, or leave it out altogether if it is unknown"
                self.report(
                    trail, faults.empty_value, (node.key or node).span, f"{label(trail)} is empty", help
                )
            return None
        if note:
            self.report(trail, note.rule, node.span, note.message, note.help, note.fix)
        return value

    def is_cut_short(self, node: Node, raw: str, trail: Trail) -> bool:
        if found := CUT_SHORT.match(self.source.text, node.end):
            whole = shown(in_quotes((raw + found[0]).strip()), 100)
            message = f"`#` starts a comment, so {shown(found[1].strip())} would be dropped"
            help = f"put the text in quotes: {whole}; if it is a comment, put a space after the `#`"
            self.report(trail, faults.lost_text, found.span(1), message, help)
        return bool(found)

    def is_split(self, items: list[Node], trail: Trail) -> bool:
        """Whether a comma inside `[ ]` cuts a number or a bracket in two."""
        gaps = [self.source.text[one.end : other.start] for one, other in pairwise(items)]
        spaced = any(gap != "," for gap in gaps)
        for (one, other), gap in zip(pairwise(items), gaps, strict=True):
            before, after = one.content, other.content
            if one.style or other.style or not isinstance(before, str) or not isinstance(after, str):
                continue
            span, whole = (one.start, other.end), before + gap + after
            message = f"the comma splits {shown(whole)} into two items"
            if before.count("(") > before.count(")"):
                self.report(trail, faults.lost_text, span, message, "put that item in quotes")
                return True
            if gap == "," and before[-1:].isdigit() and after[:1].isdigit():
                help = (
                    "write a number without commas (1000, 2.5), text in quotes, and a space between two items"
                )
                if spaced or re.match(r"0\d", after):
                    self.report(trail, faults.lost_text, span, message, help)
                    return True
                if len(items) == 2 or (re.match(r"\d{3}\b", after) and not re.search(r"\d{3}$", before)):
                    self.report(trail, faults.doubtful_text, span, message, help)
        return False

    def keys(self, node: Node, content: dict[str, Node], shape: Shape, trail: Trail) -> dict[str, Node]:
        """The fields that can be read, under the schema's spelling of their names."""
        kept: dict[str, Node] = {}
        previous = ""
        for key, inner in content.items():
            span = (inner.key or inner).span
            if node.style and inner.content == "" and NO_COLON.match(self.source.text, span[1]):
                self.comma_in_braces(key, span, kept.get(previous), trail)
                return {}
            name = key if key in shape.fields else same_word(key, shape.fields) or key
            if name != key and (name in content or name in kept):
                message = f"{shown(key)} is another spelling of {shown(name)}, which is set too"
                self.report((*trail, name), syntax.repeated_field, span, message, "keep one of the two")
            elif name in shape.fields or self.is_allowed(key, span, content, previous, shape, trail):
                if name != key:
                    message, fix = f"{shown(key)} is read as {shown(name)}", scalars.as_yaml(name)
                    self.report(trail, faults.other_spelling, span, message, f"write {shown(name)}", fix)
                kept[previous := name] = inner
                if inner.style in ("|", ">"):
                    self.swallowed_field(inner, [name for name in shape.fields if name not in content], trail)
        return {key: inner for key, inner in kept.items() if (*trail, key) not in self.bad}

    def comma_in_braces(self, key: str, span: Span, previous: Node | None, trail: Trail) -> None:
        if re.match(r"\w+:\S", key):
            self.report(trail, syntax.missing_space, span, "there is no space after this colon", "add one")
        elif previous and isinstance(previous.content, str):
            whole = in_quotes(self.source.text[previous.start : span[1]])
            message = f"inside braces a comma ends the value, so {shown(key)} is cut off from it"
            self.report(
                trail, faults.lost_text, span, message, f"put the text in quotes: {shown(whole, 100)}"
            )
        else:
            help = "write `name: value` inside braces; if this is text, put it in quotes"
            self.report(trail, faults.empty_value, span, f"{shown(key)} has no colon and no value", help)

    def swallowed_field(self, node: Node, absent: list[str], trail: Trail) -> None:
        for found in re.finditer(r"\n +(\w+):(?= |$)", self.source.text[node.start : node.end]):
            if found[1] in absent:
                message = f"{shown(found[1])} is indented with the text above, so it is read as part of that"
                span = node.start + found.start(1), node.start + found.end(1)
                self.report(
                    trail, faults.doubtful_text, span, message, "if it is a field, line it up with the others"
                )
                return

    def is_allowed(
        self, key: str, span: Span, content: dict[str, Node], previous: str, shape: Shape, trail: Trail
    ) -> bool:
        """Whether a field that the schema does not name may stay."""
        absent = [name for name in shape.fields if name not in content]
        meant = nearest(key, absent, 0.6 if shape.closed else 0.8) if len(self.problems) < 200 else None
        above = shape.field(previous)
        if key == "<<":
            help = "write the fields out, or use `based_on` to inherit another entry's"
            self.report(trail, faults.unknown_field, span, "`<<` does not merge fields here", help)
        elif shape.closed and previous and (key in above.fields or key in above.item().fields):
            if (*trail, previous) not in self.bad:
                message = f"{shown(key)} belongs inside {shown(previous)}"
                self.report((*trail, previous), syntax.bad_indentation, span, message, "indent it further")
        elif shape.closed or meant in shape.required:
            owner = label(trail) if trail else shape.get("title", "this kind")
            help = (
                f"did you mean {shown(meant)}?" if meant else suggestion("", shape.fields, "the fields are")
            )
            self.report(
                (*trail, meant or key),
                faults.unknown_field,
                span,
                f"{shown(key)} is not a field of {owner}",
                help,
            )
        else:
            if meant:
                help = f"did you mean {shown(meant)}? If not, add {shown(key)} to the schema"
                self.report(
                    trail, faults.doubtful_text, span, f"the schema does not name a field {shown(key)}", help
                )
            return True
        return False
