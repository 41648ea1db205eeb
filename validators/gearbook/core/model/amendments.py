"""How an amendment stands to the other files of its entry: what it conflicts with, and what it hides."""

from collections.abc import Iterator

from gearbook.core.base.problems import Problem
from gearbook.core.base.words import shown
from gearbook.core.model.edits import GONE, Touch, touches
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.documents import Document


def _touches(entries: Entries, id: str, document: Document) -> list[Touch]:
    schema = entries.schema(entries.games[document.game], id)
    return [*touches(entries, document, schema.shape, schema.edits(document.fields))]


def conflicts(entries: Entries, id: str, document: Document, other: Document) -> Iterator[Problem]:
    """Where two packs, neither of which extends the other, differ on one field, item or cell."""
    theirs = _touches(entries, id, other)
    for own in _touches(entries, id, document):
        for their in theirs:
            if all(a == b for a, b in zip(own.path, their.path, strict=False)) and own.value != their.value:
                what = shown(own.path[0]) if 1 in (len(own.path), len(their.path)) else "this item"
                verb = "removed" if their.value is GONE else "set"
                message = f"{what} of {id} is also {verb} by {other.file}"
                help = "set it in one place"
                if other.game != document.game:
                    help += ", or let one pack extend the other"
                yield document.problem("conflicting-amendments", own.trail, message, help)
                break


def hidden_values(entries: Entries, id: str, document: Document, stated: Document) -> Iterator[Problem]:
    """What a game now states, and a pack that only fills its gaps still has a value for."""
    paths = [touch.path for touch in _touches(entries, id, document) if touch.value is GONE]
    for key in document.fields.keys() & stated.fields.keys() - {"incomplete", "formerly", "adds", "removes"}:
        if (key,) not in paths:
            line = document.source.line_of(document.span_of((key,), on_key=True)[0])
            message = f"readers will not see this {shown(key)}: {document.file}:{line} stands in for it"
            help = f"delete that line; if it is meant to differ, add `removes: [{key}]` to that file"
            if document.shipped:
                help = f"{document.game} comes with Gearbook, so copy it into this project, and there {help}"
            yield stated.problem("hidden-by-pack", (key,), message, help)
