"""A game with a usual pack, two optional packs that disagree, and a third on top of one of those."""

import sites

GEAR = "example/gear"


def project(root):
    made = sites.starter(root / "project")
    sites.house_pack(made)
    rarity = {"properties": {"rarity": {"title": "Rarity", "enum": ["common", "rare"]}}}
    made.game("grim", extends="example", more="optional: true\n", gear=rarity, curses={"type": "object"})
    made.game("heroic", extends="example", more="optional: true\n")
    made.game("grimmer", extends="grim")
    made.write("catalog/example/gear/lamp.yaml", "name: Lamp\nweight: 2\nprice: 5 gp\n")
    made.write("catalog/example/traits/keen.yaml", "name: Keen\nsummary: It cuts.\n")
    made.write(
        "catalog/example/gear/axe.yaml", "name: Axe\nweight: 3\ntraits: [keen]\ntext: Not a [[gear/lamp]].\n"
    )
    made.write("catalog/example/gear/fine-axe.yaml", "name: Fine Axe\nbased_on: axe\nwith: [honed]\n")
    made.write("catalog/example/modifiers/honed.yaml", "name: Honed\nfor: gear\nsets: {weight: weight + 1}\n")
    for file, text in {
        "grim/gear/axe": f"amends: {GEAR}/axe\nweight: 7\nrarity: rare\nadds: {{traits: [heavy]}}",
        "grim/gear/lamp": f"amends: {GEAR}/lamp\nwithdrawn: true",
        "grim/gear/torch": f"amends: {GEAR}/torch\nremoves: [price]",
        "grim/gear/shiv": "name: Shiv\nweight: 1\nrarity: common",
        "grim/curses/rot": "name: Rot",
        "grim/tables/sizes": "amends: example/tables/sizes\nadds: {rows: [{size: large, slots: 5}]}",
        "grim/questions/dread": "name: Dread\nanswers: {dread: {value: 13}}",
        "grimmer/gear/axe": f"amends: {GEAR}/axe\nweight: 3",
        "heroic/gear/axe": f"amends: {GEAR}/axe\nname: Hero's Axe\nweight: 1\nremoves: [traits.keen]",
    }.items():
        made.write(f"catalog/{file}.yaml", text + "\n")
    return made
