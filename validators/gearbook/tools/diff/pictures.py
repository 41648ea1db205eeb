"""An entry's pictures are compared by what they show, whatever their files are called."""

from collections.abc import Iterator

from gearbook.core.base import markup
from gearbook.core.base.problems import Span, Trail
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.pictures import Picture
from gearbook.core.schema.shapes import Shape
from gearbook.tools.diff.value_changes import ValueChange


def shown_by(entries: Entries, entry: Entry) -> Iterator[tuple[Trail, Span, Picture]]:
    if picture := entries.picture(entry):
        yield ("image",), (0, len(entry.fields["image"])), picture
    for trail, shape, text in entry.marked:
        if not (shape.is_markdown and isinstance(text, str)):
            continue
        for found in markup.find_pictures(text):
            document = entry.origin(trail).document
            if picture := entries.games[document.game].picture(document.file, found["file"]):
                yield trail, found.span("file"), picture


def _about(picture: Picture) -> str:
    return f"{picture.size[0]}×{picture.size[1]}, {picture.length:,} bytes"


def replaced(before: Entries, old: Entry, after: Entries, new: Entry) -> Iterator[ValueChange]:
    """The files that keep their names, but are other pictures now."""
    olds = {(trail[0], each.item.name): each for trail, _, each in shown_by(before, old)}
    news = {(trail[0], each.item.name): each for trail, _, each in shown_by(after, new)}
    for (key, name), now in news.items():
        was = olds.get((key, name))
        if was and was.digest != now.digest:
            yield ValueChange((key,), (f"Picture {name}",), _about(was), _about(now), Shape([]))
