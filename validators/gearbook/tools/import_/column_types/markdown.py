"""Text for a field that is Markdown."""

import re
from itertools import pairwise

from gearbook.core.base import markup
from gearbook.core.base.words import is_name
from gearbook.tools.import_.column_types.context import Context


def _link(found: re.Match[str], context: Context) -> str:
    parts = found["target"].strip().split("/")
    if len(parts) > 1 and all(map(is_name, parts)):
        return found[0]
    words, title = markup.link_words(found), parts[-1].partition("#")[0]
    entries = [
        f"{kind}/{file}" for kind, names in context.names.items() if kind and (file := names.find(title))
    ]
    return f"[[{entries[0]}|{words}]]" if len(entries) == 1 else words


def with_catalog_links(text: str, context: Context) -> str:
    """A wiki's `[[Rope]]` links to the entry of that name, and is plain words if there is none."""
    for found in reversed(list(markup.find_links(text))):
        text = text[: found.start()] + _link(found, context) + text[found.end() :]
    return text


def join_paragraphs(texts: list[str]) -> str:
    """The rows of a table stay together."""
    parts = texts[:1]
    for above, text in pairwise(texts):
        parts += ["\n" if above.startswith("|") and text.startswith("|") else "\n\n", text]
    return "".join(parts)
