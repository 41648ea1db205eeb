name: More Fortification
summary: Counters this much of an attacker's Piercing.
source: Armour Enhancements
text: >
  It gives the base enhancement [[enhancements/fortification]], or raises the one that is there.
  That each point cancels a point of Piercing is [[rulings/counter-measures|our ruling]].
for: armor
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='fortification', by=value).lines
