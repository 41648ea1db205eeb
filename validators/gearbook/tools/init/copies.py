"""A copy of someone's game in a repository of house rules, and keeping it current.

It is a copy so that workflows need nothing else. A record has a digest of each file as it was copied, which
tells the user's changes from the original's.
"""

import hashlib
import json
import os
import posixpath
import re
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import unquote

from gearbook.core.base.problems import Lacks, Refused
from gearbook.core.base.words import listing
from gearbook.tools.files.photos import without_position
from gearbook.tools.files.trial import catalog_after, project_files
from gearbook.tools.files.writer import Changes, path_of
from gearbook.tools.init.bases import Base
from gearbook.tools.migrate import frozen_rules

RECORD = "copied.json"
COPIED = re.compile(r"(catalog|schemas|licences)(/(?!\.\.?(/|$))[^/\\]+)+")
LEGAL = re.compile(r"(?i)((un)?licen[cs]e|copying|notice|authors|credits)([-.][\w.-]*)?")
REFERENCE = re.compile(r'"\$ref"\s*:\s*"([^"#]+)')


@dataclass(frozen=True)
class Record:
    """`folder` is the original's, from the root of the repository that has the copy."""

    game: str
    folder: str
    files: dict[str, str | None]


def _digest(content: bytes | None) -> str | None:
    """Git may change the ends of lines, which is nobody's edit."""
    return None if content is None else hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def _digest_at(root: Path, file: str) -> str | None:
    path = path_of(root, file)
    return _digest(path.read_bytes()) if path.is_file() else None


def _to_copy(file: str, path: Path) -> bytes:
    if (content := without_position(path.read_bytes())) is None:
        raise Refused(f"{file} has a GPS position that cannot be taken out; export that picture again")
    return content


def _originals(base: Base) -> dict[str, bytes]:
    """The files to copy, as their repository has them."""
    assert base.folder
    root, ids = base.folder, {game.id for game in base.copied}
    paths = {item.file: Path(item.path) for item in project_files(root)}
    others = base.catalog.all_games.keys() - ids
    shared = (file for file in paths if file.startswith("schemas/") and file.split("/")[1] not in others)
    wanted = [*dict.fromkeys([*shared, *(file for file in paths if file.split("/")[1] in ids)])]
    for file in wanted:
        text = paths[file].read_text("utf-8", "replace") if file.endswith(".json") else ""
        named = (posixpath.normpath(f"{file}/../{unquote(each)}") for each in REFERENCE.findall(text))
        wanted += sorted((paths.keys() & named) - {*wanted})
    files = {file: _to_copy(file, paths[file]) for file in wanted}
    places = {root: f"licences/{base.game.id}"} | {root / "catalog" / id: f"catalog/{id}" for id in ids}
    for folder, place in places.items():
        legal = (path for path in folder.glob("*") if LEGAL.fullmatch(path.name) and not path.is_symlink())
        files |= {f"{place}/{path.name}": path.read_bytes() for path in legal if path.is_file()}
    return files


def _migrated(base: Base, originals: dict[str, bytes]) -> dict[str, bytes]:
    ids = {game.id for game in base.copied}
    changes = {file: content for file, content in base.migration.items() if file.split("/")[1] in ids}
    return {file: content for file, content in (originals | changes).items() if content is not None}


def _record_file(record: Record) -> dict[str, bytes]:
    fields = {"game": record.game, "folder": record.folder, "files": dict(sorted(record.files.items()))}
    return {RECORD: (json.dumps(fields, indent=2) + "\n").encode()}


def _new_record(root: Path, base: Base, files: dict[str, bytes]) -> dict[str, bytes]:
    assert base.folder
    folder = base.folder
    if folder.anchor == root.anchor:  # on Windows, there is no way from one drive to another
        folder = Path(os.path.relpath(folder, root))
    digests = {file: _digest(content) for file, content in files.items()}
    return _record_file(Record(base.game.id, folder.as_posix(), digests))


def first(root: Path, base: Base) -> dict[str, bytes]:
    """The files of a new copy."""
    files = _migrated(base, _originals(base))
    if errors := catalog_after(root, files).errors:
        reason = f"{errors[0].file}:{errors[0].line}: {errors[0].message}"
        raise Refused(f"{base.game.id} needs more of its repository than it extends: {reason}")
    return files | _new_record(root, base, files)


def record_of(root: Path) -> Record:
    if not (root / RECORD).exists():
        raise Refused(
            f"there is nothing to update: this project has no {RECORD}, which `init --extends FOLDER` "
            "writes. A game that comes with Gearbook is updated with Gearbook"
        )
    try:
        match json.loads((root / RECORD).read_bytes()):
            case {"game": str(game), "folder": str(folder), "files": dict(files)} if all(
                map(COPIED.fullmatch, files)
            ):
                return Record(game, folder, files)
    except ValueError:
        pass
    raise Lacks(f"{RECORD} is not as Gearbook wrote it; put it back from git", broken=True)


def updates(root: Path, record: Record, base: Base) -> tuple[dict[str, bytes | None], list[str]]:
    """What the original has changed since, and the files of the copy that only the user has changed."""
    originals = _originals(base)
    files, changes, kept, both = _migrated(base, originals), dict[str, bytes | None](), [], []
    for file in sorted(files.keys() | record.files.keys()):
        own, was, theirs = _digest_at(root, file), record.files.get(file), _digest(files.get(file))
        if own == theirs:
            continue
        if was == theirs:
            kept.append(file)
        elif own in (was, None):
            changes[file] = files.get(file)
        elif was == _digest(originals.get(file)):  # only its migration sets the original apart
            kept.append(file)
        else:
            both.append(file)
    if both:
        raise Refused(
            f"nothing was updated, because both you and the original have changed {listing(both, 'and')}. "
            "Move each of those out of its folder, and run this again. Then put your changes in your own pack"
        )
    new = _new_record(root, base, files)
    if _digest(new[RECORD]) != _digest_at(root, RECORD):
        changes |= new
    return changes, kept


def record_after_migration(root: Path, changes: Changes) -> dict[str, bytes]:
    """The record, if there is a sound one, such that what a migration writes is not the user's change."""
    try:
        record = record_of(root)
    except (Refused, Lacks):
        return {}
    games = {file.split("/")[1] for file in record.files if file.startswith("catalog/")}
    digests = dict(record.files)
    for file, content in changes.items():
        if file.split("/")[1] in games and _digest_at(root, file) == record.files.get(file):
            digests[file] = _digest(content)
    if any(_digest_at(root, file) != digest for file, digest in record.files.items()):
        # A rule that was altered or left out for the user's changes is one of them, and must stay so.
        for game in games:
            texts = frozen_rules.texts_of(game)
            if not texts.keys().isdisjoint(changes):
                digests |= {file: _digest(text.encode()) for file, text in texts.items()}
    return {} if digests == record.files else _record_file(replace(record, files=digests))
