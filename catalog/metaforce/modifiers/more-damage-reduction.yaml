name: More Damage Reduction
summary: Takes this much more off damage of every type.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/damage-reduction]], or raises the one that is there.
for: armor
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='damage-reduction', by=value).lines
