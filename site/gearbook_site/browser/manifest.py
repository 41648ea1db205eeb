"""The web manifest, by which a phone puts the site on its Home Screen."""

from typing import Any

FILE = "_assets/manifest.json"
PAPER = "#faf6ee"
"""The light `--paper` of `base.css`."""


def manifest(name: str) -> dict[str, Any]:
    """Its addresses are relative to `FILE`. It has no `id`, which would count from the host's root."""
    icons = [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for purpose in ("any", "maskable")
        for side in (192, 512)
    ]
    return {
        "name": name,
        "short_name": name,
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": icons,
    }
