"""Values in the terminal's lines and columns. Their words come from `display/`."""

from collections.abc import Callable, Container

import click

from gearbook.cli.reports import width_of
from gearbook.core.base.text_tables import cells, find_tables, fitted
from gearbook.core.base.words import visible
from gearbook.display.values import Value, table_in_words


def in_columns(rows: list[list[str]], on_right: Container[int] = ()) -> list[str]:
    """The first row has the headings. The columns with these numbers line up `on_right`."""
    columns = []
    for number, column in enumerate(zip(*rows, strict=True)):
        widths = {cell: width_of(visible(cell)) for cell in set(column)}
        widest = max(widths.values())
        gaps = {cell: " " * (widest - width) for cell, width in widths.items()}
        if number in on_right:
            columns.append([gaps[cell] + visible(cell) for cell in column])
        else:
            columns.append([visible(cell) + gaps[cell] for cell in column])
    heading, *body = ("  ".join(cells).rstrip() for cells in zip(*columns, strict=True))
    return [click.style(heading, dim=True), *body]


def _with_tables(text: str, draw: Callable[[list[list[str]]], list[str]]) -> list[str]:
    """The lines of a Markdown text as they are typed, but for its tables, which `draw` sets out."""
    found = [visible(line) for line in text.split("\n")]
    for table in reversed([table for table in find_tables(text) if table.is_valid]):
        width = table.width
        rows = [fitted(cells(line), width) for line in (table.headings, *table.rows)]
        found[table.lines.start : table.lines.stop] = draw(rows)
    return found


def one_line(value: Value) -> str:
    text = "".join(
        "\n".join(_with_tables(leaf.text, table_in_words)) if leaf.form == "prose" else leaf.text
        for leaf in value.leaves
    )
    return visible(" ".join(text.split()) if "\n" in text else text)


def _table(rows: Value) -> list[str]:
    body = (
        [one_line(cell) if (cell := row.under(label)) else "—" for label in rows.labels] for row in rows.parts
    )
    return in_columns([list(rows.labels), *body])


def lines(value: Value) -> list[str]:
    """A value on one line; or a long text, a long list, fields or a table on several."""
    if value.form == "rows" and value.labels:
        return _table(value)
    if value.form == "fields" and value.parts:
        fields = zip(value.labels, value.parts, strict=True)
        return [f"{visible(label)}: {one_line(part)}" for label, part in fields]
    if value.needs_lines:
        return [one_line(part) for part in value.parts]
    if value.form == "prose":
        return _with_tables(value.text, in_columns)
    if any(leaf.form == "prose" and any(find_tables(leaf.text)) for leaf in value.leaves):
        return [one_line(value)]
    return [visible(line) for line in value.text.split("\n")]


def labelled(rows: list[tuple[str, list[str]]]) -> str:
    """Labels in one column, and their lines in the next."""
    width = max((len(label) for label, _ in rows), default=0)
    return "\n".join(
        f"  {visible(label) if index == 0 else '':{width}}  {line}".rstrip()
        for label, text in rows
        for index, line in enumerate(text)
    )
