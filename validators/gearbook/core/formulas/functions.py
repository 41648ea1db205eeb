"""The operators and functions that need nothing but their values. `functions.js` is the browser's twin."""

import math
import operator
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from typing import Any

from gearbook.core.base.dice import Dice, is_dice, parse_dice
from gearbook.core.base.numbers import MAX_DIGITS, Number, exact, format_chance, rounded
from gearbook.core.base.ordering import name_key
from gearbook.core.base.problems import Lacks, Malformed, Misfire, over_limit
from gearbook.core.base.references import fits_brackets
from gearbook.core.base.words import capitalised, fold, listing, shown
from gearbook.core.formulas.values import MAX_SIZE, NUMBERS, Record, Ref, as_json, mismatch, size, to_text

AS_NUMBER = "give it numbers; for dice, use their `.mean`"
FRACTION_COST = 10
"""Adding fractions takes about this many times as long as adding whole numbers."""


def _not_numbers(message: str, help: str, *values: Any) -> Exception:
    if any(isinstance(value, Record | Ref) for value in values):
        help = "name one of its fields after a dot, as in `row(…).factor` or `item.weight`"
    return mismatch(message, help, *values)


def number(value: Any) -> Number:
    if type(value) not in NUMBERS:
        raise _not_numbers("this needs a number, not {}", AS_NUMBER, value)
    return int(value) if type(value) is bool else value


def whole(value: Any) -> int:
    if not isinstance(value := number(value), int):
        raise mismatch("this needs a whole number, not {}", "use `floor`, `ceil` or `round` first", value)
    return value


def items(value: Any) -> list[Any]:
    """A list, or the names in a set of fields."""
    if type(value) is list:
        return value
    if type(value) is Record:
        return list(value.values)
    raise mismatch("this needs a list, not {}", "give it a list, or put its items in square brackets", value)


def _is_text(value: Any) -> bool:
    """A field of dice is also the text that it is typed as."""
    return type(value) is str or (type(value) is Dice and value.typed is not None)


def _text(value: Any) -> str:
    if not _is_text(value):
        raise mismatch("this needs a text, not {}", "turn it into one with `text(…)`", value)
    return str(value)


def _reference(value: Any) -> Ref:
    if not isinstance(value, Ref):
        raise mismatch("this needs an entry, not {}", "give it an item of a field that has `x-ref`", value)
    return value


def limited(value: Any) -> Any:
    """A text or a list that has just been made."""
    if (len(value) if type(value) is str else size(value) - 1) > MAX_SIZE:
        raise over_limit(
            f"{MAX_SIZE:,} {'characters in a text' if type(value) is str else 'items in a list'}"
        )
    return value


def _add(one: Any, other: Any, sign: int = 1) -> Any:
    if type(one) in NUMBERS and type(other) in NUMBERS:
        return exact(one + other if sign > 0 else one - other)
    if sign > 0 and type(one) is type(other) and type(one) in (str, list):
        return limited(one + other)
    if {type(one), type(other)} <= {Dice, int}:
        return dice(one).plus(dice(other).times(sign))
    if sign > 0 and {type(one), type(other)} == {Dice, str} and _is_text(one) and _is_text(other):
        return limited(_text(one) + _text(other))
    help = "write `dice(…)` round dice, and `text(…)` round a number that joins a text"
    raise _not_numbers("this adds {1} to {0}" if sign > 0 else "this takes {1} from {0}", help, one, other)


def _multiply(one: Any, other: Any) -> Any:
    if {type(one), type(other)} == {Dice, int}:
        return one.times(other) if type(one) is Dice else other.times(one)
    return exact(number(one) * number(other))


def _divisor(value: Any) -> Number:
    if not (value := number(value)):
        raise Misfire("failing-formula", "this divides by 0", "allow for that, as in `A / B if B else 0`")
    return value


def _power(base: Any, power: Any) -> Number:
    base, power = Fraction(number(base)), whole(power)
    if abs(power) > 4 * MAX_DIGITS and abs(base) not in (0, 1):
        raise over_limit(f"{MAX_DIGITS} digits in a number")
    return exact((base if power >= 0 else 1 / Fraction(_divisor(base))) ** abs(power))


def _is_dice_text(value: Any) -> bool:
    return type(value) is str and "d" in value.lower() and is_dice(value)


def order_keys(values: list[Any]) -> list[Any]:
    """What puts values in order: numbers as they are, dice by their mean, and texts as names are sorted.

    That is by no language's own alphabet, so that a game's `language` changes none of its answers.
    """
    sorts = {*map(type, values)}
    if sorts <= NUMBERS:
        return values
    if (Dice in sorts and sorts <= {Dice, str, *NUMBERS}) or all(map(_is_dice_text, values)):
        usual_die = next((value.usual_die for value in values if type(value) is Dice), None)
        return [value if type(value) in NUMBERS else dice(value, usual_die).stats["mean"] for value in values]
    if sorts == {str}:
        return [*map(name_key, values)]
    alike = NUMBERS if type(values[0]) in NUMBERS else {type(values[0])} & {str, Dice}
    odd = next(value for value in values if type(value) not in alike)
    raise _not_numbers("this cannot put {} and {} in order", AS_NUMBER, values[0], odd)


def _ordering(holds: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda a, b: holds(a, b) if type(a) is type(b) is int else holds(*order_keys([a, b]))


def has(list: Any, name: Any) -> bool:
    return _text(name) in _text(list) if _is_text(list) else name in items(list)


def _extreme(pick: Callable[[list[Any]], Any]) -> Callable[[Any], Any]:
    def extreme(list: Any) -> Any:
        if not (keys := order_keys(items(list))):
            raise Lacks("a list that it needs is empty")
        return items(list)[keys.index(pick(keys))]

    return extreme


def _count(list: Any, item: Any = None) -> int:
    """Those that equal an item; or else all but those that are `false` or `null`."""
    if item is not None:
        return items(list).count(item)
    return sum(each is not False and each is not None for each in items(list))


def _round(value: Any, places: Any = 0) -> Number:
    return exact(rounded(number(value), _power(10, -whole(places))))


def _range(start: Any, stop: Any = None, step: Any = 1) -> list[int]:
    found = range(*((whole(start),) if stop is None else (whole(start), whole(stop), whole(_divisor(step)))))
    return limited([*found[: MAX_SIZE + 1]])  # type: ignore[no-any-return]


def _mark(value: Any) -> object:
    """What is the same for two values where `unique` takes them for one."""
    if type(value) in (str, Dice):
        return value
    if isinstance(value, list | Record):
        inner = value if isinstance(value, list) else [*map(list, value.values.items())]
        return type(value), *map(_mark, inner)
    return as_json(value) if isinstance(value, Ref) else (value, type(value) is bool)


def _unique(list: Any) -> list[Any]:
    kept: dict[object, Any] = {}
    for item in items(list):
        kept.setdefault(_mark(item), item)
    return [*kept.values()]


def _index(list: Any, item: Any) -> int:
    if item not in items(list):
        raise Lacks(f"{shown(to_text(item))} is not in the list")
    return items(list).index(item)


def _split(text: Any, separator: Any) -> Any:
    return limited(_text(text).split(_text(separator)) if _text(separator) else [*_text(text)])


def _join(list: Any, separator: Any = ", ") -> Any:
    if len(items(list)) * len(_text(separator)) > 2 * MAX_SIZE:
        raise over_limit(f"{MAX_SIZE:,} characters in a text")
    return limited(_text(separator).join(map(to_text, items(list))))


def _plural(count: Any, one: Any, many: Any = None) -> Any:
    word = one if number(count) == 1 else _text(one) + "s" if many is None else many
    return limited(f"{to_text(number(count))} {_text(word)}")


def dice(value: Any, usual_die: int | None = None) -> Dice:
    if type(value) is Dice:
        return replace(value, typed=None)
    if type(value) is not str:
        return Dice((), whole(value), usual_die)
    try:
        return parse_dice(value, usual_die)
    except Malformed as malformed:
        raise Misfire("failing-formula", f"{shown(value)} is not dice", str(malformed)) from None


def _bracket(item: Any, as_count: bool) -> Any:
    """What a reference is listed with. Whatever `wrong-bracket-value` refuses is a mistake of the entry's."""
    entry, text = _reference(item).entry, item.bracket
    takes = "count" if item.counted else entry.takes
    if text is None and (as_count or item.counted):
        return 1
    if text is None and not takes:
        raise Lacks(f"{entry.name} has no value in brackets")
    if not takes or not fits_brackets(text or "", takes, item.usual_die):
        raise Lacks(f"{entry.name} is listed with a mistake; run `gearbook check`", broken=True)
    return text if takes == "text" else dice(text, item.usual_die) if takes == "dice" else int(text)


def _points(groups: list[list[list[Any]]]) -> Any:
    """A chart's, of which no two may claim one place."""
    heights: dict[tuple[str, str], Any] = {}
    for name, x, y in (point for group in groups for point in group if None not in point):
        if heights.setdefault((name, to_text(x)), y) != y:
            help = "give each series a `name` of its own, with an item of `each` in braces"
            raise Misfire("failing-formula", f"the series {shown(name)} has two values at {to_text(x)}", help)
    return groups


def rolls(spend: Callable[[int], None], faces: Any, count: Any, best: Any = None, worst: Any = None) -> Any:
    """Each `total` of the dice that are kept, with its `chance`. Faces are dealt out from the best down."""
    faces, count = sorted(map(number, items(faces)), reverse=worst is None), whole(count)
    kept = count if best is None and worst is None else whole(best if worst is None else worst)
    if not faces or min(count, kept) < 0 or (best is not None and worst is not None):
        raise Misfire(
            "failing-formula",
            "these dice cannot be rolled",
            "give some faces, no negative count, and one way to keep",
        )
    spend(count)
    every, cost = _power(len(faces), count), FRACTION_COST if Fraction in map(type, faces) else 1
    ways: Counter[tuple[int, Number]] = Counter({(0, 0): 1})
    for place, face in enumerate(faces, 1 - len(faces)):
        before, ways = ways, Counter()
        for (dealt, total), many in before.items():
            shares = range(0 if place else count - dealt, count - dealt + 1)  # the last face takes the rest
            spend(cost * (count - dealt + 1 if place else 1))
            for more in shares:
                counted = max(0, min(more, kept - dealt))
                ways[dealt + more, exact(total + face * counted)] += many * math.comb(count - dealt, more)
    rows = ({"total": total, "chance": exact(Fraction(n, every))} for (_, total), n in sorted(ways.items()))
    return limited([Record(row, 3) for row in rows])


def _typed(value: Any) -> str:
    values = value if isinstance(value, list) else [value]
    return listing(item.entry.slug if isinstance(item, Ref) else to_text(item) for item in values)


def _signed(value: Any) -> str:
    text = to_text(number(value))
    return text if value < 0 else f"+{text}"


def _listed(word: str) -> Callable[[Any], str]:
    def listed(value: Any) -> str:
        *rest, last = [*map(to_text, items(value))] or [""]
        return f"{', '.join(rest)} {word} {last}" if rest else last

    return listed


STYLES: dict[str, Callable[[Any], str]] = {
    "sign": _signed,
    "fraction": lambda value: str(number(value)),
    "chance": lambda value: format_chance(number(value)),
    "title": lambda value: " ".join(map(capitalised, to_text(value).replace("-", " ").split(" "))),
    "and": _listed("and"),
    "or": _listed("or"),
    "typed": _typed,
}
"""The ways to write a value in a sentence, other than as an amount: `{bonus:sign}`."""

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": lambda list: reduce(_add, items(list), 0),
    "abs": lambda value: abs(number(value)),
    "floor": lambda value: math.floor(number(value)),
    "ceil": lambda value: math.ceil(number(value)),
    "round": _round,
    "len": lambda list: len(_text(list) if _is_text(list) else items(list)),
    "count": _count,
    "range": _range,
    "list": lambda list: items(list),
    "unique": _unique,
    "index": _index,
    "has": has,
    "text": lambda value: limited(to_text(value)),
    "join": _join,
    "split": _split,
    "same": lambda one, other: fold(to_text(one)) == fold(to_text(other)),
    "plural": _plural,
    "dice": lambda text: dice(text),
    "count_of": lambda item: _bracket(item, as_count=True),
    "value_of": lambda item: _bracket(item, as_count=False),
    "kind_of": lambda item: _reference(item).entry.kind,
}
"""A formula calls these by their keys, and names their arguments as they do."""

OPERATORS: dict[str, Callable[..., Any]] = {
    "+": _add,
    "-": lambda a, b: _add(a, b, -1),
    "*": _multiply,
    "/": lambda a, b: exact(Fraction(number(a), _divisor(b))),
    "//": lambda a, b: exact(number(a) // _divisor(b)),
    "%": lambda a, b: exact(number(a) % _divisor(b)),
    "**": _power,
    "==": operator.eq,
    "!=": operator.ne,
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
    "in": lambda a, b: has(b, a),
    "not in": lambda a, b: not has(b, a),
    "as dice": dice,
    "without null": lambda list: [item for item in list if item is not None],
    "points": _points,
    **{f":{style}": write for style, write in STYLES.items()},
}
