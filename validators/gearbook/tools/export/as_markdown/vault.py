"""Putting games' notes in a folder that has others: someone's own, and those of other games.

Only a note of the exported games is touched, and only if it is as we left it.
"""

import os
from collections.abc import Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.tools.export.as_markdown import records
from gearbook.tools.export.as_markdown.notes import Notes
from gearbook.tools.export.as_markdown.property_types import Typing, merged, types_in
from gearbook.tools.export.as_markdown.records import Home, content_of, digest, home_of
from gearbook.tools.files import output_folder
from gearbook.tools.files.writer import Writer


@dataclass(frozen=True)
class Exported:
    """`kept` are the files that someone has written or changed.

    `mistyped` are the folders of other games that give a name a type that it does not have elsewhere.
    """

    notes: int
    kept: list[str]
    mistyped: list[str]


def _project(root: Path, folder: Path) -> str:
    """By the way to it, which holds when both are moved. A digest, since the folder may be shared."""
    root, folder = root.resolve(), folder.resolve()
    way = Path(os.path.relpath(root, folder)) if root.anchor == folder.anchor else root
    return digest(os.fsencode(way.as_posix()))


def _unshown(folder: Path, pictures: Set[str], leaving: Set[str]) -> set[str]:
    """The pictures that no note will show, whoever wrote it."""
    if not pictures:
        return set()
    unshown = {*pictures}
    for path in folder.rglob("*.md"):
        if path.is_file() and path.relative_to(folder).as_posix() not in leaving:
            text = path.read_bytes()
            unshown = {file for file in unshown if Path(file).name.encode() not in text}
    return unshown


def _changes(
    folder: Path, files: Mapping[str, bytes], recorded: Mapping[str, str], replaced: Set[str]
) -> tuple[dict[str, bytes | None], set[str]]:
    """What is to be written or removed, and the files that are kept instead."""
    changes, kept = dict[str, bytes | None](), set[str]()

    def plan(file: str) -> None:
        found = content_of(folder, file)
        if found == files.get(file):
            return
        if found is None or digest(found) == recorded.get(file):
            changes[file] = files.get(file)
        else:
            kept.add(file)

    for file in sorted(files.keys() | {file for file in recorded if home_of(file) in replaced}):
        plan(file)
    pictures = {file for file in recorded if not home_of(file) and file not in files}
    for file in sorted(_unshown(folder, pictures, changes.keys())):
        plan(file)
    return changes, kept


def export(catalog: Catalog, game: Game | None, folder: Path) -> Exported:
    """One game, or with None every game of the project."""
    output_folder.require_ours(folder, catalog.root, output_folder.NOTES_RECORD, "--output")
    writer = Writer(folder, [output_folder.NOTES_RECORD, records.GAMES_RECORD, *records.read_files(folder)])
    recorded = records.read_files(folder)  # again, now that the writer would notice a change to it
    homes, project = records.read_homes(folder, recorded), _project(catalog.root, folder)

    games = [game.base] if game else [*dict.fromkeys(each.base for each in catalog.games.values())]
    notes = Notes(catalog, games, {name: home.game for name, home in homes.items()})
    replaced = {*notes.homes.values()}
    for name, home in homes.items():  # a game may have been renamed or deleted
        if home.project == project and (not game or home.game == game.base.id):
            replaced.add(name)
    staying = {name: home for name, home in homes.items() if name not in replaced}

    wanted = notes.properties()
    former = merged(home.types for name, home in homes.items() if name in replaced)
    typing = Typing(wanted.values(), merged(home.types for home in staying.values()), former)
    typed = {entry: typing.applied(note) for entry, note in wanted.items()}
    files = notes.files(typed)
    homes = staying | {
        name: Home(each.id, project, types_in(typed[entry] for entry in typed if entry.game.base is each))
        for each, name in notes.homes.items()
    }

    changes, kept = _changes(folder, files, recorded, replaced)
    others = {f: was for f, was in recorded.items() if home_of(f) not in replaced and f not in changes}
    record = records.as_files(others | {file: digest(content) for file, content in files.items()}, homes)
    writer.write(changes | record)
    output_folder.remove_empty_folders(folder, [file for file, content in changes.items() if content is None])

    mixed = {name for name, own in merged(home.types for home in homes.values()).items() if len(own) > 1}
    mistyped = sorted(name for name, home in staying.items() if mixed & home.types.keys())
    return Exported(sum(file.endswith(".md") for file in files.keys() - kept), sorted(kept), mistyped)
