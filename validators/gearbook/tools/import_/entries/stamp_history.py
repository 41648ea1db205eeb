"""What has happened to a stamped row, and to its entry, since the sheet was exported."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from gearbook.core.base.problems import Mistake
from gearbook.core.base.words import listing, shown
from gearbook.core.reading.documents import Document
from gearbook.core.schema.shapes import Shape
from gearbook.tools.import_ import stamps
from gearbook.tools.import_.destination import Destination
from gearbook.tools.import_.entries.named_rows import NamedRow
from gearbook.tools.import_.layout.columns import FILE, Column
from gearbook.tools.import_.layout.stamp_column import Stamped
from gearbook.tools.import_.sheets import trail_to
from gearbook.tools.import_.stamps import Stamp


@dataclass(frozen=True)
class Comparison:
    """`differing` are the columns in which the row is not what its entry would be exported as now."""

    is_edited: bool
    has_entry_changed: bool
    differing: list[Column]


class StampHistory:
    """`stamps` are by row, without those of another kind in the project: they say nothing of this one.

    A stamp from a kind that the project lacks does count, since its game or kind may have been renamed.
    """

    def __init__(self, place: Destination, sheet: Stamped, notes: list[str]) -> None:
        self.place, self.column, self.notes = place, sheet.column, notes
        self.kind = stamps.of_kind(place.game_id, place.kind)
        others = {
            stamps.of_kind(game.id, kind): f"{game.id}/{kind}"
            for game in place.catalog.all_games.values()
            for kind in {key.partition("/")[0] for key in game.schemas}
        }
        others.pop(self.kind, None)
        self.stamps = {row: stamp for row, stamp in sheet.stamps.items() if stamp.kind not in others}
        bases = place.game.lineage[1:] if place.game and place.inherited else ()
        self._bases = {stamps.of_kind(game.id, place.kind): game.id for game in bases}
        self._inherited = {row: stamp for row, stamp in sheet.stamps.items() if stamp.kind in self._bases}
        self._counted = self.stamps | self._inherited
        foreign = (stamp for row, stamp in sheet.stamps.items() if row not in self._counted)
        sources = sorted({others[stamp.kind] for stamp in foreign})
        if sources and place.files:
            notes.append(
                f"The rows from {listing(sources, 'and')} are imported as they stand: their stamps say "
                f"nothing of {place.game_id}/{place.kind}."
            )

    @property
    def has_inherited_rows(self) -> bool:
        return bool(self._inherited)

    def has_stamp(self, row: int) -> bool:
        return row in self._counted

    def inherited_from(self, row: int) -> str | None:
        """The game beneath this pack that a row was exported from. One with no stamp is like the rest."""
        stamp = self._counted.get(row) or next(iter(self._inherited.values()), None)
        return self._bases.get(stamp.kind) if stamp else None

    def compare(
        self,
        each: NamedRow,
        entry: Iterable[Document | None],
        columns: list[Column],
        shape: Shape,
        decimal: str,
    ) -> Comparison:
        """`entry` has each way to read the file, the latest schema's first.

        `decimal` is the mark that the user has stated, if any. A row with no stamp counts as edited.
        """
        columns = [column for column in columns if column.key != FILE]
        row = {column.key: column.cell(each.row) for column in columns}
        # A spreadsheet with decimal commas rewrites only its numbers, so `1.5 gp` says nothing of `1,125`.
        readings = [stamps.row_values(row, mark) for mark in dict.fromkeys((decimal or ",", "."))]
        states = [stamps.entry_values(document.fields, shape) for document in entry if document]
        now = states[0] if states else {}
        differing = [c for c in columns if all(now.get(c.key) != values.get(c.key) for values in readings)]
        if not (stamp := self._counted.get(each.row.number)):
            return Comparison(True, False, differing)
        # A column that was deleted or skipped is no edit.
        unseen = {key: text for key, text in now.items() if key not in row}
        is_edited = not any(stamp.fits(values) or stamp.fits(values | unseen) for values in readings)
        return Comparison(is_edited, not any(map(stamp.fits, states)), differing)

    def conflict(self, each: NamedRow, file: str, difference: str) -> Mistake:
        """For an edited row whose stamp is not that of its entry as it is now."""
        if self._counted[each.row.number].name == each.stamp_name:
            message = f"this row was edited, but {file} has changed too since the export"
        else:
            message = f"this row has the stamp of another name, so {file} may have changed since the export"
        help = (
            "export again, and make the edit there. To replace the entry all the same, clear this cell and "
            f"give --force; that changes {difference}"
        )
        return Mistake("edit-conflict", message, help, trail_to(each.row, self.column))

    def note(
        self, passed_over: list[str], named: list[NamedRow], existing: Mapping[str, Document | None]
    ) -> None:
        if passed_over:
            self.notes.append(
                "Passed over, as the row was not edited and its entry has changed since the export: "
                f"{listing(passed_over, 'and')}. "
                f'To undo those changes, give --force --skip "{stamps.HEADING}".'
            )
        new = [each for each in named if each.file not in existing and not each.amends]
        found = ((each, self._counted.get(each.row.number)) for each in new)
        stamped = [
            (each, stamp) for each, stamp in found if stamp and stamp.kind in (self.kind, *self._bases)
        ]
        if back := [each.name for each, stamp in stamped if stamp.name == each.stamp_name]:
            self.notes.append(f"Brought back, although deleted since the export: {listing(back, 'and')}.")
        claimed = {each.file for each in named}
        self.notes += self._renamed(stamped, [doc for file, doc in existing.items() if file not in claimed])

    def _renamed(self, new: list[tuple[NamedRow, Stamp]], unclaimed: list[Document | None]) -> Iterator[str]:
        """A row with a new name may be meant as a new entry, so its old one is never overwritten."""
        origins = {stamps.of_name(document.fields): document for document in unclaimed if document}
        for each, stamp in new:
            if origin := origins.pop(stamp.name, None):
                yield (
                    f"Row {each.row.number} has a new name, so {shown(each.name)} is a new entry, and "
                    f"{origin.id} stays. To rename an entry, use `gearbook rename`."
                )
