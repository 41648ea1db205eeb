"""Words in a column that are one slip of the finger apart, as `Stuning` is from `Stunning`."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from gearbook.core.base.words import slug


def _slips(word: str) -> set[str]:
    """A word, and the same less any one letter. Two words that share one of these are a slip apart.

    Numbers, short words and first letters tell things apart: `tier-1`, `type-ii`, `light` and `might`.
    """
    places = (at for part in re.finditer(r"[^\W\d]{4,}", word) for at in range(part.start() + 1, part.end()))
    return {each.replace("-", "") for each in (word, *(word[:at] + word[at + 1 :] for at in places))}


def find_pairs(used: Iterable[str], known: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """Each rare word, with the `known` or more usual one that it resembles."""
    spelt = {}
    counts = Counter[str]()
    for word in used:
        spelt[slug(word)] = word
        counts[slug(word)] += 1
    known = dict.fromkeys(known)
    seen: dict[str, str] = {}
    for word in known | dict(counts.most_common()):
        slips = sorted(_slips(word))
        usual = next((seen[slip] for slip in slips if slip in seen), None)
        # `Bane` and `Bone` differ by as much as two short words can.
        is_telling = usual and max(len(word), len(usual)) > 4
        if usual and is_telling and word not in known and counts[word] <= max(2, counts[usual] / 3):
            yield spelt[word], spelt.get(usual, usual)
        seen |= {slip: word for slip in slips if slip not in seen}
