name: A mace with Knockback
source: Equipment, on imbued items
rule: imbuements
order: 20
text: A heavy mace is mundane, yet can have [[secrets/knockback]] built in. That one imbuement gives it a cost.
question: introduction-cost
inputs: {imbuements: 1}
expect: {cost: 1}
