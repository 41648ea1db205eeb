"""The picture that a proposal carries: its file, and what becomes of the one that it replaces."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any

from gearbook.core.base import markup
from gearbook.core.base.problems import Source
from gearbook.core.base.words import shown
from gearbook.core.catalog import Catalog
from gearbook.core.checks.pictures import named
from gearbook.core.model.games import Game
from gearbook.core.reading import entry_files, pictures
from gearbook.core.reading.documents import Document
from gearbook.core.reading.folders import Item
from gearbook.tools.apply.file_changes import FileChange
from gearbook.tools.apply.picture_block import RESEND, PictureBlock
from gearbook.tools.apply.target_file import TargetFile
from gearbook.tools.export.pictures import LARGE, Version
from gearbook.tools.files import yaml_text
from gearbook.tools.files.writer import path_of


@dataclass(frozen=True)
class NewPicture:
    """The entry's `image`, and the files to write and delete for it. It has none if it is there already."""

    name: str
    files: list[FileChange] = field(default_factory=list)


def _encode(block: PictureBlock) -> tuple[bytes, str]:
    """As the site would publish it, and its size in words."""
    content = block.decode()
    help = f"if it is one, {RESEND}"
    picture = pictures.decode(Item("", "picture", False), content, if_damaged=help)
    if mistake := picture.mistake:
        raise block.refusal(mistake.rule, mistake.message, mistake.help)
    version = Version(picture, LARGE)
    try:
        webp = version.to_webp(content)
    except Exception:  # Pillow's decoders raise all sorts
        raise block.refusal("bad-picture", "`picture` is damaged", RESEND) from None
    return webp, f"{version.size[0]}×{version.size[1]}, {len(webp):,} bytes"


def _folded(file: str) -> str:
    """Windows and macOS take two names that differ only in capitals for one."""
    return unicodedata.normalize("NFC", file).casefold()


def _named_elsewhere(catalog: Catalog, game: Game, own: Document) -> set[str]:
    """The pictures that the game's files name, with `own` in place of the file that it has the path of."""
    others = (each for each in catalog.documents if each.game == game.id and each.file != own.file)
    return {
        _folded(markup.picture_file(document.file, address))
        for document in (game.document, own, *others)
        for *_, address in named(game, document)
    }


def _may_be_needed(catalog: Catalog, game: Game, file: str, own: Document) -> bool:
    """Whether a link leads to a picture, or a file with a mistake may name it."""
    item = game.pictures[file].item
    items = (picture.item for each in catalog.all_games.values() for picture in each.pictures.values())
    links = {os.path.realpath(each.path) for each in items if each.file != file}
    if os.path.realpath(item.path) in links and not os.path.islink(item.path):
        return True
    texts = {each.file: each.source.text for each in (game.document, *catalog.documents)}
    broken = {error.file for error in catalog.errors if error.file.startswith(f"catalog/{game.id}/")}
    return any(each not in texts or item.name in texts[each] for each in broken - {own.file})


def _without_image(id: str, file: str, fields: Mapping[str, Any]) -> Document:
    rest = {key: value for key, value in fields.items() if key != "image"}
    return entry_files.clean(id, Source(file, yaml_text.document(rest)), rest, False)


def _own_picture(game: Game, file: str, fields: Mapping[str, Any]) -> str | None:
    """The path of the picture that is this file's `image`."""
    name = fields.get("image")
    if not isinstance(name, str) or not markup.PICTURE_FILE.fullmatch(name):
        return None
    path = markup.picture_file(file, name)
    return path if path in game.pictures else None


def _is_spare(catalog: Catalog, picture: str, id: str, file: str, fields: Mapping[str, Any]) -> bool:
    """Whether nothing would show a picture, but for the `image` of this file, which is to have `fields`."""
    game, own = catalog.all_games[id.partition("/")[0]], _without_image(id, file, fields)
    is_named = _folded(picture) in _named_elsewhere(catalog, game, own)
    return not is_named and not _may_be_needed(catalog, game, picture, own)


def _deletion(picture: str) -> FileChange:
    return FileChange(picture, None, note="nothing shows it now")


def delete_dropped_picture(catalog: Catalog, old: Document, new: Document) -> Iterator[FileChange]:
    """Deletes the picture that a file stops naming as its `image`, if nothing else shows that."""
    game = catalog.all_games[old.game]
    before, after = (_own_picture(game, each.file, each.fields) for each in (old, new))
    if before and before != after and _is_spare(catalog, before, new.id, new.file, new.fields):
        yield _deletion(before)


def _free_name(catalog: Catalog, target: TargetFile, fields: Mapping[str, Any], old: str | None) -> str:
    """The entry's NAME, with a number if a file has that name or waits for it.

    The number is above that of the `old` picture, so that `was` tells each of an entry's pictures apart.
    """
    game, _, stem = target.id.split("/")
    folder = posixpath.dirname(target.file)
    own = _without_image(target.id, target.file, fields)
    taken = _named_elsewhere(catalog, catalog.all_games[game], own)
    if (path := path_of(catalog.root, folder)).is_dir():
        taken |= {_folded(f"{folder}/{name}") for name in os.listdir(path)}
    last = re.fullmatch(rf"{re.escape(stem)}-([0-9]{{1,9}})\.webp", posixpath.basename(old or ""))
    numbered = (f"{stem}-{number}.webp" for number in count(int(last[1]) + 1 if last else 2))
    names = numbered if last else chain([f"{stem}.webp"], numbered)
    return next(f"{folder}/{name}" for name in names if _folded(f"{folder}/{name}") not in taken)


def _require_room(block: PictureBlock, target: TargetFile, held: Any, clears: Collection[str]) -> None:
    """`held` is the file's `image`, which is a stat like any where the schema allows any field."""
    shape = target.schema.shape
    if shape.closed and "image" not in shape.fields:
        raise block.refusal("not-allowed", f"{target.id} is of a kind that has no picture", "leave it out")
    is_picture = isinstance(held, str) and markup.PICTURE_FILE.fullmatch(held)
    if held is not None and not is_picture and "image" not in clears:
        message = f"`image` is {shown(held)} in {target.file}, and the picture would take its place"
        raise block.refusal("not-allowed", message, "if that value may go, put `image` in `clears`")


def place_picture(
    catalog: Catalog,
    block: PictureBlock,
    target: TargetFile,
    held: Mapping[str, Any],
    sets: Mapping[str, Any],
    clears: Collection[str],
) -> NewPicture:
    """`held` are the fields that the entry's file has, before the proposal `sets` and `clears` some."""
    _require_room(block, target, held.get("image"), clears)
    webp, size = _encode(block)
    game = catalog.all_games[target.game]
    old = _own_picture(game, target.file, held)
    if old and game.pictures[old].sha256 == pictures.digest_of(webp):
        return NewPicture(held["image"])
    fields = {key: value for key, value in held.items() if key not in clears} | dict(sets)
    file = _free_name(catalog, target, fields, old)
    files = [FileChange(file, webp, is_new=True, note=f"the picture, {size}")]
    if old and _is_spare(catalog, old, target.id, target.file, fields):
        files.append(_deletion(old))
    return NewPicture(posixpath.basename(file), files)
