"""Which inherited entry a row names."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping

from gearbook.core.base.problems import Mistake
from gearbook.core.base.signs import differ_in_sign, signed_slug
from gearbook.core.base.words import listing, shown, slug
from gearbook.core.model.entries import Entry
from gearbook.core.reading.documents import Document
from gearbook.tools.files.file_names import amendment_name
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.layout.columns import FILE
from gearbook.tools.import_.new_kind import near_spellings


class InheritedEntries:
    """Those of the kind, as they are without the pack. `existing` are the pack's own files by NAME."""

    def __init__(self, place: Destination, existing: Mapping[str, Document | None]) -> None:
        self.place, self.existing = place, existing
        self.entries = place.inherited
        self._amendments: dict[str, str] = {}
        self._by_name = defaultdict[str, dict[Entry, None]](dict)
        self._by_file: dict[str, Entry] = {}
        for entry in self.entries.values():
            self._by_name[signed_slug(entry.name)][entry] = None
            self._by_file |= dict.fromkeys(entry.slugs, entry)
        for file, document in existing.items():
            if document and (amended := self._amended_by(document.fields)):
                self._amendments.setdefault(amended.id, file)
                if "name" in document.fields:
                    self._by_name[signed_slug(document.fields["name"])][amended] = None

    def _amended_by(self, fields: Mapping[str, str]) -> Entry | None:
        if "amends" not in fields or not (self.entries and self.place.game and self.place.game.extends):
            return None
        base, entries = self.place.game.extends, self.place.catalog.entries
        return self.entries.get(entries.find_id(base.id, [self.place.kind], fields["amends"]) or "")

    def find(self, fields: Mapping[str, str]) -> Entry | None:
        """By what a row has of `amends`, its file and its name."""
        if "amends" in fields:
            return self._amended_by(fields)
        if FILE in fields:
            return self._by_file.get(fields[FILE])
        name = fields.get("name", "")
        namesakes = list(self._by_name.get(signed_slug(name), ()))
        if len(namesakes) > 1:
            message = f"{shown(name)} is the name of {listing((each.id for each in namesakes), 'and')}"
            help = f"say which this row is, with its file's name in a column headed {FILE}"
            raise Mistake("duplicate-entry", message, help)
        if namesakes:
            return namesakes[0]
        return self._formerly_called(name)

    def _formerly_called(self, name: str) -> Entry | None:
        """A file's name has no signs, so `sword-1` may have been `Sword +1` or `Sword -1`."""
        if signed_slug(name) != slug(name) and (entry := self._by_file.get(signed_slug(name))):
            return entry
        entry = self._by_file.get(slug(name))
        return entry if entry and not differ_in_sign(name, entry.name) else None

    def is_present_name(self, name: str, entry: Entry) -> bool:
        return entry in self._by_name.get(signed_slug(name), ())

    def amendment_of(self, entry: Entry) -> str:
        """The NAME of the pack's file for it, whether or not that exists yet."""
        if entry.id in self._amendments:
            return self._amendments[entry.id]
        return amendment_name(entry, self.existing.get)

    def notes(self, named: Collection[Entry], new: list[str]) -> Iterator[str]:
        """On the entries that the sheet lacks, its `new` names that are like theirs, and withdrawn ones."""
        assert self.place.game
        in_force = self.place.catalog.with_pack(self.place.game_id).entries
        if lacking := [each for each in self.entries.values() if each not in named and each.id in in_force]:
            titles = {slug(each.name): each.name for each in lacking}
            for name, usual in near_spellings.find_pairs(new, titles):
                if usual in titles:
                    yield (
                        f"{shown(name)} is a new entry, but very like {shown(titles[usual])}, which the "
                        "sheet lacks. If they are one thing, spell them alike."
                    )
            first = lacking[0]
            yield (
                f"Not in the sheet, and still inherited: {listing((each.name for each in lacking), 'and')}. "
                f"To withdraw one, write `amends: {first.id}` and `withdrawn: true` in "
                f"{self.place.folder}/{self.amendment_of(first)}.yaml."
            )
        if withdrawn := [
            each.name for each in self.entries.values() if each in named and each.id in in_force.withdrawn
        ]:
            yield (
                f"In the sheet, but still withdrawn: {listing(withdrawn, 'and')}. To bring one back, write "
                f"`withdrawn: false` in its file under {self.place.folder}/."
            )
