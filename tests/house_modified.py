"""A made-up game with a house modifier in its own folder, and another that also has no packs."""

from samples import WHOLE, closed

LEAD = "name: Lead\nsummary: Poured full.\nhouse: true\nsets: {weight: weight * 2}\n"
POT = "name: Pot\nweight: 3\nprice: 5\n"
FILES = {
    "camp/gear/pot": POT,
    "camp/gear/cauldron": "name: Cauldron\nbased_on: pot\nwith: [lead]\n",
    "camp/beasts/ox": "name: Ox\nweight: 900\n",
    "camp/derived/pair": "name: A pair weighs\nfor: gear\nvalue: weight * 2\n",
    "camp/modifiers/lead": LEAD + "for: [gear, beasts]\n",
    "camp/modifiers/gilt": "name: Gilt\nfor: gear\nsets: {price: price * 10}\n",
    "camp/modifiers/hollow": "name: Hollow\nfor: gear\nsets: {weight: weight - 1}\n",
    "camp/rules/smithing": "name: Smithing\norder: 1\ntext: See [[modifiers/lead]].\n",
    "ours/gear/anchor": "name: Anchor\nbased_on: pot\nwith: [lead]\n",
    "lone/gear/pot": POT,
    "lone/modifiers/lead": "name: Lead\nhouse: true\nfor: gear\nsets: {weight: weight * 2}\n",
}


def write(project):
    gear = closed(weight=WHOLE, price=WHOLE)
    project.game("camp", gear=gear, beasts=closed(weight=WHOLE))
    project.game("ours", extends="camp")
    project.game("lone", gear=gear)
    for id, text in FILES.items():
        project.write(f"catalog/{id}.yaml", text)
    return project
