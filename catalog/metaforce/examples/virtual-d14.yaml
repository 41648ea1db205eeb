name: A d14 on a virtual tabletop
source: Weapons, Weapon Damage
rule: damage
order: 30
text: Software can roll fourteen sides, so no d12 has to stand in.
question: damage
inputs: {die: d14, virtual: true}
expect: {notation: d14+14}
