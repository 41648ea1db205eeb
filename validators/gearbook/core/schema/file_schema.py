"""The schema of a file, derived from the schema of a complete entry. `check` and editors share it."""

from functools import cached_property
from typing import Any

from gearbook.core.base.words import fold
from gearbook.core.schema.parts import ANNOTATIONS, IN_PLACE, Part, map_inner, mentioned
from gearbook.core.schema.shapes import Shape

IS_PARTIAL: Part = {
    "anyOf": [
        {"required": ["based_on"]},
        {"required": ["amends"]},
        {"required": ["incomplete"], "properties": {"incomplete": {"const": True}}},
    ]
}


def _admitting(schema: Any, names: list[str]) -> Any:
    """A schema that lets these fields through, wherever it would close the top level to them."""
    if not isinstance(schema, dict):
        return schema
    schema = map_inner(schema, lambda inner: _admitting(inner, names), IN_PLACE)
    if "additionalProperties" in schema or "unevaluatedProperties" in schema:
        own = schema.get("properties", {})
        schema["properties"] = own | {name: True for name in names if name not in own}
    if "propertyNames" in schema:
        schema["propertyNames"] = {"anyOf": [{"enum": names}, schema["propertyNames"]]}
    if "patternProperties" in schema:
        others = rf"^(?!(?:{'|'.join(names)})$)[\s\S]*?"
        schema["patternProperties"] = {f"{others}(?:{p})": s for p, s in schema["patternProperties"].items()}
    return schema


def _waived(schema: Any) -> Any:
    """A schema for part of an entry: nothing is required, and a condition waits for the fields it reads."""
    if not isinstance(schema, dict):
        return schema
    schema = map_inner(schema, _waived, IN_PLACE - {"if", "not"})
    for keyword in ("required", "dependentRequired", "minProperties"):
        schema.pop(keyword, None)
    more: list[Part] = [{"anyOf": schema.pop("oneOf")}] if "oneOf" in schema else []
    for keywords in (("if", "then", "else"), ("not",)):
        if keywords[0] in schema:
            condition = {keyword: schema.pop(keyword) for keyword in keywords if keyword in schema}
            undecided = {"properties": dict.fromkeys(mentioned(condition) if "if" in condition else (), True)}
            more.append(
                {"if": {"required": mentioned(condition[keywords[0]])}, "then": condition, "else": undecided}
            )
    return schema | {"allOf": schema.get("allOf", []) + more} if more else schema


def _both(common: Part, own: Any) -> Any:
    """A common field that a kind describes too."""
    if not isinstance(own, dict):
        return common if own else own
    clash = any(common.get(keyword, own[keyword]) != own[keyword] for keyword in own.keys() - ANNOTATIONS)
    return common | {"allOf": [own]} if clash else common | own


def _shared(common: Part, own: Part) -> Part:
    """The common fields of a kind. `also_called` came late, so it gives way to a game's own."""
    key, shape, shared = "also_called", Shape([own]), dict(common["properties"])
    titles = [field.get("title", "") for field in shape.fields.values()]
    names = [*shape.fields, *titles, *shape.required, *shape.deciders]
    if shape.field(key).parts or fold(key) in map(fold, names):
        del shared[key]
    elif not shape.closed:  # its entries may have anything under that name
        shared[key] = {keyword: value for keyword, value in shared[key].items() if keyword in ANNOTATIONS}
    return shared


class Schema:
    """One kind's or table's schema, with references inlined; a recursive one is a cycle of dicts.

    `own` is what its `file` says. `complete` adds the common fields, and `partial` waives what is required.
    """

    def __init__(self, file: str, own: Part, common: Part | None, has_formulas: bool = False) -> None:
        self.file, self.has_formulas = file, has_formulas
        self.own = self.complete = own
        self.shared = shared = _shared(common, own) if common else {}
        if common:
            fields = own.get("properties", {})
            fields = (
                {"name": True} | fields | {key: _both(shared[key], fields.get(key, True)) for key in shared}
            )
            required = list(dict.fromkeys(common["required"] + own.get("required", [])))
            self.complete = _admitting(own, list(shared)) | {"properties": fields, "required": required}
        self.shape = Shape([self.complete])
        self.lines_read: dict[str, bytes] = {}
        """For `repeats.py`: the value of each field that was read without a problem, by its whole text."""

    @cached_property
    def part(self) -> Part:
        """For any few of an entry's fields."""
        return _waived(self.complete)  # type: ignore[no-any-return]

    @cached_property
    def partial(self) -> Part:
        named = {"if": {"anyOf": IS_PARTIAL["anyOf"][:2]}, "else": {"required": ["name"]}}
        return self.part | named

    def for_fields(self, fields: dict[str, Any]) -> Part:
        """The half of `file_schema` that applies to a file with these fields."""
        partial = "based_on" in fields or "amends" in fields or fields.get("incomplete") is True
        return self.partial if partial and self.complete is not self.own else self.complete

    @property
    def file_schema(self) -> Part:
        """Both halves as one schema, with what they share at the top, where editors look for it."""
        if self.complete is self.own:
            return self.own
        shared = {key: value for key, value in self.complete.items() if self.partial.get(key) is value}
        then, otherwise = (
            {k: v for k, v in half.items() if k not in shared} for half in (self.partial, self.complete)
        )
        return shared | {"if": IS_PARTIAL, "then": then, "else": otherwise}
