name: A goblin takes up a human's sword
source: Weapons, Handedness
rule: handedness
order: 10
text: The sword is one-handed for its Medium owner. The goblin is Small, and so needs both hands.
question: wield
inputs: {size: medium, handedness: one-handed, wielder: small}
expect: {handedness: two-handed, usable: true, complication: false}
