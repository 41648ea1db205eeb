name: More Piercing
summary: Adds this much ToHit against the target's Deflection.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/piercing]], or raises the one that is there.
for: weapons
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
when: damage or not shield
refuse: it is a shield, and deals no damage
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='piercing', by=value).lines
