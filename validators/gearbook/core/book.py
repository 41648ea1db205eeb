"""What a built-in check may look up."""

from dataclasses import dataclass, field

from gearbook.core.entries import Entries, Entry


@dataclass(frozen=True)
class Book:
    """The catalog, opened for one check. `consulted` are the other entries that the check has read."""

    entries: Entries
    consulted: dict[str, Entry] = field(default_factory=dict)
