name: More Piercing
summary: Adds this much ToHit against the target's Deflection.
source: Weapon Enhancements
text: It gives the base enhancement [[enhancements/piercing]], or raises the one that is there.
for: weapons
takes: integer
when: not shield and value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='piercing', by=value).lines
