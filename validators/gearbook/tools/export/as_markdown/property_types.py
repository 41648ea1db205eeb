"""Obsidian gives a property's name one type across a vault, where games may give it several."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from typing import Any

SUFFIXES = {"list": "_list", "text": "_text", "number": "_value", "checkbox": "_flag"}
"""What each type adds to a name that another has. The earlier can hold the later, so it has first claim."""
FIXED = dict.fromkeys(("name", "id", "game", "kind"), "text") | {"house": "checkbox", "aliases": "list"}
Types = Mapping[str, Set[str]]
"""The types that each name has in some notes. A name's case makes no difference to Obsidian."""


def type_of(value: Any) -> str:
    if isinstance(value, bool):
        return "checkbox"
    if isinstance(value, list):
        return "list"
    return "text" if isinstance(value, str) else "number"


def types_in(notes: Iterable[Mapping[str, Any]]) -> Types:
    found = defaultdict[str, set[str]](set)
    for note in notes:
        for name, value in note.items():
            found[name.casefold()].add(type_of(value))
    return dict(found)


def merged(several: Iterable[Types]) -> Types:
    found = defaultdict[str, set[str]](set)
    for types in several:
        for name, own in types.items():
            found[name] |= own
    return dict(found)


def _first(types: Set[str]) -> str:
    return next(each for each in SUFFIXES if each in types)


def _as_text(value: Any) -> str:
    """For queries to match, so it is the bare value, with no label or unit."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


class Typing:
    """The type of each name, for `notes` that go beside those that are `staying`, in place of `former` ones.

    A name keeps its type where it can, since the reader's queries rest on it.
    """

    def __init__(self, notes: Iterable[Mapping[str, Any]], staying: Types, former: Types) -> None:
        wanted = types_in(notes)
        self._types = {name: _first(own & former.get(name, set()) or own) for name, own in wanted.items()}
        self._types |= {name: _first(own) for name, own in staying.items()} | FIXED

    def _spare_name(self, name: str, value: Any, note: Mapping[str, Any]) -> str:
        own, taken = type_of(value), {key.casefold() for key in note}
        name += SUFFIXES[own]
        while name.casefold() in taken or self._types.setdefault(name.casefold(), own) != own:
            name += SUFFIXES[own]
        return name

    def applied(self, note: Mapping[str, Any]) -> dict[str, Any]:
        """A value of another type becomes text where its name can hold that, and under a longer name."""
        typed: dict[str, Any] = {}
        for name, value in note.items():
            own, wanted = type_of(value), self._types[name.casefold()]
            if own == wanted:
                typed[name] = value
                continue
            if wanted == "list":
                typed[name] = [_as_text(value)]
            elif wanted == "text" and own != "list":
                typed[name] = _as_text(value)
            if (own, wanted) != ("text", "list"):
                typed[self._spare_name(name, value, {**note, **typed})] = value
        return typed
