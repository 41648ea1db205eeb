"""Pictures as they are published: small, the right way up, and without what the camera noted in them."""

import io
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from gearbook.core.base.problems import Refused
from gearbook.core.catalog import Catalog
from gearbook.core.checks.pictures import named
from gearbook.core.reading import picture_cache
from gearbook.core.reading.pictures import Picture, digest_of, opened

SMALL, LARGE = 360, 1200
"""Pixels on the long side."""
QUALITY = 82


@dataclass(frozen=True)
class Version:
    """A picture that fits a square of this `side`. It is never enlarged."""

    picture: Picture
    side: int

    @cached_property
    def size(self) -> tuple[int, int]:
        width, height = self.picture.size
        scale = min(self.side / max(width, height), 1)
        return max(round(width * scale), 1), max(round(height * scale), 1)

    @property
    def file(self) -> str:
        """It changes with the picture, so no browser keeps an old one."""
        return f"_pictures/{self.picture.digest}-{max(self.size)}.webp"

    def encode(self) -> bytes:
        """As WebP, from the cache if this picture has been encoded so before."""
        key = picture_cache.key_for(__file__, self.picture.sha256, self.size, self.side, QUALITY)
        if (webp := picture_cache.get(key)) is None:
            webp = self.to_webp(self._original())
            picture_cache.put(key, webp)
        return webp

    def _original(self) -> bytes:
        """Other bytes than those that were checked would be published, and cached, under their name."""
        with suppress(OSError):
            content = Path(self.picture.item.path).read_bytes()
            if digest_of(content) == self.picture.sha256:
                return content
        raise Refused(f"{self.picture.item.file} has changed since it was checked; try again")

    def to_webp(self, original: bytes) -> bytes:
        from PIL import Image, ImageOps  # a build that encodes nothing does not wait for it

        image = opened(original)
        image.draft(None, (2 * self.side, 2 * self.side))
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16 bits of grey, which a plain conversion would turn white
            image = image.convert("I").point(lambda grey: grey / 256).convert("L")
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
        image = image.resize(self.size, Image.Resampling.LANCZOS)
        image.info.clear()
        image.save(stream := io.BytesIO(), "WEBP", quality=QUALITY)
        return stream.getvalue()


def versions(picture: Picture) -> tuple[Version, Version]:
    return Version(picture, SMALL), Version(picture, LARGE)


def in_use(catalog: Catalog) -> Iterator[Picture]:
    games = {id: game for id, game in catalog.all_games.items() if game.pictures}
    for document in (*catalog.documents, *(game.document for game in games.values())):
        if game := games.get(document.game):
            yield from filter(None, (game.picture(document.file, name) for *_, name in named(game, document)))
