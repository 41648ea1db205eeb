name: More Fortification
summary: Counters this much of an attacker's Piercing.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/fortification]], or raises the one that is there.
for: armor
takes: integer
when: value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='fortification', by=value).lines
