name: More Homing
summary: Adds this much ToHit against the target's Evasion.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/homing]], or raises the one that is there.
for: weapons
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
when: damage or not shield
refuse: it is a shield, and deals no damage
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='homing', by=value).lines
