"""Values as the short YAML that a person would write."""

import json
import re
from collections.abc import Mapping
from typing import Any

from gearbook.core.base.words import in_quotes, typed
from gearbook.core.reading import scalars, text_files
from gearbook.core.schema.shapes import Shape

WIDTH = 100
ANY = Shape([])
PLAIN = re.compile(r"(?:[\w$£€¥(]|\+(?=\w))(?:[^\s:#]| (?=[^\s#])|:(?=[^\s:]))*")
NOT_IN_BRACKETS = re.compile(r"[,:?\[\]{}#]")
DATE_OR_TIME = re.compile(r"\d{4}-\d\d?-\d\d?\b.*|[\d:._]+")
"""Text in YAML 1.2, but not to the common readers of it."""


def _scalar(value: Any, in_brackets: bool = False) -> str:
    if not isinstance(value, str):
        return typed(value)
    if re.search("[\n\t]", value) or text_files.INVISIBLE.search(value):
        quoted = json.dumps(value, ensure_ascii=False)
        quoted = text_files.INVISIBLE.sub(lambda found: f"\\U{ord(found[0]):08X}", quoted)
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
    return "\n" in text and not awkward and not text_files.INVISIBLE.search(text)


def field(key: str, value: Any, indent: str = "") -> str:
    """`key: value`, with no line end after it. Its lines after the first start with `indent`."""
    head, below = f"{inline(key)}:", f"\n{indent}  "
    if isinstance(value, str) and _fits_a_block(value):
        lines = (below + line if line else "\n" for line in value.removesuffix("\n").split("\n"))
        bar = "|" if value.endswith("\n") else "|-"
        return f"{head} {bar}{''.join(lines)}"
    if not isinstance(value, list | dict):
        return f"{head} {_scalar(value)}"
    inner = value.values() if isinstance(value, dict) else value
    line = f"{head} {inline(value)}"
    if not value or (len(line) <= WIDTH and not any(isinstance(each, list | dict) for each in inner)):
        return line
    if isinstance(value, dict):
        return head + "".join(below + field(*pair, f"{indent}  ") for pair in value.items())
    return head + "".join(f"{below}- {inline(item)}" for item in value)


def document(fields: Mapping[str, Any]) -> str:
    return "".join(f"{field(key, value)}\n" for key, value in fields.items())
