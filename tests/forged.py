"""The made-up game of `kitted.py`, with a modifier of every sort."""

import delve
import kitted
from samples import TEXT, WHOLE, closed, list_of

EDGE = closed(["type"], type={"enum": ["sharp", "blunt"]}, bonus=WHOLE | {"x-signed": True, "default": 0})
RUNE = closed(["power"], power=TEXT | {"x-ref": "traits"}, by=WHOLE, rare={"type": "boolean"})
GEAR = delve.GEAR | {
    "properties": delve.GEAR["properties"]
    | {
        "weight": {"type": "number", "minimum": 0, "x-unit": "lb"},
        "edges": list_of(EDGE) | {"x-key": ["type"]},
        "runes": list_of(RUNE | {"x-sentence": "{power}[ by {by}][, {rare}]"}),
        "resists": {"type": "object", "additionalProperties": WHOLE},
    },
    "if": {"properties": {"class": {"const": "tool"}}, "required": ["class"]},
    "then": {"properties": {"hands": {"maximum": 1}}, "required": ["weight"]},
}
MODIFIERS = {
    "fine": "formerly: [good]\nsummary: Made with care.\nwhen: class == 'weapon'\n"
    "sets: {price: price * 2 + amount('5 sp'), weight: weight - 1}",
    "gilded": "sets: {price: price + 100}\nremoves: [traits.bulky, tags, edges.blunt]\n"
    "becomes: {cursed: true}",
    "plus": "takes: integer\nexcludes: [gilded]\nwhen: known(damage) and value <= 3\n"
    "sets:\n  damage: dice(damage) + value\n  name: name + ' +' + text(value)\nadds: {traits: [thrown (5)]}",
    "keen": "requires: [fine]\nadds: {edges: [{type: blunt, bonus: 1}, {type: sharp}], tags: [Long, oak]}",
    "hollow": "sets: {weight: weight / 3 - 3, armor: armor - 1}\nadds: {traits: [light]}",
    "blunted": "becomes: {class: tool, damage: 1d4}\nremoves: [resists.fire]",
    "runed": "takes: dice\nsets: {damage: dice(damage) + value, traits: 'traits', hands: null}\n"
    "adds: {runes: [{power: thrown (9), by: 2, rare: true}, {power: light}], resists: {fire: 1, cold: 2}}",
    "named": "takes: text\nsets: {tags: 'tags + [value]', hands: hands / 2}\nadds: {traits: [barbed]}",
}
FILES = {
    "traits/light": "name: Light\nsummary: Use it in either hand.\nexcludes: [bulky]",
    "traits/bulky": "name: Bulky\nsummary: It takes two slots.",
    "traits/barbed": "name: Barbed\nrequires: [thrown]\nneeds: [damage]",
    "modifiers/stuffed": "name: Stuffed\nfor: sacks\nremoves: [contents.mule]\nadds: {contents: [pike (2)]}",
    "modifiers/bulk": "name: Bulk\nfor: ammo\nsets: {per: per * 5, price: price * 4}",
    "derived/mean": "name: Mean damage\nfor: gear\nvalue: dice(damage).mean",
    "derived/resale": "name: Resale\nfor: gear\nmeasure: money\nvalue: price / 2",
    "derived/cuts": "name: Cuts\nfor: gear\neach: edge in edges\n"
    "columns: {edge: {value: edge.type}, most: {value: dice(damage).max + edge.bonus}}",
    "questions/swing": "name: What does a swing do?\ninputs:\n"
    "  most: {title: Most damage, type: integer, from: {gear: dice(damage).max}}\n"
    "answers: {twice: {title: Twice, value: most * 2}}",
    "checks/cursed-and-costly": """
        name: A cursed thing is costly
        for: gear
        when: cursed and class == 'weapon' and resale > 50
        message: no one pays {price} gp for a curse
        help: lift it
        fails: {name: A, class: weapon, cursed: true, price: 200 gp}
        passes: {name: A, class: weapon, price: 200 gp}
        """,
}


def write(project):
    kitted.write(project)
    project.write("schemas/delve/gear.schema.json", GEAR)
    for name, text in MODIFIERS.items():
        project.write(f"catalog/delve/modifiers/{name}.yaml", f"name: {name.title()}\nfor: gear\n{text}\n")
    for file, text in FILES.items():
        project.write(f"catalog/delve/{file}.yaml", text + "\n")
    return project
