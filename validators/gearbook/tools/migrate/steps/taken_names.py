"""A kind or a field of a game's own, whose name Gearbook or a shipped game has too, gets another one.

That is done as `rename` does it, in a copy that is read as if those names were still the project's own.
"""

import re
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.checks.migration.taken_names import TakenName
from gearbook.core.model.entries import Entry
from gearbook.display.values import title
from gearbook.tools.files.text_edits import Edit, retyped
from gearbook.tools.files.trial import catalog_after, project_files, save_scratch
from gearbook.tools.files.writer import Writer, path_of
from gearbook.tools.migrate.draft import Draft
from gearbook.tools.migrate.kinds_without import KindsWithout
from gearbook.tools.migrate.misfits import views
from gearbook.tools.rename.fields import schema_edits
from gearbook.tools.rename.fields.places import Place, Places
from gearbook.tools.rename.fields.request import Request, shape_at
from gearbook.tools.rename.fields.uses import Uses
from gearbook.tools.rename.kinds.whole_kind import Renaming, draft_kind
from gearbook.tools.rename.plan import draft_rename

PREFIX = re.compile(r"\bown[-_]")


def _contents(root: Path) -> dict[str, bytes]:
    found = {}
    for item in project_files(root):
        with suppress(OSError):  # `check` reports what cannot be read
            found[item.file] = Path(item.path).read_bytes()
    return found


@dataclass(frozen=True)
class _Copy:
    root: Path
    taken: list[TakenName]

    def read(self, is_checked: bool = False) -> Catalog:
        return catalog_after(self.root, {}, is_checked, kinds=KindsWithout(self.taken))

    def _edit(self, edits: Iterable[tuple[str, Edit]]) -> None:
        by_file: dict[str, list[Edit]] = {}
        for file, edit in edits:
            by_file.setdefault(file, []).append(edit)
        for file, own in by_file.items():
            path_of(self.root, file).write_bytes(retyped(path_of(self.root, file).read_bytes(), own))

    def rename_field(self, names: list[TakenName]) -> None:
        """In all the kinds of a game that have it at once, since they may share a formula or a definition."""
        games, old, new = self.read().all_games, str(names[0].field), names[0].new_name
        owners = [games[name.game.id] for name in names]
        family = [game for game in games.values() if any(owner in game.lineage for owner in owners)]
        titles = {}
        for name, owner in zip(names, owners, strict=True):
            if name.kind not in owner.schemas:
                raise _stuck(name, self.read().errors[0].message)
            if any(new in shape_at(game, Place(name.kind)).fields for game in family):
                raise _stuck(name, f"{name.kind} has a field {shown(new)} already")
            titles[Place(name.kind, (old,))] = title(owner.schemas[name.kind].shape.field(old), old)
        request = Request(owners[0], next(iter(titles)), old, new, is_choice=False)
        self._edit(schema_edits.for_field(Places(self.root, family), family, [*titles], request))
        uses = Uses(self.root, request, [game.id for game in family], 1, partial(KindsWithout, self.taken))
        save_scratch(self.root, uses.rewritten({})[0])
        # From here on the old name means something else, and readers know the field by its title.
        for place, words in titles.items():
            for part in Places(self.root, family).described(place.holder.within(new)):
                self._edit(schema_edits.without_former_name(part, old, words))

    def rename_kind(self, name: TakenName) -> None:
        catalog = self.read()
        game, writer = catalog.all_games[name.game.id], Writer(self.root)
        if name.kind not in game.schemas:
            raise _stuck(name, catalog.errors[0].message)
        if "/" not in name.kind:
            plan = draft_kind(Renaming(catalog, game, name.kind, name.new_name))
        elif table := catalog.home_of(game.id).entries.get(f"{game.id}/{name.kind}"):
            plan = draft_rename(catalog, table, name.new_name)
        else:
            raise _stuck(name, "the table has no file that can be read")
        writer.write(plan.changes, plan.moved)


def _stuck(name: TakenName, reason: str) -> Refused:
    what = f"{name.game.id}/{name.kind}:{name.field}" if name.field else f"{name.game.id}/{name.kind}"
    return Refused(
        f"{what} cannot be renamed, so nothing was changed: {reason}", "mend that, and run this again"
    )


def _values(view: Catalog, entry: Entry) -> dict[str, str]:
    """Its fields, and the stats that the project defines, as if no name had changed."""
    stats = (
        stat
        for stat in view.stats(entry.game, entry.kind)
        if not stat.entry or not stat.entry.game.document.shipped
    )
    values = {**entry.fields, **view.derived(entry, {stat.name for stat in stats})}
    return {key: PREFIX.sub("", repr(value)) for key, value in values.items() if key != "formerly"}


def _losses(before: Catalog, after: Catalog) -> Iterator[str]:
    more = Counter(each.rule for each in after.errors) - Counter(each.rule for each in before.errors)
    for error in after.errors:
        if error.rule in more and error.rule != "needs-migration":
            yield f"break {error.file}:{error.line}: {error.message}"
    for old, new in zip(views(before), views(after), strict=True):
        for entry in old.entries.values():
            if entry.is_formula or all(file.shipped for file in entry.documents):
                continue
            now = _values(new, new.entries[entry.id]) if entry.id in new.entries else {}
            for key, value in _values(old, entry).items():
                if now.get(f"own_{key}", now.get(key)) != value:
                    yield f"change {shown(key)} of {entry.id}"


def _report(name: TakenName) -> str:
    if name.field:
        return f"The field {shown(name.field)} of {name.game.id}/{name.kind} becomes {shown(name.new_name)}."
    return f"The kind {name.game.id}/{name.kind} becomes {shown(name.new_name)}, and its old ids still work."


def migrate(draft: Draft) -> Draft:
    if not (taken := draft.catalog.taken_names):
        return draft
    fields: dict[object, list[TakenName]] = {}
    for name in filter(lambda name: name.field, taken):
        fields.setdefault((name.game.base, name.field), []).append(name)
    old = _contents(draft.root)
    with tempfile.TemporaryDirectory(prefix="gearbook-") as folder:
        copy = _Copy(Path(folder).resolve(), taken)
        save_scratch(copy.root, old)
        before = copy.read(is_checked=True)
        for names in fields.values():
            copy.rename_field(names)
        for name in filter(lambda name: not name.field, taken):
            copy.rename_kind(name)
        new = _contents(copy.root)
    draft = draft.with_files({file: new.get(file) for file in old | new if old.get(file) != new.get(file)})
    for name in draft.catalog.taken_names:
        raise _stuck(name, "it is written where a reference cannot be followed")
    for loss in _losses(before, draft.catalog):
        raise _stuck(taken[0], f"that would {loss}")
    hint = "`gearbook rename` can give each a better name."
    return draft.with_report(*map(_report, taken), hint)
