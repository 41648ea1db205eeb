"""What a text may have in it beside Markdown: `[[links]]`, tables of a kind, and pictures."""

import posixpath
import re
from collections.abc import Iterator

CODE = (
    r"^ {0,3}(?P<fence>`{3,}|~{3,})[^`\n]*\n[\s\S]*?(?:^ {0,3}(?P=fence)|\Z)"
    r"|(?<!`)(?P<ticks>`{1,9})(?!`)[^\n]*?(?P=ticks)"
)
LINK = r"(?P<embed>!?)\[\[(?P<target>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<label>[^\[\]\n]{1,300}))?\]\]"
"""Its bar may be escaped, as other tools ask for in a table."""
_LINK_OR_NOT = re.compile(rf"\\.|{CODE}|{LINK}", re.M)
FORMULA_OPENING = "[[="
KIND_TABLE = re.compile(r"\s*(?P<kind>[^\s/]+)(?:\s+where\s+(?P<where>.*\S))?\s*")
"""The target of a link that shows a kind's table."""
PICTURE_FILE = re.compile(r"[^/\\\n]{1,200}\.(?i:png|jpe?g|webp)")
PICTURE = (
    r"!\[(?P<alt>[^\[\]\n]{0,300})\]"
    r"\((?P<file>(?:\./|\.\./[^\s/\\().]+/)?[^:/\\()\n]{1,200}\.(?i:png|jpe?g|webp))\)"
)
"""In a text, a picture beside it or in another kind's folder."""
_PICTURE_OR_NOT = re.compile(rf"\\.|{CODE}|{PICTURE}", re.M)


def find_links(text: str) -> Iterator[re.Match[str]]:
    """Each `[[target]]`, `[[target|label]]` and `![[target]]` that is not escaped or quoted as code."""
    if "[[" in text:
        yield from (found for found in _LINK_OR_NOT.finditer(text) if found["target"])


def link_words(found: re.Match[str]) -> str:
    """What a wiki shows for a link that leads to no entry: its label, or else the end of its target."""
    return (found["label"] or re.split("[/#]", found["target"])[-1] or found["target"]).strip()


def find_pictures(text: str) -> Iterator[re.Match[str]]:
    if "![" in text:
        yield from (found for found in _PICTURE_OR_NOT.finditer(text) if found["file"])


def picture_file(beside: str, address: str) -> str:
    """The path from the project's root of the picture that a file names."""
    return posixpath.normpath(f"{beside}/../{address.replace('%20', ' ')}")
