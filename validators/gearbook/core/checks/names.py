"""The checks that every game has on what its entries are called."""

import re
from collections.abc import Iterator

from gearbook.core.base.problems import Mistake
from gearbook.core.base.signs import name_among
from gearbook.core.base.words import shown, slug
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.folders import RESERVED

PLACEHOLDER = re.compile(r"new-entry(-\d+)?").fullmatch


def repeated_name(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    owner = entries.namesakes(entry)[0]
    if owner is not entry and not entry.is_formula and entry.set_by.get("name") in entry.documents:
        message = f"{owner.documents[0].file} is called {shown(entry.name)} too"
        yield Mistake("repeated-name", message, "give it a name of its own, or delete one file", ("name",))


def placeholder_name(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    if PLACEHOLDER(entry.slug) and (meant := slug(entry.name)) and not PLACEHOLDER(meant):
        kin = (other for other in entries.values() if (other.game, other.kind) == (entry.game, entry.kind))
        meant = name_among(entry.name, meant, {other.slug: other.name for other in kin})
        message = f"this file still has the template's name, {shown(entry.slug)}"
        yield Mistake("placeholder-name", message, f"rename it to {shown(meant + '.yaml', 120)}", ("name",))


def reserved_name(entry: Entry, _: Entries) -> Iterator[Mistake]:
    setter = entry.set_by.get("formerly")
    for index, name in enumerate(setter.fields["formerly"] if setter else ()):
        if any(map(RESERVED.fullmatch, name.split("/"))):
            message = f"a former name keeps a page on the site, and Windows cannot have one at {shown(name)}"
            yield Mistake("reserved-name", message, "take it off this list", ("formerly", index))


CHECKS = (repeated_name, placeholder_name, reserved_name)
