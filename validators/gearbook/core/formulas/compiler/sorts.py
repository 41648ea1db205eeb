"""What is known of a value before its formula runs: enough to find a field or a choice that is not there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from gearbook.core.base.words import shown
from gearbook.core.schema.shapes import Shape, kinds_of

Absence = Literal["never", "if incomplete", "at will"]


@dataclass(frozen=True)
class Sort:
    """Whatever is empty is not known. `label` is what a message calls the value.

    A typed value has its `shapes`; an entry, its `kinds`; a computed list or record, `items` or `fields`.
    `loose` choices are an input's, to which an entry may add. `table` names the table that it is part of.
    An amount has its `measure`, and another number may have a `unit`. A field has its `absence`.
    `is_kind` marks a text that is the name of a kind.
    """

    label: str = field(default="this", compare=False)
    types: frozenset[str] = frozenset()
    shapes: tuple[Shape, ...] = ()
    kinds: tuple[str, ...] = ()
    choices: tuple[Any, ...] = ()
    items: "Sort | None" = None
    fields: "Mapping[str, Sort] | None" = None
    loose: bool = False
    is_kind: bool = False
    table: str = ""
    measure: str = ""
    unit: str = ""
    absence: Absence = field(default="never", compare=False)
    field_noun: str = field(default="field", compare=False)

    @property
    def is_dice(self) -> bool:
        return self.fields is DICE.fields

    @property
    def former_choices(self) -> dict[str, str]:
        pairs = (pair for shape in self.shapes for pair in shape.former_choices.items())
        return {old: new for old, new in pairs if old not in self.choices}

    def changed(self, **changes: Any) -> "Sort":
        """As `dataclasses.replace`, but several times as fast: each name in a formula needs one."""
        other = object.__new__(Sort)
        vars(other).update(vars(self), **changes)
        return other

    def counting_as(self, other: "Sort") -> "Sort":
        """With the measure or the unit of another."""
        if (self.measure, self.unit) == (other.measure, other.unit):
            return self
        return self.changed(measure=other.measure, unit=other.unit)

    @property
    def item(self) -> "Sort":
        if self.items or self.types != {"array"}:
            return self.items or ANY
        return of_shapes(f"an item of {self.label}", [shape.item() for shape in self.shapes], self.table)


ANY = Sort()
NULL = Sort(types=frozenset({"null"}))
NUMBER = Sort(types=frozenset({"number"}))
TEXT = Sort(types=frozenset({"string"}))
YES_OR_NO = Sort(types=frozenset({"boolean"}))
DICE = Sort("dice", fields=dict.fromkeys(("min", "max", "mean"), NUMBER))


def list_of(item: Sort) -> Sort:
    return Sort(types=frozenset({"array"}), items=item)


def of_value(value: Any) -> Sort:
    if isinstance(value, str):
        return Sort(types=TEXT.types, choices=(value,))
    return NULL if value is None else YES_OR_NO if isinstance(value, bool) else NUMBER


def of_shapes(label: str, shapes: list[Shape], table: str = "") -> Sort:
    """A value that has one of these shapes, as the same field of several kinds does."""
    if not shapes or not all(shape.parts for shape in shapes):
        return ANY
    if all(map(kinds_of, shapes)):
        return Sort(label, kinds=tuple(dict.fromkeys(kind for s in shapes for kind in kinds_of(s))))
    if any(map(kinds_of, shapes)):
        return ANY
    types = [{"number"} if shape.get("x-measure") else shape.types - {"null"} for shape in shapes]
    known = {"number" if name == "integer" else name for each in types for name in each}
    are_listed = all(shape.choices for shape in shapes)
    choices = [choice for shape in shapes for choice in shape.choices] if are_listed else []
    fields = DICE.fields if all(shape.get("format") == "dice" for shape in shapes) else None
    known = known if all(types) else set()
    sort = Sort(label, frozenset(known), tuple(shapes), (), tuple(choices), fields=fields, table=table)
    return sort.counting_as(_common_unit(map(of_unit, shapes)))


@lru_cache(maxsize=1024)
def of_field(key: str, shapes: tuple[Shape, ...], table: str) -> Sort:
    """The same, for a field or a column, which formulas name again and again."""
    return of_shapes(shown(key), [*shapes], table)


def of_unit(shape: Shape) -> Sort:
    """Nothing but what a number of this shape counts. A factor, such as `× size`, counts nothing."""
    unit = shape.get("x-unit")
    if measure := shape.get("x-measure"):
        return Sort(measure=measure)
    return Sort(unit=unit) if unit and not unit.startswith("×") else ANY


def _common_unit(sorts: Iterable[Sort]) -> Sort:
    """The one that all of them have which have any."""
    found = {(sort.measure, sort.unit): sort for sort in sorts if sort.measure or sort.unit}
    return next(iter(found.values())) if len(found) == 1 else ANY


def either(sorts: Iterable[Sort]) -> Sort:
    """A value that may be of any of these sorts."""
    first, *rest = every = [sort for sort in sorts if sort != NULL] or [NULL]
    if all(sort is first for sort in rest):
        return first
    if all(sort.types == {"array"} for sort in every):
        computed = any(sort.items for sort in every)
        return list_of(either(sort.item for sort in every)) if computed else _merged(every)
    if all(sort.is_dice for sort in every):
        return _merged(every).changed(fields=DICE.fields)
    if all(sort.fields and not sort.is_dice for sort in every):
        keys = dict.fromkeys(key for sort in every for key in sort.fields or ())
        return Sort(first.label, fields=dict.fromkeys(keys, ANY))
    return _merged(every)


def _merged(sorts: list[Sort]) -> Sort:
    def joined(part: str) -> tuple[Any, ...]:
        parts = [getattr(sort, part) for sort in sorts]
        return tuple({id(each): each for one in parts for each in one}.values()) if all(parts) else ()

    loose = any(sort.loose for sort in sorts)
    types, kinds = frozenset(joined("types")), tuple(dict.fromkeys(joined("kinds")))
    shapes, choices = joined("shapes"), joined("choices")
    if choices and not shapes:  # beside a text in quotes, a field still tells its former choices
        shapes = tuple(shape for sort in sorts for shape in sort.shapes)
    merged = Sort(sorts[0].label, types, shapes, kinds, choices, loose=loose)
    return merged.counting_as(_common_unit(sorts))


def _unit_of_operation(sign: str, first: Sort, second: Sort) -> Sort:
    """Twice a price is money. Twice a number of pounds may be a rate or a conversion."""
    if sign in ("+", "-"):
        return _common_unit((first, second))
    if sign in ("*", "/") and first.measure and not (second.measure or second.unit):
        return first
    if sign == "*" and second.measure and not (first.measure or first.unit):
        return second
    return ANY


def of_operation(sign: str, first: Sort, second: Sort) -> Sort:
    if first.is_dice and (not first.shapes or second.is_dice or second.types == {"number"}):
        return DICE
    is_alike = first.types == second.types and first.types in ({"array"}, {"number"})
    sort = either([first, second]).changed(choices=(), absence="never") if is_alike else ANY
    return sort.counting_as(_unit_of_operation(sign, first, second))


def of_call(name: str, first: Sort) -> Sort:
    """What a function gives, from the sort of its first argument."""
    if name in ("min", "max", "first"):
        return first.item
    if name == "sum":
        return ANY.counting_as(first.item)
    if name in ("abs", "round"):
        return NUMBER.counting_as(first)
    if name in ("list", "unique", "sorted"):
        return first if first.types == {"array"} else ANY
    return RESULTS.get(name, ANY)


RESULTS = {
    **dict.fromkeys(("floor", "ceil", "len", "index", "count", "count_of"), NUMBER),
    **dict.fromkeys(("text", "join", "plural"), TEXT),
    "kind_of": TEXT.changed(is_kind=True),
    **dict.fromkeys(("has", "same", "any", "all"), YES_OR_NO),
    "range": list_of(NUMBER),
    "split": list_of(TEXT),
    "dice": DICE,
    "rolls": list_of(Sort("a roll", fields=dict.fromkeys(("total", "chance"), NUMBER))),
}
