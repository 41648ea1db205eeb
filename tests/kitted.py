"""The made-up game of `delve.py`, with a loadout kind that has a field of every sort."""

import delve
from samples import TEXT, WHOLE, closed, list_of

KITS = {"x-loadout": True} | closed(
    strength=WHOLE | {"minimum": 3, "maximum": 99},
    size={"enum": ["small", "medium"], "default": "medium"},
    purse=TEXT | {"x-measure": "money"},
    brave={"type": "boolean"},
    vows=list_of({"enum": ["poor", "silent"]}),
    knack=TEXT | {"x-ref": "knacks"},
    past=list_of(closed(year=WHOLE)),
    contents=list_of(TEXT | {"x-ref": ["gear", "ammo", "mounts", "sacks"], "x-counts": True}),
    worn=list_of(TEXT | {"x-ref": "gear", "x-counts": True}),
)
FILES = {
    "knacks/bulky": "name: Used to bulk",
    "ammo/dart": "name: Dart\nper: 20\nprice: 1 gp\nweight: 1.5",
    "mounts/pony": "name: Pony",
    "sacks/sack": "name: Sack\ncontents: [chalk (3), mule]",
    "kits/scout": "name: Scout\nstrength: 9\npurse: 8 gp\nvows: [silent]\n"
    "contents: [chalk (20)]\nworn: [pike]",
    "derived/spare": "name: Spare load\nfor: kits\nunit: lb\nvalue: strength * 3 - total_weight",
    "derived/least": "name: Least\nfor: kits\nvalue: total_weight_at_least",
    "derived/change": "name: Change\nfor: kits\nmeasure: money\nvalue: purse - total_price",
    "derived/nerve": "name: Nerve\nfor: kits\nvalue: brave + len(vows) + len(past) + known(knack)",
    "derived/grips": """
        name: Grips
        for: kits
        each: item in worn
        columns:
          thing: {value: item}
          hands: {value: item.hands + (size == 'small')}
        """,
    "checks/overloaded": """
        name: A kit is too heavy
        for: kits
        when: spare < 0
        at: strength
        message: this takes Strength {ceil(total_weight / 3)}
        help: drop {-spare} lb
        fails: {name: A, strength: 3, contents: [mail]}
        passes: {name: A, strength: 10, contents: [mail]}
        """,
    "checks/too-large": """
        name: A thing is too large to wear
        for: kits
        severity: warning
        each: item in worn
        when: size == 'small' and item.weight > 5
        message: "{item} is too large for someone small"
        help: carry it instead
        fails: {name: A, size: small, worn: [mail]}
        passes: {name: A, worn: [mail]}
        """,
    "checks/too-rich": """
        name: Someone poor has a costly thing
        for: kits
        each: item in worn + contents
        when: has(vows, 'poor') and item.price > 2
        message: "{item} breaks a vow"
        help: give it away
        fails: {name: A, vows: [poor], worn: [mail]}
        passes: {name: A, worn: [mail]}
        """,
}


def write(project):
    delve.write(project)
    ammo = closed(per=WHOLE | {"x-lot": True}, price=TEXT | {"x-measure": "money"}, weight={"type": "number"})
    sacks = closed(contents=list_of(TEXT | {"x-ref": "gear", "x-counts": True}))
    kinds = {"kits": KITS, "ammo": ammo, "sacks": sacks, "mounts": closed(), "knacks": closed()}
    for kind, schema in kinds.items():
        project.write(f"schemas/delve/{kind}.schema.json", schema)
    for file, text in FILES.items():
        project.write(f"catalog/delve/{file}.yaml", text + "\n")
    return project
