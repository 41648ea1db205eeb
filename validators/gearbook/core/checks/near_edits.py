"""In an open kind, an edit of the wrong form or spelling is data. Where it names something, that is told."""

import re
from collections.abc import Iterator
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import shown, slug, typed
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.schema.shapes import kinds_of

SPELLINGS = {"add": "adds", "remove": "removes", "withdraw": "withdrawn", "modifiers": "with"}
SPELLINGS |= {edit: edit for edit in SPELLINGS.values()}
FORMS = {
    "adds": "`adds: {FIELD: [ITEM]}`, which is only for lists",
    "removes": "`removes: [FIELD, FIELD.NAME]`",
    "with": "`with: [NAME]`",
    "withdrawn": "`withdrawn: true`",
}


def _is_meant(edit: str, value: Any, entry: Entry, entries: Entries, game: str) -> bool:
    words = re.findall(r"[\w-]+", typed(value))
    if edit == "withdrawn":
        return typed(value).lower() in ("true", "yes")
    if edit == "with":
        return any(entries.find_id(game, ["modifiers"], slug(word)) for word in words)
    fields = entry.schema.shape.fields
    kinds = [kind for field in fields.values() for kind in kinds_of(field.item())]
    first = "" if not words or (isinstance(value, str) and re.match(r"\w+ ", value)) else words[0]
    return first in {*entry.fields, *fields} or bool(kinds and entries.find_id(game, kinds, slug(first)))


def near_edit(entry: Entry, entries: Entries) -> Iterator[Mistake]:
    schema = entry.schema
    if schema.shape.closed:
        return
    for key in sorted(SPELLINGS.keys() & entry.fields.keys()):
        edit, file, value = SPELLINGS[key], entry.set_by[key], entry.fields[key]
        in_place = "amends" in file.fields or ("based_on" in file.fields and edit != "withdrawn")
        is_free = edit in schema.possible_edits and key not in schema.shape.fields
        if in_place and is_free and _is_meant(edit, value, entry, entries, file.game):
            message = f"this is read as a stat called {shown(key)}, and changes nothing else"
            help = f"write {FORMS[edit]}; if it is a stat, name it in the schema"
            yield Mistake("doubtful-text", message, help, (key,))
