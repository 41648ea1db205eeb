name: More Damage Reduction
summary: Takes this much more off damage of every type.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/damage-reduction]], or raises the one that is there.
for: armor
takes: integer
when: value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='damage-reduction', by=value).lines
