"""Dice, such as `2d6+1`. The grammar is the same in files and in formulas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from gearbook.core.base.numbers import Number, exact
from gearbook.core.base.problems import Malformed, over_limit

TERM = r"(?:[0-9]{0,9}[dD](?:[1-9][0-9]{0,8}|%|F)|[0-9]{1,99})"
DICE_PATTERN = rf"^-?{TERM}(?: ?[+-] ?{TERM})*$"
"""Schemas for editors have it too, so it means the same in JavaScript."""
DICE_HELP = "write dice like `d6` or `2d6+1`, or a whole number"
MAX_SORTS = 20


def is_dice(text: str) -> bool:
    return bool(re.fullmatch(DICE_PATTERN, text))


def _terms(text: str) -> Iterator[tuple[int, str]]:
    """The count and the sides of each term. A plain number has no sides."""
    if not is_dice(text):
        raise Malformed(DICE_HELP)
    for sign, term in re.findall(rf"([+-]?) ?({TERM})", text):
        count, _, sides = term.replace("D", "d").partition("d")
        yield int(sign + (count or "1")), sides


def _range_of(count: int, sides: str) -> tuple[int, int]:
    faces = {"": (1, 1), "F": (-1, 1), "%": (1, 100)}.get(sides) or (1, int(sides))
    least, most = sorted(count * face for face in faces)
    return least, most


def dice_mean(text: str) -> Fraction:
    """The mean of `d6`, `2d6+1` or `1`."""
    return Fraction(sum(sum(_range_of(*term)) for term in _terms(text)), 2)


@dataclass(frozen=True)
class Dice:
    """`rolled` has the count and the sides of each sort of die. `bare` dice are written `d6`, not `1d6`."""

    rolled: tuple[tuple[int, str], ...]
    fixed: int
    bare: bool = field(default=False, compare=False)

    @staticmethod
    def parse(text: str) -> "Dice":
        terms = [*_terms(text)]
        rolled = tuple((count, sides) for count, sides in terms if sides)
        fixed = sum(count for count, sides in terms if not sides)
        bare = bool(re.search("(?<![0-9])[dD]", text))
        return Dice((), 0, bare).plus(Dice(rolled, fixed))

    def plus(self, other: "Dice", sign: int = 1) -> "Dice":
        counts: dict[tuple[bool, str], int] = {}
        for count, sides in (*self.rolled, *((sign * count, sides) for count, sides in other.rolled)):
            sort = count < 0, sides  # a die that is taken away does not cancel one that is added
            counts[sort] = int(exact(counts.get(sort, 0) + count))
        rolled = tuple((count, sides) for (_, sides), count in counts.items() if count)
        if len(rolled) > MAX_SORTS:
            raise over_limit(f"{MAX_SORTS} sorts of dice in one roll")
        return Dice(rolled, int(exact(self.fixed + sign * other.fixed)), self.bare or other.bare)

    @cached_property
    def stats(self) -> dict[str, Number]:
        ranges = [_range_of(*term) for term in self.rolled]
        least = self.fixed + sum(low for low, _ in ranges)
        most = self.fixed + sum(high for _, high in ranges)
        return {"min": exact(least), "max": exact(most), "mean": exact(Fraction(least + most, 2))}

    def __str__(self) -> str:
        terms = []
        for count, sides in self.rolled:
            if self.bare and abs(count) == 1:
                terms.append(f"{'-' if count < 0 else '+'}d{sides}")
            else:
                terms.append(f"{count:+}d{sides}")
        if self.fixed or not terms:
            terms.append(f"{self.fixed:+}")
        return "".join(terms).removeprefix("+")
