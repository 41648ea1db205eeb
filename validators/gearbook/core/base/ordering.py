"""The order of names, as a person expects it: Épée before Flail, and Potion 2 before Potion 10."""

import re
import unicodedata
from decimal import Decimal
from functools import cache, lru_cache

from gearbook.core.base.alphabets import alphabet_of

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
LATE_LETTER = 0x20000
"""From here on are letters that sort after those of any alphabet: `z` and one of them is after every `z…`."""


@cache
def _stand_ins(alphabet: str) -> dict[str, str]:
    """What sorts in the place of each of an alphabet's own letters. The longest, such as `dzs`, are first."""
    found: dict[str, str] = {}
    for run in alphabet.split():
        for place, letters in enumerate(run.split("<")):
            stand_in = run[0] + chr(LATE_LETTER + place) if place else run[0]
            found |= dict.fromkeys(letters.split("="), stand_in)
    return dict(sorted(found.items(), key=lambda pair: -len(pair[0])))


def _respelt(name: str, alphabet: str) -> str:
    if not alphabet:
        return name
    stand_ins, whole = _stand_ins(alphabet), unicodedata.normalize("NFC", name)
    if "ı" in stand_ins:  # its capital is I
        whole = whole.replace("I", "ı")
    return re.sub("|".join(stand_ins), lambda letter: stand_ins[letter[0]], whole.lower())


@lru_cache(maxsize=4096)
def name_key(name: str, language: str = "en") -> NameKey:
    """Its words and numbers, without capitals, accents or punctuation. A number comes before a word.

    The entries of a game and of its packs go by one language, which is `game.base.language`.
    """
    folded = _respelt(name, alphabet_of(language)).casefold()
    apart = unicodedata.normalize("NFKD", folded).translate(PLAIN_LETTERS)
    plain = "".join(character for character in apart if unicodedata.category(character) != "Mn")
    pieces = (
        ("", Decimal(piece[0].replace(",", ""))) if piece["number"] else (piece[0], Decimal())
        for piece in PIECE.finditer(plain)
    )
    return tuple(pieces), name
