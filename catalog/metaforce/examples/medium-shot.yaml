name: A shot at 60 feet
source: Weapons, Range Increments
rule: range
order: 20
text: Twice the increment is medium range, where a normal roll is made with Disadvantage.
question: range
inputs: {increment: 30, distance: 60, roll: normal}
expect: {band: medium, roll: disadvantage, squares: 12}
