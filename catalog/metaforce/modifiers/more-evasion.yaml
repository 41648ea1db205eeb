name: More Evasion
summary: Adds this much to the wearer's Evasion.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/evasion]], or raises the one that is there.
for: armor
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='evasion', by=value).lines
