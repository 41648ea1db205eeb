"""The columns of a kind's table, wherever it is shown."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from gearbook.core.base.dice import TERM, dice_mean
from gearbook.core.base.numbers import NUMBER_PATTERN, parse_number, plain_digits
from gearbook.core.base.problems import Malformed
from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.facts import NOT_STATS, Fact
from gearbook.display.values import DICE, title

MOST_COLUMNS = 16
LINE = 115
"""About how many letters go across a printed page, beside the names."""
LEADING = re.compile(
    rf"\+?(?P<dice>-?(?=\d*[dD]){TERM}(?: ?[+-] ?{TERM})*)(?![\d/])"
    rf"|[-+]?(?P<number>{NUMBER_PATTERN})"
)
NOT_COLUMNS = NOT_STATS | {"needs", "takes"}


@dataclass(frozen=True)
class Column:
    """`style` is `number` for what lines up on the right, and `words` for what may wrap.

    One that a pack brings is only there in some choices, which are `where`.
    """

    key: str
    label: str
    description: str
    style: str
    unit: str
    longest: int = 0
    where: int = -1


def leading(raw: Any) -> tuple[float, bool] | None:
    """The dice or the number that a text starts with, and whether that is all of it: `2d6`, `15 + Dex`."""
    text = plain_digits(raw[:60]) if isinstance(raw, str) else ""
    with suppress(Malformed):
        if found := LEADING.match(text):
            if found["dice"]:
                return float(dice_mean(found["dice"])), found.end() == len(text)
            above, _, below = found["number"].rpartition(" ")[2].partition("/")
            is_pair = below and (int(above) > int(below) or math.gcd(int(above), int(below)) > 1)  # `20/60`
            number = int(above) if is_pair else float(parse_number(found["number"]))
            return -number if text[0] == "-" else number, found.end() == len(text) and not is_pair
    return None


def written(fact: Fact) -> float | None:
    """Free text that is nothing but a number or dice, such as `+2`, `1/4` or `2d6`."""
    found = None if fact.shape.choices else leading(fact.raw)
    return found[0] if found and found[1] else None


def is_numeric(fact: Fact) -> bool:
    shape = fact.shape
    dice = shape.get("format") == "dice" or any(DICE.match(str(choice)) for choice in shape.choices)
    return type(fact.raw) in (int, float) or dice or bool(shape.get("x-measure")) or written(fact) is not None


def _usual(
    shape: Shape, known: Iterable[str], facts: Mapping[str, list[Fact]], more: Iterable[str]
) -> list[str]:
    def is_brief(fact: Fact) -> bool:
        return fact.value.form != "prose" and bool(fact.origin or not fact.value.parts)

    used = (key for key in known if facts.get(key) or (key in shape.required and not facts))
    brief = [key for key in used if key not in NOT_COLUMNS and all(map(is_brief, facts.get(key, ())))]
    named = dict.fromkeys([*shape.get("x-columns", brief[:MOST_COLUMNS]), *more])
    keys = [key for key in named if key in known and key != "name"]
    if len(keys) < 4 and "summary" not in keys and "text" not in keys:
        keys += [key for key in ("summary", "text") if facts.get(key)][:1]
    return keys


def of(
    game: Game,
    kind: str,
    own: dict[str, Shape],
    facts: Mapping[str, list[Fact]],
    keys: Sequence[str] = (),
    more: Iterable[str] = (),
) -> list[Column]:
    """These `keys`; or else the usual ones, and any `more` that packs ask for. `facts` are its rows'."""
    known, found = own | {key: each[0].shape for key, each in facts.items() if each}, []
    for key in keys or _usual(game.schemas[kind].shape, known, facts, more):
        field, cells = known.get(key, Shape([])), set(facts.get(key, ()))
        longest = max((len(fact.value.text) for fact in cells), default=0)
        long = longest > 24
        style = "number" if any(map(is_numeric, cells)) and not long else "words" if long else "word"
        unit = next(iter(game.units.get(field.get("x-measure"), ())), field.get("x-unit", ""))
        unit = "mean" if field.get("format") == "dice" else "0 to 1" if field.get("x-percent") else unit
        found.append(Column(key, title(field, key), field.get("description", ""), style, unit, longest))
    return found


def on_paper(columns: list[Column]) -> tuple[list[Column], list[Column]]:
    """Those that go across, and the texts that are too long for that, which go on a line under their row.

    A bundle's total is left out where the column of what it adds up shows it.
    """
    keys = {column.key for column in columns}
    said = {name for key in keys for name in (f"total_{key}", f"total_{key}_at_least", f"{key}_at_least")}
    kept = [each for each in columns if not (each.key in said and each.key.startswith("total_"))]
    across = list(kept)
    for column in sorted((each for each in kept if each.style == "words"), key=lambda each: -each.longest):
        if across[2:] and sum(max(each.longest, 5) + 2 for each in across) > LINE:
            across.remove(column)
    return across, [column for column in kept if column not in across]
