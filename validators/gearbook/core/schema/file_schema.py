"""The schema of a file, derived from the schema of a complete entry. `check` and editors share it."""

import json
from collections.abc import Mapping
from functools import cache, cached_property, reduce
from typing import Any

from gearbook.core.base.problems import Mistake
from gearbook.core.base.shipped import SHIPPED
from gearbook.core.base.words import fold
from gearbook.core.schema import pack_changes
from gearbook.core.schema.parts import ANNOTATIONS, IN_PLACE, Part, map_inner, mentioned, parts_of
from gearbook.core.schema.shapes import Shape

IS_PARTIAL: Part = {
    "anyOf": [
        {"required": ["based_on"]},
        {"required": ["amends"]},
        {"required": ["incomplete"], "properties": {"incomplete": {"const": True}}},
    ]
}
EDITS = frozenset(["with", "removes", "adds", "withdrawn"])
PICTURED = ("image", "image_credit")
NOT_ADDED_TO = {"formerly", "fails", "passes", "beside", "becomes"}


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
    """The common fields of a kind. Where an entry may have any field, some are told by their form alone."""
    if Shape([own]).closed:
        return dict(common["properties"])
    shared = {key: field for key, field in common["properties"].items() if key not in PICTURED}
    if words := shared.get("also_called"):
        shared["also_called"] = {keyword: words[keyword] for keyword in words if keyword in ANNOTATIONS}
    return shared


def _has_form(key: str, value: Any) -> bool:
    """Whether a value, or a node, has the form of the edit of that name."""
    value = getattr(value, "content", value)
    if key == "withdrawn":
        return value is True or value is False or value in ("true", "false")
    form, inner = (dict, list | dict) if key == "adds" else (list, str | dict if key == "removes" else str)
    parts = value.values() if isinstance(value, dict) else value
    return isinstance(value, form) and all(isinstance(getattr(p, "content", p), inner) for p in parts)


def _addition(field: Shape) -> Part:
    """What may be added to a field: items, of which a row or a mapping need give only some cells."""
    whole = {"allOf": field.item().sure} if field.item().sure else {}
    if "array" in field.types or not field.types:
        keys = field.get("x-key")
        items = {"allOf": [_waived(whole)], "required": keys} if keys else whole
        added = {"type": "array" if field.types else ["array", "object"], "items": items}
    else:
        added = {"allOf": [_waived(part) for part in field.sure], "type": "object"}
    if field.former_names:
        added["x-formerly"] = field.former_names
    return added | {word: field.get(word) for word in ("title", "description") if field.get(word)}


@cache
def _edits() -> Part:
    return json.loads((SHIPPED / "schemas/edits.schema.json").read_bytes())["properties"]  # type: ignore[no-any-return]


class Schema:
    """One kind's or table's schema, with references inlined; a recursive one is a cycle of dicts.

    `own` is what its `file` says, with the fields that packs add in their `extensions`, and their `changes`
    to what was there. `complete` adds the common fields, and `partial` waives what is required.
    """

    def __init__(self, file: str, own: Part, common: Part | None, has_formulas: bool = False) -> None:
        self.file, self.has_formulas = file, has_formulas
        self.own = self.complete = own
        self.extensions: tuple[Schema, ...] = ()
        self.changes: tuple[pack_changes.Change, ...] = ()
        self.has_modifiers = False
        self._common = common
        self._editing: dict[frozenset[str], Schema] = {frozenset(): self}
        self.shared = shared = _shared(common, own) if common else {}
        if common:
            fields = own.get("properties", {})
            fields = (
                {"name": True} | fields | {key: _both(shared[key], fields.get(key, True)) for key in shared}
            )
            required = list(dict.fromkeys(common["required"] + own.get("required", [])))
            self.complete = _admitting(own, list(shared)) | {"properties": fields, "required": required}
        self.shape = Shape([self.complete])

    def changes_by(self, extension: "Schema") -> list[pack_changes.Change | Mistake]:
        written = pack_changes.with_present_names(extension.own, self.shape)
        return [*pack_changes.read(self.shape, Shape([self.own]), written)]

    def extended(self, extension: "Schema", strictly: bool = True) -> "Schema":
        """With a pack's fields and changes. What the pack requires holds `strictly` only in its own files."""
        added = pack_changes.with_present_names(extension.own, self.shape)
        added = added if strictly else _waived(added)
        fields = {
            key: part for key, part in added.get("properties", {}).items() if key not in self.shape.fields
        }
        left_out = {"additionalProperties", "unevaluatedProperties", "properties", "x-columns", *ANNOTATIONS}
        rest = {key: value for key, value in added.items() if key not in left_out}
        own = _admitting(self.own, [*Shape([rest | {"properties": fields}]).fields])
        own |= {"properties": own.get("properties", {}) | fields, "allOf": [*own.get("allOf", ()), rest]}
        if columns := self.shape.get("x-columns"):
            own["x-columns"] = [*dict.fromkeys([*columns, *added.get("x-columns", fields)])]
        changes = [each for each in self.changes_by(extension) if isinstance(each, pack_changes.Change)]
        made = Schema(self.file, reduce(pack_changes.applied, changes, own), self._common)
        made.changes = (*self.changes, *changes)
        made.extensions, made.has_modifiers = (*self.extensions, extension), self.has_modifiers
        return made

    @cached_property
    def tied_to_rows(self) -> list[Part]:
        """Its parts whose choices are the rows of a table."""
        return [part for part in parts_of(self.own) if "x-rows" in part]

    @cached_property
    def possible_edits(self) -> frozenset[str]:
        """`EDITS`, less any that is a field of this kind."""
        own = {fold(key) for key in (*self.shape.fields, *self.shape.required, *self.shape.deciders)}
        free = (key for key in EDITS if key not in own and not self.shape.field(key).parts)
        may_have_with = self.has_modifiers or (self.shape.closed and not self.has_formulas)
        return frozenset(key for key in free if self._common and (key != "with" or may_have_with))

    def edits(self, fields: Mapping[str, Any]) -> frozenset[str]:
        """The keys of a file that are edits. Where any field may be, only their place and form say so."""
        if EDITS.isdisjoint(fields):
            return frozenset()
        found = self.possible_edits.intersection(fields)
        if self.shape.closed:
            return found
        found = (
            found if "amends" in fields else found - {"withdrawn"} if "based_on" in fields else frozenset()
        )
        return frozenset(key for key in found if _has_form(key, fields[key]))

    def editing(self, edits: frozenset[str]) -> "Schema":
        """This schema with these edits among its fields."""
        if edits not in self._editing:
            assert self._common
            lists = {
                key: _addition(field)
                for key, field in self.shape.fields.items()
                if key not in NOT_ADDED_TO and (field.types & {"array", "object"} or not field.types)
            }
            others = False if self.shape.closed else _addition(Shape([]))
            added = {key: part for key, part in _edits().items() if key in edits}
            if "adds" in added:
                added["adds"] = added["adds"] | {"properties": lists, "additionalProperties": others}
            common = self._common | {"properties": self._common["properties"] | added}
            self._editing[edits] = Schema(self.file, self.own, common, self.has_formulas)
        return self._editing[edits]

    def for_file(self, fields: Mapping[str, Any]) -> "Schema":
        """The schema that reads a file with these fields, or nodes."""
        may_edit = self.shape.closed and ("based_on" in fields or "amends" in fields or self.edits(fields))
        return self.editing(self.possible_edits if may_edit else self.edits(fields))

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
