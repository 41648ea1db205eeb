"""Values as the short YAML that a person would write."""

import json
import re
from collections.abc import Mapping
from typing import Any

from gearbook.core.base.problems import Source
from gearbook.core.base.words import in_quotes, typed
from gearbook.core.files import decoding, parsing
from gearbook.core.files.documents import Node
from gearbook.core.schema.shapes import Shape
from gearbook.core.values import scalars

WIDTH = 100
ANY = Shape([])
PLAIN = re.compile(r"(?:[\w$£€¥(]|\+(?=\w))(?:[^\s:#]| (?=[^\s#])|:(?=[^\s:]))*")
NOT_IN_BRACKETS = re.compile(r"[,:?\[\]{}#]")
DATE_OR_TIME = re.compile(r"\d{4}-\d\d?-\d\d?\b.*|[\d:._]+")
"""Text in YAML 1.2, but not to the common readers of it."""


def _scalar(value: Any, in_brackets: bool = False) -> str:
    if not isinstance(value, str):
        return typed(value)
    if re.search("[\n\t]", value) or decoding.INVISIBLE.search(value):
        quoted = json.dumps(value, ensure_ascii=False)
        quoted = decoding.INVISIBLE.sub(lambda found: f"\\U{ord(found[0]):08X}", quoted)
        # `check` takes `C:\n` for a Windows path.
        return re.sub(r"(?<=[A-Z]:)\\([nt])", lambda found: r"\x0A" if found[1] == "n" else r"\x09", quoted)
    plain = (
        PLAIN.fullmatch(value)
        and not (in_brackets and NOT_IN_BRACKETS.search(value))
        and not (in_brackets and value.count("(") > value.count(")"))
        and not DATE_OR_TIME.fullmatch(value)
        and value.lower() not in scalars.YES_OR_NO
        and scalars.meaning(value, value, True, ANY) == (value, None)
    )
    return value if plain else in_quotes(value)


def inline(value: Any) -> str:
    """A value on one line, as it may stand inside brackets."""
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{inline(key)}: {inline(inner)}' for key, inner in value.items())}}}"
    return _scalar(value, in_brackets=True)


def _fits_a_block(text: str) -> bool:
    awkward = re.search(r"\A\s|[^\S\n](?:\n|\Z)|\n\n\Z|\t|(?:\A|\n) *[a-z_]+:", text)
    return "\n" in text and not awkward and not decoding.INVISIBLE.search(text)


def _field(key: str, value: Any, indent: str = "") -> str:
    """`key: value`, with no line end after it. Its lines after the first start with `indent`."""
    head, below = f"{inline(key)}:", f"\n{indent}  "
    if isinstance(value, str) and _fits_a_block(value):
        lines = (below + line if line else "\n" for line in value.removesuffix("\n").split("\n"))
        return f"{head} {'|' if value[-1] == chr(10) else '|-'}{''.join(lines)}"
    if not isinstance(value, list | dict):
        return f"{head} {_scalar(value)}"
    inner = value.values() if isinstance(value, dict) else value
    line = f"{head} {inline(value)}"
    if not value or (len(line) <= WIDTH and not any(isinstance(each, list | dict) for each in inner)):
        return line
    if isinstance(value, dict):
        return head + "".join(below + _field(*pair, f"{indent}  ") for pair in value.items())
    return head + "".join(f"{below}- {inline(item)}" for item in value)


def document(fields: Mapping[str, Any]) -> str:
    return "".join(f"{_field(key, value)}\n" for key, value in fields.items())


def _end(text: str, node: Node) -> int:
    """Where a value's last character is. The parser counts the comments after a block as part of it."""
    if not node.style and not isinstance(node.content, str):
        return _end(
            text, [*node.content.values()][-1] if isinstance(node.content, dict) else node.content[-1]
        )
    return len(text[: node.end].rstrip())


def _line_end(text: str, at: int) -> int:
    return (text + "\n").index("\n", at)


def with_field(text: str, trail: tuple[str, ...], value: Any) -> str:
    """A file's text with one field set or added, and every other line as it was."""
    node, _ = parsing.read(Source("", text))
    while isinstance(node.content, dict) and trail[0] in node.content and len(trail) > 1:
        node, trail = node.content[trail[0]], trail[1:]
    assert isinstance(node.content, dict)
    for key in reversed(trail[1:]):
        value = {key: value}
    old, end = node.content.get(trail[0]), _end(text, node)
    if node.style:
        written = f"{inline(trail[0])}: {inline(value)}"
    else:
        indent = " " * (node.start - text.rfind("\n", 0, node.start) - 1)
        written = _field(trail[0], value, indent)
    if old and old.key:
        end = _end(text, old)
        if "\n" in written and not node.style:  # a comment after a block of text would become part of it
            comment, end = text[end : _line_end(text, end)], _line_end(text, end)
            written = written.replace("\n", f"{comment}\n", 1)
        return text[: old.key.start] + written + text[end:]
    if node.style:
        before = text[: end - 1].rstrip().rstrip(",")
        return f"{before}{', ' * bool(node.content)}{written}{text[end - 1 :]}"
    end = _line_end(text, end)
    return f"{text[:end]}\n{indent}{written}{text[end:] or chr(10)}"


def without_field(text: str, key: str) -> str:
    """An entry's text without the lines of one field."""
    node = parsing.read(Source("", text))[0].at((key,))
    start = (node.key or node).start
    return text[: text.rfind("\n", 0, start) + 1] + text[_line_end(text, _end(text, node)) + 1 :]
