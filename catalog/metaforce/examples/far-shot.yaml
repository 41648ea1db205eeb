name: A shot at 90 feet
source: Weapons, Range Increments
rule: range
order: 30
text: Three increments away is far, and even Advantage has become Disadvantage.
question: range
inputs: {increment: 30, distance: 90, roll: advantage}
expect: {band: far, roll: disadvantage, squares: 18}
