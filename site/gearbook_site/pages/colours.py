"""A game's accent, made dark or light enough to read as text, whatever colour was chosen."""

import colorsys
import zlib
from functools import cache

from gearbook.core.model.games import Game

DEFAULTS = ("#8a2b2b", "#1f6363", "#3d4fb5", "#7a4a1d", "#55661f", "#6b3a8f")


def _luminance(colour: tuple[float, float, float]) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@cache
def _within(colour: str, least: float, most: float) -> str:
    hue, light, saturation = colorsys.rgb_to_hls(*(byte / 255 for byte in bytes.fromhex(colour[1:7])))
    tries = (
        colorsys.hls_to_rgb(hue, step / 200, saturation)
        for step in sorted(range(201), key=lambda step: abs(step / 200 - light))
    )
    found = next(each for each in tries if least <= _luminance(each) <= most)
    return "#" + bytes(round(part * 255) for part in found).hex()


def accent(game: Game) -> str:
    """A CSS colour. The bounds give a contrast of 4.5 or more on every background of the theme."""
    chosen = (each.fields["accent"] for each in game.lineage if "accent" in each.fields)
    colour = next(chosen, DEFAULTS[zlib.crc32(game.base.id.encode()) % len(DEFAULTS)])
    return f"light-dark({_within(colour, 0, 0.11)}, {_within(colour, 0.42, 1)})"
