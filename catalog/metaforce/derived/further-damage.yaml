name: What its other types of damage deal
for: weapons
hidden: true
each: line in damage if earlier(line)
let:
  notation: ask('weapon-die', die=line.die, dice=default(line.dice, 1)).notation
steps:
  - say: That adds {notation} {line.type} damage.
columns:
  type: {value: line.type}
  notation: {value: notation}
