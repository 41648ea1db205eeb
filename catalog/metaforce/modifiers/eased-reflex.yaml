name: Eased Reflex
summary: Eases the armor's penalty to Reflex by this many points.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/less-reflex-penalty]], or raises the one that is there.
for: armor
takes: integer
when: reflex < 0 and value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='less-reflex-penalty', by=value).lines
