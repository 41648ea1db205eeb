"""A file as it was typed: values with their places, before any schema gives them a meaning."""

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from textwrap import dedent
from typing import Any

from gearbook.core.base.problems import Mistake, Problem, Source, Span, Trail


@dataclass(slots=True, eq=False)
class Node:
    """Text, a list of nodes, or fields by name.

    `style` is how it was opened: empty for plain text and indented blocks, or else a quote, `|`, `>`,
    `[` or `{`. `key` is the name in front of it, where it is a field's value.
    """

    content: "str | list[Node] | dict[str, Node]"
    start: int
    end: int
    style: str = ""
    key: "Node | None" = None

    def __deepcopy__(self, memo: dict[int, Any]) -> "Node":
        """Only its content is ever changed, and this is several times as fast as the general way."""
        return Node(deepcopy(self.content, memo), self.start, self.end, self.style, self.key)

    @property
    def span(self) -> Span:
        return self.start, self.end

    def at(self, trail: Trail) -> "Node":
        """The node at the end of a trail, or the last one on the way there."""
        node: Any = self
        for step in trail:
            try:
                node = node if isinstance(node.content, str) else node.content[step]
            except (LookupError, TypeError):
                break
        return node  # type: ignore[no-any-return]


@dataclass(frozen=True, eq=False)
class Document:
    """One file of a game or pack. `fields` are its own, typed; those with a mistake are in `faulty` instead.

    `shipped` marks a file of a game that comes with Gearbook, read for a pack that extends it.
    """

    id: str
    source: Source
    nodes: Callable[[], Node]
    fields: dict[str, Any] = field(default_factory=dict)
    faulty: frozenset[str] = frozenset()
    shipped: bool = False

    @cached_property
    def root(self) -> Node:
        return self.nodes()

    @property
    def file(self) -> str:
        return self.source.file

    @cached_property
    def game(self) -> str:
        return self.id.partition("/")[0]

    def as_typed(self, trail: Trail) -> str:
        """The text of the value at a trail, without the indentation that it has in this file."""
        node, text = self.root.at(trail), self.source.text
        indent = node.start - text.rfind("\n", 0, node.start) - 1
        typed = " " * indent + text[node.start : node.end].rstrip()
        return (typed.lstrip() if node.style else dedent(re.sub(r"(\n *#.*)+$", "", typed))) + "\n"

    def span_in(self, trail: Trail, span: Span) -> Span:
        """Where a part of the text at a trail is typed. Quotes, escapes and indentation set the two apart."""
        node, source = self.root.at(trail), self.source.text
        text, places = str(node.content), []
        at = source.find("\n", node.start) if node.style in ("|", ">") else node.start + len(node.style)
        for character in text[: span[1]]:
            found = at if character.isspace() else source.find(character, at, node.end)
            if found < 0 or not isinstance(node.content, str):
                return node.span
            places.append(found)
            if character == node.style == "'":  # it is typed twice
                at = found + 2
            elif not character.isspace():
                at = found + 1
        return (places[span[0]], max(at, places[span[0]] + 1)) if span[0] < len(places) else node.span

    def span_of(self, trail: Trail, on_key: bool = False) -> Span:
        """A block of several lines is pointed at by its name."""
        node = self.root.at(trail)
        block = not node.style and not isinstance(node.content, str)
        return (node.key if node.key and (on_key or block) else node).span

    def problem(self, rule: str, trail: Trail, message: str, help: str, on_key: bool = False) -> Problem:
        return self.source.problem(rule, self.span_of(trail, on_key), message, help)

    def locate(self, mistake: Mistake) -> Problem:
        """A mistake at its place in this file."""
        span = self.span_of(mistake.trail, mistake.on_key)
        if mistake.span:
            span = self.span_in(mistake.trail, mistake.span)
        elif mistake.quote:
            at = self.source.text.find(mistake.quote, *self.root.at(mistake.trail).span)
            span = span if at < 0 else (at, at + len(mistake.quote))
        rule, message, help = mistake.rule, mistake.message, mistake.help
        problem = self.source.problem(rule, span, message, help, mistake.fix, mistake.severity)
        return replace(problem, fields=(*mistake.missing, *mistake.also))
