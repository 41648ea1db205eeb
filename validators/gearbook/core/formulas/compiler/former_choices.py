"""An input whose file still has a choice by a former name is read with the present one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gearbook.core.formulas.compiler import labels
from gearbook.core.formulas.rules import Input
from gearbook.core.model.games import Game


def with_present(input: Input, former: Mapping[str, str]) -> Input:
    def present(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(present, value)]
        if isinstance(value, dict):
            return {present(key): label for key, label in value.items()}
        return former.get(value, value)

    if not former:
        return input
    keys = input.fields.keys() & {"default", "enum", "examples", "labels"}
    fields = input.fields | {key: present(input.fields[key]) for key in keys} | {"x-formerly": [former]}
    return replace(input, fields=fields, shape=labels.shape_of(input.name, fields))


def of_sources(input: Input, game: Game) -> dict[str, str]:
    """Those of the fields that it comes straight `from`, unless its own `enum` tells the two names apart."""
    found: dict[str, str] = {}
    for kinds, key in input.fields.get("from", {}).items():
        schemas = (game.schemas.get(game.present_kind(kind.strip())) for kind in kinds.split(","))
        for shape in (schema.shape for schema in schemas if schema):
            if isinstance(key, str) and (field := shape.fields.get(shape.former_fields.get(key, key))):
                found |= field.former_choices
    listed = input.fields.get("enum", ())
    return {old: new for old, new in found.items() if not (old in listed and new in listed)}
