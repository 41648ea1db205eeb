name: Fire against a salamander coat
source: House armory
rule: protection
order: 40
text: The coat has Resistance to fire, and the odd point is dropped.
question: mitigate
inputs: {entry: salamander-coat, damage: 9, type: fire}
expect: {damage: 4}
