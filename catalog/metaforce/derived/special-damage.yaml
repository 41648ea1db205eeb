name: What its special enhancements deal
summary: A special Damage enhancement adds its meta-die to the weapon's first type. An added damage type adds its own to each type that it names.
for: weapons
hidden: true
let:
  special: "[line for line in enhancements if known(line.rank)]"
  more_damage: "[line for line in special if line.enhancement == 'damage']"
  added_types: "[line for line in special if line.enhancement == 'added-damage-type']"
  die: ask('meta-die', rank=line.rank).die
each:
  - line in more_damage + added_types
  - type in line.types or [first(damage).type]
steps:
  - say: That adds {die} {type} damage, with no fixed part.
    ruling: meta-dice-roll-alone
columns:
  type: {value: type}
  notation: {value: die}
