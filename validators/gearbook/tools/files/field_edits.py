"""Giving some fields of a file new values. Every comment stays, and whatever is unchanged stays as typed."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any

from gearbook.core.base.problems import Refused, Source, Span
from gearbook.core.base.references import split_reference
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files import yaml_text
from gearbook.tools.files.text_edits import line_end

MARK = re.compile(r"(?<!\S)#.*|&[^\s,\[\]{}]+")
"""A comment or an anchor, in what lies between the values."""
GONE = "\0"
"""Holds the place of a removed part, until the comma or line end beside it is taken too."""


def _canonical(value: Any) -> str:
    return json.dumps(json.loads(json.dumps(value), parse_int=float), sort_keys=True)


def are_equal(one: Any, other: Any) -> bool:
    """As JSON has it: 2 is 2.0, but 1 is not true."""
    return repr(one) == repr(other) or _canonical(one) == _canonical(other)


def differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    """The keys whose values differ, or that only one has."""
    both = old.keys() & new.keys()
    return [key for key in {**old, **new} if key not in both or not are_equal(old[key], new[key])]


def _parts(node: Node) -> list[Node]:
    return [*node.content.values()] if isinstance(node.content, dict) else [*node.content]


def _leaves(node: Node, text: str) -> Iterator[Node]:
    if node.key:
        yield node.key
    if isinstance(node.content, str) or text[node.start] == "*":
        yield node
    else:
        for part in _parts(node):
            yield from _leaves(part, text)


def _marks(text: str, root: Node) -> list[re.Match[str]]:
    found, done = list[re.Match[str]](), 0
    for leaf in _leaves(root, text):
        # The line that opens a block of text may end in a comment.
        is_block = leaf.style in ("|", ">") and text[leaf.start] != "*"
        found += MARK.finditer(text, done, line_end(text, leaf.start) if is_block else leaf.start)
        done = leaf.end
    return found + list(MARK.finditer(text, done))


def _name(item: Any) -> str:
    """What tells an item from its neighbours when the rest of it changes."""
    first = next(iter(item.values()), "") if isinstance(item, dict) else item
    return split_reference(first)[0] if isinstance(first, str) else _canonical(first)


def _matched(old: list[Any], new: list[Any]) -> list[int | None]:
    """For each new item, the old one that it is: an equal one, or else one of its name."""
    found: list[int | None] = [None] * len(new)
    likenesses: tuple[Callable[[Any], str], ...] = _canonical, _name
    for likeness in likenesses:
        free, taken = defaultdict[str, deque[int]](deque), set(found)
        for n, item in enumerate(old):
            if n not in taken:
                free[likeness(item)].append(n)
        for n, item in enumerate(new):
            if found[n] is None and (alike := free[likeness(item)]):
                found[n] = alike.popleft()
    return found


class _Editor:
    def __init__(self, document: Document, changed: Collection[str]) -> None:
        self.text = document.source.text
        self.marks = _marks(self.text, document.root)
        self.bare = list(self.text)
        for mark in self.marks:
            self.bare[mark.start() : mark.end()] = " " * len(mark[0])
        nodes = [document.root.at((key,)) for key in changed]
        spans = [(node.key.start, self.end(node)) for node in nodes if node.key]
        self.untied = {f"*{mark[1:]}" for span in spans for mark in self.within(span, "&")}
        """Aliases of what changes. They are written out, so that they keep their value."""

    def within(self, span: Span, sign: str) -> list[str]:
        return [mark[0] for mark in self.marks if span[0] <= mark.start() < span[1] and mark[0][0] == sign]

    def end(self, node: Node) -> int:
        """Where a value's last character is. The parser counts the comments after a block as part of it."""
        if node.style or isinstance(node.content, str) or self.text[node.start] == "*":
            return node.start + len(self.text[node.start : node.end].rstrip())
        return self.end(_parts(node)[-1])

    def span(self, part: Node, in_block: bool) -> Span:
        """A field or an item. In a block it runs from its name or hyphen to the end of its line."""
        start, end = (part.key or part).start, self.end(part)
        if not in_block:
            return start, end
        if not part.key:
            start -= 1
            while self.bare[start] != "-":
                start -= 1
        return start, line_end(self.text, end)

    def part(self, part: Node, old: Any, new: Any, key: str | None, indent: str | None) -> str:
        """A field or an item with its new value. `indent` is None inside brackets."""
        text, (start, end) = self.text, self.span(part, indent is not None)
        is_alias = text.startswith("*", part.start)
        are_alike = any(
            all(isinstance(each, form) for each in (part.content, old, new)) for form in (list, dict)
        )
        if not is_alias and are_alike and old and new:
            return self.around(part, (start, end), old, new)
        if are_equal(old, new) and not (is_alias and text[part.start : part.end] in self.untied):
            return text[start:end]
        fresh, typed = _fresh(key, new, indent), text[part.start : self.end(part)]
        if typed and "\n" not in fresh + typed and (is_alias or part.style or isinstance(part.content, str)):
            value = fresh.removeprefix("- " if key is None else f"{yaml_text.inline(key)}: ")
            return text[start : part.start] + value + text[self.end(part) : end]
        return f"\n{'  ' if indent is None else indent}".join([*self.within((start, end), "#"), fresh])

    def around(self, node: Node, whole: Span, old: Any, new: Any) -> str:
        """The text of a span, with the list or the fields in it changed."""
        text, parts = self.text, _parts(node)
        spans = [self.span(part, not node.style) for part in parts]
        indent = None if node.style else " " * (spans[0][0] - text.rfind("\n", 0, spans[0][0]) - 1)
        wanted: list[tuple[int | None, str | None, Any]]
        if isinstance(node.content, dict):
            keys = [*node.content]
            wanted = [(n, key, new[key]) for n, key in enumerate(keys) if key in new]
            wanted += [(None, key, new[key]) for key in new if key not in keys]
            old = [old.get(key) for key in keys]
        else:
            wanted = [(n, None, item) for n, item in zip(_matched(old, new), new, strict=True)]
        # The parts that stay are dealt into their own places, in the new order. A new one follows the last.
        kept = {n for n, _, _ in wanted if n is not None}
        places, at = iter(sorted(kept)), 0
        slots = [[] if n in kept else self.within(span, "#") for n, span in enumerate(spans)]
        for n, key, value in wanted:
            if n is None:
                slots[at].append(_fresh(key, value, indent))
            else:
                at = next(places)
                slots[at].append(self.part(parts[n], old[n], value, key, indent))
        separator = ", " if indent is None else f"\n{indent}"
        pieces, done = [], whole[0]
        for (start, end), slot in zip(spans, slots, strict=True):
            pieces += [text[done:start], separator.join(slot) or GONE]
            done = end
        gap = r",\s*\0|\0,?\s*" if indent is None else r"\n *\0|\0\s*"
        return re.sub(gap, "", "".join([*pieces, text[done : whole[1]]]))


def _fresh(key: str | None, value: Any, indent: str | None) -> str:
    if key is None:
        return yaml_text.inline(value) if indent is None else f"- {yaml_text.inline(value)}"
    return yaml_text.inline({key: value})[1:-1] if indent is None else yaml_text.field(key, value, indent)


def as_typed(node: Node) -> Any:
    if isinstance(node.content, dict):
        return {key: as_typed(inner) for key, inner in node.content.items()}
    return node.content if isinstance(node.content, str) else [as_typed(item) for item in node.content]


def _without_idle_anchors(text: str, anchors: list[str]) -> str:
    for anchor in map(re.escape, anchors):
        if not re.search(rf"(?m)^[^#\n]*\*{anchor[2:]}(?![\w-])", text):
            text = re.sub(rf"(?m) {anchor}$|{anchor} +", "", text, count=1)
    return text


def _new_fields(document: Document, sets: Mapping[str, Any], clears: Collection[str]) -> dict[str, Any]:
    old = as_typed(document.root) | document.fields
    return {key: value for key, value in old.items() if key not in clears} | dict(sets)


def edited_unverified(document: Document, sets: Mapping[str, Any], clears: Collection[str] = ()) -> str:
    """As `edited`, for a caller that reads the text back itself."""
    old, new = _new_fields(document, {}, ()), _new_fields(document, sets, clears)
    editor, whole = _Editor(document, [*sets, *clears]), (0, len(document.source.text))
    return _without_idle_anchors(editor.around(document.root, whole, old, new), editor.within(whole, "&"))


def edited(
    document: Document, schema: Schema | None, sets: Mapping[str, Any], clears: Collection[str] = ()
) -> str:
    """A file's text with top-level fields set and cleared. What would not read back right is refused."""
    text, new = edited_unverified(document, sets, clears), _new_fields(document, sets, clears)
    sound = {key: value for key, value in new.items() if key in sets or key in document.fields}
    meant, back = (
        entry_files.read(Source(document.file, each), document.id, schema)[0]
        for each in (yaml_text.document(sound), text)
    )
    if not (meant and back) or set(differences(meant.fields, back.fields)) - document.faulty:
        raise Refused(
            f"{document.file} is laid out in a way that cannot be changed without losing some of it"
        )
    return text
