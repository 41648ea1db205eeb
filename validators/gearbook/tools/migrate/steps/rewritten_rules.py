"""A pack that rests on the second release's form of the shipped rules gets that form, as far as it needs it.

There is one cure, which is to restore a rule in the pack: a deleted helper is copied, a rewritten rule is
pinned by an amendment, and an added one is withdrawn. That may leave other rules wanting, so the project is
tried on a copy, again and again, until `old_packs` finds nothing.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from gearbook.core.base.problems import Refused, Source
from gearbook.core.checks.migration.old_packs import (
    ADDED,
    DELETED,
    FORMULA_KEYS,
    Outdated,
    house_changes,
    is_pinned,
)
from gearbook.core.formulas.compiler.library import key_of
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.core.reading import entry_files
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files.field_edits import edited
from gearbook.tools.migrate import released_rules
from gearbook.tools.migrate.draft import Draft
from gearbook.tools.migrate.released_rules import lines_of, released, with_changes

PINNED = "# From here on, this is the game's rule as an earlier release had it, which this pack rests on.\n"
COPIED = "# This was a helper of the game in an earlier release, and this pack rests on it.\n"
MISSES_MENDS = (
    "The pack misses later mends of a pinned rule. To get them, fit your own lines to the game's rule"
)


def _overlap(id: str, pack: Game, other: str) -> Refused:
    message = f"{pack.id} and {other} both rest on {id}, and only one can have it, so nothing was changed"
    return Refused(message, "let one of the two extend the other, in its game.yaml, and run this again")


class _Pack:
    """One round of changes to one pack. `amended` has the packs that amended each helper."""

    def __init__(self, draft: Draft, pack: str, amended: Mapping[str, list[str]]) -> None:
        catalog = draft.catalog.home_of(pack)
        self.draft, self.game, self.entries = draft, catalog.games[pack], catalog.entries
        self.lineage = [game.id for game in self.game.lineage]
        self.amended = amended
        self.files: dict[str, bytes | None] = {}
        self.report: list[str] = []

    def _is_free(self, file: str) -> bool:
        id = file.removeprefix("catalog/").removesuffix(".yaml")
        is_known = id in self.entries.known or any(each.id == id for each in self.draft.catalog.documents)
        return not (is_known or file in self.files or self.draft.has_file(file))

    def _new_file(self, id: str) -> str:
        stem = f"catalog/{self.game.id}/{id.partition('/')[2]}"
        files = (f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml" for n in count(1))
        return next(filter(self._is_free, files))

    def _amendment(self, entry: Entry) -> Document:
        """The pack's own, or else a new one."""
        for file in entry.documents[1:]:
            if file.game == self.game.id:
                return file
        path = self._new_file(entry.id)
        id = path.removeprefix("catalog/").removesuffix(".yaml")
        document, _ = entry_files.read(Source(path, f"amends: {entry.id}\n"), id, entry.schema)
        assert document
        return document

    def _edited(self, file: Document, sets: Mapping[str, Any], clears: Collection[str] = ()) -> bytes:
        return self._saved(file, edited(file, self._schema(file), sets, clears))

    def _schema(self, file: Document) -> Schema:
        return self.game.schemas[file.id.split("/")[1]]

    def _saved(self, file: Document, text: str) -> bytes:
        return self.draft.resave(file, text) if file in self.draft.catalog.documents else text.encode()

    def _extended(
        self,
        file: Document,
        id: str,
        more: Mapping[str, Any],
        sets: Mapping[str, Any],
        clears: Collection[str],
    ) -> bytes:
        """A file with `more` fields of a released rule under its own lines, and then edited."""
        schema, comment = self._schema(file), COPIED if id in DELETED else PINNED
        lines = "".join(lines_of(id, key, value) for key, value in more.items())
        text = file.source.text.removesuffix("\n") + f"\n{comment}{lines}"
        longer, _ = entry_files.read(Source(file.file, text), file.id, schema)
        if not longer or not more.keys() <= longer.fields.keys():  # the file is in braces, or indented
            return self._edited(file, {**more, **sets}, clears)
        return self._saved(file, edited(longer, schema, sets, clears))

    def _is_sibling(self, pack: str) -> bool:
        """Whether another pack applies along with this one, and neither extends the other."""
        other = self.entries.games.get(pack)
        return bool(other and pack not in self.lineage and self.game not in other.lineage)

    def _copy(self, id: str) -> None:
        _, kind, slug = id.split("/")
        for other in filter(self._is_sibling, self.amended.get(id, ())):
            raise _overlap(id, self.game, other)
        if self.entries.find_id(self.game.id, [kind], slug):
            return
        file, text = f"catalog/{self.game.id}/{kind}/{slug}.yaml", COPIED + released(id).source.text
        siblings = filter(self._is_sibling, self.entries.games)
        if kind == "derived" and any(f"{other}/{kind}/{slug}" in self.entries for other in siblings):
            # Packs that apply together cannot have stats of one key, but formulas find one by a former name.
            file = self._new_file(f"{self.game.id}/{kind}/{self.game.id}-{slug}")
            text += f"formerly: [{slug}]\n"
        self._write_helper(file, text.encode(), f"is a copy of the helper {id}")

    def _write_helper(self, file: str, content: bytes, what: str) -> None:
        if not self._is_free(file):
            raise Refused(f"{file} is in the way, so nothing was changed", "rename it, and run this again")
        self.files[file] = content
        self.report.append(f"{file} {what}.")

    def _pin(self, entry: Entry) -> None:
        id, own = entry.id, self._amendment(entry)
        below = [file for file in house_changes(entry) if file.game in self.lineage[1:]]
        typed = {key for file in (*below, own) for key in file.fields}
        sets: dict[str, Any] = {}
        clears: list[str] = []
        if entry.kind == "modifiers":  # its `removes` is about the entries that take it
            fields = with_changes(id, below, self.entries)
            if "refuse" in entry.fields:
                fields.setdefault("refuse", "our rules do not allow it")
        else:
            # A file's `removes` comes before its fields, so what that takes out is left out of these.
            removals = own.fields.get("removes", [])
            only_removes = replace(own, fields={"amends": id, "removes": removals}, faulty=frozenset())
            fields = with_changes(id, [*below, only_removes], self.entries)
            kept = [each for each in removals if str(each).partition(".")[0] not in FORMULA_KEYS]
            inherited = {key for file in (entry.documents[0], *below) for key in file.fields}
            kept += [key for key in FORMULA_KEYS if key in inherited and key not in {*fields, *own.fields}]
            sets, clears = ({"removes": kept}, []) if kept else ({}, ["removes"])
        more = {key: fields[key] for key in fields if key in FORMULA_KEYS and key not in typed}
        self.files[own.file] = self._extended(own, id, more, sets, clears)
        self.report.append(f"{own.file} pins {id} as it was.")

    def _withdraw(self, entry: Entry) -> None:
        own, sets = self._amendment(entry), dict[str, Any](withdrawn=True)
        if entry.kind == "derived":  # a withdrawn stat keeps its key from any other
            sets["key"] = f"{entry.game.id}_{key_of(entry)}"
        self.files[own.file] = self._edited(own, sets)
        self.report.append(f"{own.file} withdraws {entry.id}, which is new and does not fit this pack.")

    def restore(self, id: str) -> None:
        if id in DELETED:
            self._copy(id)
        elif entry := self.entries.get(id):
            for other in filter(self._is_sibling, (file.game for file in house_changes(entry))):
                raise _overlap(id, self.game, other)
            if id in ADDED:
                self._withdraw(entry)
            elif not is_pinned(entry):
                self._pin(entry)

    def take_over(self, id: str, file: Document) -> None:
        """An amendment of a helper becomes the pack's own helper."""
        for other in filter(self._is_sibling, self.amended[id]):
            raise _overlap(id, self.game, other)
        if file.fields.get("withdrawn"):
            self.files[file.file] = None
            self.report.append(f"{file.file} is deleted: it withdrew {id}, which is gone.")
            return
        fields = with_changes(id, [file], self.entries)
        sets = {key: fields[key] for key in fields if key in file.fields and fields[key] != file.fields[key]}
        more = {key: fields[key] for key in fields if key not in {*file.fields, *file.faulty}}
        content = self._extended(file, id, more, sets, ["amends", "adds", "removes", "withdrawn"])
        what = f"is the helper {id}, with your amendment in it"
        if file.id.partition("/")[2] == id.partition("/")[2]:
            self.files[file.file] = content
            self.report.append(f"{file.file} {what}.")
        else:  # formulas know it by its file's name
            self.files[file.file] = None
            path = f"catalog/{self.game.id}/{id.partition('/')[2]}.yaml"
            self._write_helper(path, content, f"{what}, and takes the place of {file.file}")

    def flag_shield(self, file: Document) -> None:
        self.files[file.file] = self._edited(file, {"shield": True})
        self.report.append(f"{file.file} gets `shield: true`.")

    def readers(self, id: str) -> Iterator[str]:
        """The rules through which a house rule in this one had its effect, and would not now."""
        for reader in released_rules.readers(id, self.lineage):
            entry = self.entries.get(reader)
            if entry and (id in DELETED or not released_rules.reads(entry.documents[0], id)):
                yield reader


def _file_of(found: Outdated, draft: Draft) -> Document:
    return next(
        file for file in (found.pack.document, *draft.catalog.documents) if file.file == found.problem.file
    )


def _without_games_name(draft: Draft) -> Draft:
    """`GAME/KIND/NAME` would never find a pack's copy of a helper, and `KIND/NAME` does."""
    texts: dict[Document, str] = {}
    for found in draft.catalog.outdated:
        if found.id in DELETED:
            file = _file_of(found, draft)
            texts[file] = texts.get(file, file.source.text).replace(found.id, found.id.partition("/")[2])
    changed = {file: text for file, text in texts.items() if text != file.source.text}
    lines = (f"{file.file} names a helper without its game." for file in changed)
    files = {file.file: draft.resave(file, text) for file, text in changed.items()}
    return draft.with_files(files).with_report(*lines)


def _mend(pack: _Pack, due: list[Outdated], house_rules: list[str]) -> None:
    """`house_rules` are the helpers that the pack amends."""
    ids = [reader for id in house_rules for reader in pack.readers(id)]
    taken_over = {found.id for found in due if found.fault == "amends helper"}
    for found in due:
        if found.fault == "amends helper":
            pack.take_over(found.id, _file_of(found, pack.draft))
        elif found.fault == "shield by name":
            pack.flag_shield(_file_of(found, pack.draft))
        elif found.fault == "names helper" and found.id not in taken_over:
            ids.append(found.id)
        elif found.fault == "needs old form":
            ids.append(found.id)
            if found.id.split("/")[1] == "questions" and found.id not in ADDED:
                ids += pack.readers(found.id)
    for id in dict.fromkeys(ids):
        pack.restore(id)


def _stuck(found: Outdated, reason: str) -> Refused:
    mend = "rename the stat wherever it is written" if found.fault == "stat like field" else "mend that"
    place = f"{found.problem.file}:{found.problem.line}"
    return Refused(f"nothing was changed, because at {place}, {reason}", f"{mend}, and run this again")


def _require_pins_to_fit(draft: Draft, before: Draft) -> None:
    """An amendment that fits neither form has a mistake, and must not be pinned for it."""
    for found in before.catalog.outdated:
        if found.fault == "needs old form":
            for _, problem in draft.catalog.home_of(found.pack.id).rulebook.library.problems:
                if problem.file == found.problem.file and problem.severity == "error":
                    reason = f"it fits neither form of {found.id}, as `gearbook check` shows"
                    raise _stuck(found, reason)


def migrate(start: Draft) -> Draft:
    if not start.catalog.outdated:
        return start
    draft = _without_games_name(start)
    # These are noted now: once a pack has its copy of a helper, an amendment in a pack above it finds that.
    amended: dict[str, list[str]] = {}
    waiting: dict[str, list[str]] = {}
    for found in draft.catalog.outdated:
        if found.fault == "amends helper":
            amended.setdefault(found.id, []).append(found.pack.id)
            if not _file_of(found, draft).fields.get("withdrawn"):
                waiting.setdefault(found.pack.id, []).append(found.id)
    while packs := {*waiting, *(found.pack.id for found in draft.catalog.outdated)}:
        id = min(packs, key=lambda id: (len(draft.catalog.all_games[id].lineage), id))
        pack, due = _Pack(draft, id, amended), [each for each in draft.catalog.outdated if each.pack.id == id]
        _mend(pack, due, waiting.pop(id, []))
        if due and pack.files.items() <= draft.changes.items():
            raise _stuck(due[0], due[0].problem.message)
        draft = draft.with_files(pack.files).with_report(*pack.report)
    _require_pins_to_fit(draft, start)
    if any(PINNED.encode() in content for content in draft.changes.values() if content):
        draft = draft.with_report(f"{MISSES_MENDS}, and delete the rest.")
    return draft
