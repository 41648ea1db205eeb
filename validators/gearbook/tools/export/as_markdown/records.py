"""What a folder of notes remembers of the exports that made it."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from gearbook.core.base.problems import Refused
from gearbook.tools.export.as_markdown.property_types import SUFFIXES, Types, types_in
from gearbook.tools.files.output_folder import NOTES_RECORD
from gearbook.tools.files.writer import path_of

GAMES_RECORD = ".gearbook-games"


@dataclass(frozen=True)
class Home:
    """A game's folder of notes. `project` tells one project's exports from another's, and may be unknown."""

    game: str
    project: str
    types: Types


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def content_of(folder: Path, file: str) -> bytes | None:
    path = path_of(folder, file)
    return path.read_bytes() if path.is_file() else None


def home_of(file: str) -> str | None:
    """None for a picture, which games share."""
    return file.partition("/")[0] if file.endswith(".md") else None


def read_files(folder: Path) -> dict[str, str]:
    """Each file that an export wrote, with its digest at that time."""
    lines = (content_of(folder, NOTES_RECORD) or b"").decode("utf-8", "replace").splitlines()
    return {file: was for was, _, file in (line.partition(" ") for line in lines) if file}


def _home(listed: Any) -> Home:
    match listed:
        case {"game": str(game), "project": str(project), "types": dict(types)}:
            if all(own and {*own} <= SUFFIXES.keys() for own in types.values()):
                return Home(game, project, {name: {*own} for name, own in types.items()})
    raise ValueError


def _listed_homes(folder: Path) -> dict[str, Home]:
    try:
        listed = json.loads(content_of(folder, GAMES_RECORD) or "{}")
        return {name: _home(listed[name]) for name in listed}
    except (ValueError, TypeError, LookupError):
        reason = f"{folder / GAMES_RECORD} is not as Gearbook wrote it"
        raise Refused(f"{reason}; delete it, and export again") from None


def read_homes(folder: Path, files: Mapping[str, str]) -> dict[str, Home]:
    """By their names. One that is not listed is known by the front matter of its unedited notes."""
    in_use = {home_of(file) for file in files if path_of(folder, file).is_file()}
    homes = {name: home for name, home in _listed_homes(folder).items() if name in in_use}
    unlisted, yaml = defaultdict[str, list[dict[str, Any]]](list), YAML(typ="safe", pure=True)
    for file, was in files.items():
        if (name := home_of(file)) and name not in homes:
            content = content_of(folder, file) or b""
            if content.startswith(b"---\n") and digest(content) == was:
                unlisted[name].append(yaml.load(content.partition(b"\n---\n")[0]))
    for name, notes in unlisted.items():
        homes[name] = Home(notes[0].get("gearbook_game") or notes[0]["game"], "", types_in(notes))
    return homes


def as_files(files: Mapping[str, str], homes: Mapping[str, Home]) -> dict[str, bytes]:
    lines = "".join(f"{was} {file}\n" for file, was in sorted(files.items()))
    listed = {name: vars(home) for name, home in homes.items()}
    games = json.dumps(listed, sort_keys=True, default=sorted)
    return {NOTES_RECORD: lines.encode(), GAMES_RECORD: f"{games}\n".encode()}
