"""Adding to a JSON file, in the layout that it has. All that is there stays as typed."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from gearbook.core.base.problems import Span, Trail
from gearbook.tools.files.text_edits import Edit

WIDTH = 110
GAP = re.compile(r"[\s,:]*")


class _Member(NamedTuple):
    """An item of a list, or a key with its value. `value` is where that starts."""

    key: str
    start: int
    value: int
    end: int


def format_json(value: Any, indent: str = "", step: str = "  ") -> str:
    """On one line wherever that is short, so that a schema reads like a table of its fields."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + step
    if len(line) <= WIDTH or not isinstance(value, dict | list):
        return line
    lines = [inner + each for each in _formatted_members(value, inner, step)]
    return "\n".join([line[0], ",\n".join(lines), indent + line[-1]])


def _formatted_members(value: dict[str, Any] | list[Any], indent: str, step: str) -> list[str]:
    if isinstance(value, list):
        return [format_json(each, indent, step) for each in value]
    return [f"{format_json(key)}: {format_json(each, indent, step)}" for key, each in value.items()]


def _after_gap(text: str, at: int) -> int:
    gap = GAP.match(text, at)
    assert gap
    return gap.end()


def _members(text: str, opening: int) -> Iterator[_Member]:
    decode, start = json.JSONDecoder().raw_decode, _after_gap(text, opening + 1)
    while text[start] not in "]}":
        key, value = "", start
        if text[opening] == "{":
            key, key_end = decode(text, start)
            value = _after_gap(text, key_end)
        end = decode(text, value)[1]
        yield _Member(key, start, value, end)
        start = _after_gap(text, end)


def value_span(text: str, trail: Trail) -> Span:
    """Where the value at a trail is typed, in valid JSON that has one there."""
    start, end = text.index("{"), len(text)
    for step in trail:
        members = list(_members(text, start))
        member = members[step] if isinstance(step, int) else next(m for m in members if m.key == step)
        start, end = member.value, member.end
    return start, end


def _indent_at(text: str, at: int) -> str:
    line = text[text.rfind("\n", 0, at) + 1 : at]
    return line.removesuffix(line.lstrip())


def format_at(text: str, at: int, value: Any) -> str:
    """A value to stand at a place in a text, indented like the line that it starts on."""
    return format_json(value, _indent_at(text, at))


def _edits(text: str, opening: int, added: dict[str, Any] | list[Any], step: str) -> Iterator[Edit]:
    members = list(_members(text, opening))
    if isinstance(added, dict):
        for member in members:
            if member.key in added and text[member.value] in "[{":
                yield from _edits(text, member.value, added[member.key], step)
        there = {member.key for member in members}
        added = {key: value for key, value in added.items() if key not in there}
    if not added:
        return
    if not members:
        yield opening, _after_gap(text, opening + 1) + 1, format_json(added, _indent_at(text, opening), step)
        return
    last = members[-1]
    indent = _indent_at(text, last.start)
    is_on_own_line = text.endswith(f"\n{indent}", 0, last.start)
    separator = f",\n{indent}" if is_on_own_line else ", "
    yield last.end, last.end, "".join(separator + each for each in _formatted_members(added, indent, step))


def additions(text: str, added: dict[str, Any], start: int = 0) -> list[Edit]:
    """The edits that merge `added` into the first object from `start`: objects by key, lists at their end."""
    indented = re.search(r"\n([ \t]+)\S", text)
    return list(_edits(text, text.index("{", start), added, indented[1] if indented else "  "))
