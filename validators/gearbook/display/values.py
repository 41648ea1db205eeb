"""Any value, made ready to print by what its schema says about it."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from gearbook.core.base.amounts import Amount
from gearbook.core.base.dice import Dice
from gearbook.core.base.numbers import format_chance, format_rounded, plain
from gearbook.core.base.problems import Trail
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import as_sentence, capitalised, typed
from gearbook.core.model.entries import Entry
from gearbook.core.schema import sentences
from gearbook.core.schema.shapes import Shape

Form = Literal["word", "link", "prose", "list", "fields", "rows", "sentence"]


@dataclass(frozen=True, slots=True)
class TextTable:
    """A table within a text, in plain words. The first of its `rows` has the headings."""

    rows: tuple[tuple[str, ...], ...]
    alignments: tuple[str, ...]


Block = str | TextTable
"""A paragraph's words, or a table."""


@dataclass(frozen=True, slots=True)
class Value:
    """`text` is all of it in plain words. `form` says which of the other fields it has.

    A `link` has a `target`, and `prose` may be `rendered`. A `list` has `parts`, `fields` has a label for
    each part too, and `rows` is a list of `fields` under the headings in `labels`. A `sentence` is fields in
    the words of their schema. Each of these four has its `text` again as `pieces`, among which are its links.
    `mark` says whose a part of a value is, where the parts differ in that.
    An amount or dice is also a `quantity`. Prose that has a table has its `text` again as `blocks`.
    """

    text: str
    form: Form = "word"
    target: Entry | None = field(default=None, compare=False)
    rendered: str = ""
    parts: tuple["Value", ...] = ()
    labels: tuple[str, ...] = ()
    pieces: tuple["Value", ...] = field(default=(), compare=False)
    mark: str = field(default="", compare=False)
    quantity: Amount | Dice | None = field(default=None, compare=False)
    blocks: tuple[Block, ...] = field(default=(), compare=False)

    @property
    def leaves(self) -> list["Value"]:
        return [leaf for piece in self.pieces for leaf in piece.leaves] or [self]

    def under(self, label: str) -> "Value | None":
        return self.parts[self.labels.index(label)] if label in self.labels else None

    @property
    def flat(self) -> bool:
        """Whether it fits on a line, or as `rows` in a table: nothing in it has fields or rows of its own."""
        inner = [cell for row in self.parts for cell in row.parts] if self.form == "rows" else self.parts
        return all(
            not part.labels and (not part.parts or (self.form == "rows" and part.flat)) for part in inner
        )

    @property
    def needs_lines(self) -> bool:
        """Whether its parts read better one under another than run together."""
        if not self.flat:
            return True
        if len(self.parts) < 2 or self.parts[0].form == "link":
            return False
        return len(self.text) > (30 if self.parts[0].form == "sentence" else 60)

    @property
    def name(self) -> str:
        """What an item goes by in its list. A row does by its first cell."""
        return self.parts[0].text if self.form == "fields" and self.parts else self.text

    def lacking_in(self, other: "Value") -> list["Value"]:
        """The items of a list that another does not have, in any form."""
        kept = {part.target.id if part.target else part.name for part in other.parts}
        items = self.parts if self.form in ("list", "rows") else ()
        return [part for part in items if (part.target.id if part.target else part.name) not in kept]


Leaf = Callable[[Any, Shape, Trail], Value]
"""Makes each plain value. References and Markdown need the catalog for that."""


def title(shape: Shape, key: str) -> str:
    return str(shape.get("title") or capitalised(re.sub("[_-]", " ", key)))


def _format_number(number: float, shape: Shape) -> str:
    if shape.get("x-percent"):
        return format_chance(plain(number)).replace("-", "−")
    text = format_rounded(plain(number)).replace("-", "−")
    if shape.get("x-signed") and number > 0:
        text = f"+{text}"
    unit: str = shape.get("x-unit", "")
    return text + unit if unit in ("", "%", "×", "°") else f"{text} {unit}"


def format_value(raw: Any, shape: Shape) -> str:
    """A plain value in words. The terminal, exports and pages all get theirs from here."""
    labels = shape.get("x-labels")
    if labels and (label := labels.get(typed(raw))) is not None:
        return str(label)
    if isinstance(raw, str):
        return capitalised(raw) if shape.choices or labels is not None else raw.strip()
    if raw is None:
        return "None"
    if isinstance(raw, bool):
        return "Yes" if raw else "No"
    return _format_number(raw, shape)


def format_reference(name: str, bracket: str | None, shape: Shape) -> str:
    """An entry's name, with the count or the value that it is listed with."""
    if not bracket:
        return name
    return f"{name} × {bracket}" if shape.get("x-counts") else f"{name} ({bracket})"


def table_in_words(rows: Sequence[Sequence[str]]) -> list[str]:
    """Its headings and then its rows. Each ends in a mark, so that they still read when run together."""
    headings, *body = (" · ".join(cell or "—" for cell in row) if any(row) else "" for row in rows)
    lines = [as_sentence(row) for row in body if row]
    return [f"{headings.removesuffix(':')}:", *lines] if headings else lines


def leaf_with_names(names: Mapping[str, str]) -> Leaf:
    """For values that are in no one view of the catalog. `names` has what each reference is called."""

    def leaf(raw: Any, shape: Shape, trail: Trail) -> Value:
        if isinstance(raw, str) and shape.get("x-ref"):
            name, bracket = split_reference(raw)
            if name in names:
                return Value(format_reference(names[name], bracket, shape), "link")
        return _plain_leaf(raw, shape, trail)

    return leaf


def _plain_leaf(raw: Any, shape: Shape, trail: Trail) -> Value:
    return Value(format_value(raw, shape))


Phrase = list[Value | str]


def _joined(phrases: Iterable[Phrase], joiner: str) -> Phrase:
    return [piece for phrase in phrases for piece in (joiner, *phrase)][1:]


def _composite(phrase: Phrase, form: Form, parts: Iterable[Value] = (), labels: Iterable[str] = ()) -> Value:
    pieces = tuple(Value(piece) if isinstance(piece, str) else piece for piece in phrase)
    text = "".join(piece.text for piece in pieces) or "None"
    return Value(text, form, parts=tuple(parts), labels=tuple(labels), pieces=pieces)


def phrased(phrase: Phrase) -> Value:
    """Words and values on one line."""
    return _composite(phrase, "sentence")


def labelled(cells: list[tuple[str, Value]]) -> Value:
    """Fields on one line."""
    return phrased(_joined(([f"{label} ", cell] for label, cell in cells), ", "))


def _sentence(raw: dict[str, Any], shape: Shape, parts: dict[str, Value]) -> Value | None:
    """A field that the sentence does not say follows it, so that nothing is lost."""
    flags = {key for key in raw if isinstance(raw[key], bool) and not shape.field(key).get("x-labels")}
    lacking = {key for key in raw if raw[key] in (None, []) or (key in flags and not raw[key])}
    said = parts | {key: Value(title(shape.field(key), key), mark=parts[key].mark) for key in flags}
    phrase, unsaid = Phrase(), dict(parts)
    for clause in sentences.usable(shape.get("x-sentence")):
        if raw.keys() - lacking >= set(clause.fields):
            phrase.append(clause.words[0])
            for key, words in zip(clause.fields, clause.words[1:], strict=True):
                phrase += [said[key], words]
                unsaid.pop(key, None)
        elif not clause.optional:
            return None
        for key in lacking.intersection(clause.fields):
            unsaid.pop(key, None)
    rest: list[Phrase] = [[f"{title(shape.field(key), key)}: ", part] for key, part in unsaid.items()]
    is_said = any(isinstance(piece, Value) for piece in phrase)
    return _composite(_joined([phrase, *rest], ", "), "sentence") if is_said else None


def _fields(raw: dict[str, Any], shape: Shape, required: list[str], leaf: Leaf, trail: Trail) -> Value:
    """`required` are those of every such item. One that only some have needs its label."""
    parts = {
        key: present(raw[key], shape.field(key), leaf, (*trail, key))
        for key in shape.fields | raw
        if key in raw
    }
    if sentence := _sentence(raw, shape, parts):
        return sentence
    labels, phrases = [title(shape.field(key), key) for key in parts], list[Phrase]()
    for (key, part), label in zip(parts.items(), labels, strict=True):
        marked = isinstance(raw[key], str) or any(map(shape.field(key).get, ("x-signed", "x-unit")))
        # "Pierce d8" needs no labels, but "Reduces: Damage" and "By: 1" do.
        phrase: Phrase = ["(", part, ")"] if part.form in ("fields", "rows") else [part]
        phrases.append(phrase if marked and key in required else [f"{label}: ", *phrase])
    bare = len(parts) < 3 and all(len(phrase) == 1 for phrase in phrases)
    return _composite(_joined(phrases, " " if bare else ", "), "fields", parts.values(), labels)


def _list(raw: list[Any], shape: Shape, leaf: Leaf, trail: Trail) -> Value:
    parts = [present(item, shape.item(index), leaf, (*trail, index)) for index, item in enumerate(raw)]
    phrases: list[Phrase] = [["(", part, ")"] if part.form in ("list", "rows") else [part] for part in parts]
    if not parts or any(part.form != "fields" or len(set(part.labels)) < len(part.labels) for part in parts):
        has_clauses = any("," in part.text or part.form == "sentence" for part in parts)
        return _composite(_joined(phrases, "; " if has_clauses else ", "), "list", parts)
    used = dict.fromkeys(label for part in parts for label in part.labels)
    named = [title(inner, key) for key, inner in shape.item().fields.items()]
    labels = (label for label in dict.fromkeys([*named, *used]) if label in used)
    return _composite(_joined(phrases, "; "), "rows", parts, labels)


def present(raw: Any, shape: Shape, leaf: Leaf = _plain_leaf, trail: Trail = ()) -> Value:
    """Any value in words, with its parts."""
    if isinstance(raw, dict):
        return _fields(raw, shape.given(raw), shape.required, leaf, trail)
    shape = shape.given(raw)
    return _list(raw, shape, leaf, trail) if isinstance(raw, list) else leaf(raw, shape, trail)
