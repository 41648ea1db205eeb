name: Add to its damage
summary: What the attacker adds to the weapon's own damage, before counting wounds.
for: [hand-weapons, muscle-weapons]
rule: damage
let:
  in_hand: kind_of(entry) == 'hand-weapons'
value: >
  "the attack's own damage and the DB" if has(attributes, 'impact')
  else "the DB, and the attack's own damage if the Judge counts it" if in_hand and has(attributes, 'fistload')
  else "the attack's own damage and the DB, if the Judge counts them" if in_hand
  else 'the DB' if has(attributes, 'muscle')
  else null
