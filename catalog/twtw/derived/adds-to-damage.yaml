name: Add to its damage
summary: What the attacker adds to the weapon's own damage, before counting wounds.
for: [hand-weapons, muscle-weapons]
rule: damage
let:
  in_hand: {title: Used hand to hand, value: kind_of(entry) == 'hand-weapons'}
value:
  cases:
    - when: has(attributes, 'impact')
      text: the attack's own damage and the DB
    - when: in_hand and has(attributes, 'fistload')
      text: the DB, and the attack's own damage if the Judge counts it
    - when: in_hand
      text: the attack's own damage and the DB, if the Judge counts them
    - when: has(attributes, 'muscle')
      text: the DB
