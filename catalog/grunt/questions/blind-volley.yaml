name: How many of one archer's arrows hit in total darkness?
rule: total-darkness
inputs:
  agility:
    title: Target's Agility
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  roll:
    title: Target's roll
    type: integer
    minimum: 1
    maximum: dice(row('dice', check='specific').die).max
let:
  margin: ask('roll', called='Agility', ability=agility, roll=roll).margin
steps:
  - when: margin == 0
    say: An arrow strikes clothing or armor, and does no harm.
    otherwise: "The margin counts the arrows that {'miss' if margin > 0 else 'hit'}: {abs(margin)}."
  - ruling: arrows-by-margin
answers:
  hits:
    title: Arrows that hit
    value: max(0, -margin)
  graze:
    value: margin == 0
  misses:
    title: Arrows that miss
    value: max(0, margin)
