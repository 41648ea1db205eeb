name: More Damage
summary: Raises the fixed part of a weapon's damage by this many points.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/damage]], or raises the one that is there.
for: weapons
takes: integer
when: not shield and value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='damage', by=value).lines
