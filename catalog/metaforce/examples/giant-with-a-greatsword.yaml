name: A giant finds a greatsword
source: Weapons, Handedness
rule: handedness
order: 30
text: A human needs two hands for it. To a Huge giant it is a light weapon.
question: wield
inputs: {size: medium, handedness: two-handed, wielder: huge}
expect: {handedness: light, usable: true}
