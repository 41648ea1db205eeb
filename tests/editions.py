"""A game with a second edition, and if asked with house rules too."""

import delve
from samples import WHOLE

PIKE = "delve/gear/pike"
NAME = "Second Edition"
SCHEMA = {
    "title": "Equipment",
    "x-columns": ["class", "weight", "price", "slots", "traits"],
    "properties": {
        "weight": {"title": "Load"},
        "class": {"title": "Sort", "enum": ["mount"], "x-labels": {"mount": "Steed", "tool": "Kit"}},
        "speed": WHOLE,
    },
}
FILES = {
    "gear/pike": f"amends: {PIKE}\nweight: 12\nadds: {{traits: [long]}}\nremoves: [traits.bulky, tags]",
    "gear/mail": "amends: delve/gear/mail\narmor: 5\ntext: Rings of steel.",
    "gear/pony": "name: Pony\nclass: mount\nprice: 30 gp\nweight: 400\nspeed: 8",
    "traits/long": "name: Long\nsummary: It reaches.",
    "tables/grades": "amends: delve/tables/grades\ncap: 5",
    "modifiers/light": "name: Light\nfor: gear\nwhen: known(weight)\nsets: {weight: weight / 2}",
}


def write(project):
    delve.write(project)
    columns = {"x-columns": ["price", "weight", "damage", "class"]}
    project.write("schemas/delve/gear.schema.json", delve.GEAR | columns)
    project.write("schemas/delve/kits.schema.json", delve.KITS | {"x-loadout": True})
    project.write("catalog/delve/derived/burden.yaml", "name: Burden\nfor: kits\nvalue: total_weight * 2\n")
    project.game("second", extends="delve", more="house: false\nauthors: [Ann Author]\n", gear=SCHEMA)
    project.edit("catalog/second/game.yaml", "name: Second", f"name: {NAME}")
    for file, text in FILES.items():
        project.write(f"catalog/second/{file}.yaml", text + "\n")
    return project


def add_house_rules(project, extends="second"):
    project.game("ours", extends=extends)
    project.write("catalog/ours/gear/pike.yaml", f"amends: {PIKE}\nprice: 6 gp\n")
    return project
