name: More Shield Bonus
summary: Counters this much of an attacker's Homing.
source: Armour Enhancements
text: >
  It gives the base enhancement [[enhancements/shield-bonus]], or raises the one that is there.
  That each point cancels a point of Homing is [[rulings/counter-measures|our ruling]].
for: armor
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='shield-bonus', by=value).lines
