"""Values as the terminal shows them."""

from typing import Any

import click

from gearbook.core.base.numbers import format_chance, format_rounded, plain
from gearbook.core.base.words import visible
from gearbook.core.schema.shapes import Shape


def inline(value: Any, shape: Shape) -> str:
    if isinstance(value, dict):
        fields = ((key, inner, shape.field(key)) for key, inner in value.items())
        return ", ".join(
            f"{visible(field.get('title', key))}: {inline(inner, field)}" for key, inner, field in fields
        )
    if isinstance(value, list):
        return ", ".join(inline(item, shape.item(index)) for index, item in enumerate(value)) or "none"
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, str):
        return visible(" ".join(value.split()) if "\n" in value and shape.get("contentMediaType") else value)
    if shape.get("x-percent"):
        return format_chance(plain(value))
    sign = "+" if shape.get("x-signed") and value > 0 else ""
    return f"{sign}{format_rounded(plain(value))} {visible(shape.get('x-unit', ''))}".strip()


def lines(value: Any, shape: Shape) -> list[str]:
    """A value on one line, or a long text or a list of rows on several."""
    if isinstance(value, str) and "\n" in value:
        return [visible(line) for line in value.strip().split("\n")]
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        return _table(value, shape.item())
    if isinstance(value, dict) and value and not shape.fields:
        return [inline({key: inner}, shape) for key, inner in value.items()]
    return [inline(value, shape)]


def _table(rows: list[dict[str, Any]], shape: Shape) -> list[str]:
    columns = [
        [visible(field.get("title", key)), *(inline(row[key], field) if key in row else "-" for row in rows)]
        for key in dict.fromkeys(key for row in rows for key in row)
        for field in [shape.field(key)]
    ]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    heading, *body = ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)] or [""]
    return [click.style(heading, dim=True), *body]


def labelled(rows: list[tuple[str, list[str]]]) -> str:
    """Labels in one column, and their lines in the next."""
    width = max((len(label) for label, _ in rows), default=0)
    return "\n".join(
        f"  {visible(label) if index == 0 else '':{width}}  {line}".rstrip()
        for label, text in rows
        for index, line in enumerate(text)
    )
