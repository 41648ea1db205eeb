"""What a game's own files must say for each entry to have its results."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from gearbook.core.base.amounts import Amount
from gearbook.core.base.numbers import format_number
from gearbook.core.base.problems import Malformed, Misfire, Source, value_at
from gearbook.core.catalog import Catalog
from gearbook.core.formulas import values
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.model.resolver import merged
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.core.views import modifiers
from gearbook.core.views.kind_tables import rows_of
from gearbook.tools.files import yaml_text
from gearbook.tools.files.file_names import amendment_name
from gearbook.tools.import_.column_types.context import ABSENT
from gearbook.tools.import_.entries.value_comparer import ValueComparer
from gearbook.tools.import_.packs.field_edit import FieldEdit, FieldEditor, as_fields, as_typed, edits_in
from gearbook.tools.set_.spelling import spelt_like


@dataclass(frozen=True)
class FileFields:
    """The `fields` that a file of `entry` is to have. A new one's `document` has only `amends`."""

    entry: Entry
    document: Document
    fields: dict[str, Any]
    is_new: bool


@dataclass
class Draft:
    """`inexact` has, by field, each entry's result that its file cannot hold."""

    files: list[FileFields] = field(default_factory=list)
    inexact: dict[str, dict[Entry, str]] = field(default_factory=dict)


def bases_first(rows: Iterable[Entry]) -> Iterator[Entry]:
    """With any base that is withdrawn. This is a loop, since a chain may be of any length."""
    seen = set[str]()
    for row in rows:
        chain: list[Entry] = []
        entry: Entry | None = row
        while entry and entry.id not in seen:
            seen.add(entry.id)
            chain.append(entry)
            entry = entry.based_on
        yield from reversed(chain)


class Drafter:
    """`catalog` is the game without its packs, or the pack with what it extends."""

    def __init__(self, catalog: Catalog, game: Game, kind: str, results: dict[Entry, dict[str, Any]]) -> None:
        self.catalog, self.game, self.kind = catalog, game, kind
        self.results = {entry.id: each for entry, each in results.items()}
        self.entries, rulebook = catalog.entries, catalog.rulebook
        self.rows = rows_of(self.entries, game, kind)
        self.notation, self.comparer = self.entries.notation(game), ValueComparer(self.entries, game)
        self._modify = modifiers.ModifierApplier(rulebook.runner, rulebook.library.modifiers)

    def _written(self, entry: Entry, key: str, value: Any) -> Any:
        """A text that a formula gives is spelt as the user wants it already."""
        shape = entry.schema.shape.field(key)
        raw = modifiers.as_typed(value, shape, self.notation)
        return raw if isinstance(value, str) else spelt_like(raw, entry.fields.get(key), shape, self.notation)

    def has_result(self, entry: Entry, key: str) -> bool:
        if key in entry.faulty:
            return False
        shape, wanted = entry.schema.shape, self._written(entry, key, self.results[entry.id][key])
        if key not in entry.fields:
            unstated = values.left_out(shape, key)
            return unstated is not values.ABSENT and self.comparer.are_same(
                unstated, wanted, shape.field(key)
            )
        filled, typed = entry.fields[key], as_typed(entry, key)
        forms = [filled] if typed is filled else [filled, typed]
        return any(self.comparer.are_same(each, wanted, shape.field(key)) for each in forms)

    def _inexact(self, entry: Entry, key: str, raw: Any) -> str | None:
        """The first number in a result that would be read back as another."""
        shape = entry.schema.shape.field(key)
        for trail, number in modifiers.fractions_in(self.results[entry.id][key], shape):
            with suppress(LookupError, Malformed, Misfire):  # a default is left out; `check` tells the rest
                read = self.notation.read(value_at(raw, trail), shape.at(trail))
                if number != (read.value if isinstance(read, Amount) else read):
                    return format_number(number)
        return None

    def _merged(self, entry: Entry, base: Entry | None, own: Document | None = None) -> Entry:
        """Over this base, and with this in place of the game's own file."""
        layers = [own if own and each.id == own.id else each for each in entry.documents]
        if own and own not in layers:
            layers.append(own)
        return merged(self.entries, entry.id, layers, base, self._modify)

    def _own_file(self, entry: Entry, keys: Collection[str]) -> Document | None:
        own = [each for each in reversed(entry.documents) if each.game == self.game.id]
        stating = (each for each in own if not edits_in(each, entry, self.entries).keys().isdisjoint(keys))
        return next(stating, own[0]) if own[1:] else next(iter(own), None)

    def _new_amendment(self, entry: Entry, taken: set[str]) -> Document:
        folder = f"{self.game.id}/{self.kind}"
        id = f"{folder}/{amendment_name(entry, lambda name: f'{folder}/{name}' in taken)}"
        taken.add(id)
        fields = {"amends": entry.id}
        return entry_files.clean(id, Source(f"catalog/{id}.yaml", yaml_text.document(fields)), fields, False)

    def _fields(
        self, entry: Entry, base: Entry | None, own: Document, raws: dict[str, Any], pinned: Collection[str]
    ) -> dict[str, Any]:
        """A value that a file states stays stated, unless it is an amendment's and is inherited anyway."""
        is_amendment = "amends" in own.fields
        if not (base or is_amendment):
            return own.fields | raws
        edits = edits_in(own, entry, self.entries)
        rest = as_fields({key: edit for key, edit in edits.items() if key not in raws})
        inherited = self._merged(entry, base, replace(own, fields=rest, faulty=own.faulty.difference(raws)))
        for key, raw in raws.items():
            is_stated = key in own.faulty or (key in edits and edits[key].value is not ABSENT)
            is_inherited = self.has_result(inherited, key)
            if key in pinned or (is_stated and not (is_amendment and is_inherited)):
                edits[key] = FieldEdit(raw)
            elif is_inherited:
                edits.pop(key, None)
            else:
                edits[key] = FieldEditor(self.comparer, inherited, key).edit_for(raw, None) or FieldEdit(raw)
        return as_fields(edits)

    def draft(self, pinned: dict[str, set[str]]) -> Draft:
        """Each variant is resolved over its base as changed. A field that is `pinned` is always written."""
        draft, moved = Draft(), dict[str, Entry]()
        taken = {document.id for document in self.catalog.documents} | self.entries.known
        bases = {entry.based_on.id for entry in bases_first(self.rows) if entry.based_on}
        for entry in bases_first(self.rows):
            now, base, pins = entry, entry.based_on, pinned.get(entry.id, set())
            if base and base.id in moved:
                base = moved[base.id]
                now = moved[entry.id] = self._merged(entry, base)
            raws = {
                key: self._written(entry, key, value)
                for key, value in self.results.get(entry.id, {}).items()
                if key in pins or not self.has_result(now, key)
            }
            if not raws:
                continue
            for key, raw in raws.items():
                if number := self._inexact(entry, key, raw):
                    draft.inexact.setdefault(key, {})[entry] = number
            existing = self._own_file(entry, raws)
            own = existing or self._new_amendment(entry, taken)
            fields = self._fields(entry, base, own, raws, pins)
            draft.files.append(FileFields(entry, own, fields, is_new=not existing))
            if entry.id in bases:
                changed = replace(own, fields=fields, faulty=own.faulty.difference(raws))
                moved[entry.id] = self._merged(entry, base, changed)
        return draft
