"""A roll table as `roll-button.js` takes it."""

from collections.abc import Iterator
from typing import Any

from gearbook.core.base.dice import is_roll, parse_dice
from gearbook.core.checks.roll_tables import is_by_digits, results
from gearbook.core.schema.shapes import Shape
from gearbook.display.values import Value, title


def rolls(raw: Any, shape: Shape, value: Value) -> Iterator[dict[str, Any]]:
    """One for each column that has `x-roll`."""
    if value.form != "rows":
        return
    for key, column in shape.item().fields.items():
        name, label = column.get("x-roll"), title(column, key)
        if isinstance(name, str) and is_roll(name) and label in value.labels:
            dice = parse_dice(name)
            spans = [results(row.get(key), int(dice.stats["max"])) for row in raw]
            sorts = [[abs(term.number), *term.faces, 1 if term.number > 0 else -1] for term in dice.terms]
            if is_by_digits(name, min((span[0] for span in spans if span), default=0)):
                sorts = [[1, 1, 6, 10], [1, 1, 6, 1]]
            place = value.labels.index(label)
            yield {"name": name, "dice": sorts, "fixed": dice.fixed, "spans": spans, "column": place}
