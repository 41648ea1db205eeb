"""What differs between two catalogs, in the game's terms, and what follows from what."""

import copy
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from graphlib import TopologicalSorter
from operator import getitem
from typing import Any, Literal

from gearbook.core.catalog import Catalog
from gearbook.core.formulas.reading.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.formulas.trees import Stat
from gearbook.core.model import bundles
from gearbook.core.model.entries import Entry, Game
from gearbook.core.schema.shapes import Shape
from gearbook.tools.common.mentions import Mention, mentions
from gearbook.tools.common.portable import portable
from gearbook.tools.diff.contrasts import Contrast, Side, contrasts
from gearbook.tools.editor import game_schema

NOTHING = Side({}, {})


@dataclass(frozen=True)
class Change:
    """What happened to an entry, or to a game's own `game.yaml`.

    `edited` says whether its own files changed it. `because` has the edited entries that it follows.
    """

    id: str
    name: str
    status: Literal["added", "removed", "renamed", "changed"]
    fields: list[Contrast]
    derived: list[Contrast]
    edited: bool = True
    because: tuple[str, ...] = ()
    former_id: str | None = None
    redirects: bool = False


@dataclass(frozen=True)
class Differences:
    changes: list[Change]
    schemas: list[str]
    """The schema files that say something else than they did."""


def _renames(before: Catalog, after: Catalog) -> dict[str, str]:
    """New ids by old: as `formerly` has them, or else where a file only moved within its folder."""
    gone = [entry for id, entry in before.entries.items() if id not in after.entries.known]
    come = {id: entry for id, entry in after.entries.items() if id not in before.entries.known}
    renames = {}
    for entry in gone:
        if come.pop(id := after.entries.former.get(entry.id, ""), None):
            renames[entry.id] = id
    for entry in gone:
        stats = entry.fields | {"name": None}
        twins = [
            id
            for id, other in come.items()
            if id.startswith(f"{entry.game.id}/{entry.kind}/")
            and (other.name == entry.name or (len(stats) > 2 and other.fields | {"name": None} == stats))
        ]
        if entry.id not in renames and len(twins) == 1:
            renames[entry.id] = come.pop(twins[0]).id
    return renames


def _respell(fields: dict[str, Any], mention: Mention, name: str) -> None:
    holder: Any = reduce(getitem, mention.trail[:-1], fields)  # type: ignore[arg-type]
    text = holder[mention.trail[-1]]
    holder[mention.trail[-1]] = text[: mention.at] + name + text[mention.at + len(mention.name) :]


def _side(catalog: Catalog, owner: Entry | Game, renames: Mapping[str, str]) -> Side:
    """Its fields. A reference is compared by what it finds, so one that follows a rename is no change."""
    shown, meant = copy.deepcopy(owner.fields), copy.deepcopy(owner.fields)
    entry = owner if isinstance(owner, Entry) else None
    set_by = owner.set_by if isinstance(owner, Entry) else dict.fromkeys(shown, owner.document)
    found = [
        mention
        for document in set(set_by.values())
        for mention in mentions(catalog, document, entry)
        if set_by.get(str(mention.trail[0])) is document
    ]
    for mention in sorted(found, key=lambda mention: -mention.at):
        id = renames.get(mention.id, mention.id)
        _respell(meant, mention, id)
        if id != mention.id:
            _respell(shown, mention, mention.respelt(id))
    return Side(shown, meant)


def _derived(rulebook: Rulebook, entry: Entry | None) -> tuple[dict[Stat, Any], set[str], set[str]]:
    """Each stat's value, the keys of those that a mistake hides, and the ids that they come from."""
    if not entry:
        return {}, set(), set()
    runs, values, read = dict(rulebook.runs(entry)), {}, set[str]()
    hidden = {stat.name for stat in rulebook.stats(entry.game, entry.schema_key) if stat not in runs}
    for stat, run in runs.items():
        values[stat] = rulebook.value(stat, run)
        read |= {*run.consulted, *([stat.entry.id] if stat.entry else [])}
        hidden |= {stat.name} if run.lacks and run.lacks.broken else set()
    holders = (entry, *bundles.held_by(rulebook.entries, entry))
    if not all(reference.target for holder in holders for reference in rulebook.entries.references(holder)):
        hidden |= {stat.name for stat in values}
    return values, hidden, read


def _files(entry: Entry | None) -> set[str]:
    return {each.file for each in (*entry.documents, *entry.set_by.values())} if entry else set()


@dataclass(frozen=True)
class _Pair:
    before: Catalog
    after: Catalog
    renames: Mapping[str, str]
    _without: dict[str, Rulebook] = field(default_factory=dict)
    """The rules as they would be without each edit."""
    _givers: dict[tuple[str, str], str | None] = field(default_factory=dict)
    """For each entry and field that changed, the entry whose edit did it: itself, or one of its bases."""

    @cached_property
    def _unread(self) -> list[set[str]]:
        """On each side, the ids whose own files have an error."""
        files = self._broken.values()
        return [{file.removeprefix("catalog/").rpartition(".")[0] for file in each} for each in files]

    @cached_property
    def _broken(self) -> dict[Catalog, set[str]]:
        return {catalog: {error.file for error in catalog.errors} for catalog in (self.before, self.after)}

    def is_hidden(self, old: Entry | None, new: Entry | None, id: str) -> bool:
        """Whether one side lacks the entry, or one of its files, only because of a mistake."""
        return any(
            (not entry and id in catalog.entries.known)
            or self._broken[catalog] & (_files(other) - _files(entry))
            for catalog, entry, other in ((self.before, old, new), (self.after, new, old))
        )

    def fields(self, old: Entry | None, new: Entry | None) -> Iterator[Contrast]:
        if old and new and not self.renames and repr(old.fields) == repr(new.fields):
            return
        entries = [entry for entry in (new, old) if entry]
        sides = (
            _side(self.before, old, self.renames) if old else NOTHING,
            _side(self.after, new, {}) if new else NOTHING,
        )
        for each in contrasts(*sides, entries[0].schema.shape):
            key = str(each.path[0])
            of_rename = key == "formerly" and entries[0].id != entries[-1].id
            if not of_rename and not any(key in entry.faulty for entry in entries):
                setters = (entry.set_by[key] for entry in entries if key in entry.set_by)
                yield replace(each, origin=next((d.game for d in setters if "amends" in d.fields), None))

    def derived(self, old: Entry | None, new: Entry | None) -> tuple[list[Contrast], set[str]]:
        (first, hid, read), (second, hides, reads) = (
            _derived(catalog.rulebook, entry) for catalog, entry in ((self.before, old), (self.after, new))
        )
        # A stat that follows its file to a new name is still the same stat.
        keys = {stat.entry.id: stat.name for stat in second if stat.entry}
        sides, shapes = [dict[str, Any](), {}], {}
        for side, values in zip(sides, (first, second), strict=True):
            for stat, value in values.items():
                key = keys.get(self.renames.get(stat.entry.id, ""), stat.name) if stat.entry else stat.name
                lost = stat.entry and any(stat.entry.id in each for each in self._unread)
                if value is not None and key not in hid | hides and not lost:
                    side[key], shapes[key] = value, {"allOf": stat.shape.sure}
        found = list(contrasts(*(Side(side, side) for side in sides), Shape([{"properties": shapes}])))  # type: ignore[arg-type, call-arg]
        return found, {self.renames.get(id, id) for id in read} | reads if found else set()

    def change(self, old: Entry | None, new: Entry | None) -> Change | None:
        entry = new or old
        assert entry
        if self.is_hidden(old, new, entry.id):
            return None
        if not (old and new) and all(document.shipped for document in entry.documents):
            return None
        fields, (derived, consulted) = list(self.fields(old, new)), self.derived(old, new)
        keys = {str(each.path[0]) for each in fields}
        if not (old and new):
            self._givers.update({(entry.id, key): entry.id for key in keys})
            return Change(entry.id, entry.name, "added" if new else "removed", fields, derived)
        renamed = old.id != new.id
        if not (fields or derived or renamed):
            return None
        own = {key for key in keys for each in (old, new) if each.set_by.get(key) in each.documents}
        for key in keys:
            giver = self._givers.get((new.based_on.id, key)) if new.based_on and key not in own else None
            self._givers[new.id, key] = new.id if own & {key, "based_on"} else giver
            consulted |= {giver} if giver else set()
        return Change(
            new.id,
            new.name,
            "renamed" if renamed else "changed",
            fields,
            derived,
            edited=bool(own) or renamed,
            because=tuple(sorted(consulted - {new.id})),
            former_id=old.id if renamed else None,
            redirects=renamed and old.id in self.after.entries,
        )

    def entries(self) -> dict[str, Change]:
        bases = {id: [entry.based_on.id] for id, entry in self.after.entries.items() if entry.based_on}
        ids = TopologicalSorter(dict.fromkeys([*self._olds, *self.after.entries], ()) | bases).static_order()
        found = (self.change(self._olds.get(id), self.after.entries.current.get(id)) for id in ids)
        return {change.id: change for change in found if change}

    @cached_property
    def _olds(self) -> dict[str, Entry]:
        return {self.renames.get(id, id): entry for id, entry in self.before.entries.items()}

    def _matters(self, cause: Change, change: Change) -> bool:
        """Whether an entry inherits the edit, or its derived stats would be others without it."""
        old, entry = self._olds.get(cause.id), self.after.entries.get(change.id)
        if not old or not entry or not set(self.before.games) <= set(self.after.games):
            return True
        keys = [{each.path[0] for each in one.fields} for one in (cause, change)]
        if old.kind == entry.kind and keys[0] & keys[1]:
            return True
        if cause.id not in self._without:
            entries, library = self.after.entries.copy(), self.after.rulebook.library
            now = entries.get(cause.id, old)
            entries.add(replace(old, id=cause.id, game=now.game, schema=now.schema))
            library = Library(entries, library.borrowed) if old.is_formula else library
            self._without[cause.id] = Rulebook(entries, library)
        with_edit, without = (
            {stat.name: value for stat, value in _derived(rulebook, entry)[0].items()}
            for rulebook in (self.after.rulebook, self._without[cause.id])
        )
        return with_edit != without

    def causes(self, change: Change, changes: Mapping[str, Change]) -> list[Change]:
        """Of all that an entry read, the changes that moved it."""
        found = [changes[id] for id in change.because if id in changes and changes[id].fields]
        if len(found) + change.edited > 1:
            # Two edits may each be enough, so that neither matters alone.
            return [each for each in found if self._matters(each, change)] or found * (not change.edited)
        return found

    def games(self) -> Iterator[Change]:
        for id in sorted({*self.before.games, *self.after.games}):
            old, new = self.before.games.get(id), self.after.games.get(id)
            if old and new:
                sides = _side(self.before, old, self.renames), _side(self.after, new, {})
                if fields := list(contrasts(*sides, game_schema().shape)):
                    yield Change(id, new.name, "changed", fields, [])
            elif (game := old or new) and not game.document.shipped:
                sides = (NOTHING, _side(self.after, game, {})) if new else (NOTHING, NOTHING)
                fields = list(contrasts(*sides, game_schema().shape))
                yield Change(id, game.name, "added" if new else "removed", fields, [])


def _with_source(whole: dict[str, Change], source: dict[str, Change]) -> Iterator[Change]:
    """An amendment can mask an edit to the authors' own file, which a maintainer still has to see."""
    for id in sorted(whole.keys() | source.keys()):
        change, bare = whole.get(id), source.get(id)
        if bare and bare.status in ("changed", "renamed"):
            change = change or replace(bare, fields=[], derived=[])
            fields, derived = (
                seen + [replace(each, source_only=True) for each in found if each not in seen]
                for seen, found in ((change.fields, bare.fields), (change.derived, bare.derived))
            )
            change = replace(change, fields=fields, derived=derived, edited=change.edited or bare.edited)
        if change:
            yield change


def _edits_behind(change: Change, causes: Mapping[str, list[Change]]) -> tuple[str, ...]:
    """Its causes, traced back through those that only follow."""
    reached, waiting = {change.id: change}, [change]
    while waiting:
        for cause in causes[waiting.pop().id]:
            if cause.id not in reached:
                reached[cause.id] = cause
                waiting += [] if cause.edited else [cause]
    return tuple(sorted(id for id, each in reached.items() if each.edited and each is not change))


def compare(before: Catalog, after: Catalog) -> Differences:
    """Whatever a mistake hides on either side is left out."""
    pair = _Pair(before, after, _renames(before, after))
    packs = any(game.extends for catalog in (before, after) for game in catalog.games.values())
    source = _Pair(before.source_only, after.source_only, pair.renames).entries() if packs else {}
    changes = [*pair.games(), *_with_source(pair.entries(), source)]
    by_id = {change.id: change for change in changes}
    causes = {change.id: pair.causes(change, by_id) for change in changes}
    changes = [replace(change, because=_edits_behind(change, causes)) for change in changes]
    old, new = (
        {s.file: s for g in each.games.values() for s in g.schemas.values()} for each in (before, after)
    )
    schemas = [file for file in sorted(old.keys() & new) if portable(old[file]) != portable(new[file])]
    return Differences(sorted(changes, key=lambda change: change.id.split("/")), schemas)
