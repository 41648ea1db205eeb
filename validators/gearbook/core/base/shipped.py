"""Where the games and schemas that come with Gearbook are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[2]
SHIPPED = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent.parent
"""The folder with the shipped `catalog/` and `schemas/`: in the wheel, or else the checkout."""
