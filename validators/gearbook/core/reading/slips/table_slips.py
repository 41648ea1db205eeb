"""A table in a Markdown text that would not be shown as it was meant."""

import re
from collections.abc import Iterator

from gearbook.core.base.markup import CODE
from gearbook.core.base.problems import Mistake
from gearbook.core.base.text_tables import cells, find_tables
from gearbook.core.base.words import count

RUN_TOGETHER = re.compile(rf"{CODE}|(?P<dashes>\| \| ?:?-{{2,}}:? ?\|)", re.M)
"""The end of the headings and the start of the dashes, once YAML has joined their lines."""


def in_text(text: str) -> Iterator[Mistake]:
    for table in find_tables(text):
        headings = count(table.width, "heading")
        if not table.is_valid:
            message = f"this table has {headings}, but dashes for {count(len(cells(table.dashes)), 'column')}"
            help = "put one `---` under each heading; until then it is not shown as a table"
            yield Mistake("broken-table", message, help, quote=table.dashes)
            continue
        width = table.width
        for row in table.rows:
            if any(cells(row)[width:]):
                message = f"this row has {len(cells(row))} cells, but its table has {headings}"
                help = r"add a heading, or write a bar that is part of a cell as `\|`"
                yield Mistake("broken-table", message, help, quote=row)
    if joined := next((found for found in RUN_TOGETHER.finditer(text) if found["dashes"]), None):
        message = "this table's rows are read as one line, so it is not shown as a table"
        help = "start the text with `|` after the field's colon, and give each row a line of its own below"
        yield Mistake("broken-table", message, help, quote=joined["dashes"].removeprefix("| "))
