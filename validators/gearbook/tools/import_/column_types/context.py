"""What every type of column is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.base.amounts import Units
from gearbook.core.schema.parts import Part
from gearbook.tools.import_.name_index import NameIndex

ABSENT: Any = object()
"""What a blank cell or a dash means: the entry does not have this field."""
Inferred = tuple[Part, str]
"""A field's schema, and the same in words."""


@dataclass(frozen=True)
class Context:
    """What a cell's sheet and column say about it. `key` is the field that the column fills.

    `names` has the entries of each kind; the sheet's own kind is also "".
    `units` are the game's, by measure. `marked` gets each text that loses a footnote mark.
    """

    decimal: str = "."
    key: str = ""
    unit: str = ""
    holds_dates: bool = False
    names: Mapping[str, NameIndex] = field(default_factory=dict)
    units: Mapping[str, Units] = field(default_factory=dict)
    marked: list[str] = field(default_factory=list)
