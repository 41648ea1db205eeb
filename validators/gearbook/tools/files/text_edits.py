"""Changing parts of a file's text, and not one byte besides."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import accumulate

from gearbook.core.reading.text_files import LINE_END, encoding_of

Edit = tuple[int, int, str]
"""A start and an end in the text as `Source` has it, and what to put between them."""


def line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def retyped(data: bytes, edits: Iterable[Edit]) -> bytes:
    """A file with edits that do not overlap. Its encoding, its mark and each line's own ending stay."""
    encoding = encoding_of(data)
    text = data.decode(encoding)
    marks = len(text) - len(text.lstrip("\ufeff"))
    endings = list(LINE_END.finditer(text))
    # What each line's ending adds to the offsets after it, over the one character that `Source` counts.
    extra = list(accumulate((len(ending[0]) - 1 for ending in endings), initial=marks))
    places = [ending.start() - before for ending, before in zip(endings, extra, strict=False)]
    parts, done = [], 0
    for start, end, new in sorted(set(edits)):
        ending = endings[min(bisect_left(places, start), len(endings) - 1)] if endings else None
        start, end = (at + extra[bisect_left(places, at)] for at in (start, end))
        parts += [text[done:start], new.replace("\n", ending[0] if ending else "\n")]
        done = end
    return "".join([*parts, text[done:]]).encode(encoding)


def resaved(data: bytes, old: str, new: str) -> bytes:
    """A file whose text was `old`, with only the lines that differ typed again."""
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))
    starts = list(accumulate(map(len, before), initial=0))
    steps = SequenceMatcher(None, before, after).get_opcodes()
    return retyped(
        data, [(starts[i], starts[j], "".join(after[k:n])) for step, i, j, k, n in steps if step != "equal"]
    )
