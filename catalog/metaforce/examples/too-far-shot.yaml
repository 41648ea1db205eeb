name: A shot at 120 feet
source: Weapons, Range Increments
rule: range
order: 40
text: Four increments is too far, whatever the shooter started with.
question: range
inputs: {increment: 30, distance: 120, roll: advantage}
expect: {band: too-far, roll: roll-1, squares: 24}
