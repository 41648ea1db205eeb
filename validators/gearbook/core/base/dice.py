"""Dice, such as `2d6+1` or `6d6x3`. The grammar is the same in files and in formulas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple

from gearbook.core.base.numbers import Number, exact, plain_digits
from gearbook.core.base.problems import Malformed, Misfire, over_limit

_TIMES = r"(?: ?[xX×*] ?[1-9][0-9]{0,8})?"
TERM = rf"(?:[0-9]{{0,9}}[dD](?:[1-9][0-9]{{0,8}}|%|F){_TIMES}|[0-9]{{1,99}})"
"""Some dice with their sides, or a number."""
_ANY_TERM = rf"(?:[0-9]{{1,9}}[dD](?![0-9%F]){_TIMES}|{TERM})"
DICE_PATTERN = rf"^-?{_ANY_TERM}(?: ?[+-] ?{_ANY_TERM})*$"
"""It admits `2d+1`, which needs a `usual_die`. Editors get it too, so it means the same in JavaScript."""
DICE_HELP = "write dice like `d6` or `2d6+1`, or a whole number"
NO_SIDES_HELP = "write how many sides they have, as in `2d6`, or give game.yaml a `usual_die: 6`"
MAX_SORTS = 20
_PARTS = re.compile(r"([+-]?) ?(?=[0-9dD])([0-9]*)(?:([dD])([0-9]+|%|F|)(?: ?[xX×*] ?([0-9]+))?)?")


class Term(NamedTuple):
    """`number` dice, whose sum is multiplied by `times`. A negative number of them is taken away."""

    number: int
    sides: str
    times: int = 1

    @property
    def faces(self) -> tuple[int, int]:
        """The lowest and the highest."""
        return {"F": (-1, 1), "%": (1, 100)}.get(self.sides) or (1, int(self.sides))


@dataclass(frozen=True, eq=False)
class Dice:
    """Equal to whatever rolls the same dice, be that a text or a number.

    The rest is how they are written: `typed` is a field's own text, `bare` dice are `d6` for `1d6`, and with
    a `sideless` letter the `usual_die` is `2d` for `2d6`.
    """

    terms: tuple[Term, ...] = ()
    fixed: int = 0
    usual_die: int | None = None
    bare: bool = False
    sideless: str = ""
    typed: str | None = None

    def plus(self, other: "Dice") -> "Dice":
        numbers: dict[tuple[bool, str, int], int] = {}
        for number, sides, times in (*self.terms, *other.terms):
            sort = number < 0, sides, times  # a die that is taken away does not cancel one that is added
            numbers[sort] = int(exact(numbers.get(sort, 0) + number))
        terms = tuple(Term(number, sides, times) for (_, sides, times), number in numbers.items() if number)
        if len(terms) > MAX_SORTS:
            raise over_limit(f"{MAX_SORTS} sorts of dice in one roll")
        fixed, usual_die = int(exact(self.fixed + other.fixed)), self.usual_die or other.usual_die
        return Dice(terms, fixed, usual_die, self.bare or other.bare, self.sideless or other.sideless)

    def times(self, factor: int) -> "Dice":
        """With the result multiplied. No more dice are rolled."""
        sign = -1 if factor < 0 else 1
        terms = [
            Term(sign * number, sides, int(exact(times * abs(factor)))) for number, sides, times in self.terms
        ]
        fixed = int(exact(self.fixed * factor))
        return replace(self, terms=tuple(terms) if factor else (), fixed=fixed, typed=None)

    @cached_property
    def stats(self) -> dict[str, Number]:
        ranges = [sorted(term.number * term.times * face for face in term.faces) for term in self.terms]
        least = self.fixed + sum(low for low, _ in ranges)
        most = self.fixed + sum(high for _, high in ranges)
        return {"min": exact(least), "max": exact(most), "mean": exact(Fraction(least + most, 2))}

    @cached_property
    def _rolled(self) -> tuple[frozenset[object], int]:
        numbers: dict[object, int] = {}
        for term in self.terms:
            sort = term.number < 0, term.faces, term.times
            numbers[sort] = numbers.get(sort, 0) + term.number
        return frozenset(numbers.items()), self.fixed

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str) and is_dice(other, self.usual_die):
            other = parse_dice(other, self.usual_die)
        if isinstance(other, Dice):
            return self._rolled == other._rolled
        return not self.terms and self.fixed == other

    def __hash__(self) -> int:
        return hash(self._rolled)

    def _format_term(self, term: Term) -> str:
        sign, number = "-" if term.number < 0 else "+", abs(term.number)
        times = "" if term.times == 1 else f"x{term.times}"
        if self.sideless and term.sides == str(self.usual_die):
            return f"{sign}{number}{self.sideless}{times}"
        if self.bare and number == 1:
            return f"{sign}d{term.sides}{times}"
        return f"{sign}{number}d{term.sides}{times}"

    def __str__(self) -> str:
        if self.typed is not None:
            return self.typed
        terms = [self._format_term(term) for term in self.terms]
        if self.fixed or not terms:
            terms.append(f"{self.fixed:+}")
        return "".join(terms).removeprefix("+")


def _parts(text: str) -> Iterator[tuple[str, ...]]:
    """The sign, number, letter, sides and multiplier of each term, any of which may be empty."""
    if not re.fullmatch(DICE_PATTERN, text):
        raise Malformed(DICE_HELP)
    return (found.groups("") for found in _PARTS.finditer(text))


@lru_cache(maxsize=4096)
def parse_dice(text: str, usual_die: int | None = None) -> Dice:
    terms, fixed, bare, sideless = [], 0, False, ""
    for sign, number, letter, sides, times in _parts(text):
        if not letter:
            fixed += int(sign + number)
            continue
        if not (sides or usual_die):
            raise Malformed(NO_SIDES_HELP)
        bare = bare or not number
        sideless = sideless if sides else letter
        terms.append(Term(int(sign + (number or "1")), sides or str(usual_die), int(times or 1)))
    return Dice((), 0, usual_die, bare, sideless).plus(Dice(tuple(terms), fixed))


def plain_dice(text: str) -> str:
    """Dice as a player types them, made fit for the grammar: `+1d6 − 1` is `1d6 - 1`."""
    return plain_digits(text).removeprefix("+")


def is_dice(text: str, usual_die: int | None = None) -> bool:
    try:
        parse_dice(text, usual_die)
    except (Malformed, Misfire):
        return False
    return True


def is_roll(dice: str) -> bool:
    """Whether they can give every number from their least to their most, as those of a table must."""
    return is_dice(dice) and all(term.times == 1 for term in parse_dice(dice).terms)
