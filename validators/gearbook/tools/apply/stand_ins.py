"""What packs with `fills_gaps` have in place of the values that a proposal gives, and so must give up."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from gearbook.core.base.problems import Problem, Trail, steps_into
from gearbook.core.catalog import Catalog
from gearbook.core.model.edits import GONE, Path, item_mark, touches
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.reading.documents import Document
from gearbook.tools.apply.amendment_files import AmendmentFile
from gearbook.tools.apply.result_problems import trail_of
from gearbook.tools.apply.target_file import TargetFile, first_link, read_to_edit, stated_by
from gearbook.tools.files.writer import path_of

NEVER_STAND_INS = frozenset(["amends", "formerly", "incomplete"])


def _item_paths(entries: Entries, entry: Entry, key: str, items: Any, game: str) -> list[Path]:
    """The path of each item of a list or a mapping, as `touches` has it. Its names are those of a `game`."""
    if isinstance(items, dict):
        return [(key, name) for name in items]
    return [(key, item_mark(entries, game, item, entry.shape.field(key)) or object()) for item in items]


def _paths_in(entries: Entries, entry: Entry | None) -> set[Path]:
    """Each field, item and cell that an entry has."""
    if not entry:
        return set()
    paths: set[Path] = {(key,) for key in entry.fields}
    for key, items in entry.fields.items():
        if not isinstance(items, list | dict):
            continue
        item_paths = _item_paths(entries, entry, key, items, entry.game_of((key,)))
        for path, (_, item) in zip(item_paths, steps_into(items), strict=True):
            paths.add(path)
            if isinstance(items, list) and isinstance(item, dict):
                paths.update((*path, cell) for cell in item)
    return paths


@dataclass(frozen=True)
class StandIns:
    """Those of one amendment. `given` has each field, item and cell that the proposal gives its entry."""

    file: AmendmentFile
    given: set[Path]
    entries: Entries
    """Where the amendment's pack applies."""

    def _house_rules(self) -> set[Path]:
        """What the amendment lists under `removes` is meant to differ."""
        document, schema = self.file.original, self.file.schema
        found = touches(self.entries, document, schema.shape, schema.edits(document.fields))
        return {touch.path for touch in found if touch.value is GONE}

    def _fields(self) -> list[str]:
        """Those that the amendment sets whole, and that are no house rule."""
        document, house_rules = self.file.document, self._house_rules()
        assert isinstance(document.root.content, dict)
        others = NEVER_STAND_INS | self.file.schema.edits(document.fields)
        if "image" in document.fields:  # its credit goes when that does
            others |= {"image_credit"}
        return [key for key in document.root.content if key not in others and (key,) not in house_rules]

    def _still_wanted(self, key: str, items: Any) -> Any:
        """The items, and the cells of rows, that the proposal does not give."""
        entry, house_rules = self.file.stated, self._house_rules()
        paths = _item_paths(self.entries, entry, key, items, self.file.document.game)
        keys, left = entry.shape.field(key).get("x-key", ()), {}
        for path, (step, item) in zip(paths, steps_into(items), strict=True):
            if (key,) in house_rules or path in house_rules:
                left[step] = item
            elif isinstance(items, list) and isinstance(item, dict):
                given = {cell for cell in item if (*path, cell) in self.given}
                if not given or item.keys() - given - {*keys}:
                    left[step] = {cell: item[cell] for cell in item if cell in keys or cell not in given}
            elif path not in self.given:
                left[step] = item
        return left if isinstance(items, dict) else [*left.values()]

    def _other_rows(self, key: str) -> list[Any]:
        """Each row of a table is a gap of its own, so some may be given and others not."""
        entry, rows = self.file.stated, self.file.document.fields.get(key)
        if entry.kind != "tables" or not isinstance(rows, list) or not entry.shape.field(key).get("x-key"):
            return []
        return [] if key in self.file.adds else [*self._still_wanted(key, rows)]

    def without_given(self, keeps_rows: bool) -> "StandIns":
        file = self.file
        for key, items in self.file.adds.items():
            if (left := self._still_wanted(key, items)) != items:
                file = file.adding_only(key, left)
        for key in self._fields():
            if (key,) not in self.given:
                continue
            rows = self._other_rows(key) if keeps_rows else []
            file = file.adding_rows(key, rows) if rows else file.without_field(key)
        return replace(self, file=file)

    def _without_added(self, trail: Trail, why: str) -> AmendmentFile:
        """`trail` leads into `adds`: to a field, or on to one of its items."""
        key, items = str(trail[0]), self.file.adds[str(trail[0])]
        left = {step: item for step, item in steps_into(items) if trail[1:] and step != trail[1]}
        return self.file.adding_only(key, left if isinstance(items, dict) else [*left.values()], why)

    def without_misfit(self, problem: Problem) -> "StandIns | None":
        """Without the stand-in that a new problem is blamed on, if it is on one."""
        document = self.file.document
        if problem.file != document.file:
            return None
        trail, why = trail_of(problem, document), f" (which no longer fits: {problem.message})"
        if problem.rule == "missing-field" and document.fields.get("incomplete") is False:
            return replace(self, file=self.file.without_field("incomplete", why))
        if trail and trail[0] in self._fields():
            return replace(self, file=self.file.without_field(str(trail[0]), why))
        is_added = len(trail) > 1 and trail[0] == "adds" and trail[1] in self.file.adds
        if is_added and trail[1:2] not in self._house_rules():
            return replace(self, file=self._without_added(trail[1:], why))
        return None


def _rests_on(entry: Entry | None, target: TargetFile) -> bool:
    """Whether the target is a file of this entry, or of one that it is based on."""
    while entry and not any(document.id == target.id for document in entry.documents):
        entry = entry.based_on
    return entry is not None


def _entry_by_id(entries: Entries, id: str) -> Entry | None:
    return entries.withdrawn[id][0] if id in entries.withdrawn else entries.get(id)


def _amendments(after: Catalog, target: TargetFile, pack: str) -> Iterator[tuple[Entry, Document]]:
    """A pack's files that amend the target's entry or a variant of that."""
    entries = after.home_of(pack).entries
    for entry in (*entries.values(), *(entry for entry, _ in entries.withdrawn.values())):
        for document in entry.documents[1:]:
            if document.game == pack and _rests_on(entry, target):
                yield entry, document


def find_stand_ins(
    before: Catalog, target: TargetFile, document: Document, keys: Collection[str]
) -> Iterator[StandIns]:
    """`document` is the target as the proposal leaves it, and `keys` are the fields that it sets."""
    game = before.all_games[document.game]
    above = [pack for pack in before.all_games.values() if game in pack.lineage[1:]]
    packs = [pack for pack in above if pack.fields.get("fills_gaps") and not pack.document.shipped]
    if not packs:
        return
    after = before.with_files({target.file: document}, [])
    for pack in packs:
        for entry, amendment in _amendments(after, target, pack.id):
            owner = max(game, entry.game, key=lambda each: len(each.lineage)).id
            olds, news = stated_by(before, owner), stated_by(after, owner)
            stated = _entry_by_id(news, entry.id)
            if not stated or first_link(before.root, amendment.file):
                continue
            given = _paths_in(news, stated) - _paths_in(olds, _entry_by_id(olds, entry.id))
            if any(own.id == target.id for own in stated.documents):
                given |= {(key,) for key in keys}
            entries = after.home_of(pack.id).entries
            schema = entries.schema(pack, entry.id)
            content = path_of(before.root, amendment.file).read_bytes()
            editable = read_to_edit(amendment.id, amendment.file, schema, content)
            yield StandIns(AmendmentFile(stated, editable, schema, content, editable), given, entries)
