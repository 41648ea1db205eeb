name: More Shield Bonus
summary: Counters this much of an attacker's Homing.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/shield-bonus]], or raises the one that is there.
for: armor
takes: integer
when: value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='shield-bonus', by=value).lines
