"""One of a field's choices, by its value or by its label."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.signs import signs
from gearbook.core.base.words import fold, listing, same_word, shown, slug, typed
from gearbook.core.schema.parts import Part
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types.context import Inferred

KEY = re.compile("(.*_)?(category|type|class|rarity|size|slot|group)")
"""The name of a field that is a choice, even where no two rows agree."""
MOST_CHOICES = 24


def by_text(shape: Shape) -> dict[str, Any]:
    """A field's choices as they are typed. Where `1` could be the text or the number, it is the number."""
    texts_first = sorted(shape.choices, key=lambda choice: not isinstance(choice, str))
    return {typed(choice): choice for choice in texts_first}


def _same_choice(text: str, spelling: str, words: Iterable[str]) -> str | None:
    return same_word(spelling, (word for word in words if signs(word) == signs(text)))


def parse(text: str, choices: dict[str, Any], shape: Shape) -> str | None:
    """The one among `choices` that a text is another spelling of."""
    labels = {label: choice for choice, label in shape.get("x-labels", {}).items() if choice in choices}
    if label := _same_choice(text, text, labels):
        return str(labels[label])
    if found := _same_choice(text, text, choices):
        return found
    # A mark at either end tells `A*` from `A`, so it is never dropped.
    is_unmarked = text[0].isalpha() and (text[-1].isalnum() or text[-1] in ").")
    if is_unmarked and (found := _same_choice(text, slug(text), choices)):
        return found
    if signs(text) and same_word(text, choices):  # `check` would read it as that choice
        help = "a sign is part of a choice; write one of the field's, or add this one to the schema"
        raise Mistake("unknown-choice", f"{shown(text)} is not one of the choices", help)
    return None


def _labels(texts: list[str]) -> list[str]:
    """Each word once, in its commonest spelling, or else its shortest."""
    spellings: dict[tuple[str, ...], list[str]] = {}
    for text in texts:
        word = (fold(text).rstrip("."), *signs(text))
        spellings.setdefault(word, []).append(unicodedata.normalize("NFKC", text))
    return [Counter(sorted(each, key=len)).most_common(1)[0][0] for each in spellings.values()]


def infer(key: str, texts: list[str]) -> Inferred | None:
    labels = _labels(texts)
    do_repeat = len(labels) > 1 and len(labels) * 2 <= len(texts)
    if not 0 < len(labels) <= MOST_CHOICES or not (do_repeat or KEY.fullmatch(key)):
        return None
    if any(len(label) > 40 or "\n" in label or not label[0].isalpha() for label in labels):
        return None
    are_distinct = len(set(map(slug, labels))) == len(labels)
    choices = {slug(label) if are_distinct else label: label for label in labels}
    unusual = {
        choice: label for choice, label in choices.items() if label not in (choice, choice.capitalize())
    }
    part: Part = {"enum": list(choices)}
    if unusual:
        part["x-labels"] = unusual
    return part, f"one of {listing(choices, most=8)}"
