"""What an amendment says of one field, and the least that it must say to give the field a value."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gearbook.core.base.problems import Source
from gearbook.core.base.references import split_reference
from gearbook.core.model.edits import GONE, EntryBuilder, touches
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.documents import Document, Node
from gearbook.core.schema.file_schema import NOT_ADDED_TO
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_.column_types.context import ABSENT
from gearbook.tools.import_.entries.value_comparer import ValueComparer, item_name

PARTIAL_EDITS = frozenset(["removes", "adds"])


@dataclass
class FieldEdit:
    """Its whole `value`, and what the amendment has for it under `removes` and `adds`."""

    value: Any = ABSENT
    removes: list[Any] = field(default_factory=list)
    adds: Any = None


def edits_in(document: Document, entry: Entry, entries: Entries) -> dict[str, FieldEdit]:
    fields, found = document.fields, defaultdict[str, FieldEdit](FieldEdit)
    partial = entry.schema.edits(fields) & PARTIAL_EDITS
    for key in (key for key in fields if key not in partial):
        found[key].value = fields[key]
    for touch in touches(entries, document, entry.schema.shape, partial):
        if touch.value is GONE:
            found[touch.path[0]].removes.append(fields["removes"][touch.trail[1]])
    if "adds" in partial:
        for key, items in fields["adds"].items():
            found[key].adds = items
    return dict(found)


def as_fields(edits: Mapping[str, FieldEdit]) -> dict[str, Any]:
    fields = {key: edit.value for key, edit in edits.items() if edit.value is not ABSENT}
    if removes := [each for edit in edits.values() for each in edit.removes]:
        fields["removes"] = removes
    if adds := {key: edit.adds for key, edit in edits.items() if edit.adds}:
        fields["adds"] = adds
    return fields


def as_typed(entry: Entry, key: str) -> Any:
    """An entry's value, with any formula in its text left as it is typed."""
    if key in entry.fields and key not in entry.edited and key != "formerly":
        return entry.set_by[key].fields.get(key, entry.fields[key])
    return entry.fields.get(key, ABSENT)


class FieldEditor:
    """For one field of an `entry`, as the pack inherits it."""

    def __init__(self, comparer: ValueComparer, entry: Entry, key: str) -> None:
        self.comparer, self.entry, self.key = comparer, entry, key
        self.shape = entry.schema.shape.field(key)

    def edit_for(self, wanted: Any, present: FieldEdit | None) -> FieldEdit | None:
        """None if the entry has that value. The `present` edit is kept for as long as it gives it."""
        inherited = self.entry.fields.get(self.key, ABSENT)
        if self._is_same(inherited, wanted) or self._is_same(as_typed(self.entry, self.key), wanted):
            return None
        if present and self._gives(present, wanted):
            return present
        if wanted is ABSENT:
            return FieldEdit(removes=[self.key])
        partial = self._partial_edit(inherited, wanted)
        return partial if partial and self._gives(partial, wanted) else FieldEdit(wanted)

    def _is_same(self, one: Any, other: Any) -> bool:
        return self.comparer.are_same(one, other, self.shape)

    def _gives(self, edit: FieldEdit, wanted: Any) -> bool:
        fields = as_fields({self.key: edit})
        id = f"{self.comparer.game.id}/{self.entry.kind}/{self.entry.slug}"
        builder = EntryBuilder(self.comparer.entries, self.entry)
        document = Document(id, Source(""), lambda: Node("", 0, 0), fields)
        builder.lay(document, self.entry.schema.possible_edits & PARTIAL_EDITS.intersection(fields))
        return self._is_same(builder.fields.get(self.key, ABSENT), wanted)

    def _partial_edit(self, inherited: Any, wanted: Any) -> FieldEdit | None:
        """Only the items that differ, so that only those are marked as the pack's."""
        before, after = (self.comparer.parts(each, self.shape) for each in (inherited, wanted))
        if not (before and after) or before.keys().isdisjoint(after) or self.key in NOT_ADDED_TO:
            return None
        if isinstance(wanted, dict):
            gone = [f"{self.key}.{name}" for name in before if name not in after]
            return FieldEdit(removes=gone, adds=self._changed_cells(before, after, self.shape))
        edit = FieldEdit(removes=[self._removal(item) for mark, item in before.items() if mark not in after])
        adds = (self._addition(before.get(mark, ABSENT), item) for mark, item in after.items())
        return replace(edit, adds=[each for each in adds if each is not ABSENT])

    def _changed_cells(self, old: dict[str, Any], new: dict[str, Any], shape: Shape) -> dict[str, Any]:
        return {
            key: value
            for key, value in new.items()
            if not self.comparer.are_same(old.get(key, ABSENT), value, shape.field(key))
        }

    def _addition(self, old: Any, new: Any) -> Any:
        if old is ABSENT:
            return new
        if self.comparer.are_same(old, new, self.shape.item()):
            return ABSENT
        if not isinstance(new, dict):
            return new
        key = {name: old[name] for name in self.shape.get("x-key") if name in old}
        return key | self._changed_cells(old, new, self.shape.item())

    def _removal(self, item: Any) -> Any:
        keys = self.shape.get("x-key", ())
        if isinstance(item, dict) and len(keys) > 1:
            return {self.key: {key: item.get(key) for key in keys}}
        name = item_name(item, self.shape)
        return f"{self.key}.{split_reference(name)[0] if self.shape.item().get('x-ref') else name}"
