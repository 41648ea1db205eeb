name: Hank's heavy blow
rule: damage
order: 1
question: wounds
inputs: {damage: 14, size: 6, kind: impact}
expect: {wounds: 1, concussion: 2}
source: Impact Versus Deadly Damage
text: |
  Hank Daggett lands a heavy punch worth 14 on Clem Perkins, who is size 6. The wound takes 12, and 2 is
  left as concussion.
