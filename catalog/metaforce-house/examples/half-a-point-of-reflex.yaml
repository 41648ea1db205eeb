name: Half a point of Reflex back
source: House armory
rule: armor
order: 30
text: Light armor costs Reflex in halves, so an enhancement may ease it by a half.
question: armor
inputs: {template: light, deflection: 3, eased_reflex: 0.5}
expect: {reflex: -1}
