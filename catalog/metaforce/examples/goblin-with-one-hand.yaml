name: The goblin tries it in one hand
source: Weapons, Handedness
rule: handedness
order: 20
text: The same goblin can swing that sword in one hand, at the price of a Complication.
question: wield
inputs: {size: medium, handedness: one-handed, wielder: small, hands: 1}
expect: {usable: true, complication: true}
