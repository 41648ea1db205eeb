"""`check --fix`: mending what has one meaning."""

import json
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from gearbook.core.base.markup import PICTURE_FILE
from gearbook.core.base.problems import Problem, Source, Unreadable
from gearbook.core.catalog import Catalog
from gearbook.core.model.kinds import formula_schemas
from gearbook.core.reading import entry_files, text_files
from gearbook.core.reading.scalars import LIGATURE
from gearbook.core.schema.file_schema import Schema
from gearbook.tools.editor import game_schema
from gearbook.tools.files.photos import without_position
from gearbook.tools.files.text_edits import Edit, retyped
from gearbook.tools.files.writer import path_of

MAX_PASSES = 5
"""One fix can uncover another, and a second run must find nothing to do."""


@dataclass(frozen=True)
class Fixes:
    """The mended files, and those that are left alone because a fix would change what they say."""

    changes: dict[str, bytes] = field(default_factory=dict)
    unsafe: list[str] = field(default_factory=list)


def _schema(catalog: Catalog, file: str) -> Schema | None:
    games = catalog.all_games
    match PurePosixPath(file).with_suffix("").parts:
        case ["catalog", game, *_] if game not in games or games[game].document.shipped:
            return None
        case ["catalog", _, _]:
            return game_schema()
        case ["catalog", game, kind, name]:
            return games[game].schemas.get(
                f"tables/{name}" if kind == "tables" else games[game].present_kind(kind)
            )
    return None


def edits_of(source: Source, problems: list[Problem]) -> list[Edit]:
    edits: list[Edit] = []
    for problem in sorted(problems):
        start = source.line_starts[problem.line - 1] + problem.column - 1
        if problem.fix is not None and (not edits or edits[-1][1] <= start):
            edits.append((start, start + problem.width, problem.fix))
    return edits


def _with_present_names(data: bytes, file: str, known: list[Problem]) -> bytes:
    """It takes the whole catalog to tell a former kind or id, so reading the file again would not."""
    former = [problem for problem in known if problem.rule == "former-name"]
    return retyped(data, edits_of(text_files.decode(data, file), former))


def _mended(data: bytes, file: str, schema: Schema, known: list[Problem]) -> bytes | None:
    """The file with nothing left to fix, provided that it reads to the same fields as before.

    A modifier's plain values are read by the kinds that it is for, so their problems are among the `known`.
    """
    meanings = set()
    if schema is formula_schemas()["modifiers"]:
        data = retyped(data, edits_of(text_files.decode(data, file), known))
    else:
        data = _with_present_names(data, file, known)
    for _ in range(MAX_PASSES):
        try:
            source = text_files.decode(data, file)
        except Unreadable:
            break
        document, problems = entry_files.read(source, file, schema)
        if not document or any(problem.severity == "error" for problem in problems):
            break
        # Parting a PDF's joined letters is the one fix that is meant to change a text.
        meaning = json.dumps(document.fields, ensure_ascii=False)
        meanings.add(LIGATURE.sub(lambda joined: unicodedata.normalize("NFKC", joined[0]), meaning))
        edits = edits_of(source, problems)
        if not edits:
            return data if len(meanings) == 1 else None
        data = retyped(data, edits)
    return None


def fixes(catalog: Catalog, problems: Iterable[Problem]) -> Fixes:
    """The fixes for the files of these problems. A file with an error is not touched."""
    found, broken = Fixes(), {error.file for error in catalog.errors}
    for file in sorted({problem.file for problem in problems if problem.fix is not None} - broken):
        path = path_of(catalog.root, file)
        known = [problem for problem in catalog.problems if problem.file == file]
        if PICTURE_FILE.fullmatch(PurePosixPath(file).name):
            mended = without_position(path.read_bytes())
        elif file.startswith("schemas/"):
            mended = _with_present_names(path.read_bytes(), file, known)
        elif schema := _schema(catalog, file):
            mended = _mended(path.read_bytes(), file, schema, known)
        else:
            continue
        if mended:
            found.changes[file] = mended
        else:
            found.unsafe.append(file)
    return found
