name: Eased Reflex
summary: Eases the armor's penalty to Reflex by this many points.
source: Armour Enhancements
text: >
  It gives the base enhancement [[enhancements/less-reflex-penalty]], or raises the one that is there.
  Half points count, by [[rulings/enhanced-armor|our ruling]].
for: armor
takes: {title: Points, type: number, minimum: 0.5, multipleOf: 0.5, examples: [1]}
repeatable: true
stacks: true
when: reflex < 0
refuse: it has no penalty to Reflex to ease
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='less-reflex-penalty', by=value).lines
