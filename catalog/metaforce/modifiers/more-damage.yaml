name: More Damage
summary: Raises the fixed part of a weapon's damage by this many points.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/damage]], or raises the one that is there.
for: weapons
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
when: damage or not shield
refuse: it is a shield, and deals no damage
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='damage', by=value).lines
