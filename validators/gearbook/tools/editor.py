"""The files that give VS Code completion, tooltips and squiggles, from the schemas that `check` uses."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from gearbook.core.base.problems import Refused
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.catalog import Catalog
from gearbook.core.model.games import Game
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.files.portable_schema import portable
from gearbook.tools.files.writer import Changes, path_of

SETTINGS = ".vscode/settings.json"
EXTENSIONS = ".vscode/extensions.json"
YAML_EXTENSION = "redhat.vscode-yaml"
MARK = "Written by `gearbook editor`. Edit the schema under schemas/ instead."
STRING = r'"(?:[^"\\\n]|\\.)*"'


def _json(value: Any, indent: int | None = 2) -> bytes:
    return (json.dumps(value, indent=indent, ensure_ascii=False) + "\n").encode()


@cache
def game_schema() -> Schema:
    """The schema of a `game.yaml`."""
    file = "schemas/game.schema.json"
    return Schema(file, json.loads((SHIPPED / file).read_bytes()), None)


def _folders(games: list[Game], kind: str, schema: Schema) -> list[str]:
    """Patterns for the games that use this schema, wide enough that most new packs need no new one."""
    users = [game.id for game in games if game.schemas.get(kind) is schema]
    others = [game.id for game in games if game.schemas.get(kind, schema) is not schema]
    if not others:
        return ["*"]
    folders: list[str] = []
    for id in users:
        if not any(id.startswith(folder[:-1]) for folder in folders if folder.endswith("*")):
            folders += [id] if any(other.startswith(f"{id}-") for other in others) else [id, f"{id}-*"]
    return folders


def editor_files(catalog: Catalog) -> dict[str, bytes]:
    """The settings, the recommended extension, and a file schema for each kind, by path from the root."""
    schemas, stems = {game_schema().file: game_schema()}, {game_schema().file: ["catalog/*/game"]}
    games = [game for game in catalog.all_games.values() if not game.document.shipped]
    for game in games:
        for kind, schema in game.schemas.items():
            file = (schema, *schema.extensions)[-1].file
            schemas[file] = schema
            tail = kind if "/" in kind else f"{kind}/*"
            stems[file] = [f"catalog/{folder}/{tail}" for folder in _folders(games, kind, schema)]
    mapping = {
        f"./.vscode/{file}": [f"{stem}.{ending}" for stem in stems[file] for ending in ("yaml", "yml")]
        for file in sorted(stems)
    }
    return {
        SETTINGS: _json({"yaml.schemas": mapping}),
        EXTENSIONS: _json({"recommendations": [YAML_EXTENSION]}),
    } | {
        f".vscode/{file}": _json(portable(schemas[file]) | {"$comment": MARK}, None)
        for file in sorted(schemas)
    }


def _blanked(text: str) -> str:
    """VS Code's JSON as plain JSON of the same length: its comments and last commas become spaces."""
    for extra in (r"//[^\n]*|/\*[\s\S]*?\*/|\A\ufeff", r",(?=\s*[\]}])"):
        text = re.sub(f"({STRING})|{extra}", lambda found: found[1] or " " * len(found[0]), text)
    return text


def _with_setting(text: str, key: str, change: Callable[[Any], Any]) -> str:
    """Settings with one value changed, and every other character as it was."""
    plain, newline = _blanked(text), "\r\n" if "\r\n" in text else "\n"
    settings = json.loads(plain)
    value = change(settings.get(key))
    if value == settings.get(key):
        return text
    typed = json.dumps(value, indent=2, ensure_ascii=False).replace("\n", f"{newline}  ")
    first = end = plain.index("{") + 1
    while found := re.compile(rf"\s*,?\s*({STRING})\s*:\s*").match(plain, end):
        end = json.JSONDecoder().raw_decode(plain, found.end())[1]
        if json.loads(found[1]) == key:
            return text[: found.end()] + typed + text[end:]
    after = "," if settings else newline
    return f'{text[:first]}{newline}  "{key}": {typed}{after}{text[first:]}'


def _is_ours(path: Path) -> bool:
    return not path.exists() or (path.is_file() and MARK.encode() in path.read_bytes())


def editor_changes(catalog: Catalog) -> Changes:
    """What brings a project's editor files up to date. Whatever else its user keeps in them stays."""
    root, files = catalog.root, editor_files(catalog)
    mapping = json.loads(files[SETTINGS])["yaml.schemas"]

    def remapped(old: Any) -> Any:
        return mapping | {
            file: patterns
            for file, patterns in (old or {}).items()
            if file not in mapping
            and not (file.startswith("./.vscode/schemas/") and _is_ours(path_of(root, file)))
        }

    def recommended(old: Any) -> Any:
        return list(dict.fromkeys([*(old or ()), YAML_EXTENSION]))

    for file, key, change in (
        (SETTINGS, "yaml.schemas", remapped),
        (EXTENSIONS, "recommendations", recommended),
    ):
        old = (root / file).read_bytes() if (root / file).exists() else b""
        if old.strip():
            try:
                files[file] = _with_setting(old.decode(), key, change).encode()
            except (ValueError, AttributeError, TypeError) as error:
                where = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
                raise Refused(f"{file} cannot be read as settings{where}; mend or delete it") from None
    stale = {
        path.relative_to(root).as_posix(): None
        for path in sorted((root / ".vscode/schemas").rglob("*.schema.json"))
        if _is_ours(path)
    }
    return {
        file: content
        for file, content in (stale | files).items()
        if not path_of(root, file).is_file() or path_of(root, file).read_bytes() != content
    }
