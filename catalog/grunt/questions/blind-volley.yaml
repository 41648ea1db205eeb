name: How many of one archer's arrows hit in total darkness?
rule: total-darkness
inputs:
  agility: {like: shared-inputs.score, title: Target's Agility}
  roll: {like: shared-inputs.roll, title: Target's roll}
let:
  margin: ask('roll', called='Agility', ability=agility, roll=roll).margin
steps:
  - when: margin == 0
    say: An arrow strikes clothing or armor, and does no harm.
  - when: margin > 0
    say: "The margin counts the arrows that miss: {margin}."
  - when: margin < 0
    say: "The margin counts the arrows that hit: {abs(margin)}."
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
