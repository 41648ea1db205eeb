"""The signs in a name, which its `slug` drops: `Sword -1` is not `Sword +1`, but `M-16` is `M 16`."""

import re
from collections.abc import Mapping
from itertools import chain, count

from gearbook.core.base.words import slug

DASH = "[-‐-–−－]"
SIGN = re.compile(
    "[+＋]"
    r"|(?<![^\W\d_])−|−(?![^\W\d_])"  # a true minus, unless it joins two words
    rf"|(?<![^\s(\[/,:]){DASH}(?=[.,]?\d|d\d)"  # before a number: `Sword -1`, `+1/-1`
    rf"|{DASH}(?={DASH}{{0,4}}(?:$|[)\]/,]))"  # at the end: `Potion--`
    rf"|(?<=\b[A-Za-z]){DASH}(?= )"  # after a grade: `B- rations`
)


def _in_words(sign: re.Match[str]) -> str:
    return " plus " if sign[0] in "+＋" else " minus "


def signs(name: str) -> list[str]:
    return [_in_words(sign) for sign in SIGN.finditer(name)]


def signed_slug(name: str) -> str:
    """What two spellings of one name share: `Sword −1` and `sword -1` are both `sword-minus-1`."""
    return slug(SIGN.sub(_in_words, name))


def differ_in_sign(one: str, other: str) -> bool:
    if signed_slug(one) == signed_slug(other):
        return False
    return signs(one) != signs(other) or slug(one) == slug(other)


def name_among(title: str, usual: str, titles: Mapping[str, str]) -> str:
    """The NAME for a title: its `usual` one, unless that belongs to a title with other signs.

    `titles` are those of its neighbours, by NAME.
    """
    other = signed_slug(title) if signs(title) else f"{usual}-plain"
    if other in titles and signed_slug(titles[other]) == signed_slug(title):
        return other
    names = chain((usual, other), (f"{other}-{number}" for number in count(2)))
    return next(name for name in names if name not in titles or not differ_in_sign(title, titles[name]))
