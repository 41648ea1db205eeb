"""What a rule table's schema has beyond a kind's: its key, and the column that is rolled on."""

import re

from gearbook.core.base.dice import is_roll, parse_dice
from gearbook.core.base.words import fold
from gearbook.core.checks.roll_tables import results
from gearbook.core.schema.parts import Part
from gearbook.tools.import_.column_types.context import Inferred

DICE = re.compile(r"(?i)(?<![^\s(\[])[1-9]?d(?:[1-9][0-9]{0,3}|%)(?![^\s)\]])")
ROLL = re.compile(r"(?i)roll|die|dice|(?:die|dice) roll")
USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6")


def dice_in(heading: str) -> str | None:
    """Those of `d6`, `2D6 roll` or `Roll (d%)`."""
    found = DICE.search(heading)
    return found[0].lower().replace("%", "100") if found else None


def _span(dice: str, texts: list[str]) -> tuple[int, int] | None:
    """The lowest and the highest result in some cells, if the dice can give both."""
    least, most = (int(parse_dice(dice).stats[end]) for end in ("min", "max"))
    spans = [span for text in texts if (span := results(text, most))]
    if not texts or len(spans) < len(texts):
        return None
    first, last = min(spans)[0], max(last for _, last in spans)
    return (first, last) if least <= first and last <= most else None


def _is_spanned(dice: str, texts: list[str]) -> bool:
    """`5+` fits any dice, and so cannot tell which are meant."""
    stats = parse_dice(dice).stats
    return not any("+" in text for text in texts) and _span(dice, texts) == (stats["min"], stats["max"])


def infer_roll(heading: str, texts: list[str], is_first: bool) -> Inferred | None:
    """`check` then tells of a result that no row has. After the first, `d6` may head any numbers."""
    dice = dice_in(heading)
    if not dice and ROLL.fullmatch(heading):
        dice = next((each for each in USUAL_DICE if _is_spanned(each, texts)), None)
    if not (dice and is_roll(dice) and _span(dice, texts)):
        return None
    if not is_first and not (_is_spanned(dice, texts) and len(set(texts)) == len(texts)):
        return None
    are_numbers = all(re.fullmatch("[1-9][0-9]*", text) for text in texts)
    return {"type": "integer" if are_numbers else "string", "x-roll": dice}, f"the result of {dice}"


def can_be_key(part: Part, texts: list[str], rows: int) -> bool:
    is_plain = part.get("type") not in ("array", "object")
    return is_plain and len(set(map(fold, texts))) == rows


def rows_field(columns: dict[str, Part], key: str | None) -> Part:
    row: Part = {"type": "object", "additionalProperties": False}
    rows: Part = {"title": "Rows", "type": "array"}
    if key:
        rows["x-key"], row["required"] = [key], [key]
    return rows | {"items": row | {"properties": columns}}
