"""The plan of a rename: the files that move, and those that change inside."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from gearbook.core.base.problems import Refused
from gearbook.core.base.words import is_name, shown
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.games import Game
from gearbook.tools.files.file_names import file_name, file_name_in, file_of, refuse_taken
from gearbook.tools.files.mentions import with_withdrawn
from gearbook.tools.files.text_edits import Edit, retyped
from gearbook.tools.files.trial import catalog_after
from gearbook.tools.files.writer import Changes, path_of
from gearbook.tools.rename import (
    guards,
    linked_files,
    name_comparisons,
    name_edits,
    pictures,
    schema_mentions,
)


@dataclass(frozen=True)
class Plan:
    """`changes` and `moved` go by each file's old path. `notes` are what else the user should know."""

    id: str
    title: str
    changes: Changes
    moved: dict[str, str]
    notes: list[str] = field(default_factory=list)

    @property
    def edited(self) -> list[str]:
        """The files that change, and do not move."""
        return sorted(self.changes.keys() - self.moved.keys())


def family_of(catalog: Catalog, game: Game) -> list[Game]:
    """Its base game, and every pack of that."""
    return [each for each in catalog.all_games.values() if each.base is game.base]


def views_of(catalog: Catalog) -> list[Catalog]:
    """Between them they have every file, and every formula, even one that a pack replaces or withdraws."""
    rules = (entry for entry in with_withdrawn(catalog).values() if entry.is_formula)
    covered = {document.game for entry in rules for document in entry.documents[:-1]}
    packs = (g.id for g in catalog.all_games.values() if g.optional or (g.extends and g.id in covered))
    views = (catalog, catalog.source_only, *map(catalog.with_pack, packs))
    return [*{view.rulebook: view for view in views}.values()]


def _moves(catalog: Catalog, entry: Entry, name: str) -> dict[str, str]:
    """Its own file, the amendments that are named after it, and a table's schemas."""
    schemas = set[str]()
    for game in catalog.all_games.values():
        if entry.game in game.lineage:
            if entry.kind == "tables" and (schema := game.schemas.get(entry.schema_key)):
                schemas |= {each.file for each in (schema, *schema.extensions)}
            # An amendment that already has the new name is no rival.
            rival = file_of(catalog, game.id, entry.kind, name)
            if game is entry.game or rival not in [document.file for document in entry.documents]:
                refuse_taken(catalog.home_of(game.id), game, entry.kind, name, but_by=entry)
    moved = {
        document.file: str(PurePosixPath(document.file).with_stem(name))
        for document in entry.documents
        if document.id.endswith(f"/{entry.slug}") and not file_of(catalog, document.game, entry.kind, name)
    }
    for file in sorted(schemas):
        moved[file] = f"{file.rpartition('/')[0]}/{name}.schema.json"
        if path_of(catalog.root, moved[file]).exists():
            raise Refused(f"{moved[file]} already exists; choose another name")
    return moved


def find_entry(catalog: Catalog, id: str) -> Entry:
    """The entry of an id, even if its pack is optional or a pack withdraws it."""
    entries = catalog.home_of(id.partition("/")[0]).entries
    withdrawn = entries.withdrawn.get(entries.former.get(id, id))
    return withdrawn[0] if withdrawn else entries.require(id)


def with_every_amendment(entry: Entry, views: list[Catalog]) -> Entry:
    selves = filter(None, (with_withdrawn(view).get(entry.id) for view in views))
    return replace(entry, documents=tuple(dict.fromkeys(file for each in selves for file in each.documents)))


def new_contents(
    root: Path, edits: Mapping[str, list[Edit]], aliases: dict[str, list[str]]
) -> dict[str, bytes]:
    """An edit shows under each name that its file has."""
    shared = dict(edits)
    for file, own in edits.items():
        for alias in aliases[file]:
            shared[alias] = [*shared.get(alias, ()), *own]
    contents = {file: path_of(root, file).read_bytes() for file in shared}
    return contents | {file: retyped(contents[file], own) for file, own in shared.items() if own}


def outcome_of(changes: Changes, moved: dict[str, str]) -> Changes:
    """The changes by each file's new path, to try them on a copy."""
    return {moved.get(file, file): content for file, content in changes.items()} | dict.fromkeys(moved)


def draft_rename(catalog: Catalog, entry: Entry, given: str) -> Plan:
    """`given` is a file's name, or a title, which becomes the entry's `name` too."""
    name, title = given, entry.name
    if not is_name(given):
        name, title = file_name_in(catalog, entry.game, entry.kind, given, entry), given
    file_name(name)  # which refuses one that some system cannot have
    if entry.documents[0].shipped:
        raise Refused(f"{entry.id} comes with Gearbook, so it cannot be renamed; a pack can amend its `name`")
    if (name, title) == (entry.slug, entry.name):
        raise Refused(f"{entry.id} is already called {shown(given)}")
    views = views_of(catalog)
    entry = with_every_amendment(entry, views)
    guards.refuse_hidden_mentions(views, entry)

    moved, in_documents, in_schemas = {}, [], []
    if title != entry.name:
        name_comparisons.refuse_compared(views, entry, title)
        guards.refuse_title_in_schema(catalog, entry)
        in_documents.append(name_edits.for_title(entry, title))
    if name != entry.slug:
        guards.refuse_built_in(catalog, entry)
        its_pictures = pictures.moves(catalog, entry, name)
        moved = _moves(catalog, entry, name) | its_pictures
        in_documents += name_edits.for_file_name(views, entry, name)
        in_documents += pictures.readdressed(catalog, its_pictures)
        in_schemas = list(schema_mentions.edits(catalog, entry, name))
    edits: dict[str, list[Edit]] = {file: [] for file in moved}
    for file, edit in [(document.file, edit) for document, edit in in_documents] + in_schemas:
        edits.setdefault(file, []).append(edit)

    aliases = linked_files.find_aliases(catalog.root)
    linked_files.refuse_shared(entry.documents[0].file, aliases)
    linked_files.refuse_stranding(catalog.root, moved, aliases)
    changes = new_contents(catalog.root, edits, aliases)
    id = f"{entry.game.id}/{entry.kind}/{name}"
    return Plan(id, title, changes, moved)


def plan_rename(catalog: Catalog, entry: Entry, given: str, processes: int = 1) -> Plan:
    plan = draft_rename(catalog, entry, given)
    after = catalog_after(catalog.root, outcome_of(plan.changes, plan.moved), processes=processes)
    guards.refuse_side_effects(catalog, after, plan.moved, entry, plan.id)
    return plan
