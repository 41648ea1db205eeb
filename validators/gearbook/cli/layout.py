"""Values in the terminal's lines and columns. Their words come from `display/`."""

import click

from gearbook.core.base.words import visible
from gearbook.display.values import Value


def _one_line(value: Value) -> str:
    return visible(" ".join(value.text.split()) if "\n" in value.text else value.text)


def _table(rows: Value) -> list[str]:
    columns = [
        [visible(label), *(_one_line(cell) if (cell := row.under(label)) else "—" for row in rows.parts)]
        for label in rows.labels
    ]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    heading, *body = ("  ".join(cells).rstrip() for cells in zip(*padded, strict=True))
    return [click.style(heading, dim=True), *body]


def lines(value: Value) -> list[str]:
    """A value on one line; or a long text, a long list, fields or a table on several."""
    if value.form == "rows" and value.labels:
        return _table(value)
    if value.form == "fields" and value.parts:
        cells = zip(value.labels, value.parts, strict=True)
        return [f"{visible(label)}: {_one_line(part)}" for label, part in cells]
    if value.needs_lines:
        return [_one_line(part) for part in value.parts]
    return [visible(line) for line in value.text.split("\n")]


def labelled(rows: list[tuple[str, list[str]]]) -> str:
    """Labels in one column, and their lines in the next."""
    width = max((len(label) for label, _ in rows), default=0)
    return "\n".join(
        f"  {visible(label) if index == 0 else '':{width}}  {line}".rstrip()
        for label, text in rows
        for index, line in enumerate(text)
    )
