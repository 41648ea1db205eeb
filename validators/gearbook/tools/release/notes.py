"""The draft of a version's changes, as Markdown for players. Each value in it is worded by `diff`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from gearbook.core.base.ordering import NameKey, name_key
from gearbook.core.base.words import typed
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.display.kinds import kind_order, kind_title, name_order
from gearbook.tools.diff import wording
from gearbook.tools.diff.entry_changes import Change
from gearbook.tools.diff.schemas import Renaming
from gearbook.tools.diff.value_changes import ValueChange
from gearbook.tools.export.as_markdown.markdown import escaped, paragraph
from gearbook.tools.release.own_changes import own_differences, view_of
from gearbook.tools.release.sweeps import Sweep, find_sweeps

MOST_NAMED = 20
PLURALS = {"Price": "prices", "Cost": "costs", "Weight": "weights", "Range": "ranges"}
"""Any other title stays as it is, since it may have no plural, or be in another language."""
PROSE_KINDS = ("rules", "rulings", "examples")
MARKUP = re.compile(r"\[\[|!\[|\{")
"""A link, a picture or a formula, which in a quoted text would show as it is typed."""


def _series(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _remark(each: ValueChange) -> str | None:
    """What is said in place of a value that would mean nothing to a player."""
    if each.path == ("image",):
        return "a new picture" if each.after else "no picture"
    has_markup = each.shape.get("contentMediaType") and MARKUP.search(typed([each.before, each.after]))
    if each.path in (("text",), ("summary",)):
        return "description reworded"
    return f"{wording.full_title(each)} reworded" if has_markup else None


def _values(found: list[ValueChange], change: Change) -> str:
    """`Price 5 gp → 6 gp; description reworded`."""
    plain = [replace(each, origin=None, hidden_by=()) for each in found if not _remark(each)]
    remarks = dict.fromkeys(map(_remark, found))
    return escaped("; ".join(filter(None, [wording.in_clauses(plain, change), *remarks])))


def _is_direct(change: Change, each: ValueChange) -> bool:
    """Whether a field was edited in the entry's own files, as against its base's or a modifier's."""
    return change.id in (change.givers.get(str(each.path[0])) or [change.id])


class _Draft:
    def __init__(self, before: Catalog, after: Catalog, game: Game, renamings: list[Renaming]) -> None:
        self.renamings = [each for each in renamings if each.game == game.id]
        self.game, self.differences = game, own_differences(before, after, game)
        self.before, self.entries = view_of(before, game), view_of(after, game).entries
        self.changes = {
            change.id: change
            for change in sorted(self.differences.changes, key=self._order)
            if "/" in change.id and not self._is_hidden_formula(change)
        }

    def _order(self, change: Change) -> NameKey:
        return name_key(change.name, self.game.base.language)

    def _is_hidden_formula(self, change: Change) -> bool:
        entry = self.entries.get(change.id) or self.before.entries.get(change.id)
        return bool(entry and entry.is_formula and entry.fields.get("hidden"))

    def _title(self, kind: str) -> str:
        """A kind that is gone has the title that it had."""
        if kind in self.game.schemas:
            return kind_title(self.entries, self.game, kind)
        return kind_title(self.before.entries, self.before.all_games[self.game.id], kind)

    def _link(self, entry: Entry) -> str:
        """Its name is its label, which stays readable when the entry is gone. A label can escape nothing."""
        target = entry.id.removeprefix(f"{self.game.id}/")
        return f"[[{target}|{entry.name}]]" if escaped(entry.name) == entry.name else f"[[{target}]]"

    def _links(self, entries: Iterable[Entry]) -> str:
        links = [*map(self._link, sorted(entries, key=name_order))]
        if len(links) > MOST_NAMED + 1:
            links[MOST_NAMED:] = [f"{len(links) - MOST_NAMED:,} more"]
        return _series(links)

    @cached_property
    def sweeps(self) -> list[Sweep]:
        lineage, equipment = self.game.lineage, self.game.equipment
        new = {id for id, change in self.changes.items() if change.status in ("added", "restored")}
        holders = [
            entry
            for id, entry in self.entries.items()
            if entry.game in lineage and entry.kind in equipment and id not in new
        ]
        changed = {
            entry: [each for each in change.fields if each.path != ("name",) and not _remark(each)]
            for entry in holders
            if (change := self.changes.get(entry.id))
        }
        return find_sweeps(changed, holders, self.entries.notation(self.game))

    @cached_property
    def _swept(self) -> set[tuple[str, tuple[str | int, ...]]]:
        return {(entry.id, each.path) for sweep in self.sweeps for entry, each in sweep.edits.items()}

    def _sweep_line(self, sweep: Sweep) -> str:
        kind = self._title(sweep.kind) if sweep.kind else ""
        if self.game.language.startswith("en") and kind.istitle():
            kind = kind.lower()
        if sweep.but_for is None:
            things = kind if kind.endswith("s") else "items"
            said = f"{sweep.title} {sweep.words} for {len(sweep.edits):,} {things}"
            return f"{escaped(said)}: {self._links(sweep.edits)}"
        if plural := PLURALS.get(sweep.title):
            subject = plural.capitalize() if sweep.but_for else f"All {plural}"
            said = f"{subject} of {kind} {sweep.words}" if kind else f"{subject} {sweep.words}"
        else:
            whole = f"all {kind} with it" if kind else "everything that has it"
            if all(each.after is None for each in sweep.edits.values()):
                whole = f"all {kind}" if kind else "everything"
            said = f"{sweep.title} {sweep.words} for {whole}"
        return f"{escaped(said)}, but for {self._links(sweep.but_for)}" if sweep.but_for else escaped(said)

    def _story(self, change: Change, entry: Entry) -> str:
        """What was edited in one entry, and is told nowhere else."""
        fields = [
            each
            for each in change.fields
            if each.path != ("name",)
            and (entry.id, each.path) not in self._swept
            and _is_direct(change, each)
        ]
        if not fields:
            return ""
        if entry.is_formula:
            has_new_kind = {*self.game.equipment} - {*self.before.games[self.game.id].equipment}
            if has_new_kind and all(each.path[0] == "for" or "from" in each.path for each in fields):
                return ""  # it only takes that kind in
            is_words = all(each.path[0] in ("summary", "text") for each in fields)
            return "reworded" if is_words else "works differently"
        if entry.kind in PROSE_KINDS:
            return "revised" if any(each.path != ("order",) for each in fields) else ""
        return _values(fields, change)

    def _follows(self, change: Change) -> bool:
        """Whether it has changed with another entry in a way that no line tells."""
        if not change.fields:
            return bool(change.derived) and change.status == "changed"
        return any(
            (change.id, each.path) not in self._swept and not _is_direct(change, each)
            for each in change.fields
        )

    def _renames(self, change: Change, entry: Entry) -> Iterator[str]:
        for each in change.fields:
            if each.path == ("name",) and each.before:
                yield f"{escaped(each.before.strip())} is now called {self._link(entry)}"
        if change.former_id and (kind := change.former_id.split("/")[1]) != entry.kind:
            yield f"{self._link(entry)} has moved here from {escaped(self._title(kind))}"

    def _kind_lines(self, kind: str, changes: list[Change]) -> Iterator[str]:
        for status, label in (("added", "New"), ("restored", "Back again")):
            come = [
                entry for each in changes if each.status == status and (entry := self.entries.get(each.id))
            ]
            if come:
                yield f"{label}: {_series([*map(self._link, come)])}"
        if gone := [escaped(each.name) for each in changes if each.status in ("removed", "withdrawn")]:
            yield f"Withdrawn: {_series(gone)}"
        kept = [
            (change, self.entries[change.id])
            for change in changes
            if change.status in ("changed", "renamed") and change.id in self.entries
        ]
        for change, entry in kept:
            yield from self._renames(change, entry)
        yield from (self._sweep_line(sweep) for sweep in self.sweeps if sweep.kind == kind)
        followers = []
        for change, entry in kept:
            if story := self._story(change, entry):
                yield f"{self._link(entry)}: {story}"
            elif self._follows(change):
                followers.append(entry)
        if followers:
            yield f"Changed as a result: {self._links(followers)}"

    def _game_lines(self) -> Iterator[str]:
        """What holds for the whole game, and so stands before the kinds."""
        titles = [(each.old_title, each.new_title) for each in self.renamings]
        for old, new in (
            pair for pair in self.differences.kinds.items() if pair[0].startswith(f"{self.game.id}/")
        ):
            was = kind_title(self.before.entries, self.before.games[self.game.id], old.partition("/")[2])
            titles.append((was, self._title(new.partition("/")[2])))
        for old, new in dict.fromkeys(titles):
            if old != new:
                yield escaped(f"{old} is now called {new}")
        for change in self.differences.changes:
            if change.id == self.game.id and change.fields:
                yield _values(change.fields, change)
        yield from (self._sweep_line(sweep) for sweep in self.sweeps if not sweep.kind)

    def blocks(self) -> Iterator[str]:
        if lines := [*self._game_lines()]:
            yield _bullets(lines)
        kinds = sorted(self.game.equipment, key=kind_order(self.game, self.game.lineage))
        by_kind = defaultdict[str, list[Change]](list, {kind: [] for kind in kinds})
        for id in sorted(self.changes, key=lambda id: id.split("/")[1]):
            by_kind[id.split("/")[1]].append(self.changes[id])
        for kind, changes in by_kind.items():
            if lines := [*self._kind_lines(kind, changes)]:
                yield f"### {escaped(self._title(kind))}"
                yield _bullets(lines)


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"- {paragraph(line)}" for line in lines)


def draft(before: Catalog | None, after: Catalog, game: Game, renamings: list[Renaming]) -> str:
    """What stands under the version's heading. It is empty if nothing has changed for a player."""
    if not before or game.id not in before.all_games:
        return "The first version."
    return "\n\n".join(_Draft(before, after, game, renamings).blocks())
