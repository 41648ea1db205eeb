"""A schema with its references replaced by what they point to. Nothing is ever fetched."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from gearbook.core.schema.parts import ANNOTATIONS, IN_PLACE, Part, map_inner

MAX_BRANCHES = 10_000
ADDRESSING = {
    "$id",
    "$schema",
    "$defs",
    "definitions",
    "$anchor",
    "$dynamicAnchor",
    "$vocabulary",
    "$ref",
    "$dynamicRef",
}


class BadReference(Exception):
    """`holder` is the schema, as written, whose `keyword` is at fault. It finds nothing, or is `endless`."""

    def __init__(self, holder: Part, keyword: str, endless: bool = False) -> None:
        self.holder, self.keyword, self.endless = holder, keyword, endless


class Inliner:
    """`address_of` gives the address of the file that holds a schema, or None for what is no schema."""

    def __init__(self, registry: Registry[Any], address_of: Callable[[Part], str | None]) -> None:
        self.registry, self.address_of = registry, address_of
        self.done: dict[int, tuple[Part, Part]] = {}
        """Each schema that was met, as written and as inlined."""
        self._unfinished: set[int] = set()
        self._sizes: dict[int, int] = {}

    def inline(self, address: str) -> Any:
        found = self.registry.resolver().lookup(address)
        schema = self._inline(found.contents, found.resolver, descended=False)
        for written, inlined in self.done.values():
            if self._size(inlined) > MAX_BRANCHES:
                raise BadReference(written, "$ref", endless=True)
        return schema

    def _size(self, schema: Any) -> int:
        """How many schemas describe one and the same value here. A circle counts as too many."""
        if isinstance(schema, dict) and id(schema) not in self._sizes:
            self._sizes[id(schema)] = MAX_BRANCHES + 1
            sizes: list[int] = []
            map_inner(schema, lambda inner: sizes.append(self._size(inner)), IN_PLACE)
            self._sizes[id(schema)] = 1 + sum(sizes)
        return self._sizes.get(id(schema), 1)

    def _inline(self, schema: Any, resolver: Any, descended: bool = True) -> Any:
        if not isinstance(schema, dict):
            return schema
        if id(schema) in self.done:
            return self.done[id(schema)][1]
        if "$id" in schema and (descended or ":" in schema["$id"]):
            resolver = resolver.in_subresource(DRAFT202012.create_resource(schema))
        inlined: Part = {}
        self.done[id(schema)] = schema, inlined
        self._unfinished.add(id(inlined))
        kept = {keyword: value for keyword, value in schema.items() if keyword not in ADDRESSING}
        inlined.update(map_inner(kept, lambda inner: self._inline(inner, resolver)))
        # So that a field that is named only to forbid it has a shape, as the others do.
        inlined.update(
            map_inner(inlined, lambda inner: {"not": {}} if inner is False else inner, {"properties"})
        )
        for keyword in ("$ref", "$dynamicRef"):
            if keyword in schema:
                found = self._lookup(schema, keyword, resolver)
                target = self._inline(found.contents, found.resolver, descended=False)
                only_notes = all(key in ANNOTATIONS or key.startswith("x-") for key in inlined)
                if isinstance(target, dict) and id(target) not in self._unfinished and only_notes:
                    formerly = [each.get("x-formerly") for each in (target, inlined)]
                    inlined.update(target | inlined)
                    if all(isinstance(each, list) for each in formerly):  # its choices', and its own
                        inlined["x-formerly"] = [name for each in formerly for name in each or ()]
                else:
                    inlined["allOf"] = [*inlined.get("allOf", ()), target]
        self._unfinished.discard(id(inlined))
        return inlined

    def _lookup(self, schema: Part, keyword: str, resolver: Any) -> Any:
        # A file next to this one is found by its name, whatever address `$id` claims for either.
        for each in (resolver, self.registry.resolver(self.address_of(schema) or "")):
            with suppress(Unresolvable, ValueError, TypeError):
                found = each.lookup(schema[keyword])
                if isinstance(found.contents, bool) or self.address_of(found.contents):
                    return found
        raise BadReference(schema, keyword)
