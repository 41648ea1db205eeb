name: More Evasion
summary: Adds this much to the wearer's Evasion.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/evasion]], or raises the one that is there.
for: armor
takes: integer
when: value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='evasion', by=value).lines
