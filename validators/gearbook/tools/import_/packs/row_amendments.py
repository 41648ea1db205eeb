"""Which of a row's cells speak for the inherited entry that it names."""

from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.signs import signed_slug
from gearbook.core.base.words import listing, shown
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.tools.import_.column_types.context import ABSENT, Context
from gearbook.tools.import_.entries.file_changes import FileChanges
from gearbook.tools.import_.entries.named_rows import NamedRow
from gearbook.tools.import_.layout.columns import FILE, Column
from gearbook.tools.import_.packs.amendments import AS_INHERITED, AS_ITS_BASE, Amendment
from gearbook.tools.import_.packs.field_edit import edits_in
from gearbook.tools.import_.packs.inherited_entries import InheritedEntries
from gearbook.tools.import_.sheets import trail_to

STRUCTURE = frozenset(["amends", "based_on"])


class RowAmendments:
    """Of a sheet that was exported from what the pack extends, only the edited cells count."""

    def __init__(self, changes: FileChanges, inherited: InheritedEntries, context: Context) -> None:
        self.changes, self.inherited, self.context = changes, inherited, context
        self.found: list[Amendment] = []
        self._former_names: list[str] = []
        self._kept: list[str] = []

    def take(self, each: NamedRow, entry: Entry) -> None:
        changes, columns = self.changes, self.changes.columns
        game = changes.history.inherited_from(each.row.number)
        source = next((document for document in entry.documents if document.game == game), None)
        wanted: dict[str, Any] = {}
        if source:
            try:
                columns = self._edited_columns(each, entry, source)
            except Mistake as mistake:
                changes.mistakes.append(mistake)
                return
            wanted = self._unedited(each, entry, columns)
        fields = changes.parse(each.row, columns, self.context)
        for key in changes.reached(each.row, columns, fields, entry.fields):
            if key in fields:
                wanted[key] = fields[key]
            elif key != FILE:
                wanted[key] = self._beneath(entry, source, key) if source else ABSENT
        self._settle_name(each, entry, wanted)
        self.found.append(Amendment(each.row, entry, each.file, wanted))

    def _edited_columns(self, each: NamedRow, entry: Entry, source: Document) -> list[Column]:
        changes, history = self.changes, self.changes.history
        found = history.compare(each, [source], changes.columns, changes.shape, changes.options.decimal)
        edited = found.differing if found.is_edited else []
        if edited and found.has_entry_changed:
            raise history.conflict(each, source.file, listing((column.key for column in edited), "and"))
        for column in edited:
            trail = trail_to(each.row, column.index)
            if column.key in STRUCTURE | entry.schema.possible_edits:
                message = (
                    f"this cell was edited, but a pack cannot rewrite the {shown(column.key)} of {source.id}"
                )
                help = "undo the edit, and type the values that you want under their own headings"
                raise Mistake("not-allowed", message, help, trail)
            if "with" in source.fields and not column.cell(each.row):
                message = f"a pack cannot hand {shown(column.key)} back to the modifiers of {source.id}"
                raise Mistake("not-allowed", message, "type the value that you want", trail)
        return edited

    def _unedited(self, each: NamedRow, entry: Entry, edited: list[Column]) -> dict[str, Any]:
        """They undo what the pack has changed only in a row whose stamp is cleared."""
        changes = self.changes
        others = {FILE, *STRUCTURE, *entry.schema.possible_edits, *(column.key for column in edited)}
        keys = [column.key for column in changes.columns if column.key not in others]
        if not changes.history.has_stamp(each.row.number):
            return dict.fromkeys(keys, AS_INHERITED)
        own = changes.existing.get(each.file)
        if own and edits_in(own, entry, changes.place.catalog.entries).keys() & keys:
            self._kept.append(entry.name)
        return {}

    def _beneath(self, entry: Entry, source: Document, key: str) -> Any:
        """What an entry would have if the exported file did not set a field."""
        catalog = self.changes.place.catalog
        if "amends" in source.fields and (base := catalog.all_games[source.game].extends):
            return catalog.with_pack(base.id).entries.get(entry.id, entry).fields.get(key, ABSENT)
        return AS_ITS_BASE

    def _settle_name(self, each: NamedRow, entry: Entry, wanted: dict[str, Any]) -> None:
        """The name that finds an entry is no change to it. Only a row that states its file can rename it."""
        name = wanted.get("name")
        if not isinstance(name, str):
            if name is not AS_INHERITED:
                wanted.pop("name", None)
        elif signed_slug(name) == signed_slug(entry.name):
            wanted["name"] = entry.name
        elif not (each.states_file or self.inherited.is_present_name(name, entry)):
            self._former_names.append(f"{shown(name)} is {shown(entry.name)}")
            del wanted["name"]

    def notes(self) -> list[str]:
        notes = []
        if self._former_names:
            notes.append(f"Found by a former name or a file's name: {'; '.join(self._former_names)}.")
        if self._kept:
            notes.append(
                f"Only edited cells count, so the pack keeps its other changes to "
                f"{listing(self._kept, 'and')}. "
                "To let every cell of a row count, clear its stamp and give --force."
            )
        return notes
