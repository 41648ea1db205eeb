"""The field that a line of an entry's file belongs to."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from gearbook.core.base.problems import Source, Unreadable
from gearbook.core.reading import yaml_parser


def key_at(text: str, line: int) -> str:
    source = Source("", text)
    with suppress(Unreadable):
        fields = yaml_parser.read(source)[0].content
        nodes: Iterable[Any] = fields.items() if isinstance(fields, dict) else ()
        return ["", *(key for key, node in nodes if source.line_of(node.key.start) <= line)][-1]
    above = [each for each in source.lines[:line] if each[:1].strip()]
    return above[-1].partition(":")[0] if above else ""
