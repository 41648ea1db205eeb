"""The order of names, as a person expects it: Épée before Flail, and Potion 2 before Potion 10."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "−": "-"}
    | dict.fromkeys("'’‘ʼ")
)
"""What Unicode does not take apart into a letter and its accent; and apostrophes, which do not count."""
PIECE = re.compile(
    r"(?P<number>(?<![^\s(\[/])-?\.[0-9]+"  # a calibre: `.44`
    r"|(?:(?<![^\s(\[/])-)?(?:[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?)"
    r"|[^\W0-9_]+"
)
NameKey = tuple[tuple[tuple[str, Decimal], ...], str]


@lru_cache(maxsize=4096)
def name_key(name: str) -> NameKey:
    """Its words and numbers, without capitals, accents or punctuation. A number comes before a word."""
    apart = unicodedata.normalize("NFKD", name.casefold()).translate(PLAIN_LETTERS)
    plain = "".join(character for character in apart if unicodedata.category(character) != "Mn")
    pieces = (
        ("", Decimal(piece[0].replace(",", ""))) if piece["number"] else (piece[0], Decimal())
        for piece in PIECE.finditer(plain)
    )
    return tuple(pieces), name
