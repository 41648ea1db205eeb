"""Names, spellings, and the small grammar of messages."""

import difflib
import json
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import Any


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """The NAME that the tools make of an entry's name: `Miner's Pick` is `miners-pick`."""
    text = re.sub("['’‘ʼ]", "", unicodedata.normalize("NFC", text.lower()))
    return "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split())


def is_name(text: str) -> bool:
    """Whether it is only lower-case letters, digits and hyphens."""
    if re.fullmatch("[a-z0-9][a-z0-9-]*", text):
        return True
    return bool(slug(text)) and slug(text) == re.sub("-+", "-", text).strip("-")


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """What is left of a word when capitals, spacing and the style of its dashes do not count."""
    text = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", text).casefold()).strip().strip("“”„‘’«»")
    return re.sub(r"(?<=[^\W\d_])[\s_-]+(?=\w)|(?<=\d)[\s_-]+(?=[^\W\d_])", "", text)


def same_word(text: str, words: Iterable[str]) -> str | None:
    """The one word of which `text` is another spelling."""
    folded = fold(text)
    found = [word for word in words if fold(word) == folded]
    return found[0] if len(found) == 1 else None


SYNONYMS = {"formula": "value", "if": "when", "condition": "when", "modifiers": "with", "modifier": "with"}


def _slips(one: str, other: str) -> int:
    """How many letters are wrong, missing, extra or swapped."""
    before, row = [0], list(range(len(other) + 1))
    for i, letter in enumerate(one):
        older, before, row = before, row, [i + 1]
        for j, theirs in enumerate(other):
            row.append(min(row[j] + 1, before[j + 1] + 1, before[j] + (0 if letter == theirs else 1)))
            if i and j and (one[i - 1], letter) == (theirs, other[j - 1]):
                row[-1] = min(row[-1], older[j - 1] + 1)
    return row[-1]


def _shared_start(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _parts(name: str) -> set[str]:
    return {part.removesuffix("s") for part in re.split(r"[\s_/.-]+", name.casefold())}


def _is_near(text: str, word: str) -> bool:
    """Whether one is a slip for the other, another form of it, or some of its words."""
    folder = text[: _shared_start(text, word)].rfind("/") + 1  # one folder brings no names nearer
    text, word = text[folder:], word[folder:]
    shorter, longer = sorted((fold(text), fold(word)), key=len)
    stem = _shared_start(shorter, longer)
    if stem >= max(4, len(shorter) - 1) or (stem == len(shorter) == 3 and len(longer) < 8):
        return True
    if len(shorter) > 2 and (_parts(text) <= _parts(word) or _parts(word) <= _parts(text)):
        return True
    return _slips(shorter, longer) <= (len(longer) + 2) // 4


def nearest(text: str, words: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The word that was most likely meant, if any is near. A higher `cutoff` asks for more."""
    text = text[:100]
    folded, typed = {fold(word): word for word in words}, fold(text)
    if not folded:
        return None
    if SYNONYMS.get(typed) in folded and typed not in folded and cutoff <= 0.6:
        return folded[SYNONYMS[typed]]
    found = difflib.get_close_matches(typed, folded, 5, cutoff)
    if cutoff <= 0.6 and len(typed) > 2:
        found += [word for word in folded if typed in word]
    return next((folded[word] for word in found if _is_near(text, folded[word])), None)


class Speller:
    """`nearest` for long lists, without reading the whole list for each slip.

    A slip leaves the start or the end of a word alone, so the word that was meant sorts close to it,
    forwards or backwards.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.forwards = sorted(words)
        self.backwards = sorted(word[::-1] for word in self.forwards)
        self.nearest = lru_cache(maxsize=None)(self._nearest)

    def _nearest(self, text: str) -> str | None:
        if len(self.forwards) <= 100:
            return nearest(text, self.forwards)
        ahead, behind = bisect_left(self.forwards, text), bisect_left(self.backwards, text[::-1])
        near = self.forwards[max(0, ahead - 6) : ahead + 6]
        return nearest(text, near + [word[::-1] for word in self.backwards[max(0, behind - 6) : behind + 6]])


def visible(text: str) -> str:
    """Text that is safe to print on one line, with what cannot be seen spelled out."""
    return (
        text if text.isprintable() else "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in text)
    )


def typed(value: Any) -> str:
    """A value as a person would type it."""
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def shown(value: Any, most: int = 60) -> str:
    """A value for a message: marked off, and never huge."""
    text = typed(value)
    start = visible(text[:most].replace("\n", " "))
    return f"`{start}…`" if len(text) > most else f"`{start}`"


def in_quotes(text: str) -> str:
    """Text as YAML that means exactly that text."""
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def listing(values: Iterable[Any], joiner: str = "or", most: int = 20) -> str:
    values = values if isinstance(values, list) else list(values)
    words = [shown(value) for value in values[:most]]
    if len(values) > most:
        words.append(f"{len(values) - most} more")
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def count(number: float, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def did_you_mean(word: str) -> str:
    return f"did you mean {shown(word, 120)}?"


def suggestion(text: str, words: Iterable[str], lead: str = "use") -> str:
    """The help for an unknown word: the nearest one, or else all of them."""
    words = list(words)
    if meant := nearest(text, words):
        return did_you_mean(meant)
    return f"{lead} {listing(words)}" if words else "there are none to choose from"


def as_sentence(text: str) -> str:
    """With a full stop, unless it ends as a sentence already."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def capitalised(text: str) -> str:
    """With a capital first letter, unless it starts with dice."""
    return text if re.match(r"d[0-9%F]", text) else text[:1].upper() + text[1:]
