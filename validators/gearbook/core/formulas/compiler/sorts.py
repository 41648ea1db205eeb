"""What is known of a value before its formula runs: enough to find a field or a choice that is not there."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from gearbook.core.schema.shapes import Shape, kinds_of


@dataclass(frozen=True)
class Sort:
    """Whatever is empty is not known. `label` is what a message calls the value.

    A typed value has its `shapes`; an entry, its `kinds`; a computed list or record, `items` or `fields`.
    `loose` choices are an input's, to which an entry may add. `table` names the table that it is part of.
    """

    label: str = field(default="this", compare=False)
    types: frozenset[str] = frozenset()
    shapes: tuple[Shape, ...] = ()
    kinds: tuple[str, ...] = ()
    choices: tuple[Any, ...] = ()
    items: "Sort | None" = None
    fields: "Mapping[str, Sort] | None" = None
    loose: bool = False
    table: str = ""
    field_noun: str = field(default="field", compare=False)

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
    return Sort(label, frozenset(known if all(types) else ()), tuple(shapes), (), tuple(choices), table=table)


def either(sorts: Iterable[Sort]) -> Sort:
    """A value that may be of any of these sorts."""
    first, *rest = every = [sort for sort in sorts if sort != NULL] or [NULL]
    if all(sort is first for sort in rest):
        return first
    if all(sort.types == {"array"} for sort in every):
        computed = any(sort.items for sort in every)
        return list_of(either(sort.item for sort in every)) if computed else _merged(every)
    if all(sort.fields for sort in every):
        keys = dict.fromkeys(key for sort in every for key in sort.fields or ())
        return Sort(first.label, fields=dict.fromkeys(keys, ANY))
    return _merged(every)


def _merged(sorts: list[Sort]) -> Sort:
    def joined(part: str) -> tuple[Any, ...]:
        parts = [getattr(sort, part) for sort in sorts]
        return tuple({id(each): each for one in parts for each in one}.values()) if all(parts) else ()

    loose = any(sort.loose for sort in sorts)
    types, kinds = frozenset(joined("types")), tuple(dict.fromkeys(joined("kinds")))
    return Sort(sorts[0].label, types, joined("shapes"), kinds, joined("choices"), loose=loose)


def of_call(name: str, first: Sort) -> Sort:
    """What a function gives, from the sort of its first argument."""
    if name in ("min", "max"):
        return first.item
    if name in ("list", "unique", "sorted"):
        return first if first.types == {"array"} else ANY
    return RESULTS.get(name, ANY)


RESULTS = {
    **dict.fromkeys(("abs", "floor", "ceil", "round", "len", "index", "count_of"), NUMBER),
    **dict.fromkeys(("text", "join", "plural", "kind_of"), TEXT),
    **dict.fromkeys(("has", "same", "any", "all"), YES_OR_NO),
    "range": list_of(NUMBER),
    "split": list_of(TEXT),
    "dice": DICE,
    "rolls": list_of(Sort("a roll", fields=dict.fromkeys(("total", "chance"), NUMBER))),
}
