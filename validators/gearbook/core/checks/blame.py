"""Laying each fault at the file that caused it."""

from gearbook.core.base.problems import Fault, Problem, Trail, severity_of
from gearbook.core.files.documents import Document
from gearbook.core.model.entries import Entries, Entry


def located(fault: Fault, document: Document, trail: Trail, message: str) -> Problem:
    span = document.span_of(trail)
    if fault.quote and (at := document.source.text.find(fault.quote, *document.root.at(trail).span)) >= 0:
        span = at, at + len(fault.quote)
    return document.source.problem(fault.rule, span, message, fault.help, severity=fault.severity)


def is_packs_own(entries: Entries, document: Document) -> bool:
    """What was sound without packs, or as shipped, can only be broken by a pack of the project."""
    return bool(entries.games[document.game].extends) and not document.shipped


class Blame:
    """A catalog is checked without its packs and then with them, bases before their variants.

    So a fault is first met in the file that has it. Met again through inheritance or under a pack, it is
    dropped; met only then, it belongs to the variant or the amendment.
    """

    def __init__(self) -> None:
        self.bad_tables: set[Entry] = set()
        self._seen: dict[object, Entry] = {}

    def problem(self, fault: Fault, entry: Entry, entries: Entries) -> Problem | None:
        trail, document = fault.trail, entry.documents[-1]
        consulted = [
            entries.current[id] for id in fault.consulted if id in entries.current and id != entry.id
        ]
        if not self.bad_tables.isdisjoint(consulted):
            return None
        if entry.kind == "tables" and (fault.severity or severity_of(fault.rule)) == "error":
            self.bad_tables.add(entry)
        setter = entry.set_by.get(str(trail[0])) if trail else None
        identity = (fault.rule, setter or fault.message, trail, fault.quote)
        kin = (entry, entry.based_on or entry)
        met = any(self._seen.get((each.id, identity), entry) is not entry for each in kin)
        self._seen.setdefault((entry.id, identity), entry)
        if met:
            return None
        if setter in entry.documents and not any(entry.set_by.get(key) is document for key in fault.also):
            document = setter
        elif setter and setter is not document:
            own = (key for key in (*fault.also, "based_on", "amends") if key in document.fields)
            trail = (next(own, "name"),)
        if not is_packs_own(entries, document):
            fields = [(entry.set_by[key], key) for key in (*trail[:1], *fault.also) if key in entry.set_by]
            files = [(each, "amends") for other in (*consulted, entry) for each in other.documents]
            for cause, key in fields + files:
                if is_packs_own(entries, cause):
                    return located(
                        fault, cause, (key,), f"this puts {entry.id} in the wrong: {fault.message}"
                    )
        return located(fault, document, trail, fault.message)
