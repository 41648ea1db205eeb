"""What the search can find. The browser fetches it all at once, and `search-ranking.js` does the finding."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.model.entries import BOOK_KINDS, Entry, Game
from gearbook_site.views import View, kind_title

ASIDE, PAGE, MANUAL = 3, 4, 5
RANKS = {"rules": 1, "tables": 2, "rulings": ASIDE, "examples": ASIDE}


@dataclass(frozen=True)
class Record:
    """`views` says when it is found: with house content (`whole`), without it (`source`), or both."""

    address: str
    name: str
    label: str
    words: str
    rank: int
    """Among things that match equally well, the lowest comes first."""
    game: str = ""
    views: tuple[str, ...] = ("whole", "source")
    tag: str = ""
    """What marks it as house content."""
    also_called: tuple[str, ...] = ()

    def of(self, game: Game) -> "Record":
        """As part of a game, or of a pack, which makes it house content."""
        record = replace(self, game=game.base.name)
        return replace(record, views=("whole",), tag="house") if game.extends else record


def both(whole: Record, source: Record | None) -> Iterator[Record]:
    """What packs change is there both ways, so that hidden house content is never found."""
    yield whole if source == whole else replace(whole, views=("whole",))
    if source and source != whole:
        yield replace(source, views=("source",))


def _record(view: View, entry: Entry) -> Record:
    facts = view.shown(entry).values()
    if entry.kind in BOOK_KINDS:
        stats = [fact.value.text for fact in facts if entry.kind == "tables" or fact.value.form == "prose"]
    else:
        stats = [f"{f.label}: {f.value.text.rstrip('.')}." for f in facts if not f.tabular or f.origin]
    amended = any(fact.house for fact in view.facts(entry).values())
    return Record(
        entry.id,
        entry.name,
        f"{entry.game.base.name} · {kind_title(entry.game, entry.kind)}",
        " ".join([view.words(entry, "summary"), *stats, view.words(entry, "text")]),
        RANKS.get(entry.kind, 0),
        tag="house values" if amended else "",
        also_called=tuple(entry.also_called or ()),
    ).of(entry.game)


def _entries(view: View) -> Iterator[Record]:
    for entry in (entry for entry in view.entries.values() if not entry.is_formula):
        whole, twin = _record(view, entry), view.twin(entry)
        yield from both(whole, _record(view.source, twin) if view.source and twin else whole)


def index(view: View, pages: Iterable[Record]) -> list[dict[str, Any]]:
    return [vars(record) | {"words": " ".join(record.words.split())} for record in (*_entries(view), *pages)]
