"""Laying each mistake at the file that caused it."""

from dataclasses import replace

from gearbook.core.base.problems import Mistake, Problem, Trail, severity_of
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.model.entries import Entry, Origin
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.documents import Document


def is_packs_own(entries: Entries, document: Document) -> bool:
    """What was sound without packs, or as shipped, can only be broken by a pack of the project."""
    return bool(entries.games[document.game].extends) and not document.shipped


def _origin(entry: Entry, trail: Trail) -> Origin | None:
    """Where a value is from, or where its field was removed."""
    return entry.origin(trail) if trail and trail[0] in entry.set_by else entry.removed.get(trail[:1])


def _edit_in(document: Document) -> str:
    return next((key for key in ("adds", "removes") if key in document.fields), "amends")


def _is_upset(entry: Entry, consulted: list[Entry]) -> bool:
    """Whether a kit or an example that we ship rests on another's pack, which may be older than it is."""
    if entry.kind != "examples" and not entry.schema.shape.get("x-loadout"):
        return False
    others = {file.game for each in consulted for file in each.documents} - {g.id for g in entry.game.lineage}
    return bool(others) and not entry.documents[1:] and (SHIPPED / entry.documents[0].file).is_file()


class Blame:
    """A catalog is checked without its packs and then with them, bases before their variants.

    So a mistake is first met in the file that has it. Met again through inheritance or under a pack, it is
    dropped; met only then, it belongs to the variant or the amendment.
    """

    def __init__(self) -> None:
        self.unsound: set[Entry] = set()
        """The tables and modifiers that have an error, from which nothing else should follow."""
        self._seen: dict[object, Entry] = {}

    def problem(
        self, mistake: Mistake, entry: Entry, entries: Entries, origin: Origin | None = None
    ) -> Problem | None:
        """`origin` is for a mistake that is in no field."""
        trail, document = mistake.trail, entry.documents[-1]
        consulted = [
            entries.current[id] for id in mistake.consulted if id in entries.current and id != entry.id
        ]
        if not self.unsound.isdisjoint(consulted):
            return None
        if _is_upset(entry, consulted):
            mistake = replace(mistake, severity="warning")
        if entry.kind == "tables" and (mistake.severity or severity_of(mistake.rule)) == "error":
            self.unsound.add(entry)
        origin = origin or _origin(entry, trail)
        if origin and origin.modifier:
            if origin.modifier in self.unsound:
                return None
            mistake = replace(mistake, message=f"with {origin.modifier.name}, {mistake.message}")
        identity = (
            mistake.rule,
            *((origin.document, origin.trail) if origin else (mistake.message, trail)),
            mistake.quote,
        )
        kin = (entry, entry.based_on or entry)
        met = any(self._seen.get((each.id, identity), entry) is not entry for each in kin)
        self._seen.setdefault((entry.id, identity), entry)
        if met:
            return None
        # The field's last edit, and then the fields that share the blame.
        others = [*filter(None, (_origin(entry, (key,)) for key in (*trail[:1], *mistake.also)))]
        if origin:
            is_own = origin.document in entry.documents
            latest = [each for each in others if each.document is document]
            if origin.document is document or (is_own and not latest):
                document, trail = origin.document, origin.trail
            else:
                own = (key for key in ("based_on", "amends") if key in document.fields)
                trail = latest[0].trail if latest else (next(own, "name"),)
        if not is_packs_own(entries, document):
            files = [
                Origin.of(each, (_edit_in(each),)) for it in (*consulted, entry) for each in it.documents
            ]
            for cause in others + files:
                if is_packs_own(entries, cause.document):
                    message = f"this puts {entry.id} in the wrong: {mistake.message}"
                    return cause.document.locate(
                        replace(mistake, trail=cause.trail, message=message, on_key=False)
                    )
        return document.locate(replace(mistake, trail=trail, on_key=False))
