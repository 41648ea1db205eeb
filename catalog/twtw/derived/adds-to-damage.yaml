name: Add to its damage
summary: What the attacker adds to the weapon's own damage, before counting wounds.
for: [hand-weapons, muscle-weapons]
rule: damage
let:
  in_hand: kind_of(entry) == 'hand-weapons'
value: >
  "the attack's own damage and the DB" if has(attributes, 'impact')
  else 'the DB' if has(attributes, 'fistload' if in_hand else 'muscle')
  else "whatever the Judge adds for the attack or the DB" if in_hand
  else null
