name: What its special enhancements deal
for: weapons
hidden: true
each:
  - wanted in [entry('enhancements/damage'), entry('enhancements/added-damage-type')]
  - line in enhancements if line.enhancement == wanted and known(line.rank)
  - type in line.types or [damage[0].type]
let:
  die: ask('meta-die', rank=line.rank).die
steps:
  - say: That adds {die} {type} damage, with no fixed part.
    ruling: meta-dice-roll-alone
columns:
  type: {value: type}
  notation: {value: die}
