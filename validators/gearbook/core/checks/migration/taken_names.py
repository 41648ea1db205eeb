"""A kind or a field of a game's own, under a name that Gearbook or a shipped game has too."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gearbook.core.base.problems import Problem, Source
from gearbook.core.base.words import shown
from gearbook.core.model.games import FORMULA_KINDS, Game
from gearbook.core.model.kinds import Kinds, OwnSchema
from gearbook.core.reading.documents import Document
from gearbook.core.schema.file_schema import PICTURED, Schema
from gearbook.core.schema.shapes import Shape

COMMON_FIELDS = ("also_called", *PICTURED)
_GAINED = json.loads(Path(__file__).with_name("gained-names.json").read_bytes())
GAINED_KINDS: list[str] = _GAINED["kinds"]
"""The shipped schemas that the first release lacked, so that a pack from then may have their names."""
GAINED_FIELDS: dict[str, str] = _GAINED["fields"]
"""The same for a field, by the schema that has it."""


@dataclass(frozen=True)
class TakenName:
    """That of a `field`, or else of the kind. In the schema `rival`, the name means something else."""

    game: Game
    kind: str
    field: str | None
    rival: str
    problem: Problem

    @property
    def new_name(self) -> str:
        return _free_name(self.kind, self.field)


def _free_name(kind: str, field: str | None) -> str:
    return f"own_{field}" if field else f"own-{kind.removeprefix('tables/')}"


def _help(kind: str, field: str | None = None) -> str:
    return f"run `gearbook migrate`, which renames yours to {shown(_free_name(kind, field))}"


def _rests_on(theirs: Schema, own: Shape, file: Document, names: set[str]) -> bool:
    """Whether a file starts from one of the game's entries, or has a field that only the game describes."""
    base = file.fields.get("amends") or file.fields.get("based_on")
    if base and str(base).rpartition("/")[2] not in names:
        return True
    only_theirs = Shape([theirs.own]).fields.keys() - own.fields.keys()
    return not file.faulty and not only_theirs.isdisjoint(file.fields)


def _is_own_kind(theirs: Schema, own: Shape, files: list[Document]) -> bool:
    """Whether a pack's schema describes a kind of its own, rather than what it adds to the game's."""
    if any(field.get("type") for key, field in own.fields.items() if key in Shape([theirs.own]).fields):
        return True
    if own.get("x-loadout") or not files:
        return False
    names = {file.id.rpartition("/")[2] for file in files if "amends" not in file.fields}
    return not any(_rests_on(theirs, own, file, names) for file in files)


def _of_kind(game: Game, own: OwnSchema, shape: Shape, files: list[Document]) -> TakenName | None:
    help, theirs = _help(own.kind), game.extends.schemas.get(own.kind) if game.extends else None
    if own.kind in FORMULA_KINDS:
        message = f"every game has the kind {shown(own.kind)}, for its formulas"
    elif theirs and theirs.file in GAINED_KINDS and _is_own_kind(theirs, shape, files):
        message = f"{theirs.file.split('/')[1]} has {shown(own.kind)} too, and this describes other ones"
        help += '. To add to the game\'s instead, give only new fields a `type`, and write "x-loadout": true'
    else:
        return None
    return TakenName(
        game, own.kind, None, own.file, Source(own.file).problem("needs-migration", (0, 0), message, help)
    )


def _gained_fields(kinds: Kinds, game: Game, kind: str) -> dict[str, str]:
    """Those that a kind has from whatever applies together with this game, each with its schema."""
    found = {}
    for other, files in kinds.own_schemas.items():
        is_beside = other.base is game.base and not game.optional
        if other is not game and (is_beside or other in game.lineage):
            for own in files:
                key = GAINED_FIELDS.get(own.file)
                if key and own.kind == kind and own.schema and key in own.schema.shape.fields:
                    found[key] = own.file
    return found


def _of_fields(
    kinds: Kinds, game: Game, own: OwnSchema, shape: Shape, theirs: Schema | None
) -> Iterator[TakenName]:
    """In a schema that adds to `theirs`, a field without a `type` only changes the one that is there."""
    gained = _gained_fields(kinds, game, own.kind)
    for key, field in shape.fields.items():
        if theirs and not field.get("type"):
            continue
        if key in COMMON_FIELDS:
            rival = theirs.file if theirs else own.file
            message = f"every entry has the field {shown(key)}, so a game's own needs another name"
        elif key in gained:
            rival = gained[key]
            message = f"{rival.split('/')[1]} has the field {shown(key)} too, so yours needs another name"
        else:
            continue
        holder = next(part for part in own.written if key in part.get("properties", ()))
        problem = kinds.problem_at(
            "needs-migration", holder, ("properties", key), message, _help(own.kind, key)
        )
        yield TakenName(game, own.kind, key, rival, problem)


def _files_of(game: Game, kind: str, kinds: Kinds, documents: list[Document]) -> list[Document]:
    """Those of a pack, and of the packs on top of it."""
    ids = [each.id for each in kinds.own_schemas if game in each.lineage]
    if "/" in kind:
        return [file for file in documents if file.id in (f"{id}/{kind}" for id in ids)]
    return [file for file in documents if file.id.startswith(tuple(f"{id}/{kind}/" for id in ids))]


def find(kinds: Kinds, documents: list[Document]) -> list[TakenName]:
    """Bases first. A pack on top of one that has a name of its own only follows that."""
    found: list[TakenName] = []
    for game, own in ((game, own) for game, files in kinds.own_schemas.items() for own in files):
        if game.document.shipped or not own.schema:
            continue
        shape, theirs = Shape([own.schema.own]), game.extends.schemas.get(own.kind) if game.extends else None
        below = [each.field for each in found if each.kind == own.kind and each.game in game.lineage]
        files = _files_of(game, own.kind, kinds, documents) if theirs and theirs.file in GAINED_KINDS else []
        if None not in below and (taken := _of_kind(game, own, shape, files)):
            found.append(taken)
            theirs = None
        found += (each for each in _of_fields(kinds, game, own, shape, theirs) if each.field not in below)
    return found
