name: Its own damage
summary: It comes with a word on what that leaves out.
for: [hand-weapons, muscle-weapons]
hidden: true
steps:
  - when: adds_to_damage
    say: The {name}'s own damage leaves out {adds_to_damage}.
  - when: kind_of(entry) == 'hand-weapons' and not has(attributes, 'impact')
    ruling: added-damage
value: damage
