"""One view of the catalog, before and after: which entry is which, and what has happened to each."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.notation import Notation
from gearbook.core.schema.file_schema import EDITS
from gearbook.core.schema.shapes import Shape, kinds_of
from gearbook.tools.diff import field_changes, kinds
from gearbook.tools.diff.value_changes import Side, ValueChange, compare_values
from gearbook.tools.files.mentions import with_withdrawn


@dataclass(frozen=True)
class Change:
    """What happened to an entry, or to a game's own `game.yaml`.

    `edited` says whether its own files changed it. `because` has the edited entries that it follows.
    It holds only with the pack that it is `under`, if any. `withdrawn_by` is the pack that does, or did.
    `givers` has, for each field that changed, the entries or packs whose edits did it.
    """

    id: str
    name: str
    status: Literal["added", "removed", "renamed", "changed", "withdrawn", "restored"]
    fields: list[ValueChange]
    derived: list[ValueChange]
    edited: bool = True
    because: tuple[str, ...] = ()
    former_id: str | None = None
    redirects: bool = False
    under: str | None = None
    withdrawn_by: str | None = None
    givers: Mapping[str, set[str]] = field(default_factory=dict)


def _names_in(catalog: Catalog, entry: Entry | None, derived: dict[str, Any], shape: Shape) -> dict[str, str]:
    """What each entry that a derived stat gives is called."""
    return {
        raw: target.name
        for _, inner, raw in shape.walk(derived)
        if entry and isinstance(raw, str) and inner.get("x-ref")
        if (target := catalog.entries.find(entry.game.id, kinds_of(inner), raw))
    }


def renames_between(before: Catalog, after: Catalog) -> dict[str, str]:
    """New ids by old: as `formerly` has them, or else where a file only moved within its folder."""
    gone = [entry for id, entry in with_withdrawn(before).items() if id not in after.entries.known]
    come = {id: entry for id, entry in with_withdrawn(after).items() if id not in before.entries.known}
    renames = {}
    for entry in gone:
        id = after.entries.former.get(entry.id, "")
        if come.pop(id, None):
            renames[entry.id] = id
    for entry in gone:
        stats = entry.fields | {"name": None}
        alike = [
            id
            for id, other in come.items()
            if id.startswith(f"{entry.game.id}/{entry.kind}/")
            and (other.name == entry.name or (len(stats) > 2 and other.fields | {"name": None} == stats))
        ]
        if entry.id not in renames and len(alike) == 1:
            renames[entry.id] = come.pop(alike[0]).id
    return renames


def _files(entry: Entry | None) -> set[str]:
    return {each.file for each in (*entry.documents, *entry.set_by.values())} if entry else set()


@dataclass(frozen=True)
class ViewPair:
    """Entries go by their new ids."""

    before: Catalog
    after: Catalog
    renames: Mapping[str, str]
    _fields: dict[str, list[ValueChange]] = field(default_factory=dict)

    @cached_property
    def olds(self) -> dict[str, Entry]:
        return {self.renames.get(id, id): entry for id, entry in with_withdrawn(self.before).items()}

    @cached_property
    def news(self) -> dict[str, Entry]:
        return with_withdrawn(self.after)

    @cached_property
    def _unread(self) -> list[set[str]]:
        """On each side, the ids whose own files have an error."""
        files = self._broken.values()
        return [{file.removeprefix("catalog/").rpartition(".")[0] for file in each} for each in files]

    @cached_property
    def _broken(self) -> dict[Catalog, set[str]]:
        return {catalog: {error.file for error in catalog.errors} for catalog in (self.before, self.after)}

    def is_hidden(self, id: str) -> bool:
        """Whether one side lacks the entry, one of its files or an edit only because of a mistake."""
        old, new = self.olds.get(id), self.news.get(id)
        return any(
            (not EDITS.isdisjoint(entry.faulty) if entry else id in catalog.entries.known)
            or self._broken[catalog] & (_files(other) - _files(entry))
            for catalog, entry, other in ((self.before, old, new), (self.after, new, old))
        )

    def fields(self, id: str) -> list[ValueChange]:
        if id not in self._fields:
            old, new = self.olds.get(id), self.news.get(id)
            self._fields[id] = [
                *field_changes.compare_fields(self.before, old, self.after, new, self.renames)
            ]
        return self._fields[id]

    def has_changed_fields(self, id: str) -> bool:
        return id in self.olds and id in self.news and bool(self.fields(id))

    def _derived(self, old: Entry | None, new: Entry | None) -> tuple[list[ValueChange], set[str]]:
        (first, hid, read), (second, hides, reads) = (
            field_changes.derived_values(catalog.rulebook, entry)
            for catalog, entry in ((self.before, old), (self.after, new))
        )
        # A stat that follows its file to a new name is still the same stat.
        keys = {stat.entry.id: stat.name for stat in second if stat.entry}
        both, shapes = [dict[str, Any](), {}], {}
        for side, values in zip(both, (first, second), strict=True):
            for stat, value in values.items():
                key = keys.get(self.renames.get(stat.entry.id, ""), stat.name) if stat.entry else stat.name
                lost = stat.entry and any(stat.entry.id in each for each in self._unread)
                if value is not None and key not in hid | hides and not lost:
                    side[key], shapes[key] = value, {"allOf": stat.shape.sure}
        was, now = both
        shape, names = Shape([{"properties": shapes}]), {}
        if was != now:
            names = _names_in(self.before, old, was, shape) | _names_in(self.after, new, now, shape)
        notation = self.after.entries.notation(new.game) if new else Notation(())
        found = list(compare_values(Side(was, was), Side(now, now), shape, names, notation))
        if not found:
            return [], set()
        return found, {self.renames.get(id, id) for id in read} | reads

    def change(self, id: str) -> Change | None:
        """As if it were edited; `because` has all that its derived stats read."""
        old, new = self.olds.get(id), self.news.get(id)
        entry = new or old
        if not entry or self.is_hidden(id):
            return None
        if not (old and new) and all(document.shipped for document in entry.documents):
            return None
        was = self.before.entries.withdrawn.get(old.id) if old else None
        now = self.after.entries.withdrawn.get(id)
        withdrawal = now or was
        by = withdrawal[1].game if withdrawal else None
        derived, read = ([], set[str]()) if by else self._derived(old, new)
        if not (old and new):
            status: Any = "added" if new else "removed"
            return Change(entry.id, entry.name, status, self.fields(id), derived, withdrawn_by=by)
        fields = [] if now else self.fields(id)
        renamed = old.id != id and kinds.new_id(self.before, self.after, old.id) != id
        if bool(was) != bool(now):
            status = "withdrawn" if now else "restored"
        elif fields or derived or renamed:
            status = "renamed" if renamed else "changed"
            by = None
        else:
            return None
        return Change(
            id,
            new.name,
            status,
            fields,
            derived,
            because=tuple(read),
            former_id=old.id if renamed else None,
            redirects=renamed and old.id in self.after.entries.former,
            withdrawn_by=by,
        )
