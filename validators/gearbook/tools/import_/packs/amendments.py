"""The pack's files for the entries that it amends: what they must say for each to be as its row has it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.problems import Mistake, Source
from gearbook.core.base.words import shown
from gearbook.core.model.entries import Entry
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.core.views.views import Views
from gearbook.tools.files import field_edits, yaml_text
from gearbook.tools.import_.column_types.context import ABSENT
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.entries.value_comparer import ValueComparer
from gearbook.tools.import_.packs.field_edit import PARTIAL_EDITS, FieldEdit, FieldEditor, as_fields, edits_in
from gearbook.tools.import_.sheets import Row

AS_INHERITED: Any = object()
AS_ITS_BASE: Any = object()
"""What a variant's cell means once it is cleared in an export, where a blank is an inherited value."""


@dataclass(frozen=True)
class Amendment:
    """The values that a `row` wants for an inherited `entry`. `file` is the NAME of the pack's file."""

    row: Row
    entry: Entry
    file: str
    wanted: dict[str, Any]


def _depth(entry: Entry) -> int:
    depth = 0
    while entry.based_on:
        entry, depth = entry.based_on, depth + 1
    return depth


class AmendmentWriter:
    """Bases come before their variants, since a variant's row is compared with its base as amended."""

    def __init__(self, changes: FileChanges) -> None:
        self.changes, self.place = changes, changes.place
        assert self.place.game
        self.pack = self.place.game
        self.present = self.place.catalog.with_pack(self.pack.id).entries
        self.written: dict[str, dict[str, Any]] = {}
        """The fields of each amendment, by the id of its entry."""
        self.documents = {document.id: document for document in self.place.catalog.documents}

    def write(self, amendments: Iterable[Amendment]) -> None:
        by_depth = defaultdict[int, list[Amendment]](list)
        for each in amendments:
            old = self.changes.existing.get(each.file)
            if each.file in self.changes.existing and (not old or old.faulty & PARTIAL_EDITS):
                self.changes.refuse_unreadable(each.row, each.file)
            else:
                by_depth[_depth(each.entry)].append(each)
        for depth in sorted(by_depth):
            comparer = self._without_their_cells(by_depth[depth])
            for each in by_depth[depth]:
                self._write_one(each, comparer)
                if depth < max(by_depth):
                    self._keep_for_variants(each)

    def _present_edits(self, each: Amendment) -> dict[str, FieldEdit]:
        old = self.changes.existing.get(each.file)
        return edits_in(old, each.entry, self.present) if old else {"amends": FieldEdit(each.entry.id)}

    def _without_their_cells(self, amendments: list[Amendment]) -> ValueComparer:
        """The pack's view, if these amendments said nothing of the fields that their rows give."""
        for each in amendments:
            if old := self.changes.existing.get(each.file):
                rest = {
                    key: edit for key, edit in self._present_edits(each).items() if key not in each.wanted
                }
                faulty = old.faulty.difference(each.wanted)
                self.documents[old.id] = replace(old, fields=as_fields(rest), faulty=faulty)
        views = Views(dict(self.place.catalog.all_games), list(self.documents.values()), set())
        return ValueComparer(views.of(self.pack).entries, self.pack)

    def _keep_for_variants(self, each: Amendment) -> None:
        old = self.changes.existing.get(each.file)
        file = old.file if old else self.place.entry_file(each.file)
        if result := self.changes.results.get(file):
            id = f"{self.pack.id}/{self.place.kind}/{each.file}"
            if document := entry_files.read(Source(file, result[1]), id, self.place.schema(each.file))[0]:
                self.documents[id] = document

    def _write_one(self, each: Amendment, comparer: ValueComparer) -> None:
        entries, id = comparer.entries, each.entry.id
        inherited = entries.withdrawn[id][0] if id in entries.withdrawn else entries.get(id, each.entry)
        old, present = self.changes.existing.get(each.file), self._present_edits(each)
        edits, said = dict(present), []
        for key, wanted in each.wanted.items():
            if wanted is AS_INHERITED:
                wanted = inherited.fields.get(key, ABSENT)
            elif wanted is AS_ITS_BASE:
                wanted = inherited.based_on.fields.get(key, ABSENT) if inherited.based_on else ABSENT
            edit = FieldEditor(comparer, inherited, key).edit_for(wanted, present.get(key))
            if edit is present.get(key) and not (old and key in old.faulty):
                continue
            if not edit:
                edits.pop(key, None)
                said.append(f"{shown(key)} is as inherited again")
                continue
            edits[key] = edit
            if wanted is not ABSENT:
                was = self.present.get(id, inherited) if key in present else inherited
                shape = inherited.schema.shape.field(key)
                said.append(comparer.describe(key, was.fields.get(key, ABSENT), wanted, shape))
            elif "removes" in inherited.schema.possible_edits:
                said.append(f"{shown(key)} is removed, as its cell is blank")
            else:
                message = f"a pack cannot take {shown(key)} away, since `removes` is a field of this kind"
                self.changes.mistakes.append(
                    Mistake("not-allowed", message, "fill it in", (each.row.number,))
                )
        self.written[id] = as_fields(edits)
        self._save(each, old, self.written[id], "; ".join(said))

    def _save(self, each: Amendment, old: Document | None, fields: dict[str, Any], difference: str) -> None:
        changes = self.changes
        if not difference:
            changes.leave(each.row, old)
        elif not old:
            changes.add(each.row, each.file, yaml_text.document(fields), amends=difference)
        elif fields.keys() == {"amends"} and "#" not in old.source.text and old.faulty <= each.wanted.keys():
            changes.delete(each.row, old, difference)
        else:
            changed = [*field_edits.differences(old.fields, fields), *old.faulty.intersection(each.wanted)]
            changes.edit(each.row, old, fields, changed, difference)
