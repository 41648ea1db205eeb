"""The columns of a table that have `x-roll`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gearbook.core.base.dice import is_roll
from gearbook.core.schema.shapes import Shape
from gearbook.display.values import Value, title


class RollColumn(NamedTuple):
    """`results` are its cells as they are typed, since a label or a unit may change how they are shown."""

    label: str
    dice: str
    results: list[str]


def roll_columns(raw: Any, shape: Shape, value: Value) -> Iterator[RollColumn]:
    if value.form != "rows":
        return
    for key, column in shape.item().fields.items():
        dice, label = column.get("x-roll"), title(column, key)
        if isinstance(dice, str) and is_roll(dice) and label in value.labels:
            yield RollColumn(label, dice, [str(row.get(key, "")) for row in raw])
