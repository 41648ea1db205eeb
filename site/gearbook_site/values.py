"""Any value, made ready to print by what its schema says about it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from markupsafe import Markup

from gearbook.core.base import notation
from gearbook.core.base.notation import capitalised
from gearbook.core.base.words import typed
from gearbook.core.formulas.values import plain
from gearbook.core.model.entries import Entry
from gearbook.core.schema.shapes import Shape

DICE = re.compile(notation.DICE)


@dataclass(frozen=True, slots=True)
class Value:
    """`text` is all of it in plain words. `form` says which of the other fields it has.

    A `link` has a `target`, and `prose` has `html`. A `list` has `parts`, `fields` has a label for each part
    too, and `rows` is a list of `fields` under the headings in `labels`.
    """

    text: str
    form: Literal["word", "link", "prose", "list", "fields", "rows"] = "word"
    target: Entry | None = field(default=None, compare=False)
    html: Markup | None = None
    parts: tuple["Value", ...] = ()
    labels: tuple[str, ...] = ()

    def under(self, label: str) -> "Value | None":
        return self.parts[self.labels.index(label)] if label in self.labels else None

    @property
    def flat(self) -> bool:
        """Whether it fits on a line, or as `rows` in a table: nothing in it has fields or rows of its own."""
        inner = [cell for row in self.parts for cell in row.parts] if self.form == "rows" else self.parts
        return all(
            not part.labels and (not part.parts or (self.form == "rows" and part.flat)) for part in inner
        )

    def row_like(self, row: "Value", place: int) -> "Value | None":
        """Its row with the same first cell, which is most often in the same place."""
        rows = [*self.parts[place : place + 1], *self.parts]
        return next((each for each in rows if each.parts[:1] == row.parts[:1]), None)


Special = Callable[[str, Shape], Value | None]
"""Makes the values that need the catalog: references and Markdown."""


def title(shape: Shape, key: str) -> str:
    return str(shape.get("title") or capitalised(re.sub("[_-]", " ", key)))


def number(value: float, shape: Shape) -> str:
    if shape.get("x-percent"):
        return notation.write_chance(plain(value))
    text = notation.write_rounded(plain(value))
    sign = "+" if shape.get("x-signed") and value > 0 else ""
    unit = shape.get("x-unit", "")
    return sign + text.replace("-", "−") + (f" {unit}" if unit not in ("", "%", "×", "°") else unit)


def word(raw: Any, shape: Shape) -> str:
    if (label := shape.get("x-labels", {}).get(typed(raw)) if shape.get("x-labels") else None) is not None:
        return str(label)
    if isinstance(raw, str):
        return capitalised(raw) if shape.choices or shape.get("x-labels") is not None else raw.strip()
    if raw is None or isinstance(raw, bool):
        return {None: "None", True: "Yes", False: "No"}[raw]
    return number(raw, shape)


def _fields(raw: dict[str, Any], shape: Shape, special: Special) -> Value:
    keys = [key for key in shape.fields | raw if key in raw]
    parts = tuple(present(raw[key], shape.field(key), special) for key in keys)
    labels = tuple(title(shape.field(key), key) for key in keys)
    phrases = []
    for key, label, part in zip(keys, labels, parts, strict=True):
        marked = isinstance(raw[key], str) or any(map(shape.field(key).get, ("x-signed", "x-unit")))
        # "Pierce d8" needs no labels, but "Reduces: Damage" and "By: 1" do.
        text = f"({part.text})" if part.form in ("fields", "rows") else part.text
        phrases.append(text if marked and key in shape.required else f"{label}: {text}")
    joiner = " " if len(keys) < 3 and phrases == [part.text for part in parts] else ", "
    return Value(joiner.join(phrases) or "None", "fields", parts=parts, labels=labels)


def _list(raw: list[Any], shape: Shape, special: Special) -> Value:
    parts = tuple(present(item, shape.item(index), special) for index, item in enumerate(raw))
    texts = [f"({part.text})" if part.form in ("list", "rows") else part.text for part in parts]
    if not parts or any(part.form != "fields" or len(set(part.labels)) < len(part.labels) for part in parts):
        return Value(
            ("; " if any("," in text for text in texts) else ", ").join(texts) or "None", "list", parts=parts
        )
    used = dict.fromkeys(label for part in parts for label in part.labels)
    named = [title(inner, key) for key, inner in shape.item().fields.items()]
    labels = tuple(label for label in dict.fromkeys([*named, *used]) if label in used)
    return Value("; ".join(texts), "rows", parts=parts, labels=labels)


def present(raw: Any, shape: Shape, special: Special = lambda text, shape: None) -> Value:
    shape = shape.given(raw)
    if isinstance(raw, dict):
        return _fields(raw, shape, special)
    if isinstance(raw, list):
        return _list(raw, shape, special)
    return (special(raw, shape) if isinstance(raw, str) else None) or Value(word(raw, shape))
