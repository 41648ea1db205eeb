name: Fire against powered armor
source: House armory
rule: protection
order: 50
text: A Damage Reduction that names no type covers them all.
question: mitigate
inputs: {entry: powered-armor, damage: 9, type: fire}
expect: {damage: 8}
