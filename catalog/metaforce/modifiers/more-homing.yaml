name: More Homing
summary: Adds this much ToHit against the target's Evasion.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/homing]], or raises the one that is there.
for: weapons
takes: integer
when: not shield and value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='homing', by=value).lines
