"""An equipment rulebook for tabletop games, kept as data. `load` is the whole public interface."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gearbook.core.catalog import Catalog

__all__ = ["load"]


def load(
    path: str | PathLike[str] | None = None, *, source_only: bool = False, pack: str | None = None
) -> "Catalog":
    """Read and check the project at `path`, or the shipped catalog. Mistakes are in its `problems`.

    With a `pack`, its game has that pack and all that it extends, and no other.
    """
    # Imported late, so that a command can start, and be interrupted, without waiting for the libraries.
    from gearbook.core import catalog
    from gearbook.core.base.shipped import SHIPPED
    from gearbook.core.reading import folders

    loaded = catalog.load(SHIPPED if path is None else folders.root_of(path))
    return loaded.source_only if source_only else loaded if pack is None else loaded.with_pack(pack)
