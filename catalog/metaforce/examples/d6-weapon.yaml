name: A d6 weapon
source: Weapons, Weapon Damage
rule: damage
order: 10
text: Roll the d6 and add its six sides.
question: damage
inputs: {die: d6}
expect: {notation: d6+6}
