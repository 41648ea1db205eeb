name: Fixed damage from enhancements
for: weapons
hidden: true
let:
  bonus: sum(default(line.by, 0) for line in enhancements if line.enhancement == 'damage')
steps:
  - when: bonus and len(damage) > 1
    say: The Damage enhancement goes to the first type alone.
    ruling: damage-enhancement-counts-once
value: bonus
