name: Lighting the Ghost Lantern
source: House equipment
rule: imbuements
order: 40
text: |
  The [[equipment/ghost-lantern|lantern]] has three imbuements, which would drain 1 Instinct and 2 Reason. One of
  them is Null-rate, so its bearer pays only 1, from either Pool.
question: introduction-cost
inputs: {entry: ghost-lantern}
expect: {cost: 1, notes: []}
