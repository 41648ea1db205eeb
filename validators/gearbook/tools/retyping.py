"""Changing parts of a file's text, and not one byte besides."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from gearbook.core.decoding import encoding_of

Edit = tuple[int, int, str]
"""A start and an end in the text as `Source` has it, and what to put between them."""


def retyped(data: bytes, edits: Iterable[Edit]) -> bytes:
    """A file with edits that do not overlap. Its encoding, its mark and each line's own ending stay."""
    encoding = encoding_of(data)
    text = data.decode(encoding)
    marks = len(text) - len(text.lstrip("\ufeff"))
    pairs = [found.start() - marks - number for number, found in enumerate(re.finditer("\r\n", text))]
    endings = re.compile("\r\n?|\n")
    parts, done = [], 0
    for start, end, new in sorted(set(edits)):
        start, end = (marks + at + bisect_left(pairs, at) for at in (start, end))
        ending = endings.search(text, start) or endings.search(text)
        parts += [text[done:start], new.replace("\n", ending[0] if ending else "\n")]
        done = end
    return "".join([*parts, text[done:]]).encode(encoding)
