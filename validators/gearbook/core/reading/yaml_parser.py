"""From text to nodes, on the parser's events: they keep places and text as typed, and let us stop early."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any, NoReturn

import yaml

from gearbook.core.base.problems import Problem, Source, Span, Unreadable
from gearbook.core.base.words import shown
from gearbook.core.reading.documents import Node
from gearbook.core.reading.slips import yaml_slips

MAX_DEPTH = 32
MAX_VALUES = 100_000
SUSPECT = re.compile(r"\W|\d+\s|.*(\n|\s$)")
"""Plain text that does not match needs no closer look."""
SIMPLE = re.compile(r"[A-Za-z0-9][\w-]{0,80}", re.ASCII).fullmatch
"""Most keys and values. Typed as just that, with no quotes, tag or anchor, one needs no work."""
QUOTE_IT = "if it is part of the text, put the whole text in quotes"


@dataclass(slots=True)
class _Open:
    """A list or a set of fields that is still being read."""

    node: Node
    anchor: str | None
    values_before: int
    key: Node | None = None
    depth: int = 0
    repeating: bool = False


class Builder:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.root: Node | None = None
        self.last: Node | None = None
        self.problems: list[Problem] = []
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused: dict[str, int] = {}
        self.values = 0

    def stop(self, rule: str, span: Span, message: str, help: str) -> NoReturn:
        raise Unreadable(self.source.problem(rule, span, message, help))

    def build(self, stream: Iterable[Any]) -> None:
        for event in stream:
            kind = type(event).__name__  # the two parsers have classes of the same names
            if kind == "ScalarEvent":
                self.scalar(event)
            elif kind in ("MappingStartEvent", "SequenceStartEvent"):
                self.begin(event, {} if kind == "MappingStartEvent" else [])
            elif kind in ("MappingEndEvent", "SequenceEndEvent"):
                done = self.open.pop()
                done.node.end = event.end_mark.index
                self.add(done.node, done.anchor, self.values - done.values_before, done.depth + 1)
            elif kind == "AliasEvent":
                self.alias(event)
        for name, at in self.unused.items():
            message = f"{shown('&' + name)} is read as a label for reuse, and dropped from the value"
            self.stop("needs-quotes", (at, at + len(name) + 1), message, f"{QUOTE_IT}; if not, delete it")

    def start_of(self, event: Any) -> int:
        """Where a value starts, after any anchor."""
        start: int = event.start_mark.index
        if event.tag is not None:
            message = "`!` starts a YAML tag, and tags are not allowed"
            self.stop("yaml-tag", (start, start + 1), message, f"delete the tag; {QUOTE_IT}")
        if event.anchor:
            self.unused[event.anchor] = start
            rest = self.source.text[start + len(event.anchor) + 1 : event.end_mark.index]
            return int(event.end_mark.index - len(rest.lstrip()))
        return start

    def scalar(self, event: Any) -> None:
        text, start, end = event.value, event.start_mark.index, event.end_mark.index
        node = self.last = Node(text, start, end, event.style or "")
        size = 1
        if end - start != len(text) or not SIMPLE(text):
            size += len(text) // 100  # an alias of a long text costs as much as one of a long list
            node.start = start = self.start_of(event)
            node.content = unicodedata.normalize("NFC", text)
            if node.style or SUSPECT.match(self.source.text, start, node.end):
                parent = self.open[-1] if self.open else None
                is_key = bool(parent and isinstance(parent.node.content, dict) and not parent.key)
                if slip := yaml_slips.in_scalar(self.source, node, text, is_key):
                    raise Unreadable(slip)
        if start and end > start and self.source.text[start - 1] == "?":
            message = "inside brackets `?` marks a field's name, so it is dropped from this text"
            self.problems.append(self.source.problem("doubtful-text", (start - 1, start), message, QUOTE_IT))
        self.values += size
        self.add(node, event.anchor, size, 0)

    def begin(self, event: Any, content: list[Node] | dict[str, Node]) -> None:
        start = self.start_of(event)
        if event.anchor and event.flow_style:
            start = event.end_mark.index - 1
        style = ("{" if isinstance(content, dict) else "[") if event.flow_style else ""
        self.open.append(_Open(Node(content, start, start, style), event.anchor, self.values))
        self.values += 1
        self.check_depth(0, (start, start + 1))

    def check_depth(self, more: int, span: Span) -> None:
        if len(self.open) + more > MAX_DEPTH:
            self.stop(
                "over-limit", span, f"this is nested deeper than the limit of {MAX_DEPTH}", "flatten it"
            )

    def alias(self, event: Any) -> None:
        span = event.start_mark.index, event.end_mark.index
        if event.anchor not in self.anchors:
            message = (
                f"`*` repeats a value labelled earlier, and none is labelled {shown('&' + event.anchor)}"
            )
            self.stop("needs-quotes", span, message, QUOTE_IT)
        node, size, depth = self.anchors[event.anchor]
        self.unused.pop(event.anchor, None)
        self.values += size
        if self.values > MAX_VALUES:
            message = f"these aliases expand past the limit of {MAX_VALUES:,} values"
            self.stop("over-limit", span, message, "repeat less")
        self.check_depth(depth, span)
        self.add(replace(node, start=span[0], end=span[1], key=None), None, size, depth)

    def add(self, node: Node, anchor: str | None, size: int, depth: int) -> None:
        if anchor:
            self.anchors[anchor] = node, size, depth
        if not self.open:
            return self.add_root(node)
        parent = self.open[-1]
        if depth > parent.depth:
            parent.depth = depth
        content: Any = parent.node.content
        if key := parent.key:
            node.key, parent.key = key, None
            first = content.setdefault(key.content, node)
            # A run of repeats is one mistake: a second entry or item, pasted in or without its hyphen.
            if first is not node and not parent.repeating:
                message = (
                    f"{shown(key.content)} is already set on line {self.source.line_of(first.key.start)}"
                )
                help = "keep one of the two; if this starts a new item of a list, put `- ` in front of it"
                self.problems.append(self.source.problem("repeated-field", key.span, message, help))
            parent.repeating = first is not node
        elif type(content) is list:
            content.append(node)
        elif type(node.content) is str:
            parent.key = node
        else:
            self.stop("needs-quotes", node.span, "these brackets are read as a field's name", QUOTE_IT)

    def add_root(self, node: Node) -> None:
        if node.content == "" and not node.style:  # a stray `---`
            return
        if self.root:
            slip = isinstance(self.root.content, str) and yaml_slips.in_node(self.source, self.root)
            message, help = "a second entry starts here", "give each entry a file of its own"
            raise Unreadable(slip or self.source.problem("not-one-entry", node.span, message, help))
        self.root = node


def _libyaml_events(text: str) -> Iterable[Any]:
    return iter(yaml.CBaseLoader(text).get_event, None)


def _ruamel_events(text: str) -> Iterable[Any]:
    from ruamel.yaml import YAML  # few files need it

    return YAML(typ="safe", pure=True).parse(text)  # type: ignore[no-any-return]


def _parsers(text: str) -> Iterator[tuple[Callable[[str], Iterable[Any]], type[Exception]]]:
    """Each with its error. libyaml refuses a few legal forms, such as `&épée`. ruamel.yaml is slow."""
    if yaml.__with_libyaml__:
        yield _libyaml_events, yaml.YAMLError
    if len(text) < 50_000 or not yaml.__with_libyaml__:
        from ruamel.yaml.error import YAMLError

        yield _ruamel_events, YAMLError


def parse(source: Source, builder_type: type[Builder] = Builder) -> tuple[Node | None, list[Problem]]:
    """A file's nodes, and the problems that did not stop the reading. Any that did is `Unreadable`."""
    failures = []
    for events, syntax_error in _parsers(source.text):
        builder = builder_type(source)
        try:
            builder.build(events(source.text))
        except (syntax_error, AssertionError, ValueError, OverflowError) as error:
            if getattr(error, "problem", "") == "exceeded maximum nesting depth":  # libyaml reads far ahead
                at = error.problem_mark.index  # type: ignore[attr-defined]
                builder.check_depth(MAX_DEPTH + 1, (at, at + 1))
            failures.append((builder.values, error, builder.last))
        else:
            return builder.root, builder.problems
    _, furthest, last = max(failures, key=lambda failure: failure[0])
    raise Unreadable(yaml_slips.diagnose(source, furthest, last))


def read(source: Source) -> tuple[Node, list[Problem]]:
    """The same, for a file that must hold one set of fields."""
    root, problems = parse(source)
    if root is None:
        help = "give it at least a `name`, or delete it"
        raise Unreadable(source.problem("empty-file", (0, 0), "this file is empty", help))
    if isinstance(root.content, list):
        message = "this file is a list, but a file holds the fields of one entry"
        help = "take away the `- ` in front, and give each entry a file of its own"
        raise Unreadable(source.problem("not-one-entry", root.span, message, help))
    if isinstance(root.content, str):
        message, help = "this file has no fields", "write each field as `name: value`"
        raise Unreadable(
            yaml_slips.in_node(source, root) or source.problem("bad-syntax", root.span, message, help)
        )
    return root, problems
