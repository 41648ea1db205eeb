"""Laying one file over another: its fields, and what it `removes` and `adds`."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.problems import Trail, steps_into
from gearbook.core.base.references import split_reference
from gearbook.core.base.words import fold, listing, shown, slug, suggestion, typed
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.documents import Document
from gearbook.core.schema.shapes import Shape, kinds_of

Path = tuple[Any, ...]
"""A field, or one of its items by what tells it apart, or one cell of that."""
GONE = object()
Missed = Callable[[str, Origin, str, str], None]
"""Told the rule, the place, the message and the help of an edit that does nothing."""


@dataclass(frozen=True)
class Touch:
    """One thing that a file changes, to a `value` or to `GONE`."""

    path: Path
    value: Any
    trail: Trail


def item_mark(entries: Entries, game: str, item: Any, shape: Shape) -> Any:
    """What tells an item of this list from the others: its key, the entry that it names, or its text."""
    if isinstance(item, dict):
        keys = shape.get("x-key")
        return (
            tuple(_mark_of_text(entries, game, item.get(k), shape.item().field(k)) for k in keys or ())
            or None
        )
    return (_mark_of_text(entries, game, item, shape.item()),) if isinstance(item, str) else None


def _mark_of_text(entries: Entries, game: str, value: Any, shape: Shape) -> str:
    if shape.get("x-ref") and isinstance(value, str):
        name = split_reference(value)[0]
        return entries.find_id(game, kinds_of(shape), name if "/" in name else slug(name)) or fold(name)
    return fold(typed(value))


def _removal(entries: Entries, game: str, shape: Shape, given: Any, fields: Any = ()) -> Path:
    """`price`, `traits.heavy`, `rows.crude`, or `rows: {size: small, grip: one}`."""
    if isinstance(given, dict):
        nested = len(given) == 1 and isinstance(next(iter(given.values())), dict)
        keyed = (key for key, field in shape.fields.items() if set(field.get("x-key", ())) == given.keys())
        key, item = next(iter(given.items())) if nested else (next(keyed, typed(given)), given)
        return key, item_mark(entries, game, item, shape.field(key)) or typed(item)
    key, dot, name = given.partition(".")
    if not dot or given in shape.fields or given in fields:
        return (given,)
    field = shape.field(key)
    if "object" in field.types or isinstance(dict(fields).get(key), dict):
        return key, name
    return key, item_mark(entries, game, {field.get("x-key")[0]: name} if field.get("x-key") else name, field)


def _edit(document: Document, edits: frozenset[str], key: str) -> Any:
    """A file's `adds` or `removes`, which is empty where that is absent, or is a field of its kind."""
    return document.fields[key] if key in edits else {}


def touches(entries: Entries, document: Document, shape: Shape, edits: frozenset[str]) -> Iterator[Touch]:
    """All that an amendment changes, for telling whether another changes the same."""
    fields, game = document.fields, document.game
    for key in fields.keys() - {"amends"} - (edits & {"adds", "removes"}):
        yield Touch((key,), fields[key] if key in edits else object(), (key,))
    for n, given in enumerate(_edit(document, edits, "removes")):
        yield Touch(_removal(entries, game, shape, given), GONE, ("removes", n))
    for key, items in _edit(document, edits, "adds").items():
        for step, item in steps_into(items):
            mark = (
                step
                if isinstance(items, dict)
                else item_mark(entries, game, item, shape.field(key)) or object()
            )
            cells = item if isinstance(items, list) and isinstance(item, dict) else {}
            for cell, value in cells.items():
                yield Touch((key, mark, cell), value, ("adds", key, step, cell))
            if not cells:
                yield Touch((key, mark), item, ("adds", key, step))


class EntryBuilder:
    """An entry while it is put together."""

    def __init__(self, entries: Entries, entry: Entry, missed: Missed = lambda *_: None) -> None:
        self.entries, self.start, self.missed = entries, entry, missed
        self.fields, self.set_by, self.faulty = dict(entry.fields), dict(entry.set_by), set(entry.faulty)
        self.edited, self.removed = dict(entry.edited), dict(entry.removed)
        self.shape = entry.schema.shape

    def entry(self) -> Entry:
        return replace(
            self.start,
            fields=self.fields,
            set_by=self.set_by,
            faulty=frozenset(self.faulty),
            edited=self.edited,
            removed=self.removed,
        )

    def origin(self, key: str) -> Origin:
        return self.edited.get(key) or Origin.of(self.set_by[key], (key,))

    def put(self, key: str, value: Any, setter: Document, origin: Origin | None = None) -> None:
        """Without an `origin`, the field is typed whole in its setter."""
        self.fields[key], self.set_by[key] = value, setter
        self.faulty.discard(key)
        self.edited.pop(key, None)
        if origin:
            self.edited[key] = origin

    def drop(self, key: str) -> None:
        for kept in (self.fields, self.set_by, self.edited):
            kept.pop(key, None)

    def lay(self, document: Document, edits: frozenset[str], origin: Origin | None = None) -> None:
        """With an `origin`, the file is a modifier's, and that is where it is applied."""
        fields, whole = document.fields, origin or Origin.of(document, ())
        for n, given in enumerate(_edit(document, edits, "removes")):
            self._remove(given, document, whole.at(("removes", n)))
        for key in (key for key in fields if key not in edits and key != "amends"):
            self.put(key, fields[key], document, origin)
        for key in document.faulty:
            self.drop(key)
        self.faulty |= document.faulty
        for key, items in _edit(document, edits, "adds").items():
            if key not in self.faulty:
                self._add(key, items, document, whole.at(("adds", key)))

    def _items(self, key: str) -> list[tuple[Any, Any, Origin]]:
        """Each item of a list or a mapping, with what tells it apart and where it is from."""
        value, shape = self.fields.get(key), self.shape.field(key)
        if isinstance(value, dict):
            return [(name, item, self.origin(key).at((name,))) for name, item in value.items()]
        origins = [self.origin(key).at((n,)) for n in range(len(value))] if isinstance(value, list) else []
        pairs = zip(value if origins else (), origins, strict=True)  # type: ignore[arg-type]
        return [(item_mark(self.entries, origin.game, item, shape), item, origin) for item, origin in pairs]

    def _put_items(
        self, key: str, items: list[tuple[Any, Any, Origin]], is_list: bool, setter: Document, origin: Origin
    ) -> None:
        steps = range(len(items)) if is_list else [mark for mark, _, _ in items]
        values = {step: item for step, (_, item, _) in zip(steps, items, strict=True)}
        inner = {step: each for step, (_, _, each) in zip(steps, items, strict=True)}
        self.put(key, [*values.values()] if is_list else values, setter, replace(origin, inner=inner))

    def _remove(self, given: Any, setter: Document, origin: Origin) -> None:
        key, *mark = path = _removal(self.entries, origin.game, self.shape, given, self.fields)
        items = self._items(key) if mark else []
        left = [each for each in items if [each[0]] != mark]
        if not mark and key in self.fields:
            self.drop(key)
        elif len(left) < len(items):
            self._put_items(key, left, isinstance(self.fields[key], list), setter, origin)
        elif key not in self.faulty and not {path, (key,)} & self.removed.keys():
            message = f"there is no {shown(given)} to remove"
            self.missed("nothing-to-remove", origin, message, self._help(given, key, items))
            return
        self.removed[path] = origin

    def _help(self, given: Any, key: str, items: list[tuple[Any, Any, Origin]]) -> str:
        keys = self.shape.field(key).get("x-key", ())
        if key not in self.fields or not items:
            names = [each for each in self.fields if each not in ("name", "based_on")]
            lists = (each for each in names if self.fields[each] and isinstance(self.fields[each], list))
            names += [f"{each}.{name}" for each in lists for name in self._names(each)]
            return suggestion(typed(given), names, "it has")
        if len(keys) > 1:
            return f"name the row by its key, as in `{key}: {{{', '.join(f'{k}: …' for k in keys)}}}`"
        if names := [f"{key}.{name}" for name in self._names(key)]:
            return f"it has {listing(names, 'and')}"
        return f"give the whole of {shown(key)}, or give it an `x-key` in its schema"

    def _names(self, key: str) -> list[str]:
        value, keys = self.fields[key], self.shape.field(key).get("x-key", ())
        items = (item.get(keys[0]) if keys and isinstance(item, dict) else item for item in value)
        return [split_reference(item)[0] for item in items if isinstance(item, str)]

    def _add(self, key: str, given: Any, setter: Document, origin: Origin) -> None:
        items, is_list = self._items(key), isinstance(given, list)
        if not isinstance(self.fields.get(key, given), list | dict) and not self.shape.field(key).types:
            message = f"{shown(key)} is no list to add to, so it stays {shown(self.fields[key])}"
            return self.missed("doubtful-text", origin, message, "give its new value outside `adds`")
        places = {mark: n for n, (mark, _, _) in enumerate(items) if mark is not None}
        for step, item in steps_into(given):
            mark = item_mark(self.entries, origin.game, item, self.shape.field(key)) if is_list else step
            new = origin.at((step,))
            if mark not in places:
                items.append((mark, item, new))
                continue
            place = places.pop(mark)  # a second one is then told as a repeat
            _, old, was = items[place]
            if is_list and isinstance(item, dict):
                # A cell that it only repeats, as it must its key, stays whose it was.
                kept = {cell: was.at((cell,)) for cell in old if item.get(cell, old[cell]) == old[cell]}
                item, new = old | item, replace(new, inner=kept)
            items[place] = mark, item, was if item == old else new
        self._put_items(key, items, is_list, setter, origin)
