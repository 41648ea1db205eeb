"""A made-up game for the tests of formulas."""

from samples import TEXT, WHOLE, closed, list_of

GEAR = closed(
    price=TEXT | {"x-measure": "money"},
    weight={"type": "number"},
    armor=WHOLE,
    carries=WHOLE,
    hands=WHOLE | {"default": 1},
    cursed={"type": "boolean"},
    damage=TEXT | {"format": "dice"},
    traits=list_of(TEXT | {"x-ref": "traits"}),
    tags=list_of(TEXT),
    edges=list_of(closed(["type"], type={"enum": ["sharp", "blunt"]}, bonus=WHOLE)),
    **{"class": {"enum": ["tool", "weapon", "armor"]}, "hit-points": WHOLE, "größe": WHOLE},
)
KITS = closed(strength=WHOLE, contents=list_of(TEXT | {"x-ref": ["gear", "kits"], "x-counts": True}))
GRADES = closed(cap=WHOLE, rows=list_of(closed(["grade", "factor"], grade=TEXT, factor={"type": "number"})))
FILES = {
    "tables/grades": "name: Grades\ncap: 3\nrows: [{grade: crude, factor: 0.5}, {grade: keen, factor: 1.15}]",
    "traits/bulky": "name: Bulky\nformerly: [big]",
    "traits/thrown": "name: Thrown\ntakes: integer",
    "gear/pike": """
        name: Pike
        class: weapon
        price: 5 gp
        weight: 9
        damage: 1d10
        hands: 2
        traits: [bulky, thrown (20)]
        tags: [long, ash]
        edges: [{type: sharp, bonus: 2}, {type: blunt}]
        hit-points: 7
        größe: 4
        """,
    "gear/chalk": "name: Chalk\nclass: tool\nprice: 2 cp\nweight: 0.1",
    "gear/mail": "name: Mail\nclass: armor\nprice: 1200 gp\nweight: 30\narmor: 4\ntraits: [bulky]",
    "gear/mule": "name: Mule\ncarries: 6",
    "kits/scout": "name: Scout\ncontents: [pike, chalk (20)]",
    "rules/combat": "name: Combat\norder: 1\ntext: Roll damage, and take off armor.",
    "rulings/armor-cap": "name: The cap\nrule: combat\nsource_says: Little.\nwe_do: Cap it.\nwhy: Balance.",
    "derived/slots": "name: Slots\nfor: gear\nvalue: 2 if has(traits, 'bulky') else 1",
    "questions/hit": """
        name: How much of a hit gets through?
        rule: combat
        inputs:
          roll: {title: Damage rolled, type: integer, minimum: 0}
          armor: {title: Armor, type: integer, minimum: 0, default: 0, from: {gear: armor}}
          grade: {title: Grade, choices: "column('grades', 'grade')", optional: true}
        let:
          stopped: min(armor, table('grades').cap)
          through: max(0, floor(roll * default(row('grades', grade=grade).factor, 1)) - stopped)
        steps:
          - when: roll > 100
            refuse: no weapon rolls {roll}
          - say: Armor stops {stopped}, so {through} gets through.
          - when: armor > stopped
            ruling: armor-cap
        answers:
          damage: {title: Damage taken, value: through}
        """,
}


def write(project):
    units = "units:\n  money: {gp: 1, sp: 1/10, cp: 1/100}\n"
    project.game("delve", more=units, gear=GEAR, kits=KITS, traits=closed(), **{"tables/grades": GRADES})
    for file, text in FILES.items():
        project.write(f"catalog/delve/{file}.yaml", text + "\n")
    return project
