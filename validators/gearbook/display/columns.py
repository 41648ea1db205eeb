"""Which columns a kind's table has, wherever it is shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from gearbook.core.model.games import Game
from gearbook.core.schema.shapes import Shape
from gearbook.display.column_types import Style, style_of, unit_of
from gearbook.display.facts import NOT_STATS, Fact
from gearbook.display.values import title

MOST_COLUMNS = 16
LINE = 115
"""About how many letters go across a printed page, beside the names."""
NOT_COLUMNS = NOT_STATS | {"needs", "takes"}


@dataclass(frozen=True)
class Column:
    """One that a pack brings is only there in some choices of packs, which are `where`."""

    key: str
    label: str
    description: str
    style: Style
    unit: str
    longest: int = 0
    where: int = -1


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
        if facts.get("summary"):
            keys.append("summary")
        elif facts.get("text"):
            keys.append("text")
    return keys


def columns_of(
    game: Game,
    shape: Shape,
    own: dict[str, Shape],
    facts: Mapping[str, list[Fact]],
    keys: Sequence[str] = (),
    more: Iterable[str] = (),
) -> list[Column]:
    """These `keys`; or else the usual ones, and any `more` that packs ask for. `facts` are its rows'."""
    known, found = own | {key: each[0].shape for key, each in facts.items() if each}, []
    for key in keys or _usual(shape, known, facts, more):
        field, cells = known.get(key, Shape([])), set(facts.get(key, ()))
        longest = max((len(fact.value.text) for fact in cells), default=0)
        style, unit = style_of(cells), unit_of(field, game)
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
        if len(across) > 2 and sum(max(each.longest, 5) + 2 for each in across) > LINE:
            across.remove(column)
    return across, [column for column in kept if column not in across]
