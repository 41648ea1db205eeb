"""The file that a proposal is for. Its path is made only of names that the project has, and a NAME."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

from gearbook.core.base.problems import Lacks, Refused, Unreadable
from gearbook.core.base.words import is_name, shown, suggestion
from gearbook.core.catalog import Catalog
from gearbook.core.model.entries import Entry
from gearbook.core.model.entry_index import Entries
from gearbook.core.model.games import Game
from gearbook.core.model.notation import Notation
from gearbook.core.reading import entry_files, text_files, yaml_parser
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.apply.proposals import Proposal
from gearbook.tools.files.file_names import file_name, file_of
from gearbook.tools.files.writer import path_of


@dataclass(frozen=True)
class TargetFile:
    id: str
    file: str
    schema: Schema
    notation: Notation

    @property
    def game(self) -> str:
        return self.id.partition("/")[0]

    def are_equal(self, key: str, one: Any, other: Any) -> bool:
        return self.notation.are_equal(
            one, other, self.schema.editing(self.schema.possible_edits).shape.field(key)
        )

    def entry_in(self, entries: Entries) -> Entry | None:
        """The entry that the file defines, or amends."""
        return next(
            (entry for entry in entries.values() if any(own.id == self.id for own in entry.documents)), None
        )


def read_to_edit(id: str, file: str, schema: Schema, data: bytes) -> Document:
    """The file as it is. Reading drops a field that the schema lacks, but a proposal may clear one."""
    try:
        source = text_files.decode(data, file)
        document = entry_files.read(source, id, schema)[0]
    except Unreadable:
        document = None
    if not document:
        raise Lacks(f"{file} cannot be read; run `gearbook check` and mend that first", broken=True)
    root = yaml_parser.read(source)[0]
    assert isinstance(root.content, dict)
    assert isinstance(document.root.content, dict)
    spelt = {node.start: key for key, node in document.root.content.items()}
    root.content = {spelt.get(node.start, key): node for key, node in root.content.items()}
    return replace(document, nodes=lambda: root)


def stated_by(catalog: Catalog, game: str) -> Entries:
    """The entries as a game or pack has them, where no pack on top stands in for a value."""
    return (catalog.with_pack(game) if catalog.all_games[game].extends else catalog.source_only).entries


def first_link(root: Path, file: str) -> str | None:
    """A symbolic link on the way to a file, through which a write could change another."""
    parts = file.split("/")
    steps = ("/".join(parts[: depth + 1]) for depth in range(len(parts)))
    return next((step for step in steps if path_of(root, step).is_symlink()), None)


def _require_sound(catalog: Catalog, *starts: str) -> None:
    for error in catalog.errors:
        if error.file.startswith(starts):
            raise Lacks(f"{error.file} has a mistake; run `gearbook check` and mend that first", broken=True)


def _present_place(catalog: Catalog, game: Game, kind: str, name: str, proposal: Proposal) -> tuple[str, str]:
    """The kind and the NAME of a file that has moved since the proposal was made."""
    if kind not in (*game.schemas, "tables") or not is_name(name) or file_of(catalog, game.id, kind, name):
        return kind, name
    sets = dict(proposal.named("sets"))
    if "name" in sets and "amends" not in sets and not proposal.named("was"):  # it is for a new entry
        return kind, name
    id = catalog.home_of(game.id).entries.find_id(game.id, [kind], name)
    if not id:
        return kind, name
    return id.split("/")[1], id.split("/")[2]


def find_target(catalog: Catalog, proposal: Proposal) -> TargetFile:
    def refuse(rule: str, message: str, help: str) -> NoReturn:
        raise Unreadable(proposal.error(rule, proposal.node("propose"), message, help))

    id = proposal.text("propose")
    if id.count("/") != 2 or not all(id.split("/")):
        refuse("wrong-form", f"{shown(id)} is not the id of an entry", "write GAME/KIND/NAME, with no .yaml")
    game_id, kind, name = id.split("/")
    own = {game.id: game for game in catalog.all_games.values() if not game.document.shipped}
    game = own.get(game_id)
    if not game:
        _require_sound(catalog, f"catalog/{game_id}/")
        how = (
            "comes with Gearbook, so it is not changed here"
            if game_id in catalog.all_games
            else "is no game or pack of this project"
        )
        refuse("unknown-reference", f"{shown(game_id)} {how}", suggestion(game_id, own))
    kind, name = _present_place(catalog, game, game.present_kind(kind), name, proposal)
    id, key = f"{game.id}/{kind}/{name}", f"tables/{name}" if kind == "tables" else kind
    if key not in game.schemas:
        _require_sound(catalog, *(f"schemas/{each.id}/{key}." for each in game.lineage))
        alike = [each for each in game.schemas if ("/" in each) == ("/" in key)]
        refuse("unknown-reference", f"{game.id} has no schema for {shown(key)}", suggestion(key, alike))
    if not is_name(name):
        message = f"{shown(name)} is not made of lower-case letters, digits and hyphens only"
        refuse("bad-file-name", message, "write the name of the entry's file, with no .yaml")
    try:
        file_name(name)
    except Refused as refused:
        refuse("bad-file-name", refused.message, refused.help)
    file = file_of(catalog, game.id, kind, name) or f"catalog/{id}.yaml"
    if link := first_link(catalog.root, file):
        message = f"{link} is a link, so writing there could change more than this entry"
        refuse("not-allowed", message, "put a copy in place of the link, or edit the file itself")
    return TargetFile(id, file, game.schemas[key], game.notation)
