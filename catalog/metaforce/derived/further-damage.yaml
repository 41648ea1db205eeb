name: What its other types of damage deal
for: weapons
hidden: true
let:
  has_bonus: any(known(each.by) for each in enhancements if each.enhancement == 'damage')
  is_second: len(earlier(line)) == 1
  notation: ask('weapon-die', die=line.die, dice=default(line.dice, 1)).notation
each: line in damage if earlier(line)
steps:
  - when: has_bonus and is_second
    say: The Damage enhancement goes to the first type alone.
    ruling: damage-enhancement-counts-once
  - say: That adds {notation} {line.type} damage.
columns:
  type: {value: line.type}
  notation: {value: notation}
