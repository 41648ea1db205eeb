name: Bringing in the warhorse
source: Equipment, My Amazing (4) Warhorse
rule: imbuements
order: 30
text: |
  The [[equipment/warhorse|warhorse]] has four imbuements, two that drain Vigor and two that drain Instinct.
  So it costs 4 in each scene where it is used, less the result of its rider's Cavalry check.
question: introduction-cost
inputs: {imbuements: 4}
expect: {cost: 4, quality_lost: 0}
