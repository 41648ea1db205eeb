"""What differs between two catalogs: with the usual packs, without any, and with each one chosen."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from gearbook.core.catalog import Catalog
from gearbook.core.checks.tally import Skipped
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.tools.diff import kinds
from gearbook.tools.diff.causes import trace_changes
from gearbook.tools.diff.entry_changes import Change, ViewPair, renames_between
from gearbook.tools.diff.field_changes import side_of
from gearbook.tools.diff.schemas import Renaming, SchemaChange, schema_changes
from gearbook.tools.diff.value_changes import ValueChange, compare_values
from gearbook.tools.editor import game_schema


@dataclass(frozen=True)
class Differences:
    """`skipped` are the checks that are undecided now, and were not before.

    `kinds` has the new `GAME/KIND` of each one that is renamed, by its old one. `renamings` are of fields
    and choices, which the earlier side has been given before it is compared.
    """

    changes: list[Change]
    schemas: list[SchemaChange]
    skipped: list[Skipped] = field(default_factory=list)
    kinds: dict[str, str] = field(default_factory=dict)
    renamings: list[Renaming] = field(default_factory=list)


def _unreported(found: list[ValueChange], reported: list[ValueChange]) -> list[ValueChange]:
    gists = {each.gist for each in reported}
    return [each for each in found if each.gist not in gists]


def _with_source(whole: dict[str, Change], source: dict[str, Change]) -> dict[str, Change]:
    """An amendment can mask an edit to the authors' own file, which a maintainer still has to see."""
    changes = dict(whole)
    for id, bare in source.items():
        if bare.status in ("changed", "renamed"):
            change = whole.get(id) or replace(bare, fields=[], derived=[])
            fields, derived = (
                reported + [replace(each, source_only=True) for each in _unreported(found, reported)]
                for reported, found in ((change.fields, bare.fields), (change.derived, bare.derived))
            )
            changes[id] = replace(change, fields=fields, derived=derived, edited=change.edited or bare.edited)
    return changes


def _beyond(change: Change, reported: list[Change], pack: str) -> Change | None:
    """What is left to say of a change with a pack chosen. Another pack's like edit is another edit."""
    edits = {(each.gist, each.origin) for other in reported for each in other.fields}
    fields = [each for each in change.fields if (each.gist, each.origin) not in edits]
    derived = _unreported(change.derived, [each for other in reported for each in other.derived])
    if change.status == "renamed" and any(other.former_id for other in reported):
        change = replace(change, status="changed", former_id=None)
    events = {(other.status, other.withdrawn_by) for other in reported}
    if change.status != "changed" and (change.status, change.withdrawn_by) not in events:
        return replace(change, under=pack)
    givers = {giver for each in fields for giver in change.givers.get(str(each.path[0]), ())}
    if givers and not derived:
        because = tuple(id for id in change.because if id in givers)
        change = replace(change, edited=change.id in givers or not because, because=because)
    return replace(change, fields=fields, derived=derived, under=pack) if fields or derived else None


@dataclass(frozen=True)
class _Views:
    before: Catalog
    after: Catalog
    left_out: Container[str] = ()
    _traced: dict[Game, dict[str, Change]] = field(default_factory=dict)

    @cached_property
    def usual(self) -> ViewPair:
        return ViewPair(self.before, self.after, renames_between(self.before, self.after))

    @cached_property
    def renames(self) -> dict[str, str]:
        """In every view."""
        kept = (game for game in self.packs if game.id in self.before.all_games)
        return {old: new for pair in (self.usual, *map(self.pair, kept)) for old, new in pair.renames.items()}

    @cached_property
    def packs(self) -> list[Game]:
        """Those that are or were optional, and those with an edit that a later pack may mask."""
        said: dict[tuple[str, str], list[object]] = {}
        covered = set[tuple[str, str]]()
        for n, entries in enumerate((self.usual.olds, self.usual.news)):
            for id, entry in entries.items():
                covered |= {(file.game, id) for file in entry.documents[:-1]}
                if not entry.game.extends and len(entry.documents) == 1:  # no pack has a hand in it
                    continue
                for file in entry.documents:
                    said.setdefault((file.game, id), [None, None])[n] = file.fields | {"amends": None}
        masked = {game for (game, id), (old, new) in said.items() if old != new and (game, id) in covered}
        olds = self.before.all_games
        return [
            game
            for id, game in self.after.all_games.items()
            if game.optional or (game.extends and id in olds and (olds[id].optional or id in masked))
        ]

    def pair(self, game: Game) -> ViewPair:
        """With a pack chosen, or a game alone. A new pack is held against what it extends."""
        if not game.extends:
            return ViewPair(self.before.source_only, self.after.source_only, self.usual.renames)
        after = self.after.with_pack(game.id)
        if game.id not in self.before.all_games:
            return ViewPair(self.after.with_pack(game.extends.id), after, {})
        before = self.before.with_pack(game.id)
        return ViewPair(before, after, renames_between(before, after) | dict(self.usual.renames))

    def changes(self, game: Game) -> dict[str, Change]:
        if game not in self._traced:
            self._traced[game] = trace_changes(self.pair(game), game.base.id, self.left_out)
        return self._traced[game]

    def games(self) -> Iterator[Change]:
        for id in sorted({*self.before.all_games, *self.after.all_games}):
            old, new = self.before.all_games.get(id), self.after.all_games.get(id)
            sides = (
                side_of(self.before.home_of(id), old if new else None, self.renames, {}),
                side_of(self.after.home_of(id), new, {}, {}),
            )
            if renamed := kinds.renamed_in(self.before, self.after, id):
                sides = kinds.alike(sides[0], ["kinds"], renamed), kinds.alike(sides[1], ["kinds"], renamed)
            fields = list(compare_values(*sides, game_schema().shape, {}, Notation(())))
            if old and new and fields:
                yield Change(id, new.name, "changed", fields, [])
            elif new and not old and not new.document.shipped:
                yield Change(id, new.name, "added", fields, [])
            elif old and not new and not old.document.shipped:
                yield Change(id, old.name, "removed", fields, [])

    def under(self, pack: Game, usual: dict[str, Change]) -> Iterator[Change]:
        """What shows only with a pack chosen. Of a usual pack, that is just its masked edits."""
        assert pack.extends
        old = self.before.all_games.get(pack.id)
        is_usual = not pack.optional and not (old and old.optional)
        pair = self.pair(pack)
        for id, change in self.changes(pack).items():
            reported = [each[id] for each in (usual, self.changes(pack.extends) if old else {}) if id in each]
            # Of an entry that comes or goes anyway, only the pack's own amendment is worth a word.
            is_amended = id in pair.news and pair.news[id].documents[-1].game == pack.id
            if not is_amended and any(other.status in ("added", "removed") for other in reported):
                continue
            rest = _beyond(change, reported, pack.id)
            if rest and (not is_usual or (rest.edited and (rest.fields or rest.withdrawn_by))):
                yield rest

    def hidden(self, pack: Game) -> Iterator[tuple[str, str]]:
        """The id and the gist of each edit beneath an optional pack that does not show with it."""
        if pack.extends and pack.optional and pack.id in self.before.all_games:
            pair, own = self.pair(pack), self.changes(pack)
            for id, change in self.changes(pack.extends).items():
                if change.edited and change.status in ("changed", "renamed") and not pair.is_hidden(id):
                    shown = {each.titles for each in own[id].fields} if id in own else set()
                    yield from ((id, each.gist) for each in change.fields if each.titles not in shown)


def _newly_skipped(before: Catalog, after: Catalog, renames: dict[str, str]) -> list[Skipped]:
    rules = {
        old.rpartition("/")[2]: new.rpartition("/")[2] for old, new in renames.items() if "/checks/" in old
    }
    earlier = {
        (rules.get(each.rule, each.rule), renames.get(each.entry, each.entry)) for each in before.skipped
    }
    return [each for each in after.skipped if (each.rule, each.entry) not in earlier]


def compare(before: Catalog, after: Catalog, left_out: Container[str] = ()) -> Differences:
    """Whatever a mistake hides on either side is left out, and so are the entries with these ids."""
    views = _Views(before, after, left_out)
    usual = trace_changes(views.usual, left_out=left_out)
    amended = {game.base.id for each in (before, after) for game in each.games.values() if game.extends}
    for game in after.games.values():
        if game.id in amended and not game.extends:
            usual = _with_source(usual, views.changes(game))
    changes = [*views.games(), *usual.values()]
    hiders: dict[tuple[str, str], tuple[str, ...]] = {}
    for pack in views.packs:
        changes += views.under(pack, usual)
        hiders |= {edit: (*hiders.get(edit, ()), pack.id) for edit in views.hidden(pack)}
    for n, change in enumerate(changes):
        fields = [replace(each, hidden_by=hiders.get((change.id, each.gist), ())) for each in change.fields]
        changes[n] = replace(change, fields=fields)
    changes.sort(key=lambda change: (change.id.split("/"), change.under or ""))
    return Differences(
        changes,
        [*schema_changes(before, after, views.renames)],
        _newly_skipped(before, after, views.renames),
        kinds=kinds.renamed(before, after),
    )
