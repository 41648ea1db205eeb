name: A shot at 30 feet
source: Weapons, Range Increments
rule: range
order: 10
text: With a 30 ft increment this is close range, and the shooter keeps Advantage.
question: range
inputs: {increment: 30, distance: 30, roll: advantage}
expect: {band: close, roll: advantage, squares: 6}
