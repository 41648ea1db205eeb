name: A second d6
source: Weapons, Weapon Damage
rule: damage
order: 20
text: The extra die is not rolled. It adds another 6 to the fixed part.
question: damage
inputs: {die: d6, dice: 2}
expect: {notation: d6+12}
