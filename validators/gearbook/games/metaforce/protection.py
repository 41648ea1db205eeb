"""Damage Reduction and Resistance."""

from collections.abc import Callable
from typing import Any

from gearbook.core.book import Book
from gearbook.core.entries import Entry
from gearbook.core.problems import Lacks
from gearbook.core.questions import YES_OR_NO, Answer, Input
from gearbook.core.words import typed
from gearbook.games.metaforce.enhancements import enhanced
from gearbook.games.metaforce.ruleset import rules


def _by_type(suit: Entry, book: Book) -> dict[str, Answer]:
    reductions, resistances = enhanced(suit, book, "damage-reduction"), enhanced(suit, book, "resistance")

    def covering(lines: list[Answer], type: str) -> list[Answer]:
        return [line for line in lines if type in line.get("types", [type])]

    return {
        type: {
            "reduction": sum(line.get("by", 0) for line in covering(reductions, type)),
            "resistant": bool(covering(resistances, type)),
        }
        for type in book.column("damage-types", "type")
    }


def _grouped(by_type: dict[str, Any]) -> list[tuple[str, Any]]:
    """Each different value with the types that have it, in words, the commonest last."""
    groups: dict[str, list[str]] = {}
    for type, value in by_type.items():
        groups.setdefault(typed(value), []).append(type)
    *rarer, commonest = sorted(groups.values(), key=len)
    named = [(", ".join(types), by_type[types[0]]) for types in rarer]
    return [*named, ("other types" if rarer else "all types", by_type[commonest[0]])]


def _against_any_type(key: str) -> Callable[[Entry, Book], Any]:
    def of(suit: Entry, book: Book) -> Any:
        groups = _grouped({type: guard[key] for type, guard in _by_type(suit, book).items()})
        if len(groups) > 1:
            cases = "; ".join(f"{typed(value)} for {types}" for types, value in groups)
            raise Lacks(f"in {suit.id}, `{key}` depends on the type of damage ({cases})")
        if key == "reduction" and len(enhanced(suit, book, "damage-reduction")) > 1:
            book.step(f"Its Damage Reductions come to {groups[0][1]}.", "reductions-add-up")
        return groups[0][1]

    return of


@rules.question(
    Input("damage", "Damage", range(61)),
    Input("reduction", "Damage Reduction", range(21), of={"armor": _against_any_type("reduction")}),
    Input("resistant", "Resistance", YES_OR_NO, of={"armor": _against_any_type("resistant")}),
    rule="protection",
    answers={"damage": {"title": "Damage taken", "type": "integer"}},
)
def mitigate(book: Book, damage: int, reduction: int, resistant: bool) -> Answer:
    """How much of this damage gets through?"""
    left = max(0, damage - reduction)
    if reduction:
        book.step(f"Damage Reduction takes {reduction} off {damage}, which leaves {left}.")
    else:
        book.step(f"With no Damage Reduction, all {damage} is left.")
    if resistant:
        divisor = book.table("resistance")["divisor"]
        book.step(
            f"Resistance divides {left} by {divisor}, rounding down: {left // divisor}.",
            *["reduction-before-resistance"] * bool(reduction or left % divisor),
        )
        left //= divisor
    return {"damage": left}


@rules.stat(
    "armor",
    schema={
        "title": "Protection",
        "type": "array",
        "items": {
            "properties": {
                "against": {"title": "Against", "type": "string"},
                "reduction": {"title": "Damage Reduction", "type": "integer"},
                "resistant": {"title": "Resistance", "type": "boolean"},
            }
        },
    },
)
def protection(suit: Entry, book: Book) -> list[Answer] | None:
    """What it takes off each type of damage that it guards against."""
    groups = _grouped(_by_type(suit, book))
    return [{"against": types} | guard for types, guard in groups if any(guard.values())] or None
