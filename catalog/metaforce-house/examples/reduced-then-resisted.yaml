name: Reduced, and then resisted
source: House armory
rule: protection
order: 10
text: Damage Reduction comes off first, and Resistance divides what is left.
question: mitigate
inputs: {damage: 14, reduction: 3, resistant: true}
expect: {damage: 5}
