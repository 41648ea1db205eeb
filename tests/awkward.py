"""The made-up game of `forged.py`, with two kinds whose schemas use every keyword they can, and packs."""

import forged
from samples import TEXT, WHOLE, closed, list_of


def tagged(tag, required=(), **fields):
    return closed(["does", *required], does={"const": tag}, **fields)


ENGINES = {
    "title": "Engine",
    "type": "object",
    "required": ["drive", "crew"],
    "unevaluatedProperties": False,
    "properties": {
        "drive": {"title": "Drive", "description": "What moves it.", "enum": ["sail", "oar", "steam"]},
        "crew": WHOLE | {"minimum": 1, "exclusiveMaximum": 25, "examples": [4]},
        "berths": WHOLE | {"x-at-most": "crew", "x-help": "no more beds than hands"},
        "draught": {"type": "number", "exclusiveMinimum": 0, "multipleOf": 0.25, "x-unit": "lb"},
        "odds": {"type": "number", "maximum": 1, "x-percent": True},
        "mark": TEXT | {"pattern": "^\\p{Lu}", "minLength": 2, "maxLength": 8},
        "motto": TEXT
        | {"pattern": "^[a-z]+$", "patternErrorMessage": "one small word", "not": {"const": "ash"}},
        "grade": {"enum": [1, 2, "ace"], "x-labels": {"1": "Poor", "2": "Fair"}},
        "reach": {"anyOf": [WHOLE | {"minimum": 1}, {"const": "sight"}]},
        "tender": TEXT | {"x-ref": "gear"},
        "guns": list_of(TEXT | {"x-ref": "gear"}, uniqueItems=True) | {"x-at-most": "tender.hands"},
        "traits": list_of(TEXT | {"x-ref": "traits"}, uniqueItems=True, maxItems=2),
        "flags": list_of({"enum": ["red", "black", "white"]}, minItems=1, contains={"const": "red"}),
        "span": {"type": "array", "prefixItems": [WHOLE, TEXT], "items": False},
        "holds": {"type": "object", "propertyNames": {"pattern": "^[a-z]+$"}, "additionalProperties": WHOLE},
        "decks": list_of(closed(["level"], level=WHOLE, cost=TEXT | {"x-measure": "money"}))
        | {"x-key": ["level"]},
        "tricks": list_of(
            {"oneOf": [tagged("ram", ["by"], by=WHOLE), tagged("burn", die=TEXT | {"format": "dice"})]}
        ),
        "rig": closed(fore=WHOLE, aft=WHOLE) | {"oneOf": [{"required": ["fore"]}, {"required": ["aft"]}]},
        "parts": {"$ref": "#/$defs/parts"},
        "log": TEXT | {"contentMediaType": "text/markdown"},
        "free": {},
    },
    "dependentRequired": {"guns": ["tender"]},
    "not": {"required": ["drive", "motto"], "properties": {"drive": {"const": "oar"}}},
    "allOf": [
        {
            "if": {"properties": {"drive": {"const": "steam"}}, "required": ["drive"]},
            "then": {"properties": {"coal": WHOLE | {"minimum": 2}, "flags": False}, "required": ["coal"]},
            "else": {"properties": {"crew": {"minimum": 2}}},
        }
    ],
    "$defs": {"parts": list_of(closed(["part"], part=TEXT, parts={"$ref": "#/$defs/parts"}))},
}
OMENS = {"type": "object", "required": ["portent"], "properties": {"portent": TEXT, "with": WHOLE}}
FILES = {
    "delve/engines/cog": "name: Cog\ndrive: sail\ncrew: 6\nflags: [red]\ndecks: [{level: 1, cost: 2 gp}]",
    "delve/engines/tug": "name: Tug\ndrive: steam\ncrew: 1\ncoal: 4\ntender: pike\nguns: [mail]",
    "delve/engines/skiff": "name: Skiff\ndrive: oar\nincomplete: true\ntricks: [{does: ram, by: 2}]",
    "delve/engines/old-cog": "name: Old Cog\nbased_on: cog\nformerly: [hulk]\nberths: 5",
    "delve/omens/crow": "name: Crow\nportent: Rain\nfeathers: 3",
    "gaps/engines/skiff": "amends: delve/engines/skiff\ncrew: 2",
    "gaps/engines/raft": "name: Raft\ndrive: oar\ncrew: 2",
    "storm/engines/tug": "amends: delve/engines/tug\nberths: 1",
    "storm/engines/ark": "name: Ark\ndrive: sail\ncrew: 8\nseals: 2",
    "storm/traits/barbed": "amends: delve/traits/barbed\nwithdrawn: true",
    "storm/modifiers/named": "amends: delve/modifiers/named\nwithdrawn: true",
}


def write(project):
    forged.write(project)
    project.write("schemas/delve/engines.schema.json", ENGINES)
    project.write("schemas/delve/omens.schema.json", OMENS)
    project.game("gaps", extends="delve", more="fills_gaps: true\n")
    sealed = {"properties": {"seals": WHOLE}, "required": ["seals"]}
    project.game(
        "storm", extends="gaps", more="optional: true\nunits: {money: {groat: 1/3}}\n", engines=sealed
    )
    for file, text in FILES.items():
        project.write(f"catalog/{file}.yaml", text + "\n")
    return project
