"""A made-up game for values and verdicts: a usual die, containers, absent fields, and modifiers that ask."""

from samples import TEXT, WHOLE, closed, list_of

PRICE = TEXT | {"x-measure": "money"}
WEIGHT = {"type": "number", "x-unit": "lb"}
HELD = list_of(TEXT | {"x-ref": ["gear", "bags", "beasts"], "x-counts": True})
SCHEMAS = {
    "gear": closed(
        price=PRICE,
        weight=WEIGHT,
        damage=TEXT | {"format": "dice"},
        carries=WHOLE | {"title": "Carrying room"},
        bulk=WHOLE | {"default": 1, "x-total": True},
        luck=WHOLE | {"x-total": True},
        rumour=TEXT,
        resists=list_of(TEXT),
        edges=list_of(closed(["type"], type=TEXT, plus=WHOLE | {"title": "Bonus"})),
    ),
    "bags": closed(price=PRICE, weight=WEIGHT, holds={"type": "boolean", "x-container": True}, contents=HELD),
    "beasts": closed(girth=WHOLE),
    "kits": {"x-loadout": True} | closed(might=WHOLE, contents=HELD | {"x-at-most": "might"}),
    "tables/elements": closed(rows=list_of(closed(type=TEXT, die=TEXT | {"format": "dice"}))),
}
FILES = {
    "tables/elements": "name: Elements\n"
    "rows: [{type: fire, die: d6}, {type: cold, die: 2d+1}, {type: acid, die: 1d6}, {type: air}]",
    "gear/epee": "name: Épée\nprice: 15 sp\nweight: 10\ndamage: d6\n"
    "luck: 1\nrumour: 2 gp\nedges: [{type: tip}]",
    "gear/flail": "name: Flail\nprice: 2 gp\nweight: 6\ndamage: 2d+1\ncarries: 2\nluck: -1",
    "gear/potion-2": "name: Potion 2\nprice: 1 gp 4 sp\nweight: 0.5\ndamage: 6d6x3\nbulk: 0",
    "gear/potion-10": "name: Potion 10\nprice: 3 gp\ndamage: 10d4",
    "gear/zither": "name: Zither\ncarries: 200",
    "gear/shard": "name: Shard\nbased_on: epee\nwith: [third]",
    "beasts/mule": "name: Mule",
    "beasts/ox": "name: Ox\ngirth: 9",
    "bags/sack": "name: Sack\nweight: 1\nprice: 1 sp\nholds: true\ncontents: [epee (2)]",
    "bags/parcel": "name: Parcel\nweight: 25\ncontents: [epee (2)]",
    "bags/heap": "name: Heap\ncontents: [sack, flail (2), zither, potion-10]",
    "bags/purse": "name: Purse\nholds: true\nweight: 0.25",
    "derived/weight": "name: Weight\nfor: beasts\nunit: lb\nvalue: girth * 10",
    "derived/spare": "name: Spare load\nfor: kits\nunit: lb\nvalue: might * 3 - total_weight",
    "checks/overloaded": """
        name: Too heavy to carry
        for: kits
        when: spare < 0
        message: this is {-spare} lb too heavy for Might {might}
        help: drop something
        fails: {name: A, might: 3, contents: [epee]}
        """,
    "checks/too-lucky": """
        name: Too much luck
        for: kits
        when: total_luck > 2
        message: no one is so lucky
        help: drop a charm
        fails: {name: A, contents: [epee (3)]}
        """,
    "modifiers/third": "name: Third\nfor: gear\nrepeatable: true\n"
    "sets: {weight: weight / 3, price: price / 3}",
    "modifiers/triple": "name: Triple\nfor: gear\nrepeatable: true\n"
    "sets: {weight: weight * 3, price: price * 3}",
    "modifiers/resistant": """
        name: Resistant to
        for: gear
        takes: {title: Element, choices: "column('elements', 'type')"}
        repeatable: true
        when: value != 'air' or weight < 1
        refuse: the {name} is too heavy to ride the air
        sets: {resists: "resists + [value]"}
        """,
    "modifiers/hollowed": """
        name: Hollowed
        for: gear
        takes: {title: Cut away, exclusiveMinimum: 0, maximum: weight, unit: lb}
        when: value != 9
        sets: {weight: weight - value}
        """,
    "modifiers/honed": """
        name: Honed
        for: gear
        takes: {type: integer, minimum: 1, maximum: 3, default: 1}
        repeatable: true
        stacks: true
        sets: {damage: damage + value}
        """,
    "modifiers/flaming": "name: Flaming\nfor: gear\ntakes: dice\nrepeatable: true\n"
    "sets: {damage: damage + value}",
    "modifiers/tied": """
        name: Tied to
        for: gear
        takes: {title: Beast, choices: "entries('beasts')"}
        sets: {carries: value.girth}
        """,
    "modifiers/floating": "name: Floating\nfor: gear\nsets: {weight: -weight}",
    "modifiers/lined": "name: Lined\nfor: bags\nsets: {weight: weight + 1}",
}


def write(project):
    more = "usual_die: 6\nunits:\n  money: {gp: 1, sp: 1/10, cp: 1/100}\n"
    project.game("vale", more=more, **SCHEMAS)
    for file, text in FILES.items():
        project.write(f"catalog/vale/{file}.yaml", text + "\n")
    project.game("lean", extends="vale", more="optional: true\nunits:\n  money: {sp: 1/20}\n")
    return project
