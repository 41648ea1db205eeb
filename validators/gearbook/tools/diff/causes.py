"""Which changes are edits, and which edits the others follow."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from graphlib import TopologicalSorter
from typing import Any

from gearbook.core.base.problems import value_at
from gearbook.core.catalog import Catalog
from gearbook.core.formulas.compiler.library import Library
from gearbook.core.formulas.rulebook import Rulebook
from gearbook.core.model.edits import touches
from gearbook.core.model.entries import Entry
from gearbook.core.model.resolver import merged
from gearbook.core.views.modifiers import ModifierApplier
from gearbook.tools.diff import field_changes
from gearbook.tools.diff.entry_changes import Change, ViewPair


def _modified(rulebook: Rulebook, entry: Entry) -> tuple[dict[str, Any], set[str]]:
    """The fields that these rules would give an entry, and the ids that its modifiers read."""
    modifying = ModifierApplier(rulebook.runner, rulebook.library.modifiers)
    made = merged(rulebook.entries, entry.id, [*entry.documents], entry.based_on, modifying)
    return made.fields, modifying.consulted


@dataclass(frozen=True)
class _Statement:
    """What a file says of a field, or of a part of it. Its pack may have been switched on or off."""

    switched_pack: str | None
    words: str
    is_whole: bool


def _words_of(statements: list[_Statement], pack: str | None) -> list[str]:
    return [each.words for each in statements if each.switched_pack == pack]


@dataclass(frozen=True)
class _Tracer:
    pair: ViewPair
    _rulebooks: dict[str, Rulebook] = field(default_factory=dict)
    changes: dict[str, Change] = field(default_factory=dict)

    @cached_property
    def _switched(self) -> dict[str, str]:
        """The packs that have started or stopped being optional, each with the one that was edited so."""
        before, after = self.pair.before, self.pair.after
        both = before.all_games.keys() & after.all_games.keys()
        ids = {id for id in both if before.all_games[id].optional != after.all_games[id].optional}
        return {
            id: [game.id for game in after.all_games[id].lineage if game.id in ids][-1]
            for id in ids & (before.games.keys() ^ after.games.keys())
        }

    def _without(self, id: str) -> Rulebook | None:
        """The rules as they would be without one edit, where that can be told."""
        pair, old = self.pair, self.pair.olds.get(id)
        has_lost_games = not set(pair.before.games) <= set(pair.after.games)
        if not old or old.id not in pair.before.entries or has_lost_games:
            return None
        if id not in self._rulebooks:
            entries, library = pair.after.entries.copy(), pair.after.rulebook.library
            now = entries.get(id, old)
            entries.add(replace(old, id=id, game=now.game, schema=now.schema))
            self._rulebooks[id] = Rulebook(entries, Library(entries, {}) if old.is_formula else library)
        return self._rulebooks[id]

    def _statements(self, catalog: Catalog, entry: Entry, key: str) -> Iterator[_Statement]:
        for file in entry.documents:
            edits = entry.schema.edits(file.fields)
            for touch in touches(catalog.entries, file, entry.schema.shape, edits):
                if touch.path[0] == key:
                    words = repr((touch.trail[0], value_at(file.fields, touch.trail)))
                    yield _Statement(self._switched.get(file.game), words, is_whole=len(touch.path) == 1)

    def _typed(self, id: str, key: str) -> tuple[set[str], bool]:
        """Who changed what an entry's own files say of a field, and whether they now give all of it."""
        old = list(self._statements(self.pair.before, self.pair.olds[id], key))
        new = list(self._statements(self.pair.after, self.pair.news[id], key))
        is_whole = any(each.is_whole for each in new)
        editors = {
            pack or id
            for pack in {each.switched_pack for each in old + new}
            if _words_of(old, pack) != _words_of(new, pack)
        }
        if is_whole and not editors:  # the same words may find another entry now
            editors = self._quoted(id, key) or {id}
        return editors, is_whole

    def _quoted(self, id: str, key: str) -> set[str]:
        """The changed entries whose values a text holds."""
        pair = self.pair
        namings = () if pair.news[id].is_formula else pair.after.rulebook.library.namings
        named = {each.id for each in namings if (each.formula.entry.id, each.formula.trail[0]) == (id, key)}
        return set(filter(pair.has_changed_fields, named))

    def _by_modifiers(self, entry: Entry, keys: set[str]) -> Iterator[tuple[str, set[str]]]:
        """Each edit to an entry's modifiers or to what they read, with the fields that it moves."""
        pair = self.pair
        modifiers = {each.modifier.id for each in field_changes.own_modifiers(entry)}
        if not modifiers:
            return
        for id in modifiers | _modified(pair.after.rulebook, entry)[1]:
            if id == entry.id or not pair.has_changed_fields(id):
                continue
            if rules := self._without(id):
                fields = _modified(rules, entry)[0]
                yield id, {key for key in keys if fields.get(key) != entry.fields.get(key)}
            else:
                yield id, keys

    def _reads(self, entry: Entry, key: str) -> set[str]:
        """The fields of its base that a field comes from."""
        reads = {key}
        for each in reversed(field_changes.own_modifiers(entry)):
            modifier = self.pair.after.rulebook.library.modifiers.get(each.modifier.id)
            rules = modifier.sets.items() if modifier else ()
            reads |= {read for name, rule in rules if name in reads for read in rule.reads}
        return reads

    def _givers_of(self, change: Change) -> dict[str, set[str]]:
        id, keys = change.id, {str(each.path[0]) for each in change.fields}
        if change.status in ("added", "removed"):
            return {key: {id} for key in keys}
        entry = self.pair.news[id]
        if change.status in ("withdrawn", "restored"):
            keys.add("withdrawn")
        typed = {key: self._typed(id, key) for key in keys}
        rebased, relisted = (typed[key][0] if key in typed else set() for key in ("based_on", "with"))
        base = self.changes.get(entry.based_on.id) if entry.based_on and not rebased else None
        inherited = base.givers if base else {}
        found = {key: set(editors) for key, (editors, _) in typed.items()}
        others = {key for key in keys - {"with", "withdrawn"} if not typed[key][1]}
        moved = dict(self._by_modifiers(entry, others)) if others else {}
        for key in others:
            found[key] |= {cause for cause, own in moved.items() if key in own} | rebased
            found[key] |= {giver for read in self._reads(entry, key) for giver in inherited.get(read, ())}
            if any(key in each.edited or (key,) in each.removed for each in (self.pair.olds[id], entry)):
                found[key] |= relisted
            # Two edits may each be enough, so that neither matters alone.
            found[key] = found[key] or set(moved)
        return found

    def find(self, game: str | None, left_out: Container[str]) -> None:
        """Fill in `changes`, each with all that it may follow. Bases come first."""
        pair = self.pair
        bases = {id: [entry.based_on.id] for id, entry in pair.news.items() if entry.based_on}
        entries = pair.olds | pair.news
        for id in TopologicalSorter(dict.fromkeys(entries, ()) | bases).static_order():
            if id not in entries or id in left_out:
                continue
            own = entries[id].game
            if own.id in self._switched or game not in (None, own.base.id):
                continue
            if change := pair.change(id):
                self.changes[id] = self._with_causes(change)

    def _with_causes(self, change: Change) -> Change:
        by_field = self._givers_of(change)
        if change.status in ("added", "removed"):
            return replace(change, edited=True, because=(), givers=by_field)
        givers = set[str]().union(*by_field.values())
        read = {self._switched.get(each.partition("/")[0], each) for each in change.because}
        edited = change.id in givers or bool(change.former_id)
        because = tuple(sorted((givers | read) - {change.id}))
        return replace(change, edited=edited, because=because, givers=by_field)

    def _matters(self, cause: str, change: Change) -> bool:
        """Whether an edit gave an entry a field, or its derived stats would be others without it."""
        entry = self.pair.after.entries.get(change.id)
        if any(cause in givers for givers in change.givers.values()):
            return True
        if not entry or not (rules := self._without(cause)):
            return True
        with_edit, without = (
            {stat.name: value for stat, value in field_changes.derived_values(rulebook, entry)[0].items()}
            for rulebook in (self.pair.after.rulebook, rules)
        )
        return with_edit != without

    def causes(self, change: Change) -> list[str]:
        """Of all that an entry read, the changes that moved it."""
        changes = self.changes
        found = [
            id
            for id in change.because
            if id in self._switched or (id in changes and (changes[id].fields or changes[id].withdrawn_by))
        ]
        if len(found) == 1 and not change.edited:
            return found
        decisive = [each for each in found if self._matters(each, change)]
        # Where no one cause is decisive and the entry has no edit of its own, they did it together.
        return decisive if decisive or change.edited else found


def _edits_behind(id: str, causes: Mapping[str, list[str]], following: set[str]) -> tuple[str, ...]:
    """Its causes, traced back through those that only follow."""
    reached, waiting = {id}, [id]
    while waiting:
        for cause in set(causes[waiting.pop()]) - reached:
            reached.add(cause)
            if cause in following:
                waiting.append(cause)
    return tuple(sorted(reached - following - {id}))


def trace_changes(
    pair: ViewPair, game: str | None = None, left_out: Container[str] = ()
) -> dict[str, Change]:
    """What has happened to the entries of one game and its packs, or of all."""
    tracer = _Tracer(pair)
    tracer.find(game, left_out)
    changes = tracer.changes
    causes = {id: tracer.causes(change) for id, change in changes.items()}
    following = {id for id, change in changes.items() if not change.edited}
    return {id: replace(each, because=_edits_behind(id, causes, following)) for id, each in changes.items()}
